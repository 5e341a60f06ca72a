//! From a menu's choices to the options of a game.

use serde::{Deserialize, Serialize};

use super::limits::SKILL;
use super::mode_row::Dial;
use super::{Custom, Mode, Options, RuleSet};
use crate::engine::{Goal, Gravity, RotationSystem};

/// What a menu shows as chosen. Whatever does not apply to the mode is ignored.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct Choices {
    pub mode: Mode,
    pub rules: RuleSet,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Partial<Custom>"))]
    pub custom: Custom,
    /// Modern rules turn by SRS+, which keeps records.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub srs_plus: bool,
    /// The starting level of a mode that speeds up.
    pub level: u32,
    /// The level holds in the other modes too.
    pub pins_level: bool,
    /// One of `variantsOf(mode, rules)`.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub variant: Option<u32>,
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub seed: Option<u32>,
}

/// A game that can be started, and started again on new pieces.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Plan {
    pub mode: Mode,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Options"))]
    pub options: Chosen,
    /// That of the bot in the other seat.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skill: Option<u32>,
}

/// The options that a menu sets. Unlike `Options`, it can leave the seed open.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Chosen {
    pub rules: RuleSet,
    pub mode: Mode,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<u32>,
    pub custom: Custom,
}

impl From<&Options> for Chosen {
    fn from(&Options { rules, mode, seed, goal, level, custom, .. }: &Options) -> Self {
        Self { rules, mode, seed: Some(seed), goal, level, custom }
    }
}

impl Choices {
    pub fn plan(self) -> Plan {
        let Self { mode, rules, mut custom, seed, .. } = self;
        let rotation = self.srs_plus.then_some(RotationSystem::SrsPlus);
        let (row, levels) = (mode.row(), rules.levels());
        if row.daily_of.is_some() {
            let custom = Custom { rotation, ..Custom::default() };
            return Plan {
                mode,
                options: Chosen { mode, custom, ..Chosen::default() },
                skill: None,
            };
        }
        custom.rotation = custom.rotation.or(rotation.filter(|_| rules == RuleSet::Modern));
        let level = (row.speeds_up || self.pins_level).then(|| levels.nearest(self.level));
        let options = Chosen { rules, mode, seed, goal: None, level, custom };
        let mut plan = Plan { mode, options, skill: None };
        match (row.dial, self.variant.or(mode.usual_variant())) {
            (Dial::Goal(_), Some(goal)) => plan.options.goal = Some(mode.goals().nearest(goal)),
            (Dial::Skill, Some(skill)) => plan.skill = Some(SKILL.nearest(skill)),
            (Dial::Speed, _) if self.pins_level => {}
            (Dial::Speed, Some(0)) => plan.options.custom.gravity = Some(Gravity::OFF),
            (Dial::Speed, Some(speed)) => {
                plan.options.level = Some(levels.nearest(levels.min.saturating_add(speed - 1)));
            }
            _ => {}
        }
        plan
    }
}

impl Mode {
    /// The values that a menu offers beside this mode, from the least.
    pub(crate) fn variants(self, rules: RuleSet) -> Vec<u32> {
        match self.row().dial {
            Dial::None => Vec::new(),
            Dial::Goal(sizes) => sizes.into(),
            Dial::Skill => (SKILL.min..=SKILL.max).collect(),
            Dial::Speed => (0..=rules.levels().max - rules.levels().min + 1).collect(),
        }
    }

    pub(crate) fn usual_variant(self) -> Option<u32> {
        match (self.row().dial, self.row().goal) {
            (Dial::Goal(_), Goal::Lines(size) | Goal::TimeMs(size) | Goal::GarbageRows(size)) => {
                Some(size)
            }
            (Dial::Skill | Dial::Speed, _) => Some(1),
            _ => None,
        }
    }
}
