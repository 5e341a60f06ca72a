//! Every place that a piece can reach, found a whole column of places at a time.
//!
//! A piece's place is the bottom-left corner of its bounding box. For each rotation and x, one
//! integer holds a bit for every y.

mod flood;
mod spins;

use arrayvec::ArrayVec;

use super::field::Field;
use crate::engine::{Kind, Lock, Piece, RotationSystem, Rules, Spin, Turn};
use flood::Map;
use spins::three_corners;

/// Where a piece comes to rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub cells: [(usize, u32); 4],
    pub spin: Spin,
}

impl From<&Lock> for Spot {
    fn from(lock: &Lock) -> Self {
        Self { cells: lock.cells.map(|(x, y)| (x as usize, y as u32)), spin: lock.clear.spin }
    }
}

#[derive(Clone, Debug)]
struct Shape {
    cells: [(usize, u32); 4],
    width: usize,
    /// The rows in which its bottom edge is under the ceiling.
    rows: u64,
    /// The first rotation with the same cells.
    twin: usize,
    turns: ArrayVec<Turning, 3>,
}

#[derive(Clone, Debug)]
struct Turning {
    turn: Turn,
    to: usize,
    /// How far the place moves in each test.
    tests: ArrayVec<(isize, i32), 6>,
}

/// How one kind of piece moves under some rules.
#[derive(Clone, Debug)]
pub struct Moves {
    shapes: ArrayVec<Shape, 4>,
    is_pushed_from_wall: bool,
    has_spins: bool,
}

impl Moves {
    pub fn new(kind: Kind, rules: &Rules) -> Self {
        let pieces = [0, 1, 2, 3].map(|rotation| rules.rotation.rotated(kind, rotation, (0, 0)));
        let cells_of = |piece: &Piece| {
            let bounds = piece.bounds();
            piece.cells().map(|(x, y)| ((x - bounds.left) as usize, (y - bounds.bottom) as u32))
        };
        let turning = |from: &Piece, turn: Turn| {
            let to = (from.rotation + turn as usize) % 4;
            let (before, after) = (from.bounds(), pieces[to].bounds());
            let (dx, dy) = (after.left - before.left, after.bottom - before.bottom);
            let kicks = [(0, 0)].iter().chain(rules.rotation.kicks(*from, turn));
            Turning {
                turn,
                to,
                tests: kicks.map(|kick| ((dx + kick.0) as isize, dy + kick.1)).collect(),
            }
        };
        // Turning an O never moves it.
        let turns = [Turn::Clockwise, Turn::Anticlockwise, Turn::Half];
        let (rotations, turns) = match kind {
            Kind::O => (1, &turns[..0]),
            _ => (4, &turns[..2 + usize::from(rules.rotate_180)]),
        };
        let shape = |piece: &Piece| Shape {
            cells: cells_of(piece),
            width: piece.bounds().width() as usize,
            rows: (1 << (rules.ceiling() + 1 - piece.bounds().height())) - 1,
            twin: pieces.iter().position(|other| cells_of(other) == cells_of(piece)).unwrap_or(0),
            turns: turns.iter().map(|&turn| turning(piece, turn)).collect(),
        };
        Self {
            shapes: pieces[..rotations].iter().map(shape).collect(),
            is_pushed_from_wall: rules.rotation == RotationSystem::Box,
            has_spins: kind == Kind::T && rules.scoring.counts_spins(),
        }
    }

    /// Calls `visit` for each resting place and spin that `start` can reach. `start` may overlap.
    pub fn each_spot(&self, field: &Field, start: &Piece, spin: Spin, visit: &mut dyn FnMut(Spot)) {
        let map = &mut Map::default();
        self.explore(map, field, start);
        self.each_column(map, field, |rotation, x, rows| {
            let shape = &self.shapes[rotation];
            let spinnable = if self.has_spins { three_corners(field, shape, x) } else { 0 };
            for y in bits(rows) {
                let cells = shape.cells.map(|(dx, dy)| (x + dx, y + dy));
                let mut spins = [true, false, false];
                if spinnable >> y & 1 == 1 {
                    spins = self.spins_into(map, field, (rotation, x, y));
                    spins[spin as usize] |= self.place_of(start) == (rotation, x, y);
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
        let (map, mut count) = (&mut Map::default(), 0);
        self.explore(map, field, start);
        self.each_column(map, field, |_, _, rows| count += rows.count_ones());
        count
    }

    /// Visits the resting places of each rotation and x. Twins count as one rotation.
    fn each_column(&self, map: &Map, field: &Field, mut visit: impl FnMut(usize, usize, u64)) {
        for (rotation, shape) in
            self.shapes.iter().enumerate().filter(|(at, shape)| shape.twin == *at)
        {
            let opposite = (rotation + 2) % 4;
            let twin = if self.shapes.get(opposite).is_some_and(|it| it.twin == rotation) {
                opposite
            } else {
                rotation
            };
            let places =
                map.reached[rotation].iter().zip(&map.reached[twin]).zip(&map.free[rotation]);
            for (x, ((own, twins), free)) in places.take(field.width + 1 - shape.width).enumerate()
            {
                visit(rotation, x, (own | twins) & !(free << 1));
            }
        }
    }

    fn place_of(&self, piece: &Piece) -> (usize, usize, u32) {
        let bounds = piece.bounds();
        (piece.rotation % self.shapes.len(), bounds.left as usize, bounds.bottom as u32)
    }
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
