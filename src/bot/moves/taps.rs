//! The places that a hand can reach while the piece falls fast: by taps at an even rate, each of
//! which may shift and turn at once, and then a straight drop.

use super::flood::Map;
use super::{Moves, Spot};
use crate::bot::field::Field;
use crate::engine::{Action, Game, Piece, Spin, column_height};

/// Under slower gravity, any hand reaches nearly every place.
const FAST_MICROS_PER_ROW: u64 = 100_000;
/// A tap and a fall that come this close together are taken to come in the worse order.
const MARGIN_MICROS: u64 = 2000;
/// The turns to try, each as its place in a shape's turns and how often it is pressed.
const TURNS: [(usize, u32); 4] = [(0, 0), (0, 1), (1, 1), (0, 2)];

/// A piece's fall, against a hand's taps.
#[derive(Clone, Copy, Debug)]
pub struct Fall {
    pub micros_per_tap: u64,
    micros_per_row: u64,
    /// The taps for which it may rest on one row.
    resting_taps: u64,
    /// The rows that a new piece has fallen before it can be moved.
    head_start: u32,
}

impl Fall {
    /// `None` if the game is too slow for the hand's speed to matter.
    pub fn of(game: &Game, micros_per_tap: u32) -> Option<Self> {
        let micros_per_row = game.micros_per_row().filter(|&it| it < FAST_MICROS_PER_ROW)?;
        let micros_per_tap = u64::from(micros_per_tap);
        let resting_micros = (1000 * u64::from(game.rules().lock_delay)).saturating_sub(20_000);
        let head_start = if game.is_arcade() { (16_667 / micros_per_row) as u32 } else { 0 };
        Some(Self {
            micros_per_tap,
            micros_per_row,
            resting_taps: resting_micros / micros_per_tap,
            head_start,
        })
    }

    /// The rows that it has fallen by a tap, of which the first comes at once.
    pub fn rows_by(self, tap: u32) -> u32 {
        let micros = u64::from(tap) * self.micros_per_tap + MARGIN_MICROS;
        if tap == 0 { 0 } else { (micros / self.micros_per_row) as u32 }
    }
}

/// One way to tap a piece into place.
#[derive(Clone, Copy, Debug, Default)]
pub struct Taps {
    /// Columns to the right, or to the left if it is negative.
    shift: i32,
    turn: (usize, u32),
    /// The number of the first tap that turns.
    turn_from: u32,
}

impl Taps {
    fn count(self) -> u32 {
        self.shift.unsigned_abs().max(self.turn_from + self.turn.1)
    }

    fn shifts_at(self, tap: u32) -> bool {
        tap < self.shift.unsigned_abs()
    }

    fn turns_at(self, tap: u32) -> bool {
        (self.turn_from..self.turn_from + self.turn.1).contains(&tap)
    }

    /// Each action in order, with the number of its tap.
    pub fn actions(self) -> impl Iterator<Item = (u32, Action)> {
        let shift = if self.shift < 0 { Action::Left } else { Action::Right };
        let turn = [Action::RotateCw, Action::RotateCcw][self.turn.0];
        (0..self.count()).flat_map(move |tap| {
            let both = [self.shifts_at(tap).then_some(shift), self.turns_at(tap).then_some(turn)];
            both.into_iter().flatten().map(move |action| (tap, action))
        })
    }
}

type Place = (usize, usize, u32);

impl Moves {
    /// Calls `visit` once for each place that taps lead to. `is_new` says that `start` has yet to enter.
    pub fn each_tapped(
        &self,
        field: &Field,
        (start, is_new): (&Piece, bool),
        fall: Fall,
        visit: &mut dyn FnMut(Spot, Taps),
    ) {
        let map = &mut Map::default();
        let mut found = Map::default().free;
        self.survey(map, field);
        let (rotation, x, y) = self.place_of(start);
        if !map.fits((rotation, x, y)) {
            return;
        }
        let head_start = if is_new { fall.head_start } else { 0 };
        let start = (rotation, x, y - head_start.min(map.clearance((rotation, x, y))));
        let turns = &TURNS[..if self.turns == 0 { 1 } else { TURNS.len() }];
        for (&turn, turns_late) in turns.iter().flat_map(|it| [(it, false), (it, true)]) {
            for side in [-1, 1].into_iter().filter(|_| !turns_late || turn.1 > 0) {
                for shifts in u32::from(side > 0).. {
                    let turn_from = if turns_late { shifts } else { 0 };
                    let taps = Taps { shift: side * shifts as i32, turn, turn_from };
                    let Some(place) = self.tap(map, field, start, taps, fall) else { break };
                    let shape = &self.shapes[place.0];
                    let x = place.1;
                    let y = place.2 - map.clearance(place);
                    if found[shape.twin][x] >> y & 1 == 0 {
                        found[shape.twin][x] |= 1 << y;
                        let cells = shape.cells.map(|(dx, dy)| (x + dx, y + dy));
                        visit(Spot { cells, spin: Spin::None }, taps);
                    }
                }
            }
        }
    }

    /// Where the taps leave the piece. `None` if one is refused, or if the piece locks first.
    fn tap(
        &self,
        map: &Map,
        field: &Field,
        mut place: Place,
        taps: Taps,
        fall: Fall,
    ) -> Option<Place> {
        let mut rested = 0;
        for tap in 0..taps.count() {
            let due = fall.rows_by(tap) - fall.rows_by(tap.saturating_sub(1));
            let rows = due.min(map.clearance(place));
            rested = if rows > 0 { 0 } else { rested } + u64::from(rows < due);
            place.2 -= rows;
            if taps.shifts_at(tap) {
                place.1 = place.1.wrapping_add_signed(taps.shift.signum() as isize);
            }
            if rested > fall.resting_taps || !map.fits(place) {
                return None;
            }
            if taps.turns_at(tap) {
                place = self.turned(map, field, place, taps.turn.0)?;
            }
        }
        Some(place)
    }

    fn turned(
        &self,
        map: &Map,
        field: &Field,
        (rotation, x, y): Place,
        turn: usize,
    ) -> Option<Place> {
        let turning = &self.shapes[rotation].turns[turn];
        let is_barred = self.barred(field, (rotation, x), turning) >> y & 1 == 1;
        let tests = turning.tests().iter().take(if is_barred { 1 } else { usize::MAX });
        let to = |&(dx, dy)| {
            (turning.to, self.turned_x(field, turning, x, dx), y.wrapping_add_signed(dy))
        };
        tests.map(to).find(|&place| map.fits(place))
    }
}

impl Map {
    fn fits(&self, (rotation, x, y): Place) -> bool {
        self.free[rotation].get(x).is_some_and(|rows| rows.unbounded_shr(y) & 1 == 1)
    }

    /// The rows that a piece can fall from a place that fits.
    fn clearance(&self, (rotation, x, y): Place) -> u32 {
        y - column_height(!self.free[rotation][x] & ((1 << y) - 1))
    }
}
