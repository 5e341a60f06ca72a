//! The choices and ranges that a form needs, so that no shell has to repeat them.

use serde::Serialize;
use strum::VariantArray;

use super::limits::{self, Limit};
use super::{Custom, Mode, RuleSet};
use crate::engine::{Curve, Handling, Randomizer, RotationSystem, Scoring};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Listing {
    rule_sets: [Entry; RuleSet::VARIANTS.len()],
    modes: &'static [Mode],
    speeding_up: &'static [Mode],
    handling: Handling,
    limits: &'static [Limit],
    rotation: &'static [RotationSystem],
    randomizer: &'static [Randomizer],
    scoring: &'static [Scoring],
    gravity: &'static [Curve],
}

#[derive(Serialize)]
struct Entry {
    name: RuleSet,
    levels: Limit,
    custom: Custom,
}

pub fn listing() -> Listing {
    let entry = |name: RuleSet| Entry { name, levels: name.levels(), custom: name.rules().into() };
    Listing {
        rule_sets: std::array::from_fn(|index| entry(RuleSet::VARIANTS[index])),
        modes: Mode::VARIANTS,
        speeding_up: Mode::SPEEDING_UP,
        handling: Handling::default(),
        limits: &[
            limits::DAS,
            limits::ARR,
            limits::DAS_CUT,
            limits::HARD_DROP_GUARD,
            limits::SOFT_DROP_FACTOR,
            limits::WIDTH,
            limits::HEIGHT,
            limits::PREVIEWS,
            limits::GRAVITY,
            limits::LOCK_DELAY,
            limits::SKILL,
        ],
        rotation: RotationSystem::VARIANTS,
        randomizer: Randomizer::VARIANTS,
        scoring: Scoring::VARIANTS,
        gravity: Curve::VARIANTS,
    }
}
