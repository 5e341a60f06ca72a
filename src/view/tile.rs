//! The look of one block.

use super::surface::{Ink, Rect, Surface};
use crate::engine::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sprite {
    pub tile: Tile,
    /// The side of its cell, the gap to its neighbours included.
    pub size: i32,
    pub is_ghost: bool,
}

impl Sprite {
    /// Paints it with the corner of its cell at (0, 0).
    pub fn paint(self, surface: &mut dyn Surface) {
        let ink = Ink::from(self.tile);
        let (body, radius) = body(Rect::new(0, 0, self.size, self.size));
        let line = (self.size / 14).max(1);
        if self.is_ghost {
            surface.fill(body, radius, ink.at(0.14));
            surface.outline(body, radius, line, ink.at(0.7));
            return;
        }
        surface.fill(body, radius, ink.into());
        surface.fill(body, radius, Ink::Shade.at(0.2));
        surface.fill(Rect { height: body.height - line * 3 / 2, ..body }, radius, ink.into());
        let shine = Rect { height: line * 3 / 2, ..body.inset(self.size / 9) };
        surface.fill(shine, line, Ink::Shine.at(0.3));
    }
}

/// The part of a cell that a block covers, and the radius of its corners.
pub fn body(cell: Rect) -> (Rect, i32) {
    let gap = (cell.width / 15).max(1);
    let side = cell.width - gap;
    (Rect::new(cell.x + gap / 2, cell.y + gap / 2, side, side), cell.width / 6)
}
