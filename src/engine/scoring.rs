//! What a lock achieved, and what that is worth in points.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::spin::Spin;

/// What one lock achieved. `lines` may be 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Clear {
    /// The rows cleared.
    pub lines: u32,
    /// How the piece got there.
    pub spin: Spin,
    /// The clears in a row before this one.
    pub combo: u32,
    /// It was a four-line clear or a spin, and so was the clear before.
    pub back_to_back: bool,
    /// It left the well empty.
    pub perfect: bool,
    /// The length of the charged chain that it broke, under league rules, or else 0.
    pub surge: u32,
    /// One of its rows had a grey block. Only league rules look.
    #[serde(skip)]
    pub digs: bool,
    /// The length of the chain after it.
    #[serde(skip)]
    pub chain: u32,
}

impl Clear {
    fn modern_points(&self) -> u32 {
        let own = self.by_lines(match self.spin {
            Spin::None => &[0, 100, 300, 500, 800],
            Spin::Mini => &[100, 200, 400],
            Spin::Full => &[400, 800, 1200, 1600],
        });
        let perfect = match self.perfect {
            false => 0,
            true if self.back_to_back && self.lines >= 4 => 3200,
            true => self.by_lines(&[0, 800, 1200, 1800, 2000]),
        };
        let chained = if self.back_to_back { own / 2 } else { 0 };
        own + chained + perfect + 50 * self.combo
    }

    /// A starting board may hold full rows, so a lock can clear more than a table lists.
    pub(super) fn by_lines(&self, table: &[u32]) -> u32 {
        capped(table, self.lines)
    }
}

pub(super) fn capped(table: &[u32], index: u32) -> u32 {
    table[(index as usize).min(table.len() - 1)]
}

/// What earns points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantArray, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Scoring {
    /// Spins, chains and drops all score.
    Modern,
    /// By the level after the clear, with points for the last soft drop.
    Classic,
    /// The classic table by the level before the clear, and nothing else.
    Plain,
    /// One point a line.
    Lines,
    /// The arcade's, by level, drop and combo. It earns grades.
    Master,
}

impl Scoring {
    /// Master's points need more than a clear, and `grade.rs` counts them.
    pub(super) fn clear_points(self, clear: &Clear, level_before: u32, level_after: u32) -> u64 {
        let classic = clear.by_lines(&[0, 40, 100, 300, 1200]);
        let (points, multiplier) = match self {
            Self::Modern => (clear.modern_points(), level_before.max(1)),
            Self::Classic => (classic, level_after + 1),
            Self::Plain => (classic, level_before + 1),
            Self::Lines => (clear.lines, 1),
            Self::Master => (0, 0),
        };
        u64::from(points) * u64::from(multiplier)
    }

    pub(super) fn soft_drop_points(self, rows: i32) -> u64 {
        if self == Self::Modern { rows as u64 } else { 0 }
    }

    pub(super) fn hard_drop_points(self, rows: i32) -> u64 {
        2 * self.soft_drop_points(rows)
    }

    /// For the unbroken soft drop that ended in the lock.
    pub(super) fn landing_points(self, rows: i32) -> u64 {
        if self == Self::Classic { rows as u64 } else { 0 }
    }
}
