//! The colours of the picture. A theme says what each looks like.

use serde::Serialize;
use strum::VariantArray;

use crate::engine::{Kind, Tile};

/// A colour, by its role. The pieces come first, in the order of [`Kind`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantArray, strum::VariantNames)]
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
            Self::I => "#5fd4e8",
            Self::J => "#6c8cf5",
            Self::L => "#f5a25d",
            Self::O => "#f2d46b",
            Self::S => "#74d68b",
            Self::T => "#b88af2",
            Self::Z => "#f2748a",
            Self::Grey => "#626b82",
            Self::Page => "#10131c",
            Self::Panel => "#1a1f2d",
            Self::Well => "#090b12",
            Self::Rim => "#262d40",
            Self::Text => "#e9ecf5",
            Self::Muted => "#98a1b8",
            Self::Accent => "#5fd4c4",
            Self::Danger => "#ff7a66",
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
