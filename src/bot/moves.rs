//! Every place that a piece can reach, found a whole column of places at a time.
//!
//! A piece's place is the bottom-left corner of its bounding box. For each rotation and x, one
//! integer holds a bit for every y.

use arrayvec::ArrayVec;

use super::field::{Field, MAX_WIDTH};
use crate::engine::{Kind, Piece, RotationSystem, Rules, Spin, Turn, column_height};

type Places = [[u64; MAX_WIDTH]; 4];

/// From this far above the stack, a piece can take any rotation to any column.
const OPEN_AIR: u32 = 7;

/// Where a piece comes to rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub cells: [(usize, u32); 4],
    pub spin: Spin,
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

/// The places that fit, and those of them that have been reached.
#[derive(Default)]
struct Map {
    free: Places,
    reached: Places,
    /// A bit for each rotation and x that has a place left to reach.
    unreached: u64,
    /// Likewise, those whose moves have yet to be tried.
    pending: u64,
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
        // Nearly every column has just one.
        self.each_column(map, field, |_, _, rows| {
            count += if rows & rows.wrapping_sub(1) == 0 {
                u32::from(rows != 0)
            } else {
                rows.count_ones()
            }
        });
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

    fn explore(&self, map: &mut Map, field: &Field, start: &Piece) {
        let (rotation, x, y) = self.place_of(start);
        self.survey(map, field);
        if y < field.stack_height() + OPEN_AIR {
            (map.reached, map.unreached) = (Places::default(), u64::MAX);
            map.reach(rotation, x, 1 << y);
            self.spread(map, field, (rotation, x), 1 << y);
        } else if map.unreached != 0 {
            // Most of what a straight drop misses is a slide away, so slides go first.
            for index in
                bits(map.unreached).chain(bits(map.unreached.reverse_bits()).map(|bit| 63 - bit))
            {
                let (rotation, x) = (index as usize / MAX_WIDTH, index as usize % MAX_WIDTH);
                let beside = |x: usize| map.reached[rotation].get(x).copied().unwrap_or(0);
                map.reach(rotation, x, beside(x.wrapping_sub(1)) | beside(x + 1));
            }
            map.pending =
                bits(map.unreached).fold(0, |all, index| all | self.ways_into(map, index as usize));
        }
        while map.pending != 0 && map.unreached != 0 {
            let index = map.pending.trailing_zeros() as usize;
            map.pending &= map.pending - 1;
            let (rotation, x) = (index / MAX_WIDTH, index % MAX_WIDTH);
            let rows = map.reached[rotation][x];
            self.spread(map, field, (rotation, x), rows);
        }
    }

    /// A bit for each rotation and x from which a move leads to an unreached place of this one.
    fn ways_into(&self, map: &Map, index: usize) -> u64 {
        let (rotation, x) = (index / MAX_WIDTH, index % MAX_WIDTH);
        let missing = map.free[rotation][x] & !map.reached[rotation][x];
        let reached = |from: usize, x: usize| map.reached[from].get(x).copied().unwrap_or(0);
        let bit = |from: usize, x: usize, rows: u64| {
            u64::from(rows != 0).wrapping_shl((from * MAX_WIDTH).wrapping_add(x) as u32)
        };
        let slide = |x| bit(rotation, x, reached(rotation, x) & missing);
        let mut ways = slide(x.wrapping_sub(1)) | slide(x + 1);
        for (from, turning) in self.turns_into(rotation) {
            // A turn that fits where it is never tries a kick.
            let (first_dx, first_dy) = turning.tests[0];
            for (test, &(dx, dy)) in turning.tests.iter().enumerate() {
                let from_x = x.wrapping_add_signed(-dx);
                let in_place = map.free[rotation]
                    .get(from_x.wrapping_add_signed(first_dx))
                    .filter(|_| test > 0);
                let kicking = !lifted(*in_place.unwrap_or(&0), -first_dy);
                ways |= bit(from, from_x, reached(from, from_x) & kicking & lifted(missing, -dy));
            }
            if self.is_pushed_from_wall {
                ways |= 0xffff << (from * MAX_WIDTH);
            }
        }
        ways
    }

    fn turns_into(&self, rotation: usize) -> impl Iterator<Item = (usize, &Turning)> {
        let back = self.shapes[rotation].turns.iter().map(|turning| turning.to);
        back.filter_map(move |from| {
            Some((from, self.shapes[from].turns.iter().find(|turning| turning.to == rotation)?))
        })
    }

    /// Finds the places that fit, and takes those with nothing above them as reached.
    fn survey(&self, map: &mut Map, field: &Field) {
        for (rotation, shape) in self.shapes.iter().enumerate() {
            let mut covered = 0;
            if shape.twin == rotation {
                let places = field.width + 1 - shape.width;
                let [a, b, c, d] =
                    shape.cells.map(|(dx, dy)| (&field.columns[dx..dx + places], dy));
                let (free, reached) =
                    (&mut map.free[rotation][..places], &mut map.reached[rotation][..places]);
                for x in 0..places {
                    let blocked = a.0[x] >> a.1 | b.0[x] >> b.1 | c.0[x] >> c.1 | d.0[x] >> d.1;
                    free[x] = !blocked & shape.rows;
                    reached[x] = free[x];
                    if blocked & (blocked + 1) != 0 {
                        reached[x] &= u64::MAX << column_height(blocked);
                        covered |= 1 << x;
                    }
                }
            } else {
                (map.free[rotation], map.reached[rotation]) =
                    (map.free[shape.twin], map.reached[shape.twin]);
                covered = map.unreached >> (shape.twin * MAX_WIDTH) & 0xffff;
            }
            map.unreached |= covered << (rotation * MAX_WIDTH);
        }
    }

