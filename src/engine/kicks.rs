//! The offsets that a turn tries, in order, when it does not fit in place.
//!
//! Each table is indexed by the rotation that the turn starts from: 0, R, 2, L.

use super::piece::{Cell, Kind, Turn};

pub struct QuarterKicks {
    clockwise: [[Cell; 4]; 4],
    anticlockwise: [[Cell; 4]; 4],
}

static JLSTZ: QuarterKicks = QuarterKicks {
    clockwise: [
        [(-1, 0), (-1, 1), (0, -2), (-1, -2)],
        [(1, 0), (1, -1), (0, 2), (1, 2)],
        [(1, 0), (1, 1), (0, -2), (1, -2)],
        [(-1, 0), (-1, -1), (0, 2), (-1, 2)],
    ],
    anticlockwise: [
        [(1, 0), (1, 1), (0, -2), (1, -2)],
        [(1, 0), (1, -1), (0, 2), (1, 2)],
        [(-1, 0), (-1, 1), (0, -2), (-1, -2)],
        [(-1, 0), (-1, -1), (0, 2), (-1, 2)],
    ],
};

pub static SRS_I: QuarterKicks = QuarterKicks {
    clockwise: [
        [(-2, 0), (1, 0), (-2, -1), (1, 2)],
        [(-1, 0), (2, 0), (-1, 2), (2, -1)],
        [(2, 0), (-1, 0), (2, 1), (-1, -2)],
        [(1, 0), (-2, 0), (1, -2), (-2, 1)],
    ],
    anticlockwise: [
        [(-1, 0), (2, 0), (-1, 2), (2, -1)],
        [(2, 0), (-1, 0), (2, 1), (-1, -2)],
        [(1, 0), (-2, 0), (1, -2), (-2, 1)],
        [(-2, 0), (1, 0), (-2, -1), (1, 2)],
    ],
};

pub static SRS_PLUS_I: QuarterKicks = QuarterKicks {
    clockwise: [
        [(1, 0), (-2, 0), (-2, -1), (1, 2)],
        [(-1, 0), (2, 0), (-1, 2), (2, -1)],
        [(2, 0), (-1, 0), (2, 1), (-1, -2)],
        [(1, 0), (-2, 0), (1, -2), (-2, 1)],
    ],
    anticlockwise: [
        [(-1, 0), (2, 0), (2, -1), (-1, 2)],
        [(-1, 0), (2, 0), (-1, -2), (2, 1)],
        [(-2, 0), (1, 0), (-2, 1), (1, -2)],
        [(1, 0), (-2, 0), (1, 2), (-2, -1)],
    ],
};

static HALF: [[Cell; 5]; 4] = [
    [(0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
    [(1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
    [(0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
    [(-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
];

pub const fn kicks(
    kind: Kind,
    from: usize,
    turn: Turn,
    for_i: &'static QuarterKicks,
) -> &'static [Cell] {
    let is_i = matches!(kind, Kind::I);
    let quarter = if is_i { for_i } else { &JLSTZ };
    match turn {
        Turn::Clockwise => &quarter.clockwise[from],
        Turn::Anticlockwise => &quarter.anticlockwise[from],
        Turn::Half if is_i => HALF[from].split_at(1).0,
        Turn::Half => &HALF[from],
    }
}
