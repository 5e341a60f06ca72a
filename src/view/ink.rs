//! The colours of the picture. A theme says what each looks like.

use serde::Serialize;
use strum::VariantArray;

use crate::engine::{Kind, Tile};

/// A colour, by its role. The pieces come first, in the order of [`Kind`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, VariantArray, strum::VariantNames)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Ink {
    I,
    J,
    L,
    O,
    S,
    T,
    Z,
    Grey,
    Page,
    Panel,
    Well,
    Rim,
    Text,
    Muted,
    Accent,
    Danger,
    Shine,
    Shade,
}

impl Ink {
    pub fn at(self, opacity: f32) -> Paint {
        Paint { ink: self, opacity }
    }

    pub fn default_colour(self) -> &'static str {
        match self {
            Self::I => "#3fd9f5",
            Self::J => "#5b86ff",
            Self::L => "#ff9d4d",
            Self::O => "#ffd84f",
            Self::S => "#57e08a",
            Self::T => "#c07bff",
            Self::Z => "#ff6485",
            Self::Grey => "#55607f",
            Self::Page => "#0b0e22",
            Self::Panel => "#151a38",
            Self::Well => "#080a1a",
            Self::Rim => "#272e58",
            Self::Text => "#f1f3ff",
            Self::Muted => "#9aa5cf",
            Self::Accent => "#5ff0d0",
            Self::Danger => "#ff6b6b",
            Self::Shine => "#fff",
            Self::Shade => "#000",
        }
    }
}

impl From<Kind> for Ink {
    fn from(kind: Kind) -> Self {
        Self::VARIANTS[kind as usize]
    }
}

impl From<Tile> for Ink {
    fn from(tile: Tile) -> Self {
        match tile {
            Tile::Piece(kind) => kind.into(),
            Tile::Grey => Self::Grey,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    pub ink: Ink,
    pub opacity: f32,
}

impl From<Ink> for Paint {
    fn from(ink: Ink) -> Self {
        ink.at(1.0)
    }
}
