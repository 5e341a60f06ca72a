//! What a move's cost is called, and what the costs of a game come to.

use serde::Serialize;

/// Two good moves differ by less.
pub const LOOSE_FROM: u32 = 300;
pub const MISTAKE_FROM: u32 = 800;
pub const BLUNDER_FROM: u32 = 2000;
/// A move that costs this much earns half of what the best one does.
const HALF_MARKS: f64 = 500.0;

/// How a move compares with the best that the bot finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum MoveGrade {
    /// It is the bot's own, or as good.
    Best,
    /// The difference is a matter of taste.
    Good,
    /// It cost a little.
    Loose,
    /// It cost about as much as a hole that stays.
    Mistake,
    /// It cost far more, and the bot did worse after it in every future that was tried.
    Blunder,
}

/// One move of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct GradedMove {
    /// The locks before it.
    pub piece: u32,
    /// How good it was.
    pub grade: MoveGrade,
    /// When it locked.
    pub time_ms: u64,
    /// The rows of the stack after it.
    pub height: u32,
}

/// How well a game was played.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Grades {
    /// From 0 to 100, which is for a game of best moves or of none.
    pub accuracy: f64,
    /// Every move, in order.
    pub moves: Vec<GradedMove>,
}

impl MoveGrade {
    pub(super) fn of(cost: u32) -> Self {
        match cost {
            0 => Self::Best,
            1..LOOSE_FROM => Self::Good,
            LOOSE_FROM..MISTAKE_FROM => Self::Loose,
            MISTAKE_FROM..BLUNDER_FROM => Self::Mistake,
            BLUNDER_FROM.. => Self::Blunder,
        }
    }
}

/// The mean of the moves' marks. One move can lose no more than its own, so a blunder spoils no others.
pub fn accuracy(costs: &[u32]) -> f64 {
    let lost = |&cost: &u32| 100.0 - 100.0 / (1.0 + (f64::from(cost) / HALF_MARKS).powi(2));
    100.0 - costs.iter().map(lost).sum::<f64>() / costs.len().max(1) as f64
}
