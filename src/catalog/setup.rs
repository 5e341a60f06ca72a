//! The one value that a game is made from.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::board_text::{parse_board, parse_queue, tidy_rows};
use super::goal_text::{read_goal, read_puzzle_goal};
use super::player::check_seats;
use super::{Custom, Mode, Objective, Player, RuleSet, StarMarks, limits};
use crate::engine::{Aim, GarbageFeed, Goal, Gravity, Handling, Kind, Rules, Start};
use crate::error::{Code, Error, Result};
use crate::words::Refusal;

/// All that a game is made from: its rules, its position, its goal and who plays it.
///
/// A mode, a lesson and a puzzle are each a setup, and a replay carries one.
///
/// ```
/// use fourfall::{GarbageFeed, Setup, Status, Tetris};
///
/// let mut tetris = Tetris::new(Setup {
///     goal: Some("lines 10 within 30000".into()),
///     garbage: Some(GarbageFeed { rows: 1, every_ms: 5000 }),
///     ..Setup::default()
/// })?;
/// tetris.autoplay(5)?;
/// tetris.advance(30_000);
/// assert_eq!(tetris.summary().status, Status::Won);
/// # Ok::<(), fourfall::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct Setup {
    /// The rule set.
    pub rules: RuleSet,
    /// What the game is played for. It gives the usual goal, and the counters beside the well.
    pub mode: Mode,
    /// It deals the same pieces in every release. Left out, it is random in JavaScript and 0 in Rust.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<u32>,
    /// Another size for the mode's goal, or another goal in words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<Objective>,
    /// The starting level. The rule set's lowest is the default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<u32>,
    /// Rows from the top down to the floor: `.` is empty, `X` is grey, or a piece's letter.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub board: Vec<String>,
    /// Piece letters or a pattern, dealt before the randomizer starts. A puzzle has no other pieces.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub queue: String,
    /// How held keys repeat.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Partial<Handling>"))]
    #[serde(skip_serializing_if = "is_default")]
    pub handling: Handling,
    /// Overrides of the rule set.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Partial<Custom>"))]
    pub custom: Custom,
    /// The piece that is held at the start.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hold: Option<Kind>,
    /// Garbage that comes by the clock.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub garbage: Option<GarbageFeed>,
    /// The stack fades from sight in this many milliseconds, and shows again with each clear.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fade: Option<u32>,
    /// What earns a second and a third star, once the goal has earned the first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stars: Option<StarMarks>,
    /// From 1 to 8 players, the first of whom is at this device. Empty is one person.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub seats: Vec<Player>,
    /// The rounds that win a match, from 1 to 50. The default is 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_to: Option<u32>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Setup {
    /// The part of it that decides one player's well, which is all that the well's tape needs.
    pub(crate) fn for_well(&self, player: &Player, seed: u32) -> Self {
        Self {
            seed: Some(seed),
            custom: Custom { rotation: player.rotation.or(self.custom.rotation), ..self.custom },
            garbage: player.garbage.or(self.garbage),
            seats: Vec::new(),
            first_to: None,
            ..self.clone()
        }
    }

    /// Checks all that concerns a match, and not its single wells.
    pub(crate) fn check_match(&self) -> Result<()> {
        limits::FIRST_TO.check(self.first_to.unwrap_or(1))?;
        if self.seats.len() < 2 && self.goal == Some("duel".into()) {
            return Err(Error::option("The number of seats", "2 or more for a duel", "1"));
        }
        check_seats(&self.seats)
    }

    /// Checks all that concerns one well, and returns what the engine starts from.
    pub(crate) fn start(&self) -> Result<Start> {
        let (rules, levels) = (self.rules_in_force()?, self.rules.levels());
        let goal = self.goal_under(&rules)?;
        self.stars.map(|marks| marks.check(goal.as_ref())).transpose()?;
        Ok(Start {
            rules,
            handling: limits::check_handling(self.handling)?,
            seed: self.seed.unwrap_or(0),
            level: levels.check(self.level.unwrap_or(levels.min))?,
            board: parse_board(&self.board, rules.width, rules.height)?,
            queue: parse_queue(&self.queue)?,
            hold: self.hold,
            goal: goal.map(Arc::new),
        })
    }

    fn rules_in_force(&self) -> Result<Rules> {
        let mut rules = self.mode.apply(self.rules.rules());
        if self.mode == Mode::Practice && self.level.is_none() {
            rules.gravity = Gravity::OFF;
        }
        rules.garbage = self.garbage.map(limits::check_feed).transpose()?;
        rules.fade_ms = self.fade.map(|ms| limits::FADE.check(ms)).transpose()?;
        self.custom.apply(rules)
    }

    fn goal_under(&self, rules: &Rules) -> Result<Option<Goal>> {
        match &self.goal {
            None => Ok(self.mode.row().goal.map(|(aim, size)| Goal::sized(aim, size))),
            Some(Objective::Size(size)) => self.mode.goal_of_size(*size).map(Some),
            Some(Objective::Text(text)) => self.worded_goal(text, rules).map(Some),
        }
    }

    fn worded_goal(&self, text: &str, rules: &Rules) -> Result<Goal> {
        let goal = if rules.ends_with_goal {
            read_goal(text, rules)?
        } else {
            let queued = limits::PUZZLE_QUEUE.check(parse_queue(&self.queue)?.len() as u32)?;
            read_puzzle_goal(text, queued + u32::from(self.hold.is_some() && rules.hold), rules)?
        };
        // Any move would meet these, or none could.
        let has_grey = tidy_rows(&self.board).iter().any(|row| row.contains('X'));
        let start = parse_board(&self.board, rules.width, rules.height)?;
        match goal.aim {
            Aim::Dig if goal.rows_to_dig() == 0 && !has_grey => {
                Err(Error::refusal(Code::InvalidOption, Refusal::NothingToDig))
            }
            Aim::Pearl if !tidy_rows(&self.board).last().is_some_and(|row| row.contains('X')) => {
                Err(Error::option("The lowest row of board", "grey for a pearl", "without grey"))
            }
            Aim::Shape if goal.cells == *start.columns() => {
                Err(Error::refusal(Code::InvalidOption, Refusal::NothingToBuild))
            }
            _ => Ok(goal),
        }
    }
}
