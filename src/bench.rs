//! The internals that the benchmarks time and the fuzzers feed. They may change in any release.

pub use crate::bot::{Field, Search, Weights, perft, placements, suggest};
pub use crate::catalog::board_text::parse_queue;
pub use crate::engine::{Board, Game, Piece, Rules, Tile, Turn, column_height};
pub use crate::replay::seal;
pub use crate::room::{Arrival, Room, Wish};
pub use crate::study::{TypedBoard, TypedQueue, read_board, read_queue};
use crate::{Options, Setup};

/// A game with no tape and no picture.
pub fn game(options: Options) -> Game {
    Game::new(Setup::from(options).start().expect("a benchmark's options are in range"), &mut ())
}

/// Where a turn takes a piece, if it fits.
pub fn turned(piece: Piece, turn: Turn, board: &Board, rules: &Rules) -> Option<Piece> {
    rules.rotation.turn(piece, turn, board, true).map(|(piece, _)| piece)
}
