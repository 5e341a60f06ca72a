//! The look of one block, in each skin.

use serde::Deserialize;

use super::{Ink, Paint, Picture, Rect};
use crate::engine::{Cell, Kind, Tile};

/// How blocks are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Skin {
    #[default]
    Joined,
    Tiles,
    Console,
}

/// The console skin's two colours at each level, which repeat every ten.
#[rustfmt::skip]
const LEVEL_COLOURS: [[Ink; 2]; 10] = [
    [Ink::I, Ink::T], [Ink::L, Ink::J], [Ink::S, Ink::Z], [Ink::T, Ink::O], [Ink::Z, Ink::I],
    [Ink::J, Ink::S], [Ink::O, Ink::Z], [Ink::I, Ink::L], [Ink::S, Ink::T], [Ink::J, Ink::O],
];

impl Skin {
    /// In the console skin, mirrored pieces get different colours, so that they are told apart at once.
    pub(super) fn ink_of(self, tile: Tile, level: u32) -> Ink {
        match (self, tile) {
            (Self::Console, Tile::Piece(kind)) => {
                LEVEL_COLOURS[level as usize % 10][usize::from(matches!(kind, Kind::L | Kind::Z))]
            }
            _ => tile.into(),
        }
    }
}

/// Which of the eight cells around a block belong to its piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Joins(u16);

impl Joins {
    /// `is_joined` says whether a cell, given from this one, is joined to the next on one side.
    pub fn find(is_joined: &dyn Fn(Cell, Cell) -> bool) -> Self {
        let reaches = |x, y| match (x, y) {
            (0, 0) => true,
            (0, _) | (_, 0) => is_joined((0, 0), (x, y)),
            _ => [((0, 0), (x, 0)), ((0, 0), (0, y)), ((x, 0), (0, y))]
                .into_iter()
                .all(|(from, toward)| is_joined(from, toward)),
        };
        Self((0..9).map(|bit| u16::from(reaches(bit % 3 - 1, bit / 3 - 1)) << bit).sum())
    }

    pub fn has(self, (x, y): Cell) -> bool {
        self.0 >> (x + 1 + 3 * (y + 1)) & 1 == 1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sprite {
    pub tile: Tile,
    pub ink: Ink,
    /// The side of its cell, the gap to its neighbours included.
    pub size: i32,
    pub is_ghost: bool,
    /// It is only the light around a block, and its size takes that in.
    pub is_halo: bool,
    pub has_pattern: bool,
    pub skin: Skin,
    pub joins: Joins,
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
        let ink = self.ink;
        let size = self.size;
        let (body, _) = body(Rect::new(0, 0, size, size));
        let line = (size / 14).max(1);
        if self.is_halo {
            for ring in 0..8 {
                let light = Rect::new(0, 0, size, size).inset(size * ring / 28);
                picture.fill(light, light.width * 2 / 5, ink.at(0.012 * (ring + 1) as f32));
            }
        } else if self.is_ghost {
            self.coat(picture, [0; 4], &[ink.at(0.85)]);
            self.coat(picture, [line; 4], &[ink.at(0.14)]);
        } else {
            let lit = Ink::Shine.at(0.4);
            let shaded = Ink::Shade.at(0.22);
            let light = if self.skin == Skin::Console { shaded } else { lit };
            let sides = if self.skin == Skin::Console { line } else { 0 };
            self.coat(picture, [0; 4], &[ink.into(), light]);
            self.coat(picture, [0, line, 0, 0], &[ink.into(), shaded]);
            self.coat(picture, [0, line, sides, line * 3 / 2], &[ink.into()]);
            self.draw_face(picture, body);
        }
    }

    /// Replaces the block with these paints, but for a margin at its left, top, right and bottom.
    fn coat(self, picture: &mut Picture, margins: [i32; 4], paints: &[Paint]) {
        let (body, radius) = body(Rect::new(0, 0, self.size, self.size));
        let radius = if self.skin == Skin::Console { 0 } else { (radius - margins[0]).max(0) };
        let [left, top, right, bottom] = margins;
        let (width, height) = (body.width - left - right, body.height - top - bottom);
        let lone = Rect::new(body.x + left, body.y + top, width, height);
        // From the middle to the cell's edge, which covers the round corners on that side.
        let span = |toward: i32, start: i32, length: i32| match toward {
            0 => (start, length),
            ..0 => (0, self.size / 2),
            _ => (self.size / 2, self.size),
        };
        for (x, y) in (4..13).map(|place| (place % 3 - 1, place % 9 / 3 - 1)) {
            let is_middle = (x, y) == (0, 0);
            if is_middle || self.joins.has((x, y)) {
                let ((x, width), (y, height)) = (span(x, lone.x, width), span(-y, lone.y, height));
                let part = Rect::new(x, y, width, height);
                let radius = radius * i32::from(is_middle);
                picture.cut(part, radius);
                paints.iter().for_each(|&paint| picture.fill(part, radius, paint));
            }
        }
    }

    fn draw_face(self, picture: &mut Picture, body: Rect) {
        let dot = (body.width / 7).max(1);
        let stud = body.inset(body.width * 3 / 10);
        match (self.tile, self.skin) {
            (Tile::Piece(kind), _) if self.has_pattern => {
                draw_pattern(picture, body, PATTERNS[kind as usize]);
            }
            (Tile::Grey, _) => picture.fill(stud, dot / 2, Ink::Shade.at(0.16)),
            (_, Skin::Joined) => picture.fill(stud, dot / 2, Ink::Shine.at(0.2)),
            (_, Skin::Tiles) => {
                picture.fill(Rect { height: dot, ..body.inset(dot) }, dot, Ink::Shine.at(0.25));
            }
            // The pieces that have no mirror image share a pale face.
            (Tile::Piece(Kind::I | Kind::O | Kind::T), Skin::Console) => {
                picture.fill(body.inset(dot + dot / 2), 0, Ink::Shine.at(0.85));
            }
            (_, Skin::Console) => {
                for (x, y) in [(0, 0), (1, 1), (2, 1), (1, 2)] {
                    let glint = Rect::new(body.x + x * dot, body.y + y * dot, dot, dot);
                    picture.fill(glint, 0, Ink::Shine.at(0.9));
                }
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

/// The part of a cell that a lone block covers, and the radius of its corners.
pub fn body(cell: Rect) -> (Rect, i32) {
    let gap = (cell.width / 14).max(1);
    let side = cell.width - gap;
    (Rect::new(cell.x + gap / 2, cell.y + gap / 2, side, side), cell.width / 5)
}
