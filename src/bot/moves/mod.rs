//! Every place that a piece can reach. Its place is the bottom-left corner of its bounding box.
//!
//! `low` finds them for a whole board at a time, where the stack is low. `flood` goes a column at a
//! time, and serves for any board and any start.

mod flood;
mod lanes;
mod low;
mod shape;
mod spins;
mod taps;

use arrayvec::ArrayVec;

use super::field::Field;
use crate::engine::{Kind, Lock, Piece, RotationSystem, Rules, Spin, Spins};
use flood::Map;
use lanes::{Cells, Lanes};
use shape::{Shape, Turning};
use spins::three_corners;
pub use taps::{Fall, Taps};

/// From this far above the stack, a piece can take any rotation to any column.
const OPEN_AIR: u32 = 7;

/// Where a piece comes to rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub cells: [(usize, u32); 4],
    pub spin: Spin,
}

impl Spot {
    pub fn engine_cells(&self) -> [crate::engine::Cell; 4] {
        self.cells.map(|(x, y)| (x as i32, y as i32))
    }
}

impl From<&Lock> for Spot {
    fn from(lock: &Lock) -> Self {
        Self { cells: lock.cells.map(|(x, y)| (x as usize, y as u32)), spin: lock.clear.spin }
    }
}

/// How one kind of piece moves under some rules.
#[derive(Clone, Debug)]
pub struct Moves {
    kind: Kind,
    system: RotationSystem,
    shapes: ArrayVec<Shape, 4>,
    /// How many of a shape's turns are allowed.
    turns: usize,
    /// The low places at which each shape lies between the walls.
    places: [Lanes; 4],
    ceiling: u32,
    spins: Spins,
    /// It is a T, and its corners are judged.
    has_corners: bool,
}

impl Moves {
    pub fn new(kind: Kind, rules: &Rules) -> Self {
        let shapes = Shape::all(rules.rotation, kind);
        // Turning an O never moves it.
        let (rotations, turns) =
            if kind == Kind::O { (1, 0) } else { (4, 2 + usize::from(rules.rotate_180)) };
        Self {
            kind,
            system: rules.rotation,
            shapes: shapes.into_iter().take(rotations).collect(),
            turns,
            places: shapes.map(|shape| Lanes::columns(rules.width as usize + 1 - shape.width)),
            ceiling: rules.ceiling() as u32,
            spins: rules.spins,
            has_corners: kind == Kind::T && rules.spins != Spins::None,
        }
    }

    /// Calls `visit` for each resting place and spin that `start` can reach. `start` may overlap.
    pub fn each_spot(&self, field: &Field, start: &Piece, spin: Spin, visit: &mut dyn FnMut(Spot)) {
        if self.is_low(field, start) {
            return self.each_low_spot(field, visit);
        }
        let map = &mut Map::default();
        self.explore(map, field, start);
        self.each_column(map, field, |rotation, x, rows| {
            let shape = &self.shapes[rotation];
            let spinnable = if self.has_corners { three_corners(field, shape, x) } else { 0 };
            let wedged = if self.spins == Spins::All { map.wedged(rotation, x) } else { 0 };
            for y in bits(rows) {
                let cells = shape.cells.map(|(dx, dy)| (x + dx, y + dy));
                let mut spins = [true, false, false];
                if spinnable >> y & 1 == 1 {
                    spins = self.spins_into(map, field, (rotation, x, y));
                    spins[spin as usize] |= self.place_of(start) == (rotation, x, y);
                } else if wedged >> y & 1 == 1 {
                    // Only a turn leads to such a place, unless the piece began there.
                    let is_start = spin == Spin::None && cells == cells_of(start);
                    spins = [is_start, !is_start, false];
                }
                for spin in [Spin::None, Spin::Mini, Spin::Full] {
                    if spins[spin as usize] {
                        visit(Spot { cells, spin });
                    }
                }
            }
        });
    }

    /// The number of different sets of cells on which `start` can come to rest.
    pub fn count(&self, field: &Field, start: &Piece) -> u32 {
        if self.is_low(field, start) {
            self.count_low(field)
        } else {
            self.count_flooded(field, start)
        }
    }

    #[inline(never)]
    fn count_flooded(&self, field: &Field, start: &Piece) -> u32 {
        let map = &mut Map::default();
        let mut count = 0;
        self.explore(map, field, start);
        self.each_column(map, field, |_, _, rows| count += rows.count_ones());
        count
    }

    /// Visits the resting places of each rotation and x. Twins count as one rotation.
    fn each_column(&self, map: &Map, field: &Field, mut visit: impl FnMut(usize, usize, u64)) {
        for (rotation, shape) in
            self.shapes.iter().enumerate().filter(|(at, shape)| shape.twin == *at)
        {
            let twin = shape.last_twin;
            let places =
                map.reached[rotation].iter().zip(&map.reached[twin]).zip(&map.free[rotation]);
            for (x, ((own, twins), free)) in places.take(field.width + 1 - shape.width).enumerate()
            {
                visit(rotation, x, (own | twins) & !(free << 1));
            }
        }
    }

    /// Each turn that leads to a rotation, with the rotation that it starts from.
    fn turns_into(&self, to: usize) -> impl Iterator<Item = (usize, &Turning)> {
        (0..self.turns).map(move |turn| Shape::turn_into(&self.shapes, to, turn))
    }

    fn place_of(&self, piece: &Piece) -> (usize, usize, u32) {
        let bounds = piece.bounds();
        (piece.rotation % self.shapes.len(), bounds.left as usize, bounds.bottom as u32)
    }
}

fn cells_of(piece: &Piece) -> [(usize, u32); 4] {
    piece.cells().map(|(x, y)| (x as usize, y as u32))
}

/// What falls through the floor comes round above the ceiling, where nothing fits.
fn lifted(rows: u64, dy: i32) -> u64 {
    rows.rotate_left(dy as u32)
}

fn bits(mut rows: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let y = (rows != 0).then(|| rows.trailing_zeros());
        rows &= rows.wrapping_sub(1);
        y
    })
}
