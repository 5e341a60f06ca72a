//! Everything that a player can do. The numbers are public and never change.

use serde::{Serialize, Serializer};
use strum::FromRepr;

/// One input to a game.
// Exported here rather than mirrored in `web`, so that the numbers are written once.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr)]
pub enum Action {
    /// One row down, or lock if it cannot. Between pieces, ends the delay.
    Fall = 0,
    Left = 1,
    Right = 2,
    RotateCw = 3,
    /// To the floor, and lock.
    HardDrop = 4,
    RotateCcw = 5,
    Rotate180 = 6,
    Hold = 7,
    /// One row down; never locks.
    SoftDrop = 8,
    /// To the floor; never locks.
    SonicDrop = 9,
    /// A held button, which `advance` repeats until its release.
    PressLeft = 10,
    ReleaseLeft = 11,
    PressRight = 12,
    ReleaseRight = 13,
    PressDown = 14,
    ReleaseDown = 15,
}

impl Action {
    pub(super) fn is_key_press(self) -> bool {
        !matches!(self, Self::Fall | Self::ReleaseLeft | Self::ReleaseRight | Self::ReleaseDown)
    }
}

impl Serialize for Action {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u32(*self as u32)
    }
}
