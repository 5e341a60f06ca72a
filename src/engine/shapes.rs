//! Each rotation system's cell tables, turned at compile time from the spawn shapes.
//!
//! A table is indexed by kind, then rotation. Every shape is sorted by x and then y.

use super::piece::{Bounds, Kind, Shape};

pub type Table = [[Shape; 4]; 7];

/// Flat side down, about the bottom middle block.
const MODERN_SPAWNS: [Shape; 7] = [
    [(-1, 0), (0, 0), (1, 0), (2, 0)],
    [(-1, 0), (-1, 1), (0, 0), (1, 0)],
    [(-1, 0), (0, 0), (1, 0), (1, 1)],
    [(0, 0), (0, 1), (1, 0), (1, 1)],
    [(-1, 0), (0, 0), (0, 1), (1, 1)],
    [(-1, 0), (0, 0), (0, 1), (1, 0)],
    [(-1, 1), (0, 0), (0, 1), (1, 0)],
];

/// Flat side up, about the pivot.
const CLASSIC_SPAWNS: [Shape; 7] = [
    [(-2, 0), (-1, 0), (0, 0), (1, 0)],
    [(-1, 0), (0, 0), (1, -1), (1, 0)],
    [(-1, -1), (-1, 0), (0, 0), (1, 0)],
    [(-1, -1), (-1, 0), (0, -1), (0, 0)],
    [(-1, -1), (0, -1), (0, 0), (1, 0)],
    [(-1, 0), (0, -1), (0, 0), (1, 0)],
    [(-1, 0), (0, -1), (0, 0), (1, -1)],
];

const I: usize = Kind::I as usize;
const J: usize = Kind::J as usize;
const L: usize = Kind::L as usize;
const O: usize = Kind::O as usize;
const S: usize = Kind::S as usize;
const T: usize = Kind::T as usize;
const Z: usize = Kind::Z as usize;

pub static PIVOT: Table = turned_about_origin(MODERN_SPAWNS);

pub static SRS: Table = {
    let mut table = PIVOT;
    // The I turns about the middle of its 4 × 4 box, which is a corner between cells.
    table[I][1] = moved(table[I][1], 1, 0);
    table[I][2] = moved(table[I][2], 1, -1);
    table[I][3] = moved(table[I][3], 0, -1);
    table
};

pub static CLASSIC: Table = {
    let mut table = turned_about_origin(CLASSIC_SPAWNS);
    table[I] = two_states(table[I][0], table[I][1]);
    table[S] = two_states(table[S][0], table[S][3]);
    table[Z] = two_states(table[Z][0], table[Z][3]);
    table
};

/// The console's shapes, but each rests on the bottom of its box.
pub static ARS: Table = {
    let mut table = CLASSIC;
    table[I] = two_states(table[I][0], moved(table[I][1], 0, -1));
    table[S] = two_states(table[S][0], moved(table[S][1], -1, 0));
    table[J][2] = moved(table[J][2], 0, -1);
    table[L][2] = moved(table[L][2], 0, -1);
    table[T][2] = moved(table[T][2], 0, -1);
    table
};

/// The origin is the top-left corner of the tight bounding box.
pub static BOX: Table = {
    let mut table = PIVOT;
    table[T] = CLASSIC[T];
    let mut index = 0;
    while index < 7 * 4 {
        let shape = &mut table[index / 4][index % 4];
        let bounds = Bounds::of(shape);
        *shape = moved(*shape, -bounds.left, -bounds.top);
        index += 1;
    }
    table
};

const fn turned_about_origin(spawns: [Shape; 7]) -> Table {
    let mut table = [[spawns[O]; 4]; 7];
    let mut kind = 0;
    while kind < 7 {
        if kind != O {
            let right = clockwise(spawns[kind]);
            let over = clockwise(right);
            table[kind] = [spawns[kind], right, over, clockwise(over)];
        }
        kind += 1;
    }
    table
}

const fn two_states(flat: Shape, upright: Shape) -> [Shape; 4] {
    [flat, upright, flat, upright]
}

const fn clockwise([a, b, c, d]: Shape) -> Shape {
    sorted([(a.1, -a.0), (b.1, -b.0), (c.1, -c.0), (d.1, -d.0)])
}

const fn moved(mut shape: Shape, dx: i32, dy: i32) -> Shape {
    let mut index = 0;
    while index < 4 {
        shape[index] = (shape[index].0 + dx, shape[index].1 + dy);
        index += 1;
    }
    shape
}

/// A gnome sort, since the standard sorts do not run at compile time.
const fn sorted(mut shape: Shape) -> Shape {
    let mut index = 1;
    while index < 4 {
        let before = shape[index - 1];
        let after = shape[index];
        if before.0 > after.0 || (before.0 == after.0 && before.1 > after.1) {
            shape.swap(index - 1, index);
            index = 1;
        } else {
            index += 1;
        }
    }
    shape
}
