//! The figures that can stand beside the well, and those that usually do.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::Mode;
use super::limits::COUNTERS;
use crate::engine::{Game, Gravity, Scoring};

/// The first shows where there is room for no more.
pub type Counters = ArrayVec<Counter, { COUNTERS.max as usize }>;

/// A figure beside the well.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Counter {
    /// The deeds, or the combo, of an unbroken goal.
    Run,
    Grade,
    Score,
    Level,
    Lines,
    /// To the hundredth. Where no time passes, the pieces are counted instead.
    Time,
    Pieces,
    /// Pieces a second.
    Pace,
    /// Attack a minute.
    Attack,
    Combo,
    /// The presses beyond the fewest that would have done.
    Wasted,
    /// Keys a piece.
    Keys,
    FourLineRate,
    Drought,
    Burn,
    /// The score when the level first rose.
    Transition,
    /// How far a held side has charged toward its repeat.
    Charge,
    /// Taps a second.
    Taps,
}

impl Counter {
    /// Whether it has anything to show in this game.
    pub fn applies(self, game: &Game) -> bool {
        match self {
            Self::Run => game.goal().is_some_and(|goal| goal.is_unbroken),
            Self::Grade => game.grade().is_some(),
            Self::Wasted => game.rules().judges_finesse(),
            Self::Transition => game.level_left().is_some(),
            _ => true,
        }
    }
}

impl Mode {
    /// The counters of a player who has not chosen any.
    pub(crate) fn usual_counters(self, game: &Game) -> Counters {
        use Counter::*;
        let own: &[Counter] = match self {
            _ if Run.applies(game) => &[Run, Time, Pieces],
            Self::Drill if game.rules().gravity == Gravity::OFF => &[Pieces, Time, Lines],
            _ => self.row().counters,
        };
        let is_console = game.rules().scoring == Scoring::Classic && !self.row().has_opponent();
        let more: &[Counter] = if is_console { &[FourLineRate, Drought, Burn] } else { &[] };
        own.iter().chain(more).copied().filter(|counter| counter.applies(game)).collect()
    }
}
