//! Games played by the bot with no clock.

use fourfall::bot::{Search, Weights};
use fourfall::catalog::Options;
use fourfall::engine::{Action, Game};

pub fn new_game(seed: u32) -> Game {
    Game::new(Options { seed, ..Options::default() }.setup().unwrap(), &mut ())
}

pub fn suggest(game: &Game, nodes: u32, weights: Weights) -> Vec<Action> {
    let mut search = Search::new(game, nodes, weights);
    search.think(u32::MAX);
    search.suggestion().map(|found| found.actions).unwrap_or_default()
}

/// Returns the rows that the piece sent.
pub fn play_piece(game: &mut Game, nodes: u32, weights: Weights) -> u32 {
    let before = game.tally().sent;
    for action in suggest(game, nodes, weights) {
        game.step(action, &mut ());
    }
    game.tally().sent - before
}
