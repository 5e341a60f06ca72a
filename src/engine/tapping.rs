//! How fast the player taps a side.

use super::piece::Side;

/// A longer gap ends a run of taps.
const LONGEST_GAP_MS: u64 = 300;

/// The latest run of taps: presses of one side, for one piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tapping {
    /// The side, and the number of the piece.
    run: Option<(Side, u32)>,
    first_ms: u64,
    last_ms: u64,
    taps: u32,
    /// Tenths of a tap a second, in the last run that had two taps.
    pub rate: u32,
}

impl Tapping {
    /// Returns the run's rate once it has three taps, since two say little of a hand's speed.
    pub(super) fn count(&mut self, side: Side, piece: u32, time_ms: u64) -> Option<u32> {
        let is_same = self.run.replace((side, piece)) == Some((side, piece));
        if !is_same || time_ms - self.last_ms > LONGEST_GAP_MS {
            self.first_ms = time_ms;
            self.taps = 0;
        }
        self.last_ms = time_ms;
        self.taps += 1;
        let ms = time_ms - self.first_ms;
        self.rate = (u64::from(self.taps - 1) * 10_000 + ms / 2).checked_div(ms)? as u32;
        (self.taps >= 3).then_some(self.rate)
    }
}
