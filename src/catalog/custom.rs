//! The single rules that a setup may change.

use serde::{Deserialize, Serialize};

use super::limits;
use crate::engine::{Attack, Gravity, Randomizer, Rising, RotationSystem, Rules, Scoring, Spins};
use crate::error::Result;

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
    /// Which pieces can spin. Left out, spins count only under modern scoring.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spins: Option<Spins>,
    /// How clears attack.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attack: Option<Attack>,
    /// From 0 to 10,000 ms, for which garbage waits before it can rise.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub garbage_delay: Option<u32>,
    /// The most rows that rise at one lock, up to 40; 0 is any number.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub garbage_cap: Option<u32>,
    /// The percentage chance that the hole moves between two rows of one attack.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub messiness: Option<u32>,
}

impl Custom {
    pub(super) fn apply(&self, base: Rules) -> Result<Rules> {
        if let Some(Gravity::MsPerRow(ms)) = self.gravity {
            limits::GRAVITY.check(ms)?;
        }
        let spins = match self.scoring {
            Some(Scoring::Modern) if base.spins == Spins::None => Spins::T,
            Some(Scoring::Modern) | None => base.spins,
            Some(_) => Spins::None,
        };
        let Rising { delay_ms, cap, messiness, holes_repeat } = base.rising;
        let rising = Rising {
            delay_ms: limits::GARBAGE_DELAY.check(self.garbage_delay.unwrap_or(delay_ms))?,
            cap: limits::GARBAGE_CAP.check(self.garbage_cap.unwrap_or(cap))?,
            messiness: limits::MESSINESS.check(self.messiness.unwrap_or(messiness))?,
            holes_repeat,
        };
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
            spins: self.spins.unwrap_or(spins),
            attack: self.attack.unwrap_or(base.attack),
            rising,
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
            spins: Some(rules.spins),
            attack: Some(rules.attack),
            garbage_delay: Some(rules.rising.delay_ms),
            garbage_cap: Some(rules.rising.cap),
            messiness: Some(rules.rising.messiness),
        }
    }
}
