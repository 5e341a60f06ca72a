//! What a mode's row says, and what that does to a rule set.

use strum::VariantArray;

use super::limits::{GOAL_MS, GOAL_ROWS, Limit};
use super::modes::ROWS;
use super::{Counter, Mode, Ranking, RuleSet};
use crate::engine::{Aim, Goal, Gravity, Levels, Rules, Spawn};
use crate::error::{Code, Error, Result};

pub struct Row {
    /// What wins it, and the usual size of that.
    pub goal: Option<(Aim, u32)>,
    pub dial: Dial,
    /// With none, it keeps no records.
    pub ranking: Option<Ranking>,
    pub countdown: bool,
    /// Those that stand beside the well. The first shows where there is room for no more.
    pub counters: &'static [Counter],
    /// Otherwise the level stays where it began.
    pub speeds_up: bool,
    /// Topping out empties the well instead of ending the game.
    pub forgiving: bool,
    pub hints: bool,
    /// Its best game is shown beside it, line for line.
    pub races_best: bool,
    /// It is this other mode, on a seed that follows the date.
    pub daily_of: Option<Mode>,
    /// It is played under these rules and no others.
    pub rules: Option<RuleSet>,
}

impl Row {
    pub fn has_opponent(&self) -> bool {
        self.dial == Dial::Skill
    }
}

/// The one number that a menu lets the player choose for a mode.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dial {
    None,
    /// The sizes of goal that keep records.
    Goal(&'static [u32]),
    /// The skill of a bot in the other seat.
    Skill,
    /// Counted from 1 under every rule set, with 0 for no gravity.
    Speed,
}

impl Mode {
    pub(crate) fn row(self) -> &'static Row {
        &ROWS[self as usize]
    }

    /// The mode that its state and its replay name.
    pub(crate) fn played_as(self) -> Self {
        self.row().daily_of.unwrap_or(self)
    }

    pub(crate) fn goals(self) -> Limit {
        if let Some((Aim::Time, _)) = self.row().goal { GOAL_MS } else { GOAL_ROWS }
    }

    pub(crate) fn require_practice(self) -> Result<()> {
        let message =
            || "Only a practice game can be edited or undone. Call practise() first.".into();
        if self == Self::Practice {
            Ok(())
        } else {
            Err(Error { code: Code::NotPractice, message: message() })
        }
    }

    pub(super) fn apply(self, rules: Rules) -> Rules {
        if self == Self::Imported {
            // Its tape has every row that a piece fell.
            return Rules { gravity: Gravity::OFF, spawn: Spawn::HighMayRise, ..rules };
        }
        let row = self.row();
        let levels = if row.speeds_up { rules.levels } else { Levels::Fixed };
        Rules { levels, forgiving: row.forgiving, ends_with_goal: self != Self::Practice, ..rules }
    }

    pub(super) fn goal_of_size(self, size: u32) -> Result<Goal> {
        let (aim, _) = self.row().goal.ok_or_else(|| needless_goal(size))?;
        Ok(Goal::sized(aim, self.goals().check(size)?))
    }
}

fn needless_goal(size: u32) -> Error {
    let has_goal = |mode: &&Mode| mode.row().goal.is_some() && mode.row().daily_of.is_none();
    let names: Vec<&str> = Mode::VARIANTS.iter().filter(has_goal).map(Into::into).collect();
    let (others, last) = names.split_at(names.len() - 1);
    let allowed = format!("left out unless mode is {} or {}", others.join(", "), last[0]);
    Error::option("goal", &allowed, &size.to_string())
}
