//! The rows of garbage that a clear sends.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::scoring::{Clear, capped};
use super::spin::Spin;

/// A chain of this length or more is charged, and sends a surge when it breaks.
pub const SURGE_FROM: u32 = 4;
/// From this time, league attacks gain 0.8% of their size each second.
const OVERTIME_FROM_MS: u64 = 180_000;
const OPENING_PIECES: u32 = 14;

/// A combo, and the least that it attacks for in thousandths of a row, which is ln(1 + 1.25 × combo).
/// Long combos are listed only where they gain a whole row.
#[rustfmt::skip]
const LEAST_BY_COMBO: [(u32, u64); 17] = [
    (2, 1252), (3, 1558), (4, 1791), (5, 1981), (6, 2140), (7, 2277), (8, 2397), (9, 2505),
    (10, 2602), (11, 2691), (12, 2772), (13, 2847), (14, 2917), (15, 2983), (16, 3044),
    (43, 4002), (118, 5000),
];

/// What a chain of each length from 1 adds where it goes by levels, in thousandths of a row.
#[rustfmt::skip]
const BY_CHAIN: [u32; 24] = [
    1000, 1651, 2407, 2478, 2536, 2585, 2629, 3333, 3368, 3399, 3427, 3453,
    3477, 3500, 3521, 3541, 3560, 3578, 3595, 3611, 3626, 3641, 3655, 4335,
];

/// The attacks of one lock, in order: three of a surge, the clear's own, and a perfect clear's.
/// Each gets a hole of its own.
pub type Volley = [u32; 5];

/// How clears attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantArray, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Attack {
    /// A combo adds rows from a table, and a perfect clear sends ten.
    Modern,
    /// A combo multiplies, and a long chain charges a surge.
    League,
    /// A combo multiplies, a longer chain adds more, and a perfect clear sends ten.
    Levels,
}

impl Attack {
    /// What a clear attacks for at this time of the game, before any is cancelled.
    #[inline]
    pub(crate) fn volley(self, clear: &Clear, time_ms: u64) -> Volley {
        match self {
            _ if clear.lines == 0 => Volley::default(),
            Self::Modern => [0, 0, 0, clear.attack(), 0],
            Self::League | Self::Levels => self.multiplied_volley(clear, time_ms),
        }
    }

    fn multiplied_volley(self, clear: &Clear, time_ms: u64) -> Volley {
        let base = clear.by_lines(match clear.spin {
            Spin::None => &[0, 0, 1, 2, 4],
            Spin::Mini => &[0, 0, 1, 2, 10],
            Spin::Full => &[0, 2, 4, 6, 10],
        });
        let link = match self {
            _ if !clear.back_to_back => 0,
            Self::Levels => capped(&BY_CHAIN, clear.chain - 1),
            _ => 1000,
        };
        let chained = u64::from(1000 * base + link);
        let least = LEAST_BY_COMBO.iter().take_while(|(combo, _)| *combo <= clear.combo).last();
        let thousandths =
            (chained * (4 + u64::from(clear.combo)) / 4).max(least.map_or(0, |it| it.1));

        // An hour of overtime is more than any well survives, and keeps the product in range.
        let millionths = 1_000_000 + 8 * time_ms.saturating_sub(OVERTIME_FROM_MS).min(3_600_000);
        let rows = |thousandths: u64| (thousandths * millionths / 1_000_000_000) as u32;
        let bonus = clear.digs && (clear.lines >= 4 || clear.spin != Spin::None);
        let surge = rows(1000 * u64::from(clear.surge));
        let third = (surge + 1) / 3;
        let perfect =
            rows(if self == Self::League { 5000 } else { 10_000 } * u64::from(clear.perfect));
        [third, third, surge - 2 * third, rows(thousandths) + u32::from(bonus), perfect]
    }

    /// Whether the lock that follows this many others may cancel twice its size.
    pub(super) fn is_opening(self, pieces_before: u32) -> bool {
        self == Self::League && pieces_before < OPENING_PIECES
    }
}

impl Clear {
    /// The rows that it attacks for under modern rules, before any are cancelled.
    pub fn attack(&self) -> u32 {
        let own = match self.spin {
            _ if self.lines == 0 => return 0,
            _ if self.perfect => return 10,
            Spin::None => self.by_lines(&[0, 0, 1, 2, 4]),
            Spin::Mini => self.by_lines(&[0, 0, 1]),
            Spin::Full => self.by_lines(&[0, 2, 4, 6]),
        };
        let combo = capped(&[0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5], self.combo);
        own + u32::from(self.back_to_back) + combo
    }
}
