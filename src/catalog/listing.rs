//! The choices and ranges that a form needs, so that no shell has to repeat them.

use serde::Serialize;
use strum::VariantArray;

use super::limits::{self, Limit};
use super::{Counter, Custom, Mode, Ranking, RuleSet, Setup, WORLDS, World, drills};
use crate::engine::{Attack, Curve, Grade, Handling, Randomizer, RotationSystem, Scoring, Spins};
use crate::review::Reason;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "Catalog"))]
#[serde(rename_all = "camelCase")]
pub struct Listing {
    rule_sets: Vec<RuleSetEntry>,
    /// The modes that a state can name.
    modes: Vec<Mode>,
    /// The modes in which the level rises.
    speeding_up: Vec<Mode>,
    /// Every mode that can be asked for.
    menu: Vec<ModeEntry>,
    /// The worlds of the journey, in order.
    worlds: &'static [World],
    drills: Vec<Setup>,
    /// The defaults.
    handling: Handling,
    /// The range of each number in a setup that is the same in every game, and of a `queue`.
    limits: &'static [Limit],
    rotation: &'static [RotationSystem],
    randomizer: &'static [Randomizer],
    scoring: &'static [Scoring],
    gravity: &'static [Curve],
    spins: &'static [Spins],
    attack: &'static [Attack],
    counters: &'static [Counter],
    rankings: &'static [Ranking],
    /// Master's grades, from the lowest.
    grades: &'static [&'static str],
    /// What a review can find wrong with a move.
    reasons: &'static [Reason],
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
struct RuleSetEntry {
    name: RuleSet,
    levels: Limit,
    /// Those of the levels that a menu offers.
    offered_levels: Vec<u32>,
    /// The rule set's own value for everything that can be overridden.
    custom: Custom,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
struct ModeEntry {
    name: Mode,
    /// With none, it keeps no records.
    ranking: Option<Ranking>,
    /// The usual one of `variantsOf(mode, rules)`, if it has any.
    variant: Option<u32>,
    /// The only rules that it is played under, if it has its own.
    rules: Option<RuleSet>,
    has_countdown: bool,
    has_hints: bool,
    has_opponent: bool,
    is_daily: bool,
    is_editable: bool,
    races_best: bool,
}

pub fn listing() -> Listing {
    let rule_set = |&name: &RuleSet| RuleSetEntry {
        name,
        levels: name.levels(),
        offered_levels: name.offered_levels(),
        custom: name.rules().into(),
    };
    let entry = |&name: &Mode| ModeEntry {
        name,
        ranking: name.row().ranking,
        variant: name.usual_variant(),
        rules: name.row().rules,
        has_countdown: name.row().countdown,
        has_hints: name.row().hints,
        has_opponent: name.row().has_opponent(),
        is_daily: name.row().daily_of.is_some(),
        is_editable: name.require_practice().is_ok(),
        races_best: name.row().races_best,
    };
    let modes = |keep: fn(&Mode) -> bool| Mode::VARIANTS.iter().copied().filter(keep).collect();
    Listing {
        rule_sets: RuleSet::VARIANTS.iter().map(rule_set).collect(),
        modes: modes(|mode| mode.played_as() == *mode),
        speeding_up: modes(|mode| mode.row().speeds_up),
        menu: Mode::VARIANTS.iter().map(entry).collect(),
        worlds: &WORLDS,
        drills: drills(),
        handling: Handling::default(),
        limits: limits::FIXED,
        rotation: RotationSystem::VARIANTS,
        randomizer: Randomizer::VARIANTS,
        scoring: Scoring::VARIANTS,
        gravity: Curve::VARIANTS,
        spins: Spins::VARIANTS,
        attack: Attack::VARIANTS,
        counters: Counter::VARIANTS,
        rankings: Ranking::VARIANTS,
        grades: &Grade::NAMES,
        reasons: Reason::VARIANTS,
    }
}
