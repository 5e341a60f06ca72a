//! What a mode's row says, and what that does to a rule set.

use serde::Serialize;
use strum::VariantArray;

use super::Mode;
use super::limits::Limit;
use super::modes::ROWS;
use crate::engine::{Game, Goal, Levels, Rules};
use crate::error::{Code, Error, Result};

const DAY_MS: u32 = 24 * 60 * 60 * 1000;

pub struct Row {
    /// What wins it, at its usual size.
    pub goal: Goal,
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
}

impl Row {
    pub fn has_opponent(&self) -> bool {
        self.dial == Dial::Skill
    }

    /// A figure that is the greater for the better of two games at one moment.
    pub fn progress(&self, game: &Game) -> i64 {
        match (self.ranking, game.goal_left()) {
            (Some(Ranking::Time), Some((left, _))) => -i64::from(left),
            _ => game.tally().score as i64,
        }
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

/// What makes one game better than another. A time counts only if the game was won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Ranking {
    Score,
    Time,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counter {
    Score,
    Level,
    Lines,
    Pieces,
    /// To the hundredth. Where no time passes, the pieces are counted instead.
    Time,
    /// Pieces a second.
    Pace,
    /// Attack a minute.
    Attack,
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
        let is_time = matches!(self.row().goal, Goal::TimeMs(_));
        Limit::new("goal", 1, if is_time { DAY_MS } else { 1_000_000 })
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

    pub(super) fn apply(self, rules: Rules, size: Option<u32>) -> Result<Rules> {
        let row = self.row();
        let sized = |usual| self.goals().check(size.unwrap_or(usual));
        let goal = match (row.goal, size) {
            (Goal::Lines(usual), _) => Goal::Lines(sized(usual)?),
            (Goal::TimeMs(usual), _) => Goal::TimeMs(sized(usual)?),
            (Goal::GarbageRows(usual), _) => Goal::GarbageRows(sized(usual)?),
            (Goal::None, None) => Goal::None,
            (Goal::None, Some(size)) => return Err(needless_goal(size)),
        };
        let levels = if row.speeds_up { rules.levels } else { Levels::Fixed };
        Ok(Rules { goal, levels, forgiving: row.forgiving, ..rules })
    }
}

fn needless_goal(size: u32) -> Error {
    let has_goal = |mode: &&Mode| mode.row().goal != Goal::None && mode.row().daily_of.is_none();
    let names: Vec<&str> = Mode::VARIANTS.iter().filter(has_goal).map(Into::into).collect();
    let (others, last) = names.split_at(names.len() - 1);
    let allowed = format!("left out unless mode is {} or {}", others.join(", "), last[0]);
    Error::option("goal", &allowed, &size.to_string())
}
