//! The few things that the view needs from whatever it paints on. All sizes are device pixels.

use serde::Serialize;
use strum::VariantArray;

use super::tile::Sprite;
use crate::engine::{Kind, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    pub fn right(self) -> i32 {
        self.x + self.width
    }

    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub fn centre(self) -> (i32, i32) {
        (self.x + self.width / 2, self.y + self.height / 2)
    }

    pub fn touches(self, other: Self) -> bool {
        self.x < other.right()
            && other.x < self.right()
            && self.y < other.bottom()
            && other.y < self.bottom()
    }

    /// The least rectangle around both.
    pub fn joined(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Self::new(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }

    pub fn inset(self, by: i32) -> Self {
        Self::new(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)
    }
}

/// A colour, by its role. The pieces come first, in the order of [`Kind`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantArray)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Font {
    pub size: i32,
    pub weight: u32,
    pub align: Align,
}

pub trait Surface {
    fn fill(&mut self, rect: Rect, radius: i32, paint: Paint);

    /// The line lies wholly inside `rect`.
    fn outline(&mut self, rect: Rect, radius: i32, thickness: i32, paint: Paint);

    /// Sets `text` on the bottom edge of `line`, squeezed if it would be wider.
    fn text(&mut self, text: &str, line: Rect, font: Font, paint: Paint);

    /// Places what [`Sprite::paint`] paints. A surface may keep and reuse that picture.
    fn stamp(&mut self, sprite: Sprite, x: i32, y: i32, opacity: f32);
}
