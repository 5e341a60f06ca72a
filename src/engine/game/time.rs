//! The passing of time. The game jumps from one thing that falls due to the next, so the cost
//! follows what happens, and how the time is split between calls never matters.

use super::{Game, Phase};
use crate::engine::event::Listener;
use crate::engine::falling::Falling;
use crate::engine::gravity::{Curve, Gravity, Pace};
use crate::engine::handling::SoftDrop;
use crate::engine::piece::Side;
use crate::engine::timing::sooner;

/// What a soft drop multiplies when gravity is off.
const SOFT_DROP_BASE: Gravity = Gravity::MsPerRow(1000);
/// A feed pauses while this many rows wait, so that a game left alone comes to rest.
const MOST_FED_ROWS: u32 = 100;
/// League gravity rises each second from this time, until a piece falls at once.
const OVERTIME_FROM_MS: u64 = 120_000;
const MOST_OVERTIME_SECONDS: u64 = 6000;

impl Game {
    /// The clock stops at the largest whole number that JavaScript holds exactly.
    pub const MAX_TIME_MS: u64 = (1 << 53) - 1;

    pub fn advance(&mut self, ms: u64, events: &mut dyn Listener) {
        let end_ms = self.time_ms.saturating_add(ms).min(Self::MAX_TIME_MS);
        while self.outcome().is_none() && self.time_ms < end_ms {
            self.advance_to_change(end_ms - self.time_ms, events);
        }
    }

    /// Lets `ms` pass, or less if something falls due sooner.
    pub fn advance_to_change(&mut self, ms: u64, events: &mut dyn Listener) {
        if self.is_waiting() {
            self.time_ms += ms;
            return;
        }
        let before = self.tick();
        let pace = self.pace();
        let due_ms = self.next_due_ms(pace);
        let feed_ms = self.next_feed_ms();
        self.time_ms = due_ms.unwrap_or(u64::MAX).min(self.time_ms + ms);
        let rows = self.elapse(self.tick() - before, pace);
        if due_ms != Some(self.time_ms) {
            // A repeat that met an obstacle still has to start its next beat.
            return self.repeat_shift(events);
        }
        if self.tick() > before {
            self.run(rows, events);
        }
        if let Some(feed) = self.rules.garbage.filter(|_| feed_ms == due_ms) {
            self.feed(feed, events);
        }
        if let (None, Some(outcome)) = (self.outcome(), self.outcome_by_goal()) {
            self.end(outcome, events);
        }
    }

    /// How long until the game changes by itself; `None` if only input can change it.
    pub fn ms_until_change(&self) -> Option<u64> {
        self.next_due_ms(self.pace()).filter(|_| !self.is_waiting()).map(|due| due - self.time_ms)
    }

    /// A game that cannot be lost would play on for ever, so left alone it comes to rest.
    fn is_waiting(&self) -> bool {
        self.idle_pieces_left == 0 && self.rules.forgiving && self.revision >= 2
    }

    #[inline]
    fn next_due_ms(&self, pace: Option<Pace>) -> Option<u64> {
        let ticks = match &self.phase {
            Phase::Falling(falling) => {
                let can_shift = |side: &Side| falling.shifted(*side, &self.board).is_some();
                let shift = self.repeating_side().filter(can_shift).map(|_| self.buttons.wait);
                sooner(shift, falling.ticks_until_due(pace))
            }
            Phase::BetweenPieces { ticks_left } => Some(*ticks_left),
            Phase::Over(_) => return None,
        };
        let piece_ms = ticks.map(|ticks| self.rules.timing.tick.ms_of(self.tick() + ticks));
        let deadline_ms = self.deciding_goal().and_then(|goal| goal.deadline_ms());
        let faster_ms = self.overtime_seconds().filter(|&seconds| seconds < MOST_OVERTIME_SECONDS);
        let faster_ms = faster_ms.map(|seconds| OVERTIME_FROM_MS + 1000 * (seconds + 1));
        sooner(sooner(piece_ms, deadline_ms), sooner(faster_ms, self.next_feed_ms()))
    }

    /// `None` unless gravity rises with the time. Zen and practice keep one speed.
    fn overtime_seconds(&self) -> Option<u64> {
        let is_timed = self.rules.ends_with_goal && !self.rules.forgiving;
        (is_timed && self.rules.gravity == Gravity::Curve(Curve::League)).then(|| {
            (self.time_ms.saturating_sub(OVERTIME_FROM_MS) / 1000).min(MOST_OVERTIME_SECONDS)
        })
    }

    fn next_feed_ms(&self) -> Option<u64> {
        let feed = self.rules.garbage.filter(|_| self.garbage.incoming() < MOST_FED_ROWS)?;
        Some((self.time_ms + 1).next_multiple_of(feed.every_ms.into()))
    }

