//! The modes, each as a change to a rule set.

use serde::Serialize;
use strum::VariantArray;

use super::limits::Limit;
use crate::engine::{Goal, Levels, Rules};
use crate::error::{Code, Error, Result};

const DAY_MS: u32 = 24 * 60 * 60 * 1000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    #[default]
    Endless,
    Marathon,
    Sprint,
    Ultra,
    Dig,
    Zen,
    Practice,
    /// Won when an opponent tops out.
    Versus,
}

impl Mode {
    /// In the others, the level stays where it began.
    pub const SPEEDING_UP: &[Self] = &[Self::Endless, Self::Marathon];

    pub fn goals(self) -> Limit {
        Limit::new("goal", 1, if self == Self::Ultra { DAY_MS } else { 1_000_000 })
    }

    pub fn require_practice(self) -> Result<()> {
        let message =
            || "Only a practice game can be edited or undone. Call practise() first.".into();
        if self == Self::Practice {
            Ok(())
        } else {
            Err(Error { code: Code::NotPractice, message: message() })
        }
    }

    pub(super) fn apply(self, rules: Rules, goal: Option<u32>) -> Result<Rules> {
        let size = |usual| self.goals().check(goal.unwrap_or(usual));
        let goal = match (self, goal) {
            (Self::Marathon, _) => Goal::Lines(size(150)?),
            (Self::Sprint, _) => Goal::Lines(size(40)?),
            (Self::Ultra, _) => Goal::TimeMs(size(120_000)?),
            (Self::Dig, _) => Goal::GarbageRows(size(10)?),
            (_, None) => Goal::None,
            (_, Some(goal)) => {
                let allowed = "left out unless mode is marathon, sprint, ultra or dig";
                return Err(Error::option("goal", allowed, &goal.to_string()));
            }
        };
        let levels = if Self::SPEEDING_UP.contains(&self) { rules.levels } else { Levels::Fixed };
        Ok(Rules { goal, levels, forgiving: self == Self::Zen, ..rules })
    }
}
