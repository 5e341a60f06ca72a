//! The look of one block.

use super::{Ink, Picture, Rect};
use crate::engine::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sprite {
    pub tile: Tile,
    /// The side of its cell, the gap to its neighbours included.
    pub size: i32,
    pub is_ghost: bool,
    pub has_pattern: bool,
}

/// Each kind's mark, as nine bits: three rows of three squares.
const PATTERNS: [u16; 7] = [
    0b000_111_000,
    0b101_000_101,
    0b010_111_010,
    0b111_101_111,
    0b001_010_100,
    0b000_010_000,
    0b101_101_101,
];

impl Sprite {
    /// With the corner of its cell at (0, 0).
    pub fn picture(self) -> Picture {
        let mut picture = Picture::default();
        self.draw(&mut picture);
        picture
    }

    fn draw(self, picture: &mut Picture) {
        let ink = Ink::from(self.tile);
        let (body, radius) = body(Rect::new(0, 0, self.size, self.size));
        let line = (self.size / 14).max(1);
        if self.is_ghost {
            picture.fill(body, radius, ink.at(0.14));
            picture.outline(body, radius, line, ink.at(0.7));
            return;
        }
        picture.fill(body, radius, ink.into());
        picture.fill(body, radius, Ink::Shade.at(0.2));
        picture.fill(Rect { height: body.height - line * 3 / 2, ..body }, radius, ink.into());
        match self.tile {
            Tile::Piece(kind) if self.has_pattern => {
                draw_pattern(picture, body, PATTERNS[kind as usize])
            }
            _ => {
                let shine = Rect { height: line * 3 / 2, ..body.inset(self.size / 9) };
                picture.fill(shine, line, Ink::Shine.at(0.3));
            }
        }
    }
}

fn draw_pattern(picture: &mut Picture, body: Rect, pattern: u16) {
    let square = (body.width / 5).max(1);
    let area = body.inset((body.width - 3 * square) / 2);
    for bit in (0..9).filter(|bit| pattern << bit & 0b100_000_000 != 0) {
        let (x, y) = (area.x + bit % 3 * square, area.y + bit / 3 * square);
        picture.fill(Rect::new(x, y, square, square), 0, Ink::Shade.at(0.7));
    }
}

/// The part of a cell that a block covers, and the radius of its corners.
pub fn body(cell: Rect) -> (Rect, i32) {
    let gap = (cell.width / 15).max(1);
    let side = cell.width - gap;
    (Rect::new(cell.x + gap / 2, cell.y + gap / 2, side, side), cell.width / 6)
}
