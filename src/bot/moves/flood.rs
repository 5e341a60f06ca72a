//! Spreads from what a piece can reach to all that its moves lead to.

use super::{Moves, OPEN_AIR, Shape, Turning, bits, lifted};
use crate::bot::field::{Field, MAX_WIDTH};
use crate::engine::{Piece, RotationSystem, column_height};

type Places = [[u64; MAX_WIDTH]; 4];

/// The places that fit, and those of them that have been reached.
#[derive(Default)]
pub(super) struct Map {
    pub free: Places,
    pub reached: Places,
    /// A bit for each rotation and x that has a place left to reach.
    unreached: u64,
    /// Likewise, those whose moves have yet to be tried.
    pending: u64,
}

impl Moves {
    pub(super) fn explore(&self, map: &mut Map, field: &Field, start: &Piece) {
        let (rotation, x, y) = self.place_of(start);
        self.survey(map, field);
        if y < field.stack_height() + OPEN_AIR {
            map.reached = Places::default();
            map.unreached = u64::MAX;
            map.reach(rotation, x, 1 << y);
            self.spread(map, field, (rotation, x), 1 << y);
        } else {
            map.pending =
                bits(map.unreached).fold(0, |all, index| all | self.ways_into(map, index as usize));
        }
        while map.pending != 0 && map.unreached != 0 {
            let index = map.pending.trailing_zeros() as usize;
            map.pending &= map.pending - 1;
            let rotation = index / MAX_WIDTH;
            let x = index % MAX_WIDTH;
            let rows = map.reached[rotation][x];
            self.spread(map, field, (rotation, x), rows);
        }
    }

    /// A bit for each rotation and x from which a move leads to an unreached place of this one.
    fn ways_into(&self, map: &Map, index: usize) -> u64 {
        let rotation = index / MAX_WIDTH;
        let x = index % MAX_WIDTH;
        let missing = map.free[rotation][x] & !map.reached[rotation][x];
        let reached = |from: usize, x: usize| map.reached[from].get(x).copied().unwrap_or(0);
        let bit = |from: usize, x: usize, rows: u64| {
            u64::from(rows != 0).wrapping_shl((from * MAX_WIDTH).wrapping_add(x) as u32)
        };
        let slide = |x| bit(rotation, x, reached(rotation, x) & missing);
        let mut ways = slide(x.wrapping_sub(1)) | slide(x + 1);
        for (from, turning) in self.turns_into(rotation) {
            // A turn that fits where it is never tries a kick.
            let (first_dx, first_dy) = turning.tests()[0];
            for (test, &(dx, dy)) in turning.tests().iter().enumerate() {
                let from_x = x.wrapping_add_signed(-dx as isize);
                let in_place = map.free[rotation]
                    .get(from_x.wrapping_add_signed(first_dx as isize))
                    .filter(|_| test > 0);
                let kicking = !lifted(*in_place.unwrap_or(&0), -first_dy);
                ways |= bit(from, from_x, reached(from, from_x) & kicking & lifted(missing, -dy));
            }
            if self.system == RotationSystem::Box {
                ways |= 0xffff << (from * MAX_WIDTH);
            }
        }
        ways
    }

    /// Finds the places that fit, and takes as reached those that drops and slides lead to.
    pub(super) fn survey(&self, map: &mut Map, field: &Field) {
        for (rotation, shape) in self.shapes.iter().enumerate() {
            let mut covered = 0;
            if shape.twin == rotation {
                let places = field.width + 1 - shape.width;
                let under_ceiling = (1 << (self.ceiling + 1 - shape.height)) - 1;
                let [a, b, c, d] =
                    shape.cells.map(|(dx, dy)| (&field.columns[dx..dx + places], dy));
                let free = &mut map.free[rotation][..places];
                let reached = &mut map.reached[rotation][..places];
                for x in 0..places {
                    let blocked = a.0[x] >> a.1 | b.0[x] >> b.1 | c.0[x] >> c.1 | d.0[x] >> d.1;
                    free[x] = !blocked & under_ceiling;
                    reached[x] = free[x];
                    if blocked & (blocked + 1) != 0 {
                        reached[x] &= u64::MAX << column_height(blocked);
                        covered |= 1 << x;
                    }
                }
                covered = slide_under(free, reached, covered);
            } else {
                map.free[rotation] = map.free[shape.twin];
                map.reached[rotation] = map.reached[shape.twin];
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
        for turning in &self.shapes[rotation].turns[..self.turns] {
            let mut unturned = rows;
            let barred = self.barred(field, (rotation, x), turning);
            for &(dx, dy) in turning.tests() {
                let landed = map.reach(
                    turning.to,
                    self.turned_x(field, turning, x, dx),
                    lifted(unturned, dy),
                );
                unturned &= !(lifted(landed, -dy) | barred);
                if unturned == 0 {
                    break;
                }
            }
        }
    }

    /// The rows of a column from which the arcade's centre rule forbids this turn to kick.
    pub(super) fn barred(
        &self,
        field: &Field,
        (rotation, x): (usize, usize),
        turning: &Turning,
    ) -> u64 {
        if !self.system.minds_centre(self.kind, rotation) {
            return 0;
        }
        let (dx, dy) = turning.tests()[0];
        let Shape { cells, height, .. } = self.shapes[turning.to];
        let in_row = |y| cells.into_iter().filter(move |cell| cell.1 == y);
        let mut clear = u64::MAX;
        let mut barred = 0;
        // The cells go in reading order.
        for (across, up) in (0..height).rev().flat_map(in_row) {
            let column = (x + across).wrapping_add_signed(dx as isize);
            let ceiling = u64::MAX << self.ceiling;
            let blocked = clear
                & lifted(field.columns.get(column).unwrap_or(&u64::MAX) | ceiling, -dy - up as i32);
            barred |= if column == x + 1 { blocked } else { 0 };
            clear &= !blocked;
        }
        barred
    }

    pub(super) fn turned_x(&self, field: &Field, turning: &Turning, x: usize, dx: i32) -> usize {
        let x = x.wrapping_add_signed(dx as isize);
        if self.system == RotationSystem::Box {
            x.min(field.width - self.shapes[turning.to].width)
        } else {
            x
        }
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

/// Slides one rotation into its `covered` columns, which is the way into most of them. Returns
/// those that still have a place to reach.
fn slide_under(free: &[u64], reached: &mut [u64], mut covered: u64) -> u64 {
    let mut before = 0;
    while std::mem::replace(&mut before, covered) != covered {
        for x in bits(covered).map(|x| x as usize) {
            let beside = |x: usize| reached.get(x).copied().unwrap_or(0);
            let entered = (beside(x.wrapping_sub(1)) | beside(x + 1)) & free[x];
            reached[x] |= fallen(entered, free[x]);
            covered ^= u64::from(reached[x] == free[x]) << x;
        }
    }
    covered
}

/// `rows`, and all that they can fall to through `free`, in doubling steps.
fn fallen(mut rows: u64, mut free: u64) -> u64 {
    for step in [1, 2, 4, 8, 16, 32] {
        rows |= free & rows >> step;
        free &= free >> step;
    }
    rows
}
