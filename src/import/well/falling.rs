//! The piece in play: how it sinks, shifts and turns, and when it locks by itself.

use super::Well;
use crate::engine::{Action, Kind, Piece, RotationSystem, Spin, Spins, Turn};
use crate::replay::Entry;

/// A piece's height has a fraction, which is counted in millionths of a row.
const ROW: i64 = 1_000_000;
/// After a piece has locked by itself, hard drops are ignored for this many steps of time.
const GUARDED_STEPS: u32 = 7;
/// A piece that has turned this much more often than it may reset its lock is made to sink.
const SPARE_TURNS: u32 = 15;

pub struct Falling {
    pub piece: Piece,
    /// The part of a row that it still has to sink before it is in the row below.
    slack: i64,
    /// The lowest row that its origin has been in. Going below it gives back its resets.
    lowest: i32,
    pub spin: Spin,
    resting_frames: f64,
    resets: u32,
    turns_since_lowest: u32,
    turns: u32,
    is_at_wall: bool,
}

impl Falling {
    pub fn new(piece: Piece) -> Self {
        Self {
            piece,
            slack: ROW / 25,
            lowest: piece.origin.1,
            spin: Spin::None,
            resting_frames: 0.0,
            resets: 0,
            turns_since_lowest: 0,
            turns: 0,
            is_at_wall: false,
        }
    }
}

impl Well<'_> {
    pub(super) fn elapse(&mut self, frames: f64) {
        for _ in 0..self.keys.repeats_in(frames, &self.options.handling) {
            self.shift(false);
        }
        self.guarded_steps = self.guarded_steps.saturating_sub(1);
        let mut rows = self.rows_due_in(frames);
        while rows > 0.0 {
            if !self.sink(rows.min(1.0)) {
                return self.rest(frames);
            }
            rows -= rows.min(1.0);
        }
    }

    fn rows_due_in(&self, frames: f64) -> f64 {
        let by_gravity = self.gravity.value * frames;
        let rows = match self.options.handling.soft_drop {
            _ if self.is_out_of_resets() && !self.fits(0, -1) => 1.0,
            _ if !self.keys.soft_drop => by_gravity,
            Some(factor) => (by_gravity * factor).max(0.05 * factor),
            None => 400.0 * frames,
        };
        let allowed = self.options.lock_resets + SPARE_TURNS;
        rows + 0.5 * frames * f64::from(self.falling.turns_since_lowest.saturating_sub(allowed))
    }

    fn fits(&self, dx: i32, dy: i32) -> bool {
        self.board.fits(&self.falling.piece.moved(dx, dy))
    }

    fn is_out_of_resets(&self) -> bool {
        self.falling.resets >= self.options.lock_resets
    }

    /// Lowers the piece by a row or less. False if it rests.
    fn sink(&mut self, rows: f64) -> bool {
        if !self.fits(0, -1) {
            return false;
        }
        let slack = self.falling.slack - (rows * ROW as f64).round() as i64;
        self.falling.slack = (slack + ROW) % ROW;
        self.falling.spin = Spin::None;
        // That game never lets a piece stop exactly on the line between two rows.
        if self.falling.slack == 0 {
            self.falling.slack = ROW - 1;
        }
        if slack <= 0 {
            self.falling.piece = self.falling.piece.moved(0, -1);
            let action = if self.keys.soft_drop { Action::SoftDrop } else { Action::Fall };
            self.transcript.write_repeat(self.now_ms(), action);
        }
        let falling = &mut self.falling;
        if falling.piece.origin.1 < falling.lowest {
            falling.lowest = falling.piece.origin.1;
            falling.resets = 0;
            falling.turns_since_lowest = 0;
        }
        true
    }

    fn rest(&mut self, frames: f64) {
        self.falling.resting_frames += frames;
        if self.falling.resting_frames > self.options.lock_time || self.is_out_of_resets() {
            self.guarded_steps = GUARDED_STEPS * u32::from(self.options.handling.guards_hard_drop);
            self.lock(false);
        }
    }

    /// At instant gravity, or with an instant soft drop held, a piece is always on the stack.
    pub(super) fn slam_if_instant(&mut self) {
        let handling = &self.options.handling;
        let height = f64::from(self.rules.height);
        let is_instant = handling.soft_drop.is_none_or(|it| self.gravity.value * it > height);
        let is_pushed = self.keys.soft_drop && handling.prefers_soft_drop && is_instant;
        if is_pushed || self.gravity.value > height {
            while self.sink(1.0) {}
        }
    }

    pub(super) fn shift(&mut self, is_pressed: bool) {
        let side = self.keys.side();
        let dx = if side == Action::Left { -1 } else { 1 };
        self.falling.is_at_wall = !self.fits(dx, 0);
        if self.falling.is_at_wall {
            return;
        }
        match is_pressed {
            true => self.write(Entry::Step(side)),
            false => self.transcript.write_repeat(self.now_ms(), side),
        }
        self.falling.piece = self.falling.piece.moved(dx, 0);
        self.falling.spin = Spin::None;
        self.falling.resets += 1;
        self.slam_if_instant();
        self.restart_lock();
    }

    pub(super) fn turn(&mut self, action: Action) {
        let Some(turn) = action.turn() else { return };
        let Self { falling, board, rules, .. } = self;
        let Some((piece, test)) = rules.rotation.turn(falling.piece, turn, board, true) else {
            return;
        };
        // Under that game's plain SRS, an I's half turn has no kick.
        if test > 0
            && (rules.rotation, piece.kind, turn) == (RotationSystem::Srs, Kind::I, Turn::Half)
        {
            return;
        }
        if test > 0 && falling.turns <= self.options.lock_resets + SPARE_TURNS {
            falling.slack = ROW * 9 / 10;
        }
        // Only the last kick of a T that ends upright makes a mini a full spin, whatever else spins.
        let is_promoted = Spins::All.promotes(turn, test, piece.rotation);
        let is_resting = !board.fits(&piece.moved(0, -1));
        let spin = Spin::after(turn, if is_promoted { test } else { 0 }, &piece, board, rules);
        falling.piece = piece;
        falling.spin = if is_resting { spin } else { Spin::None };
        falling.resets += 1;
        falling.turns += 1;
        falling.turns_since_lowest += 1;
        self.write(Entry::Step(action));
        self.cut_charge();
        self.restart_lock();
    }

    fn restart_lock(&mut self) {
        if !self.is_out_of_resets() {
            self.falling.resting_frames = 0.0;
        }
    }

    pub(super) fn cut_charge(&mut self) {
        if self.falling.is_at_wall {
            self.keys.cut(&self.options.handling);
        }
    }
}
