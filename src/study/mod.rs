//! Studying the game: perfect clears, and puzzles and their solutions.
//!
//! Every budget is counted in nodes, so an answer is the same on every machine.

mod attempt;
mod carving;
mod generator;
mod hand;
mod mover;
mod odds;
mod perfect;
mod planner;
mod puzzle;
mod solution;
mod tiling;
mod typed;

pub use attempt::{Verdict, verdict};
pub use generator::{LEVELS, PuzzleKind};
pub use odds::{Odds, OddsCounter, OddsRequest, failing_queues, perfect_clear_odds};
pub use perfect::{LINES, PerfectClearRequest, perfect_clear};
pub use puzzle::Puzzle;
pub(crate) use solution::steps;
pub use solution::{Finder, Solution, Step, solution};
#[cfg(feature = "bench")]
pub use typed::{TypedBoard, TypedQueue};
pub use typed::{read_board, read_queue};
