//! How long a tick is. Every timer in the engine counts ticks, so one loop runs all rule sets.

/// The NTSC console draws 60.0988 frames a second: this many frames in `CYCLE_MS`.
const CYCLE_FRAMES: u64 = 600_988;
const CYCLE_MS: u64 = 10_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    /// A tick is a millisecond. The player's handling applies, and pieces follow with no delay.
    Milliseconds,
    /// A tick is a console frame, with the console's handling and its delays between pieces.
    Frames,
}

impl Timing {
    /// The ticks that have run after `ms`.
    pub(super) fn ticks_in(self, ms: u64) -> u64 {
        match self {
            Self::Milliseconds => ms,
            // Whole cycles go first, so that no product overflows.
            Self::Frames => ms / CYCLE_MS * CYCLE_FRAMES + ms % CYCLE_MS * CYCLE_FRAMES / CYCLE_MS,
        }
    }

    /// The millisecond in which `tick` runs.
    pub(super) fn ms_of(self, tick: u64) -> u64 {
        match self {
            Self::Milliseconds => tick,
            Self::Frames => {
                let part = (tick % CYCLE_FRAMES * CYCLE_MS).div_ceil(CYCLE_FRAMES);
                tick / CYCLE_FRAMES * CYCLE_MS + part
            }
        }
    }

    /// The tick before which the game's first piece does not fall.
    pub(super) fn opening_hover(self) -> u64 {
        match self {
            Self::Milliseconds => 0,
            Self::Frames => 96 + 1,
        }
    }

    /// The ticks from a lock at `tick`, with its pivot in `row`, to the next piece.
    pub(super) fn entry_delay(self, tick: u64, row: i32, cleared: bool) -> u64 {
        match self {
            Self::Milliseconds => 0,
            Self::Frames => {
                let entry = 10 + 2 * ((row + 2) / 4).clamp(0, 4) as u64;
                // A clear takes five steps, each on a frame divisible by four.
                entry + if cleared { 5 * 4 - tick % 4 } else { 0 }
            }
        }
    }
}

/// The shorter of two waits, where `None` is never.
pub fn sooner(a: Option<u64>, b: Option<u64>) -> Option<u64> {
    match (a, b) {
        (Some(a), Some(b)) => Some(a.min(b)),
        _ => a.or(b),
    }
}
