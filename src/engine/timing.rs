//! A rule set's clock and its delays. Every timer counts ticks, so one loop runs all rule sets.

use super::handling::Repeat;

/// The NTSC console draws 60.0988 frames a second: this many frames in `CYCLE_MS`.
const CYCLE_FRAMES: u64 = 600_988;
const CYCLE_MS: u64 = 10_000_000;

/// How long a tick lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tick {
    Millisecond,
    ConsoleFrame,
    /// Sixty a second.
    ArcadeFrame,
}

/// A machine whose oddities a rule set follows. Each has a file of its own in `game/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Machine {
    Console,
    Arcade,
}

/// How long things take under a rule set. Every wait is in ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timing {
    pub tick: Tick,
    /// The game's first piece does not fall before this tick.
    pub first_fall: u64,
    /// From a lock to the next piece. Each step up is four rows higher in the well.
    pub entry: [u8; 5],
    /// What a clear adds to that.
    pub clear: u64,
    /// How a held side repeats. With none, the player's handling decides.
    pub repeat: Option<Repeat>,
    /// How a held Down lowers the piece. With none, the player's handling decides.
    pub push: Option<Push>,
    pub machine: Option<Machine>,
}

/// The ticks from a press of Down to its first row, and between the rows after that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Push {
    pub first: u8,
    pub next: u8,
}

impl Timing {
    /// The ticks from a lock with its pivot in `row` to the next piece, if nothing clears.
    pub(super) fn entry_at(&self, row: i32) -> u64 {
        self.entry[((row + 2) / 4).clamp(0, 4) as usize].into()
    }
}

impl Tick {
    /// The ticks that have run after `ms`.
    pub(super) fn count_in(self, ms: u64) -> u64 {
        match self {
            Self::Millisecond => ms,
            Self::ArcadeFrame => ms * 3 / 50,
            // Whole cycles go first, so that no product overflows.
            Self::ConsoleFrame => {
                ms / CYCLE_MS * CYCLE_FRAMES + ms % CYCLE_MS * CYCLE_FRAMES / CYCLE_MS
            }
        }
    }

    /// The millisecond in which `tick` runs.
    pub(super) fn ms_of(self, tick: u64) -> u64 {
        match self {
            Self::Millisecond => tick,
            Self::ArcadeFrame => (tick * 50).div_ceil(3),
            Self::ConsoleFrame => {
                let part = (tick % CYCLE_FRAMES * CYCLE_MS).div_ceil(CYCLE_FRAMES);
                tick / CYCLE_FRAMES * CYCLE_MS + part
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
