//! The game's exports, and nothing else.

pub use fourfall::*;
