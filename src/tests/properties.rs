//! What holds in every game, over seeded random rules and play.

use crate::catalog::{Custom, Mode, Options, RuleSet};
use crate::engine::{
    Action, Attack, Curve, Gravity, Handling, Randomizer, RotationSystem, Scoring, SoftDrop, Spawn,
    Spins,
};
use proptest::collection::vec;
use proptest::option::of;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use strum::VariantArray;

use super::table::*;

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(4);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

prop_compose! {
    fn custom()(
        (width, height, previews) in (of(4..=16u32), of(10..=30u32), of(0..=6u32)),
        rotation in of(select(RotationSystem::VARIANTS)),
        randomizer in of(select(Randomizer::VARIANTS)),
        scoring in of(select(Scoring::VARIANTS)),
        gravity in of(prop_oneof![
            select(Curve::VARIANTS).prop_map(Gravity::Curve),
            select(&[1, 2, 17, 300, 60_000][..]).prop_map(Gravity::MsPerRow),
        ]),
        lock_delay in of(select(&[0, 1, 30, 500, 60_000][..])),
        (hold, ghost, rotate_180) in any::<(Option<bool>, Option<bool>, Option<bool>)>(),
        (spins, attack) in (of(select(Spins::VARIANTS)), of(select(Attack::VARIANTS))),
        (garbage_delay, garbage_cap, messiness) in (of(0..900u32), of(0..9u32), of(0..=100u32)),
    ) -> Custom {
        Custom {
            width, height, previews, rotation, randomizer, scoring, gravity, lock_delay, hold,
            ghost, rotate_180, spins, attack, garbage_delay, garbage_cap, messiness,
        }
    }
}

prop_compose! {
    pub fn handling()(
        [das, arr, das_cut, hard_drop_guard] in [(); 4].map(|()| select(&[0, 1, 33, 500][..])),
        soft_drop_factor in prop_oneof![
            Just(SoftDrop::Instant),
            select(&[1, 20, 1000][..]).prop_map(SoftDrop::Factor),
        ],
    ) -> Handling {
        Handling { das, arr, das_cut, hard_drop_guard, soft_drop_factor, keep_charge: false }
    }
}

prop_compose! {
    pub fn options()(
        rules in select(RuleSet::VARIANTS),
        mode in select(Mode::VARIANTS),
        seed in any::<u32>(),
        level in of(prop_oneof![0..=29u32, 0..=998u32]),
        handling in handling(),
        custom in prop_oneof![Just(Custom::default()), custom()],
    ) -> Options {
        let rules = mode.row().rules.unwrap_or(rules);
        let level = level.map(|level| level.clamp(rules.levels().min, rules.levels().max));
        Options { rules, mode, seed, level, handling, custom, ..Options::default() }
    }
}

/// Actions, each with the wait that follows it.
pub fn play() -> impl Strategy<Value = Vec<(Action, u64)>> {
    let action = (0..16usize).prop_map(|number| Action::from_repr(number).unwrap());
    vec((action, prop_oneof![Just(0), 0..40u64, 0..700u64]), 0..250)
}

fn blocks(table: &Table) -> u32 {
    table.picture().chars().filter(char::is_ascii_uppercase).count() as u32
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_piece_never_overlaps(options in options(), play in play()) {
        let mut table = start(options);
        let may_spawn_overlapping = table.rules().spawn == Spawn::InsideMayOverlap;
        for (action, ms) in play {
            if let Some(piece) = table.act(action).wait(ms).piece() {
                let is_at_spawn = piece.bounds().top == table.board().height() - 1;
                prop_assert!(table.board().fits(&piece) || (may_spawn_overlapping && is_at_spawn));
            }
        }
    }

    #[test]
    fn cells_are_conserved(options in options(), play in play()) {
        let mut table = start(Options { mode: Mode::Endless, ..options });
        let width = table.rules().width;
        for (action, ms) in play {
            table.act(action).wait(ms);
            prop_assert_eq!(4 * table.pieces(), blocks(&table) + width * table.tally().lines);
        }
    }

    #[test]
    fn time_splits_freely(options in options(), play in play(), slice in 1..40u64) {
        let (mut whole, mut sliced) = (start(options.clone()), start(options));
        for (action, ms) in play {
            whole.act(action).wait(ms);
            sliced.act(action).wait(ms % slice);
            for _ in 0..ms / slice {
                sliced.wait(slice);
            }
            prop_assert_eq!(&whole.game, &sliced.game);
        }
        prop_assert_eq!(whole.events, sliced.events);
    }

    #[test]
    fn nothing_happens_before_the_next_change_is_due(options in options(), play in play()) {
        let mut table = start(options);
        for (action, ms) in play {
            let mut idle = table.act(action).wait(ms).clone();
            idle.wait(table.ms_until_change().map_or(1 << 40, |due| due - 1));
            prop_assert_eq!((idle.piece(), idle.events.len()), (table.piece(), table.events.len()));
        }
    }

    #[test]
    fn every_piece_locks_whatever_is_pressed(
        rules in select(RuleSet::VARIANTS),
        rotation in select(RotationSystem::VARIANTS),
        seed in any::<u32>(),
        moves in vec((select(&["L", "R", "C", "A", "2"][..]), 1..400u64), 1..12),
    ) {
        // Each of 22 rows can take one fall, and a lock delay with all of its restarts.
        const BOUND_MS: u64 = 22 * (1000 + 16 * 500);
        let custom = Custom { rotation: Some(rotation), ..Custom::default() };
        let mut table = start(Options { rules, seed, mode: Mode::Dig, custom, ..Options::default() });
        for &(letter, ms) in moves.iter().cycle() {
            if table.play(letter).wait(ms).pieces() > 0 {
                break;
            }
            prop_assert!(table.time_ms() < BOUND_MS);
        }
    }
}
