//! How well the bot plays, on seeds that the weights were not tuned on.

use fourfall::bench::{Search, Weights};
use fourfall::{Feed, Match, Mode, Options, Seat};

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
    for level in 2..=5 {
        let (mut wins, mut pieces, mut ms) = (0, 0, 0);
        for seed in 0..100 {
            let options = Options { mode: Mode::Versus, seed, ..Options::default() };
            let mut contest = Match::new(options, 1).unwrap();
            contest.feed(Seat::First, Feed::bot(level).unwrap());
            contest.feed(Seat::Second, Feed::bot(level - 1).unwrap());
            contest.advance(3_600_000);
            let state = contest.state(Seat::First);
            wins += contest.wins()[0];
            pieces += state.pieces;
            ms += state.time_ms;
        }
        let pace = f64::from(pieces) * 1000.0 / ms as f64;
        println!(
            "Versus: level {level} wins {wins} of 100 against level {}, at {pace:.2} pieces a second",
            level - 1
        );
    }
}
