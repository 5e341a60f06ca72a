//! The named rule sets. Once released, a rule set changes only by a new revision.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::limits::Limit;
use crate::engine::{
    Attack, Curve, Gravity, LAST_LEVEL, Levels, LockReset, Machine, Push, Randomizer, Repeat,
    Rising, RotationSystem, Rules, Scoring, Spawn, Spins, Tick, Timing,
};

/// A named set of rules. `docs/rules.md` describes each.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, VariantArray, Deserialize, IntoStaticStr,
)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum RuleSet {
    /// Guideline-style: bags, hold, kicks, lock delay and spins.
    #[default]
    Modern,
    /// NES-style, in console frames.
    Classic,
    /// One speed, no preview, and a point a line.
    Simple,
    /// Simple turns, at a speed that rises evenly.
    Steady,
    /// A well 18 high, with the console's turns.
    Glass,
    /// Turns with no kicks, and a lock delay that never restarts.
    Pivot,
    /// Modern, with all-spins, surges and the timing of garbage that ranked players know.
    League,
    /// The arcade game with grades, which speeds up to instant gravity.
    Master,
}

/// Pieces follow each other at once, and the player's handling applies.
const NO_DELAYS: Timing = Timing {
    tick: Tick::Millisecond,
    first_fall: 0,
    entry: [0; 5],
    clear: 0,
    repeat: None,
    push: None,
    machine: None,
};

const CONSOLE: Timing = Timing {
    tick: Tick::ConsoleFrame,
    first_fall: 97,
    entry: [10, 12, 14, 16, 18],
    clear: 17,
    // Any refused shift charges the console's counter fully.
    repeat: Some(Repeat { delay: 16, interval: 6, cut: 0, retry: 1, retry_press: 1 }),
    push: Some(Push { first: 3, next: 2 }),
    machine: Some(Machine::Console),
};

const ARCADE: Timing = Timing {
    tick: Tick::ArcadeFrame,
    first_fall: 0,
    entry: [30; 5],
    clear: 41,
    repeat: Some(Repeat { delay: 16, interval: 1, cut: 0, retry: 1, retry_press: 16 }),
    push: Some(Push { first: 1, next: 1 }),
    machine: Some(Machine::Arcade),
};

const MODERN: Rules = Rules {
    width: 10,
    height: 20,
    previews: 5,
    rotation: RotationSystem::Srs,
    randomizer: Randomizer::Bag,
    scoring: Scoring::Modern,
    spins: Spins::T,
    attack: Attack::Modern,
    rising: Rising { delay_ms: 0, cap: 0, messiness: 0, holes_repeat: false },
    gravity: Gravity::Curve(Curve::Modern),
    timing: NO_DELAYS,
    spawn: Spawn::Above,
    levels: Levels::EveryTen { first: 1 },
    lock_delay: 500,
    lock_reset: LockReset::Moves,
    hold: true,
    ghost: true,
    rotate_180: true,
    hard_drop: true,
    waits_for_player: false,
    ends_with_goal: true,
    garbage: None,
    fade_ms: None,
    forgiving: false,
};

const SIMPLE: Rules = Rules {
    previews: 0,
    rotation: RotationSystem::Box,
    scoring: Scoring::Lines,
    spins: Spins::None,
    gravity: Gravity::MsPerRow(1000),
    spawn: Spawn::Inside,
    levels: Levels::Fixed,
    lock_delay: 0,
    hold: false,
    ghost: false,
    rotate_180: false,
    ..MODERN
};

const CLASSIC: Rules = Rules {
    previews: 1,
    rotation: RotationSystem::Classic,
    randomizer: Randomizer::Classic,
    scoring: Scoring::Classic,
    gravity: Gravity::Curve(Curve::Classic),
    timing: CONSOLE,
    spawn: Spawn::InsideMayOverlap,
    levels: Levels::Classic,
    hard_drop: false,
    ..SIMPLE
};

const STEADY: Rules = Rules {
    previews: 1,
    randomizer: Randomizer::Uniform,
    scoring: Scoring::Plain,
    gravity: Gravity::Curve(Curve::Steady),
    levels: Levels::EveryTen { first: 0 },
    ..SIMPLE
};

const GLASS: Rules = Rules {
    height: 18,
    previews: 1,
    rotation: RotationSystem::Classic,
    randomizer: Randomizer::Uniform,
    ..SIMPLE
};

const PIVOT: Rules = Rules {
    previews: 1,
    rotation: RotationSystem::Pivot,
    randomizer: Randomizer::Uniform,
    scoring: Scoring::Plain,
    lock_delay: 500,
    lock_reset: LockReset::Never,
    ..SIMPLE
};

const LEAGUE: Rules = Rules {
    rotation: RotationSystem::SrsPlus,
    spins: Spins::All,
    attack: Attack::League,
    rising: Rising { delay_ms: 333, cap: 8, messiness: 0, holes_repeat: true },
    gravity: Gravity::Curve(Curve::League),
    spawn: Spawn::AboveMayRise,
    levels: Levels::Fixed,
    ..MODERN
};

const MASTER: Rules = Rules {
    previews: 1,
    rotation: RotationSystem::Ars,
    randomizer: Randomizer::History,
    scoring: Scoring::Master,
    gravity: Gravity::Curve(Curve::Master),
    timing: ARCADE,
    levels: Levels::Master,
    lock_delay: 500,
    lock_reset: LockReset::Falls,
    hard_drop: false,
    ..SIMPLE
};

impl RuleSet {
    pub(crate) fn rules(self) -> Rules {
        match self {
            Self::Modern => MODERN,
            Self::Classic => CLASSIC,
            Self::Simple => SIMPLE,
            Self::Steady => STEADY,
            Self::Glass => GLASS,
            Self::Pivot => PIVOT,
            Self::League => LEAGUE,
            Self::Master => MASTER,
        }
    }

    /// The starting levels. The lowest is the default.
    pub(crate) fn levels(self) -> Limit {
        let (min, max) = match self {
            Self::Modern => (1, 20),
            Self::League => (1, 1),
            Self::Classic => (0, 29),
            Self::Steady => (0, 19),
            Self::Master => (0, LAST_LEVEL - 1),
            Self::Simple | Self::Glass | Self::Pivot => (0, 0),
        };
        Limit::new("level", min, max)
    }

    /// The starting levels that a menu offers. Of master's, those are the starts of its sections.
    pub(crate) fn offered_levels(self) -> Vec<u32> {
        let Limit { min, max, .. } = self.levels();
        (min..=max).step_by(if self == Self::Master { 100 } else { 1 }).collect()
    }
}
