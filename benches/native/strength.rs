//! How well the bot plays, on seeds that the weights were not tuned on.

use fourfall::bot::{Pilot, Search, Skill, Weights};
use fourfall::catalog::{Mode, Options};
use fourfall::engine::Outcome;
use fourfall::replay::Session;
use fourfall::versus::{Bots, Opponent};

use crate::play::{new_game, play_piece};

pub fn alone() {
    let (mut losses, mut pieces, mut attack) = (0, 0, 0);
    for seed in 0..10 {
        let mut game = new_game(seed);
        while game.tally().pieces < 5000 && game.outcome().is_none() {
            play_piece(&mut game, Search::NODES, Weights::TUNED);
        }
        losses += u32::from(game.outcome().is_some());
        pieces += game.tally().pieces;
        attack += game.tally().attack;
    }
    let rate = f64::from(attack) / f64::from(pieces);
    println!("Bot alone: {losses} losses in 10 games, {pieces} pieces, {rate:.3} attack a piece");
}

/// A match that lasts an hour counts as not won.
pub fn versus() {
    for (level, pair) in (2..).zip(Skill::LEVELS.windows(2)) {
        let (mut wins, mut pieces, mut ms) = (0, 0, 0);
        for seed in 0..100 {
            let options = Options { mode: Mode::Versus, seed, ..Options::default() };
            let mut player = Session::new(options, &mut ()).unwrap();
            let opponent = Some(Opponent::new(pair[0], player.clone(), &player));
            Bots { stand_in: Some(Pilot::new(pair[1])), opponent }.advance(
                &mut player,
                3_600_000,
                &mut (),
            );
            wins += u32::from(player.game().outcome() == Some(Outcome::Won));
            pieces += player.game().tally().pieces;
            ms += player.game().time_ms();
        }
        let pace = f64::from(pieces) * 1000.0 / ms as f64;
        println!(
            "Versus: level {level} wins {wins} of 100 against level {}, at {pace:.2} pieces a second",
            level - 1
        );
    }
}
