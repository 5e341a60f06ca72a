//! Everything that a player can do. The numbers are public and never change.

use serde::{Serialize, Serializer};
use strum::FromRepr;

use super::piece::Turn;

/// One input to a game.
// Exported here rather than mirrored in `web`, so that the numbers are written once.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr)]
pub enum Action {
    /// One row down, or lock if it cannot. Between pieces, ends the delay.
    Fall = 0,
    /// One column left.
    Left = 1,
    /// One column right.
    Right = 2,
    /// A quarter turn, clockwise.
    RotateCw = 3,
    /// To the floor, and lock.
    HardDrop = 4,
    /// A quarter turn, anticlockwise.
    RotateCcw = 5,
    /// A half turn.
    Rotate180 = 6,
    /// Swaps with the held piece.
    Hold = 7,
    /// One row down; never locks.
    SoftDrop = 8,
    /// To the floor; never locks.
    SonicDrop = 9,
    /// Holds left, which `advance` repeats until its release.
    PressLeft = 10,
    /// Lets left go.
    ReleaseLeft = 11,
    /// Holds right.
    PressRight = 12,
    /// Lets right go.
    ReleaseRight = 13,
    /// Holds the soft drop.
    PressDown = 14,
    /// Lets the soft drop go.
    ReleaseDown = 15,
}

impl Action {
    pub(crate) fn turn(self) -> Option<Turn> {
        match self {
            Self::RotateCw => Some(Turn::Clockwise),
            Self::RotateCcw => Some(Turn::Anticlockwise),
            Self::Rotate180 => Some(Turn::Half),
            _ => None,
        }
    }

    pub(super) fn is_key_press(self) -> bool {
        !matches!(self, Self::Fall | Self::ReleaseLeft | Self::ReleaseRight | Self::ReleaseDown)
    }
}

impl Serialize for Action {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u32(*self as u32)
    }
}
