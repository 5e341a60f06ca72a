//! A piece in each rotation, measured from its place, and where its turns take it.

use crate::engine::{Bounds, Cell, Kind, RotationSystem, Turn};

#[derive(Clone, Copy, Debug)]
pub(super) struct Shape {
    pub cells: [(usize, u32); 4],
    pub width: usize,
    pub height: u32,
    /// The first and the last rotation with the same cells.
    pub twin: usize,
    pub last_twin: usize,
    /// The half turn is the last.
    pub turns: [Turning; 3],
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Turning {
    pub turn: Turn,
    pub to: usize,
    tests: [Cell; Self::MOST_TESTS],
    count: usize,
}

impl Shape {
    /// It can run at compile time, and so has no iterators.
    pub const fn all(system: RotationSystem, kind: Kind) -> [Self; 4] {
        [
            Self::new(system, kind, 0),
            Self::new(system, kind, 1),
            Self::new(system, kind, 2),
            Self::new(system, kind, 3),
        ]
    }

    /// The rotation from which turn number `turn` leads to `to`, with that turn.
    #[inline(always)]
    pub fn turn_into(all: &[Self], to: usize, turn: usize) -> (usize, &Turning) {
        // The opposite turn leads back.
        let from = all[to].turns[[1, 0, 2][turn]].to;
        (from, &all[from].turns[turn])
    }

    const fn new(system: RotationSystem, kind: Kind, rotation: usize) -> Self {
        let bounds = bounds_of(system, kind, rotation);
        let offsets = system.rotated(kind, rotation, (0, 0)).offsets();
        let mut cells = [(0, 0); 4];
        let mut index = 0;
        while index < 4 {
            let (x, y) = offsets[index];
            cells[index] = ((x - bounds.left) as usize, (y - bounds.bottom) as u32);
            index += 1;
        }
        let (twin, last_twin) = match kind {
            Kind::O => (0, 0),
            Kind::I | Kind::S | Kind::Z => (rotation % 2, rotation % 2 + 2),
            Kind::J | Kind::L | Kind::T => (rotation, rotation),
        };
        let turns = [
            Turning::new(system, kind, rotation, Turn::Clockwise),
            Turning::new(system, kind, rotation, Turn::Anticlockwise),
            Turning::new(system, kind, rotation, Turn::Half),
        ];
        let (width, height) = (bounds.width() as usize, bounds.height() as u32);
        Self { cells, width, height, twin, last_twin, turns }
    }
}

impl Turning {
    const MOST_TESTS: usize = 6;

    const fn new(system: RotationSystem, kind: Kind, from: usize, turn: Turn) -> Self {
        let to = (from + turn as usize) % 4;
        let before = bounds_of(system, kind, from);
        let after = bounds_of(system, kind, to);
        let (dx, dy) = (after.left - before.left, after.bottom - before.bottom);
        let kicks = system.kicks(system.rotated(kind, from, (0, 0)), turn);
        let mut tests = [(dx, dy); Self::MOST_TESTS];
        let mut count = 1;
        while count <= kicks.len() {
            tests[count] = (dx + kicks[count - 1].0, dy + kicks[count - 1].1);
            count += 1;
        }
        Self { turn, to, tests, count }
    }

    /// How far the place moves in each test.
    #[inline(always)]
    pub fn tests(&self) -> &[Cell] {
        &self.tests[..self.count]
    }
}

const fn bounds_of(system: RotationSystem, kind: Kind, rotation: usize) -> Bounds {
    Bounds::of(&system.rotated(kind, rotation, (0, 0)).offsets())
}
