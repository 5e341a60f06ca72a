//! Held buttons, and the player's choices of how they repeat.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::number_or_name::NumberOrName;
use super::piece::{Side, Turn};

/// How fast a held Down lowers the piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SoftDrop {
    /// A multiple of gravity, from 1 to 1,000.
    Factor(u32),
    /// To the floor at once.
    Instant,
}

impl Serialize for SoftDrop {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Factor(factor) => serializer.serialize_u32(factor),
            Self::Instant => serializer.serialize_str("instant"),
        }
    }
}

impl<'de> Deserialize<'de> for SoftDrop {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        Ok(match NumberOrName::read(input, &["instant"])? {
            NumberOrName::Number(factor) => Self::Factor(factor),
            NumberOrName::Name(_) => Self::Instant,
        })
    }
}

/// How held keys repeat. Times are from 0 to 500 ms. Classic rules keep the console's instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "HandlingOptions"))]
#[serde(default, rename_all = "camelCase")]
pub struct Handling {
    /// From a press to its first repeat.
    pub das: u32,
    /// Between repeats; 0 goes to the wall.
    pub arr: u32,
    /// How long a spawn or a turn holds back the next repeat.
    pub das_cut: u32,
    /// How long a hard drop is ignored after the lock timer placed a piece.
    pub hard_drop_guard: u32,
    /// How fast a held Down lowers the piece.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number | \"instant\""))]
    pub soft_drop_factor: SoftDrop,
    /// With both sides held, releasing the later one leaves the earlier one charged.
    pub keep_charge: bool,
}

impl Default for Handling {
    fn default() -> Self {
        Self {
            das: 167,
            arr: 33,
            das_cut: 0,
            hard_drop_guard: 100,
            soft_drop_factor: SoftDrop::Factor(20),
            keep_charge: false,
        }
    }
}

/// The handling in force for a held side, in ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repeat {
    pub delay: u64,
    pub interval: u64,
    pub cut: u64,
    /// From a refused repeat to the next try.
    pub retry: u64,
    /// From a refused press to the next try.
    pub retry_press: u64,
}

impl Handling {
    pub(super) fn repeat(&self) -> Repeat {
        let delay = self.das.into();
        let interval = self.arr.into();
        let cut = self.das_cut.into();
        Repeat { delay, interval, cut, retry: interval, retry_press: delay }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Buttons {
    /// The held side that was pressed last.
    pub side: Option<Side>,
    /// The other side, while it is held too.
    pub overridden: Option<Side>,
    pub down: bool,
    /// Ticks until `side` repeats.
    pub wait: u64,
    /// What the overridden side has left of its own wait, which runs down meanwhile.
    pub earlier_wait: u64,
    /// The turn whose button is down, where the rules ask.
    pub turn: Option<Turn>,
    /// The turn that was pressed since the last lock, for the next piece.
    pub early_turn: Option<Turn>,
}

impl Buttons {
    pub fn new(repeat: Repeat) -> Self {
        Self {
            side: None,
            overridden: None,
            down: false,
            wait: repeat.delay,
            earlier_wait: 0,
            turn: None,
            early_turn: None,
        }
    }

    pub fn is_held(&self, side: Side) -> bool {
        self.side == Some(side) || self.overridden == Some(side)
    }

    /// False if it was already held.
    pub fn press(&mut self, side: Side) -> bool {
        let is_fresh = !self.is_held(side);
        if is_fresh {
            self.overridden = self.side.replace(side);
            self.earlier_wait = self.wait;
        }
        is_fresh
    }

    /// True if the other side takes over.
    pub fn release(&mut self, side: Side) -> bool {
        self.overridden.take_if(|other| *other == side);
        if self.side != Some(side) {
            return false;
        }
        self.side = self.overridden.take();
        self.side.is_some()
    }

    /// Ticks beyond `wait` were spent against an obstacle, retrying on the same beat.
    pub fn elapse(&mut self, ticks: u64, repeat: Repeat) {
        self.earlier_wait = self.earlier_wait.saturating_sub(ticks);
        let beat = repeat.retry.max(1);
        self.wait = match ticks.checked_sub(self.wait) {
            Some(overdue) => overdue.next_multiple_of(beat) - overdue,
            None => self.wait - ticks,
        };
    }
}
