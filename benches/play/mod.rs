//! Games played by the bot with no clock.

use fourfall::bot::{Weights, suggest};
use fourfall::catalog::Options;
use fourfall::engine::Game;

pub fn new_game(seed: u32) -> Game {
    Game::new(Options { seed, ..Options::default() }.setup().unwrap(), &mut ())
}

/// Returns the rows that the piece sent.
pub fn play_piece(game: &mut Game, nodes: u32, weights: Weights) -> u32 {
    let before = game.tally().sent;
    for action in suggest(game, nodes, weights) {
        game.step(action, &mut ());
    }
    game.tally().sent - before
}