    /// Tries every move from `rows` of one column.
    fn spread(&self, map: &mut Map, field: &Field, (rotation, x): (usize, usize), rows: u64) {
        map.reach(rotation, x, rows >> 1);
        map.reach(rotation, x.wrapping_sub(1), rows);
        map.reach(rotation, x + 1, rows);
        for turning in &self.shapes[rotation].turns {
            let mut unturned = rows;
            for &(dx, dy) in &turning.tests {
                let landed = map.reach(
                    turning.to,
                    self.turned_x(field, turning, x, dx),
                    lifted(unturned, dy),
                );
                unturned &= !lifted(landed, -dy);
                if unturned == 0 {
                    break;
                }
            }
        }
    }

    fn turned_x(&self, field: &Field, turning: &Turning, x: usize, dx: isize) -> usize {
        let x = x.wrapping_add_signed(dx);
        if self.is_pushed_from_wall {
            x.min(field.width - self.shapes[turning.to].width)
        } else {
            x
        }
    }

    /// Whether a place with three corners filled can be entered with no spin, a mini and a full one.
    fn spins_into(
        &self,
        map: &Map,
        field: &Field,
        (rotation, x, y): (usize, usize, u32),
    ) -> [bool; 3] {
        let reached = |x: usize| map.reached[rotation].get(x).copied().unwrap_or(0);
        let mut spins = [
            (reached(x.wrapping_sub(1)) | reached(x + 1) | reached(x) >> 1) >> y & 1 == 1,
            false,
            false,
        ];
        let (front, _) = corners(field, &self.shapes[rotation], x);
        let is_faced = (front[0] & front[1]) >> y & 1 == 1;
        for (from, turning) in self.turns_into(rotation) {
            for from_x in x.saturating_sub(3)..(x + 4).min(field.width) {
                let mut unturned = map.reached[from][from_x];
                for (test, &(dx, dy)) in turning.tests.iter().enumerate() {
                    let to_x = self.turned_x(field, turning, from_x, dx);
                    let landed = lifted(unturned, dy) & map.free[rotation].get(to_x).unwrap_or(&0);
                    unturned &= !lifted(landed, -dy);
                    spins[Spin::of_three_corners(is_faced, turning.turn, test) as usize] |=
                        to_x == x && landed >> y & 1 == 1;
                }
            }
        }
        spins
    }
}

impl Map {
    /// Adds those of `rows` that fit, and returns them.
    fn reach(&mut self, rotation: usize, x: usize, rows: u64) -> u64 {
        let fitting = rows & self.free[rotation].get(x).unwrap_or(&0);
        if fitting != 0 && fitting & !self.reached[rotation][x] != 0 {
            self.reached[rotation][x] |= fallen(fitting, self.free[rotation][x]);
            let bit = 1 << (rotation * MAX_WIDTH + x);
            self.pending |= bit;
            if self.reached[rotation][x] == self.free[rotation][x] {
                self.unreached &= !bit;
            }
        }
        fitting
    }
}

/// `rows`, and all that they can fall to through `free`, in doubling steps.
fn fallen(mut rows: u64, mut free: u64) -> u64 {
    for step in [1, 2, 4, 8, 16, 32] {
        rows |= free & rows >> step;
        free &= free >> step;
    }
    rows
}

fn lifted(rows: u64, dy: i32) -> u64 {
    if dy >= 0 { rows << dy } else { rows >> -dy }
}

fn three_corners(field: &Field, shape: &Shape, x: usize) -> u64 {
    let ([a, b], [c, d]) = corners(field, shape, x);
    a & b & (c | d) | c & d & (a | b)
}

/// For a T at each y, whether the two corners beside its point are filled, and the two behind it.
fn corners(field: &Field, shape: &Shape, x: usize) -> ([u64; 2], [u64; 2]) {
    let (centre, point) = Spin::centre_and_point(shape.cells.map(|(x, y)| (x as i32, y as i32)));
    let filled = |dx: i32, dy: i32| match field
        .used()
        .get(x.wrapping_add_signed((centre.0 + dx) as isize))
    {
        // What is lifted in from below is the floor.
        Some(column) => !lifted(!column, -(centre.1 + dy)),
        None => u64::MAX,
    };
    let beside = |(dx, dy): (i32, i32)| [filled(dx + dy, dy + dx), filled(dx - dy, dy - dx)];
    (beside(point), beside((-point.0, -point.1)))
}

fn bits(mut rows: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let y = (rows != 0).then(|| rows.trailing_zeros());
        rows &= rows.wrapping_sub(1);
        y
    })
}
