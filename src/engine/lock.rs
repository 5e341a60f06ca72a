//! Lock delay: how long a piece may rest before it is placed.

const RESTARTS: u8 = 15;

/// What restarts the lock delay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LockReset {
    Never,
    /// Only reaching a new lowest row.
    Falls,
    /// That, and a limited number of shifts and turns.
    Moves,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LockTimer {
    delay: u64,
    elapsed: u64,
    reset: LockReset,
    /// `None` where moves never restart the timer.
    restarts_left: Option<u8>,
    has_touched_down: bool,
    lowest_row: i32,
    /// A timer that is stopped never runs out, so only the player locks the piece.
    is_stopped: bool,
}

impl LockTimer {
    pub fn new(delay: u64, reset: LockReset) -> Self {
        Self {
            delay,
            elapsed: 0,
            reset,
            restarts_left: (reset == LockReset::Moves).then_some(RESTARTS),
            has_touched_down: false,
            lowest_row: i32::MAX,
            is_stopped: false,
        }
    }

    pub fn set_stopped(&mut self, is_stopped: bool) {
        self.is_stopped = is_stopped;
        if is_stopped {
            self.elapsed = 0;
        }
    }

    /// A shift or a turn succeeded.
    pub fn restart(&mut self) {
        if self.has_touched_down
            && let Some(left @ 1..) = &mut self.restarts_left
        {
            *left -= 1;
            self.elapsed = 0;
        }
    }

    /// The piece is at a new place, with its lowest cell in `row`.
    pub fn arrive(&mut self, row: i32, resting: bool) {
        self.has_touched_down |= resting;
        if row < self.lowest_row && self.reset != LockReset::Never {
            self.lowest_row = row;
            self.restarts_left = self.restarts_left.and(Some(RESTARTS));
            self.elapsed = 0;
        }
    }

    pub fn elapse(&mut self, ticks: u64, resting: bool) {
        // Running on in the air is what stops a piece from being kicked upward for ever.
        if !self.is_stopped && (resting || self.restarts_left == Some(0)) {
            self.elapsed = self.delay.min(self.elapsed + ticks);
        }
    }

    pub fn ticks_left(&self) -> Option<u64> {
        (!self.is_stopped).then_some(self.delay - self.elapsed)
    }
}
