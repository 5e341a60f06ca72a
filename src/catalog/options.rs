//! What a caller may choose about a game, and the checked setup that it comes to.

use serde::Serialize;

use super::board_text::{parse_board, parse_queue};
use super::{Mode, RuleSet, limits};
use crate::engine::{Gravity, Handling, Randomizer, RotationSystem, Rules, Scoring, Setup};
use crate::error::Result;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub rules: RuleSet,
    pub mode: Mode,
    pub seed: u32,
    pub goal: Option<u32>,
    pub level: Option<u32>,
    pub board: Vec<String>,
    pub queue: String,
    pub handling: Handling,
    pub custom: Custom,
}

/// Overrides of a rule set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Custom {
    pub width: Option<u32>,
    pub height: Option<u32>,
    pub previews: Option<u32>,
    pub rotation: Option<RotationSystem>,
    pub randomizer: Option<Randomizer>,
    pub scoring: Option<Scoring>,
    pub gravity: Option<Gravity>,
    pub lock_delay: Option<u32>,
    pub hold: Option<bool>,
    pub ghost: Option<bool>,
    pub rotate_180: Option<bool>,
}

impl Options {
    pub fn setup(&self) -> Result<Setup> {
        let mut rules = self.mode.apply(self.rules.rules(), self.goal)?;
        if self.mode == Mode::Practice && self.level.is_none() {
            rules.gravity = Gravity::OFF;
        }
        let rules = self.custom.apply(rules)?;
        let levels = self.rules.levels();
        Ok(Setup {
            rules,
            handling: self.handling,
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
