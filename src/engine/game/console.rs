//! The oddities by which classic rules follow the console exactly, from revision 2.
//!
//! The console reads its buttons once a frame, and then shifts, turns and drops, in that order.
//! Here an action takes effect at once, so it counts as part of the frame that is about to run.

use super::{Game, Phase};
use crate::engine::event::Listener;
use crate::engine::falling::Falling;
use crate::engine::piece::{Side, Turn};
use crate::engine::scoring::Scoring;
use crate::engine::timing::Machine;

impl Game {
    pub(super) fn is_console(&self) -> bool {
        self.has_console_timing() && self.revision >= 2
    }

    pub(super) fn has_console_timing(&self) -> bool {
        self.rules.timing.machine == Some(Machine::Console)
    }

    /// With both sides held, the console goes right, whichever was pressed last.
    pub(super) fn held_side(&self) -> Option<Side> {
        let is_both = self.is_console() && self.buttons.overridden.is_some();
        if is_both { Some(Side::Right) } else { self.buttons.side }
    }

    /// A side has just been pressed. That ends a soft drop, and it shifts unless Down blocks it.
    pub(super) fn press_on_console(&mut self, events: &mut dyn Listener) {
        let tick = self.tick();
        let side = self.repeating_side();
        let Phase::Falling(falling) = &mut self.phase else { return };
        falling.stop_pushing();
        let Some(side) = side else { return };
        // Two sides that go down in one frame are one press, so the first one's shift is taken back.
        let is_second = self.buttons.overridden.is_some();
        if let Some((_, before)) = falling.before_press.filter(|it| is_second && it.0 == tick) {
            falling.move_to(before, self.board.drop_distance(&before));
        }
        let before = falling.piece;
        let moved = self.tap(side, events);
        self.wait_after_shift(moved, self.repeat().delay);
        if let Phase::Falling(falling) = &mut self.phase {
            falling.before_press = Some((tick, before));
        }
    }

    /// A repeat that is due in the coming frame goes before a turn. It does so only if the turn then
    /// fits, since a refused action changes nothing.
    pub(super) fn repeat_before(&mut self, turn: Turn, events: &mut dyn Listener) -> bool {
        let Some(side) = self.repeating_side().filter(|_| self.buttons.wait == 1) else {
            return true;
        };
        let Some(mut trial) = self.falling().copied() else { return true };
        trial.shift(side, &self.board);
        let fits = trial.turn(turn, &self.rules, &self.board);
        if fits {
            let moved = self.shift(side, events);
            self.wait_after_shift(moved, self.repeat().interval);
        }
        fits
    }

    /// The coming frame has had its shift, so the wait begins after it.
    fn wait_after_shift(&mut self, moved: bool, wait: u64) {
        self.buttons.wait = 1 + if moved { wait } else { self.repeat().retry };
    }

    /// The points for the soft drop that ended in a lock.
    pub(super) fn landing_points(&self, falling: &Falling) -> u64 {
        if !self.is_console() || self.rules.scoring != Scoring::Classic {
            return self.rules.scoring.landing_points(falling.soft_rows);
        }
        // The first push scores nothing, and rows that gravity takes meanwhile do not count.
        let pushes = if falling.push.is_some() { falling.pushes } else { falling.soft_rows };
        // The console adds this in binary to two decimal digits, so sixteen comes out as ten.
        let before = self.tally.score % 100;
        let sum = before / 10 * 16 + before % 10 + (pushes - 1).max(0) as u64;
        let after = sum / 16 * 10 + sum % 16;
        (if after >= 100 { after / 10 * 10 } else { after }) - before
    }

    /// The ticks that a clear waits for the console's counter, which moves it on every fourth frame.
    pub(super) fn wait_for_counter(&self, entry_delay: u64) -> u64 {
        if !self.has_console_timing() {
            return 0;
        }
        if self.revision < 2 {
            return 3 - self.tick() % 4;
        }
        // The console finds the full rows five frames before a piece would have come.
        let found = self.tick() + entry_delay - 5;
        found.next_multiple_of(4) - found
    }
}
