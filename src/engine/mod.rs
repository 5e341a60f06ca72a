//! The rules of play. No clock, no browser, no floats and, once a game is made, no allocation.
//!
//! A cell is `(x, y)`, with x from 0 at the left wall and y from 0 at the floor.

mod action;
mod attack;
mod block;
mod board;
mod event;
mod falling;
mod finesse;
mod game;
mod garbage;
mod goal;
mod grade;
mod gravity;
mod handling;
mod kicks;
mod lock;
mod number_or_name;
mod piece;
mod randomizer;
mod rotation;
mod rules;
mod scoring;
mod shapes;
mod spin;
mod tally;
mod tapping;
mod tempo;
mod timing;

pub use action::Action;
pub use attack::Attack;
pub use block::Tile;
pub use board::{Board, column_height, holes_in, remove_full_rows, without_rows};
pub use event::{Event, Listener, Lock};
pub use finesse::{Key, shortest_keys};
pub use game::{Game, Loss, Outcome, Ruling, Start};
pub use garbage::{GarbageFeed, Rising};
pub use goal::{Aim, Goal, Progress, Status};
pub use grade::{Grade, LAST_LEVEL};
pub use gravity::{Curve, Gravity};
pub use handling::{Handling, Repeat, SoftDrop};
pub use lock::LockReset;
pub use piece::{Bounds, Cell, Kind, Piece, Turn};
pub use randomizer::Randomizer;
pub(crate) use randomizer::{Dice, Stream};
pub use rotation::RotationSystem;
pub use rules::{Levels, Rules, Spawn};
pub use scoring::{Clear, Scoring};
pub use spin::{Spin, Spins};
pub use tally::{Chain, Stats};
pub use tempo::Tempo;
pub use timing::{Machine, Push, Tick, Timing, sooner};
