//! The Tetris Bot Protocol, apart from its messages: a move as it names one, and our bot behind it.
//!
//! `examples/tbp-bot.rs` and `www/page/tbp-bot.js` read and write the messages.

mod bot;
mod dealing;
mod location;

pub use bot::Bot;
pub use dealing::Dealing;
pub use location::{Location, Move, Orientation};
