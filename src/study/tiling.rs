//! Whether some pieces could cover the empty cells at all, in any order and by any route.
//!
//! Most boards that a search meets fail this, which is far cheaper than trying their moves.

use rustc_hash::FxHashMap;
use strum::VariantArray;

use crate::engine::{Kind, RotationSystem};

/// Cell (x, y) is bit `x * STRIDE + y` of a set of cells.
pub const STRIDE: u32 = 6;

/// How many of each piece there are, in one byte a kind.
pub fn supply_of(pieces: impl Iterator<Item = Kind>) -> u64 {
    pieces.map(|kind| 1 << (8 * kind as u32)).sum()
}

pub struct Tiler {
    /// For each row, the pieces whose first cell is there: each as its supply and its cells.
    tiles: [Vec<(u64, u64)>; STRIDE as usize],
    known: FxHashMap<(u64, u64), bool>,
}

impl Tiler {
    pub fn new(lines: u32) -> Self {
        let mut tiles: [Vec<_>; STRIDE as usize] = Default::default();
        for (&kind, rotation) in Kind::VARIANTS.iter().flat_map(|it| (0..4).map(move |r| (it, r))) {
            let piece = RotationSystem::Srs.rotated(kind, rotation, (0, 0));
            let bounds = piece.bounds();
            // Rows may clear between a piece's own, so it can lie on any choice of rows.
            for chosen in (0..1_u32 << lines).filter(|it| it.count_ones() == bounds.height() as u32)
            {
                let rows: Vec<_> = (0..lines).filter(|y| chosen >> y & 1 == 1).collect();
                let bit = |(x, y): (i32, i32)| {
                    1 << ((x - bounds.left) as u32 * STRIDE + rows[(y - bounds.bottom) as usize])
                };
                let tile =
                    (supply_of([kind].into_iter()), piece.cells().map(bit).iter().sum::<u64>());
                let alike = &mut tiles[tile.1.trailing_zeros() as usize];
                if !alike.contains(&tile) {
                    alike.push(tile);
                }
            }
        }
        Self { tiles, known: FxHashMap::default() }
    }

    pub fn can_cover(&mut self, empty: u64, supply: u64) -> bool {
        if empty == 0 {
            return true;
        }
        let empty = empty >> (empty.trailing_zeros() / STRIDE * STRIDE);
        if let Some(&known) = self.known.get(&(empty, supply)) {
            return known;
        }
        let row = empty.trailing_zeros() as usize;
        let can_cover = (0..self.tiles[row].len()).any(|place| {
            let (one, cells) = self.tiles[row][place];
            cells & !empty == 0
                && supply & (one * 0xff) != 0
                && self.can_cover(empty ^ cells, supply - one)
        });
        remember(&mut self.known, (empty, supply), can_cover)
    }
}

/// A table that has grown large starts afresh, so that no search runs out of memory.
pub fn remember(table: &mut FxHashMap<(u64, u64), bool>, key: (u64, u64), answer: bool) -> bool {
    if table.len() >= 900_000 {
        table.clear();
    }
    table.insert(key, answer);
    answer
}
