//! Games played by the bot with no clock.

use fourfall::Options;
use fourfall::bench::{Game, Weights, suggest};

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
