//! How well the bot plays, on seeds that the weights were not tuned on.

use fourfall::bench::{Search, Weights};
use fourfall::{Feed, Match, Mode, Options, Player, RuleSet, Seat, Setup, Tetris};

use crate::play::{Contest, console_options, duel, new_game, play_piece};

pub fn alone() {
    let mut losses = 0;
    let mut pieces = 0;
    let mut attack = 0;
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
        let mut wins = 0;
        let mut pieces = 0;
        let mut ms = 0;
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

pub fn league() {
    let sides = [Weights::LEAGUE, Weights::TUNED];
    let wins =
        (0..100).filter(|&seed| duel(sides, Contest::League, Search::NODES, seed) == 1).count();
    println!("League: its own weights win {wins} of 100 against the modern ones, at equal nodes");
}

pub fn console() {
    for (level, hertz) in [(18, 12), (19, 12), (29, 20)] {
        let play = |seed| {
            let mut tetris = Tetris::new(console_options(level, seed)).unwrap();
            tetris.set_tap_rate(hertz.into()).unwrap();
            tetris.autoplay(5).unwrap();
            tetris.advance(3_600_000);
            (tetris.score(), tetris.state().lines >= 130)
        };
        let mut games: Vec<_> = (0..101).map(play).collect();
        games.sort_unstable();
        let median = games[50].0;
        let finished = games.iter().filter(|game| game.1).count();
        println!(
            "Console: from level {level} at {hertz} taps a second, a median of {median}; {finished} of 101 reach 130 lines"
        );
    }
}

/// Each skill against itself, for the first two minutes of a round.
pub fn ladder() {
    for rules in [RuleSet::Modern, RuleSet::League] {
        let rung = |skill| {
            let mut pieces = 0;
            let mut ms = 0;
            let mut attack = 0;
            for seed in (0..20).map(Some) {
                // Equal bots on equal pieces would only mirror each other.
                let rival = Player {
                    ms_per_piece: Some(
                        fourfall::ladder(fourfall::Attack::Modern)[skill as usize - 1].ms_per_piece,
                    ),
                    ..Player::bot(skill)
                };
                let mode = Mode::Versus;
                let seats = vec![Player::bot(skill), rival];
                let mut contest =
                    Match::from_setup(Setup { rules, mode, seed, seats, ..Setup::default() })
                        .unwrap();
                contest.advance(120_000);
                let state = contest.state(Seat::First);
                pieces += state.pieces;
                ms += state.time_ms;
                attack += state.attack;
            }
            (ms / u64::from(pieces), 100 * attack / pieces)
        };
        println!(
            "Ladder, {rules:?}: ms a piece, and attack with 100 pieces: {:?}",
            [1, 2, 3, 4, 5].map(rung)
        );
    }
}
