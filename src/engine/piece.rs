//! The seven pieces, and one of them at a place in the well.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// `(x, y)`, with x from 0 at the left wall and y from 0 at the floor.
pub type Cell = (i32, i32);

/// A piece's cells, as offsets from its origin.
pub type Shape = [Cell; 4];

/// One of the seven pieces, named by the letter that it looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, VariantArray, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Kind {
    /// Four in a line.
    I,
    /// Three in a line, with one above the left end.
    J,
    /// Three in a line, with one above the right end.
    L,
    /// A square.
    O,
    /// Two pairs, the upper one to the right.
    S,
    /// Three in a line, with one above the middle.
    T,
    /// Two pairs, the upper one to the left.
    Z,
}

impl Kind {
    /// Its letter, as in a board or a queue.
    pub fn letter(self) -> char {
        char::from(b"IJLOSTZ"[self as usize])
    }

    pub(crate) fn name(self) -> &'static str {
        &"IJLOSTZ"[self as usize..=self as usize]
    }

    /// The piece that a capital letter names.
    pub fn from_letter(letter: char) -> Option<Self> {
        let mut kinds = Self::VARIANTS.iter().copied();
        kinds.find(|kind| kind.letter() == letter)
    }
}

/// Numbered in clockwise quarter turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Clockwise = 1,
    Half = 2,
    Anticlockwise = 3,
}

/// Numbered as a step in x.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left = -1,
    Right = 1,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub kind: Kind,
    /// Clockwise quarter turns from the spawn state, 0 to 3.
    pub rotation: usize,
    pub origin: Cell,
    pub(super) shape: &'static Shape,
}

/// The outermost columns and rows that a piece covers.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub left: i32,
    pub right: i32,
    pub bottom: i32,
    pub top: i32,
}

impl Bounds {
    /// Of cells that are sorted by x.
    pub const fn of(&[(left, a), (_, b), (_, c), (right, d)]: &Shape) -> Self {
        Self {
            left,
            right,
            bottom: least(least(a, b), least(c, d)),
            top: -least(least(-a, -b), least(-c, -d)),
        }
    }

    pub const fn width(self) -> i32 {
        self.right - self.left + 1
    }

    pub const fn height(self) -> i32 {
        self.top - self.bottom + 1
    }
}

/// `min` does not run at compile time.
const fn least(a: i32, b: i32) -> i32 {
    if a < b { a } else { b }
}

impl Piece {
    /// The cells that it covers, sorted by x and then y.
    pub fn cells(&self) -> [Cell; 4] {
        let (x, y) = self.origin;
        // A build for size leaves `map` as a loop of calls, and every test of a fit comes here.
        let [a, b, c, d] = *self.shape;
        [(x + a.0, y + a.1), (x + b.0, y + b.1), (x + c.0, y + c.1), (x + d.0, y + d.1)]
    }

    /// Its cells, from its origin.
    pub const fn offsets(&self) -> Shape {
        *self.shape
    }

    pub fn bounds(&self) -> Bounds {
        Bounds::of(&self.cells())
    }

    pub fn moved(self, dx: i32, dy: i32) -> Self {
        let origin = (self.origin.0 + dx, self.origin.1 + dy);
        Self { origin, ..self }
    }
}
