//! Master's points, and the grades that they earn.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::number_or_name::NumberOrName;
use super::scoring::Clear;

/// A game is won at this level. Each hundred on the way is a section.
pub const LAST_LEVEL: u32 = 999;
pub const SECTIONS: usize = 10;

/// The score for each grade from 8 to S9.
const SCORES: [u64; 17] = [
    400, 800, 1400, 2000, 3500, 5500, 8000, 12_000, 16_000, 22_000, 30_000, 40_000, 52_000, 66_000,
    82_000, 100_000, 120_000,
];

/// A grand master reaches each of these levels with that score, within that many seconds.
const TRIALS: [(u32, u64, u64); 3] =
    [(300, 12_000, 255), (500, 40_000, 450), (LAST_LEVEL, 126_000, 810)];

/// A grade under master's scoring, from 9 through 1 and S1 through S9 to GM. The greater is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grade(pub(crate) u8);

impl Grade {
    #[rustfmt::skip]
    pub(crate) const NAMES: [&str; 19] = [
        "9", "8", "7", "6", "5", "4", "3", "2", "1",
        "S1", "S2", "S3", "S4", "S5", "S6", "S7", "S8", "S9", "GM",
    ];

    /// Such as `S3`.
    pub fn name(self) -> &'static str {
        Self::NAMES[usize::from(self.0)]
    }

    /// The score at which it begins and the score of the next, unless points earn no higher one.
    pub(crate) fn span(self) -> Option<(u64, u64)> {
        let place = usize::from(self.0);
        Some((place.checked_sub(1).map_or(0, |below| SCORES[below.min(16)]), *SCORES.get(place)?))
    }
}

impl Serialize for Grade {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Grade {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        match NumberOrName::read(input, &Self::NAMES)? {
            NumberOrName::Name(place) => Ok(Self(place as u8)),
            NumberOrName::Number(_) => Err(D::Error::custom("a grade is text")),
        }
    }
}

/// What a game has done toward its grade, apart from its score.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Career {
    /// What the clears in a row add to a multiplier of 1.
    combo_bonus: u64,
    trials_passed: usize,
}

impl Career {
    /// The points of a lock at this level, for a piece that Down dropped by `soft_rows`.
    pub(super) fn points(&mut self, clear: &Clear, level: u32, soft_rows: i32) -> u64 {
        let lines = u64::from(clear.lines);
        self.combo_bonus = if lines > 0 { self.combo_bonus + 2 * lines - 2 } else { 0 };
        let each_line = (u64::from(level) + lines).div_ceil(4) + soft_rows as u64;
        each_line * lines * (1 + self.combo_bonus) * if clear.perfect { 4 } else { 1 }
    }

    /// Judges the trial whose level a clear has just passed, if there is one.
    pub(super) fn climb(&mut self, from: u32, to: u32, score: u64, time_ms: u64) {
        let is_passed = |&(level, least, seconds): &(u32, u64, u64)| {
            (from + 1..=to).contains(&level) && score >= least && time_ms <= 1000 * seconds
        };
        self.trials_passed += usize::from(TRIALS.iter().any(is_passed));
    }

    pub fn grade(&self, score: u64) -> Grade {
        let earned = SCORES.iter().filter(|&&least| score >= least).count();
        Grade(earned as u8 + u8::from(self.trials_passed == TRIALS.len()))
    }
}
