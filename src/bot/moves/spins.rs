//! Which spins a piece can have at a resting place.

use super::flood::Map;
use super::{Moves, Shape, lifted};
use crate::bot::field::Field;
use crate::engine::{Cell, Spin};

impl Moves {
    /// Whether a place with three corners filled can be entered with no spin, a mini and a full one.
    pub(super) fn spins_into(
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
        let [front, _] = corners(field, &self.shapes[rotation], x);
        let is_faced = (front[0] & front[1]) >> y & 1 == 1;
        for (from, turning) in self.turns_into(rotation) {
            for from_x in x.saturating_sub(3)..(x + 4).min(field.width) {
                let mut unturned = map.reached[from][from_x];
                for (test, &(dx, dy)) in turning.tests().iter().enumerate() {
                    let to_x = self.turned_x(field, turning, from_x, dx);
                    let landed = lifted(unturned, dy) & map.free[rotation].get(to_x).unwrap_or(&0);
                    unturned &= !lifted(landed, -dy);
                    unturned &= !self.barred(field, (from, from_x), turning);
                    let is_full = is_faced || self.spins.promotes(turning.turn, test, rotation);
                    spins[Spin::of_three_corners(is_full) as usize] |=
                        to_x == x && landed >> y & 1 == 1;
                }
            }
        }
        spins
    }
}

impl Map {
    /// The places of one column from which a piece can move neither up nor sideways.
    pub(super) fn wedged(&self, rotation: usize, x: usize) -> u64 {
        let free = |x: usize| self.free[rotation].get(x).copied().unwrap_or(0);
        !(free(x) >> 1 | free(x.wrapping_sub(1)) | free(x + 1))
    }
}

pub(super) fn three_corners(field: &Field, shape: &Shape, x: usize) -> u64 {
    let [[a, b], [c, d]] = corners(field, shape, x);
    a & b & (c | d) | c & d & (a | b)
}

/// For a T at each y, whether each of its corners is filled.
fn corners(field: &Field, shape: &Shape, x: usize) -> [[u64; 2]; 2] {
    let filled = |(dx, dy): Cell| match field.used().get(x.wrapping_add_signed(dx as isize)) {
        // What is lifted in from below is the floor.
        Some(column) => !lifted(!column & u64::MAX >> 1, -dy),
        None => u64::MAX,
    };
    shape.corners().map(|pair| pair.map(filled))
}

impl Shape {
    /// From a T's place: the two corners beside its point, and the two behind it.
    pub(super) fn corners(&self) -> [[Cell; 2]; 2] {
        let ((x, y), point) = Spin::centre_and_point(self.cells.map(|(x, y)| (x as i32, y as i32)));
        let beside = |(dx, dy): Cell| [(x + dx + dy, y + dy + dx), (x + dx - dy, y + dy - dx)];
        [beside(point), beside((-point.0, -point.1))]
    }
}
