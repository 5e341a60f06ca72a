//! Says why one move is worse than another, by the plainest difference between their boards.

use serde::Serialize;

use crate::bot::{Field, Spot};
use crate::engine::{Spin, column_height};

/// What was wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    /// It left no way to stay under the top.
    ToppedOut,
    /// Four lines could have been cleared.
    MissedFourfall,
    /// A T-spin could have cleared lines.
    MissedSpin,
    /// It roofed over an empty cell.
    CoveredGap,
    /// It added blocks over a hole that has to be dug out.
    BuriedHole,
    /// More lines could have been cleared.
    MissedClear,
    /// It spent rows on a small clear, where large ones are worth more.
    SmallClear,
    /// It made the stack higher than it had to be.
    BuiltHigh,
    /// It left steep steps.
    RoughSurface,
    /// It left no good place for the pieces that could be seen.
    PoorFit,
}

struct Outcome {
    field: Field,
    lines: u32,
    is_spin: bool,
}

impl Outcome {
    fn of(mut field: Field, spot: Spot) -> Self {
        let lines = field.place(spot.cells);
        Self { field, lines, is_spin: lines > 0 && spot.spin == Spin::Full }
    }

    /// The blocks that lie over holes.
    fn cover(&self) -> u32 {
        self.field.used().iter().map(|it| (it >> it.trailing_ones()).count_ones()).sum()
    }

    fn bumps(&self) -> u32 {
        let step = |pair: &[u64]| column_height(pair[0]).abs_diff(column_height(pair[1]));
        self.field.used().windows(2).map(step).sum()
    }
}

impl Reason {
    /// In a race, no kind of clear is worth more than another.
    pub(super) fn between(field: Field, played: Spot, better: Spot, is_race: bool) -> Self {
        let (own, best) = (Outcome::of(field, played), Outcome::of(field, better));
        let reasons = [
            (Self::MissedFourfall, !is_race && best.lines >= 4 && own.lines < 4),
            (Self::MissedSpin, !is_race && best.is_spin && !own.is_spin),
            (Self::CoveredGap, own.field.holes() > field.holes().max(best.field.holes())),
            (Self::MissedClear, best.lines > own.lines),
            (Self::BuriedHole, own.cover() > best.cover() && field.holes() > 0),
            (
                Self::SmallClear,
                !is_race && !own.is_spin && (best.lines + 1..4).contains(&own.lines),
            ),
            (Self::BuiltHigh, own.field.stack_height() > best.field.stack_height() + 1),
            (Self::RoughSurface, own.bumps() > best.bumps()),
        ];
        reasons.into_iter().find(|(_, applies)| *applies).map_or(Self::PoorFit, |found| found.0)
    }
}
