//! The one value that a game is made from.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::board_text::{parse_board, parse_queue, tidy_rows};
use super::goal_text::{read_goal, read_puzzle_goal};
use super::player::check_seats;
use super::{Custom, Mode, Objective, Player, PlayerKind, Ranking, RuleSet, StarMarks, limits};
use crate::engine::{
    Aim, Attack, GarbageFeed, Goal, Gravity, Handling, Kind, RotationSystem, Rules, Scoring, Spins,
    Start,
};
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
///     garbage: Some(GarbageFeed { rows: 1, every_ms: 5000, at_once: false }),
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
    /// Up to 100 bytes. A setup with a name is ranked against itself, whatever its rules.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// What makes one game of a named setup better than another, in place of its mode's measure.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ranking: Option<Ranking>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Setup {
    /// A mode that has rules of its own brings them, unless the setup names others.
    pub(crate) fn with_own_rules(self) -> Self {
        let own = self.mode.row().rules.filter(|_| self.rules == RuleSet::default());
        Self { rules: own.unwrap_or(self.rules), ..self }
    }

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

    /// Without what each player chooses for themselves: the handling, and SRS+ under modern rules.
    pub(crate) fn for_anyone(&self) -> Self {
        let is_own =
            |it: &RotationSystem| *it == RotationSystem::SrsPlus && self.rules == RuleSet::Modern;
        let custom =
            Custom { rotation: self.custom.rotation.filter(|it| !is_own(it)), ..self.custom };
        Self { handling: Handling::default(), custom, ..self.clone() }
    }

    /// Checks all that concerns a match, and not its single wells.
    pub(crate) fn check_match(&self) -> Result<()> {
        limits::FIRST_TO.check(self.first_to.unwrap_or(1))?;
        if self.seats.len() < 2 && self.goal == Some("duel".into()) {
            return Err(Error::option("The number of seats", "2 or more for a duel", "1"));
        }
        let playing = self.seats.iter().filter(|player| player.kind != PlayerKind::Ghost).count();
        if playing > 1 && !self.name.is_empty() {
            return Err(Error::option("name", "left out of a match", "given"));
        }
        check_seats(&self.seats)
    }

    /// Checks all that concerns one well, and returns what the engine starts from.
    pub(crate) fn start(&self) -> Result<Start> {
        let rules = self.rules_in_force()?;
        let levels = self.rules.levels();
        let goal = self.goal_under(&rules)?;
        self.stars.map(|marks| marks.check(goal.as_ref())).transpose()?;
        self.check_ranking(&rules, goal.as_ref())?;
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

    /// Refuses a ranking that every game would tie in, or that none could enter.
    fn check_ranking(&self, rules: &Rules, goal: Option<&Goal>) -> Result<()> {
        limits::NAME_BYTES.check(self.name.len() as u32)?;
        let Some(ranking) = self.ranking else { return Ok(()) };
        let can_be_won = goal.is_some_and(|goal| goal.count > 0);
        let is_pressed =
            rules.gravity != Gravity::OFF || rules.garbage.is_some_and(|it| it.at_once);
        if ranking == Ranking::Endurance && !is_pressed {
            return Err(Error::refusal(Code::InvalidOption, Refusal::NothingToOutlast));
        }
        let allowed = match ranking {
            _ if self.name.is_empty() => "left out unless there is a name",
            _ if self.mode.row().ranking.is_none() => "left out in a mode that keeps no records",
            Ranking::Survival => "a measure of one well",
            Ranking::Time | Ranking::Pieces if !can_be_won => "another, with no goal to reach",
            Ranking::Grade if rules.scoring != Scoring::Master => "another, with no grades to earn",
            _ => return Ok(()),
        };
        Err(Error::option("ranking", allowed, &format!("\"{}\"", <&str>::from(ranking))))
    }

    fn rules_in_force(&self) -> Result<Rules> {
        if let Some(own) = self.mode.row().rules.filter(|&own| own != self.rules) {
            let [own, given] = [own, self.rules].map(<&str>::from);
            let allowed = format!("\"{own}\" in mode {}", <&str>::from(self.mode));
            return Err(Error::option("rules", &allowed, &format!("\"{given}\"")));
        }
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
            aim if aim.is_spin() && rules.spins == Spins::None => {
                Err(Error::option("spins", "\"t\" or \"all\" for a goal of spins", "\"none\""))
            }
            Aim::Surge if rules.attack != Attack::League => {
                Err(Error::option("attack", "\"league\" for a surge", "\"modern\""))
            }
            _ => Ok(goal),
        }
    }
}
