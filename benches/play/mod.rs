//! Games played by the bot with no clock.

#![allow(dead_code, reason = "each benchmark uses only some of these")]

use fourfall::bench::{Game, Search, Weights, suggest};
use fourfall::{Mode, Options, RuleSet};

const MOST_TURNS: u32 = 1500;
/// League garbage ripens in about the time of one turn at this pace.
const MS_PER_TURN: u64 = 400;

pub fn new_game(seed: u32) -> Game {
    fourfall::bench::game(Options { seed, ..Options::default() })
}

/// Returns the rows that the piece sent.
pub fn play_piece(game: &mut Game, nodes: u32, weights: Weights) -> u32 {
    let before = game.tally().sent;
    for action in suggest(game, nodes, weights) {
        game.step(action, &mut ());
    }
    game.tally().sent - before
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Contest {
    /// Modern rules, in which neither side sees the garbage that waits.
    Unwarned,
    League,
}

/// The sides take turns. 1 if the first wins, -1 if the second does, and 0 for a draw.
pub fn duel(sides: [Weights; 2], contest: Contest, nodes: u32, seed: u32) -> i32 {
    let rules = if contest == Contest::League { RuleSet::League } else { RuleSet::Modern };
    let custom = fourfall::Custom { gravity: Some(fourfall::Gravity::OFF), ..Default::default() };
    let game = fourfall::bench::game(Options { rules, seed, custom, ..Options::default() });
    let mut games = [game.clone(), game];
    for side in (seed..seed + MOST_TURNS).map(|turn| turn as usize % 2) {
        games.iter_mut().for_each(|game| game.advance(MS_PER_TURN / 2, &mut ()));
        let search = Search::new(&games[side], nodes, sides[side]);
        let mut search = if contest == Contest::Unwarned { search.unwarned() } else { search };
        search.think(u32::MAX);
        for action in search.suggestion().map(|it| it.actions).unwrap_or_default() {
            games[side].step(action, &mut ());
        }
        if games[side].outcome().is_some() {
            return [-1, 1][side];
        }
        for rows in games[side].tally().volley {
            // Large attacks count for more, as those of a longer search would. It also shortens a duel.
            let extra = if contest == Contest::Unwarned { rows / 3 } else { 0 };
            games[1 - side].receive_garbage(rows + extra, &mut ());
        }
    }
    0
}

/// A marathon of 130 lines under classic rules.
pub fn console_options(level: u32, seed: u32) -> Options {
    let rules = RuleSet::Classic;
    let mode = Mode::Marathon;
    Options { rules, mode, seed, level: Some(level), goal: Some(130), ..Options::default() }
}