    /// Runs every timer for `ticks`, and returns the rows that the piece is due to fall.
    fn elapse(&mut self, ticks: u64, pace: Option<Pace>) -> i32 {
        if self.charging_side().is_some() {
            self.buttons.elapse(ticks, self.repeat());
        }
        match &mut self.phase {
            Phase::Falling(falling) if ticks > 0 => return falling.elapse(ticks, pace),
            Phase::BetweenPieces { ticks_left } => *ticks_left -= ticks,
            _ => {}
        }
        0
    }

    /// Does what has fallen due: shift, then fall, then lock.
    fn run(&mut self, rows: i32, events: &mut dyn Listener) {
        if matches!(self.phase, Phase::BetweenPieces { ticks_left: 0 }) {
            self.bring_next_piece(events);
        } else {
            self.repeat_shift(events);
            self.apply_gravity(rows, events);
        }
        self.settle(events);
    }

    fn apply_gravity(&mut self, rows: i32, events: &mut dyn Listener) {
        let is_soft = self.is_soft_dropping();
        let Phase::Falling(falling) = &mut self.phase else { return };
        let fallen = falling.descend(rows);
        let locks = fallen < rows && !falling.may_rest();
        if is_soft {
            // The arcade's gravity may be faster than Down, which adds one row a frame at most.
            self.count_soft_rows(if self.is_arcade() { fallen.min(1) } else { fallen }, events);
        } else if fallen > 0 {
            falling.soft_rows = 0;
        }
        if locks {
            self.lock(events);
        }
    }

    /// Does all that takes no time: ARR 0, an instant soft drop, and a lock that is overdue.
    #[inline]
    pub(super) fn settle(&mut self, events: &mut dyn Listener) {
        while self.buttons.side.is_some()
            || self.buttons.down
            || self.falling().is_some_and(Falling::is_out_of_time)
        {
            self.repeat_shift(events);
            if self.soft_drop_speed() == Some(SoftDrop::Instant) && self.soft_drop(i32::MAX, events)
            {
                continue;
            }
            if !self.falling().is_some_and(|piece| piece.is_resting() && piece.is_out_of_time()) {
                return;
            }
            self.hard_drop_from_ms = self.time_ms + u64::from(self.handling.hard_drop_guard);
            self.lock(events);
        }
    }

    #[inline]
    fn repeat_shift(&mut self, events: &mut dyn Listener) {
        let Some(side) = self.repeating_side() else { return };
        let repeat = self.repeat();
        while self.buttons.wait == 0 {
            if !self.shift(side, events) {
                self.buttons.wait = repeat.retry;
                return;
            }
            self.buttons.wait = repeat.interval;
        }
    }

    pub(super) fn cut_das(&mut self) {
        self.buttons.wait = self.buttons.wait.max(self.repeat().cut);
    }

    /// The held side, unless there is no piece to move or, as on the console, Down blocks it.
    pub(super) fn repeating_side(&self) -> Option<Side> {
        let is_blocked = self.buttons.down && self.has_console_timing();
        self.held_side().filter(|_| self.falling().is_some() && !is_blocked)
    }

    /// The side whose wait runs down. In the arcade it does so between pieces too.
    pub(super) fn charging_side(&self) -> Option<Side> {
        if self.is_arcade() { self.buttons.side } else { self.repeating_side() }
    }

    /// The player's soft drop, while Down is held under rules that let it apply.
    fn soft_drop_speed(&self) -> Option<SoftDrop> {
        let applies = self.buttons.down && self.rules.timing.push.is_none();
        applies.then_some(self.handling.soft_drop_factor)
    }

    fn is_soft_dropping(&self) -> bool {
        self.soft_drop_speed().is_some() || self.falling().is_some_and(|piece| piece.push.is_some())
    }

    #[inline]
    pub(super) fn pace(&self) -> Option<Pace> {
        let (gravity, factor) = match (self.rules.gravity, self.soft_drop_speed()) {
            (Gravity::OFF, Some(SoftDrop::Factor(factor))) => (SOFT_DROP_BASE, factor),
            (gravity, Some(SoftDrop::Factor(factor))) => (gravity, factor),
            (gravity, _) => (gravity, 1),
        };
        gravity.pace(self.speed(), self.rules.timing.tick, factor)
    }

    /// How long gravity alone takes for a row; `None` if it is off.
    pub fn micros_per_row(&self) -> Option<u64> {
        let tick = self.rules.timing.tick;
        self.rules.gravity.pace(self.speed(), tick, 1).map(|pace| pace.micros_per_row(tick))
    }

    /// What gravity's curve is read at.
    fn speed(&self) -> u32 {
        match self.rules.gravity {
            Gravity::Curve(Curve::League) => self.overtime_seconds().unwrap_or(0) as u32,
            _ => self.level,
        }
    }
}
