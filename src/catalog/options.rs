//! What a caller may choose about a game, and the checked setup that it comes to.

use serde::{Deserialize, Serialize};

use super::board_text::{parse_board, parse_queue};
use super::{Mode, RuleSet, limits};
use crate::engine::{Gravity, Handling, Randomizer, RotationSystem, Rules, Scoring, Setup};
use crate::error::Result;

/// What a game is made from. Start from the default, which is a modern, endless game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default)]
pub struct Options {
    /// The rule set.
    pub rules: RuleSet,
    /// What the game is played for.
    pub mode: Mode,
    /// It deals the same pieces in every release. In JavaScript it is random if it is left out.
    pub seed: u32,
    /// Lines for marathon and sprint, garbage rows for dig, milliseconds for ultra.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub goal: Option<u32>,
    /// The starting level. The rule set's lowest is the default.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub level: Option<u32>,
    /// Rows from the top down to the floor: `.` is empty, `X` is grey, or a piece's letter.
    pub board: Vec<String>,
    /// Piece letters, dealt before the randomizer starts.
    pub queue: String,
    /// How held keys repeat.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Partial<Handling>"))]
    pub handling: Handling,
    /// Overrides of the rule set.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Partial<Custom>"))]
    pub custom: Custom,
}

/// Overrides of a rule set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "CustomOptions"))]
#[serde(default, rename_all = "camelCase")]
pub struct Custom {
    /// From 4 to 16 columns.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub width: Option<u32>,
    /// From 10 to 30 rows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub height: Option<u32>,
    /// From 0 to 6 pieces.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub previews: Option<u32>,
    /// Where a turn takes a piece.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rotation: Option<RotationSystem>,
    /// How the next piece is chosen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub randomizer: Option<Randomizer>,
    /// What earns points.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scoring: Option<Scoring>,
    /// A named curve, or milliseconds a row.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gravity: Option<Gravity>,
    /// Up to 60,000 ms; 0 locks when a fall is refused.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lock_delay: Option<u32>,
    /// Whether a piece can be held.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hold: Option<bool>,
    /// Whether the landing place shows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ghost: Option<bool>,
    /// Whether there is a half turn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rotate_180: Option<bool>,
}

/// The seed of the daily game on a UTC date, with its month from 1.
///
/// ```
/// assert_eq!(fourfall::daily_seed(2026, 12, 25), 20_261_225);
/// ```
pub fn daily_seed(year: u32, month: u32, day: u32) -> u32 {
    (year * 100 + month) * 100 + day
}

impl Options {
    pub(crate) fn setup(&self) -> Result<Setup> {
        let mut rules = self.mode.apply(self.rules.rules(), self.goal)?;
        if self.mode == Mode::Practice && self.level.is_none() {
            rules.gravity = Gravity::OFF;
        }
        let rules = self.custom.apply(rules)?;
        let levels = self.rules.levels();
        Ok(Setup {
            rules,
            handling: limits::check_handling(self.handling)?,
            seed: self.seed,
            level: levels.check(self.level.unwrap_or(levels.min))?,
            board: parse_board(&self.board, rules.width, rules.height)?,
            queue: parse_queue(&self.queue)?,
        })
    }
}

impl Custom {
    fn apply(&self, base: Rules) -> Result<Rules> {
        if let Some(Gravity::MsPerRow(ms)) = self.gravity {
            limits::GRAVITY.check(ms)?;
        }
        Ok(Rules {
            width: limits::WIDTH.check(self.width.unwrap_or(base.width))?,
            height: limits::HEIGHT.check(self.height.unwrap_or(base.height))?,
            previews: limits::PREVIEWS.check(self.previews.unwrap_or(base.previews))?,
            rotation: self.rotation.unwrap_or(base.rotation),
            randomizer: self.randomizer.unwrap_or(base.randomizer),
            scoring: self.scoring.unwrap_or(base.scoring),
            gravity: self.gravity.unwrap_or(base.gravity),
            lock_delay: limits::LOCK_DELAY.check(self.lock_delay.unwrap_or(base.lock_delay))?,
            hold: self.hold.unwrap_or(base.hold),
            ghost: self.ghost.unwrap_or(base.ghost),
            rotate_180: self.rotate_180.unwrap_or(base.rotate_180),
            ..base
        })
    }
}

impl From<Rules> for Custom {
    fn from(rules: Rules) -> Self {
        Self {
            width: Some(rules.width),
            height: Some(rules.height),
            previews: Some(rules.previews),
            rotation: Some(rules.rotation),
            randomizer: Some(rules.randomizer),
            scoring: Some(rules.scoring),
            gravity: Some(rules.gravity),
            lock_delay: Some(rules.lock_delay),
            hold: Some(rules.hold),
            ghost: Some(rules.ghost),
            rotate_180: Some(rules.rotate_180),
        }
    }
}
