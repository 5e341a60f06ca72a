//! What one cell of the board holds: its colour, and the sides on which its piece goes on.

use strum::VariantArray;

use super::piece::{Cell, Kind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    Piece(Kind),
    Grey,
}

const SIDES: [Cell; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
const GREY: u8 = 8;

/// One byte, since a board has 800 of them: the tile in the low half, and a bit a side above it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Block(u8);

impl Block {
    pub const EMPTY: Self = Self(0);

    pub fn new(tile: Tile, goes_on: impl Fn(Cell) -> bool) -> Self {
        let code = match tile {
            Tile::Piece(kind) => kind as u8 + 1,
            Tile::Grey => GREY,
        };
        let bit = |side: usize| u8::from(goes_on(SIDES[side])) << (4 + side);
        Self(code | bit(0) | bit(1) | bit(2) | bit(3))
    }

    pub fn tile(self) -> Option<Tile> {
        let place = (self.0 & 15).checked_sub(1)?;
        Some(Kind::VARIANTS.get(usize::from(place)).map_or(Tile::Grey, |&kind| Tile::Piece(kind)))
    }

    pub fn goes_on(self, toward: Cell) -> bool {
        (0..4).any(|side| SIDES[side] == toward && self.0 >> (4 + side) & 1 == 1)
    }
}
