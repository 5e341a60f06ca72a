//! From a menu's choices to a game, and from a game to its table.

use crate::catalog::{Choices, Entrant, Standing, Table, Unranked};
use crate::{Custom, Gravity, Mode, Options, RuleSet, Tetris};

use super::table::*;

fn entrant(options: Options) -> Entrant {
    Entrant { mode: options.mode, options, is_seeded: false, skill: None }
}

fn of_mode(mode: Mode) -> Options {
    Options { mode, ..Options::default() }
}

#[test]
fn a_choice_reaches_only_the_modes_that_it_applies_to() {
    let chosen = |mode, variant| {
        let plan =
            Choices { mode, rules: RuleSet::Classic, level: 18, variant, ..Choices::default() }
                .plan();
        (plan.options.rules, plan.options.level, plan.options.goal, plan.skill)
    };
    assert_eq!(chosen(Mode::Marathon, None), (RuleSet::Classic, Some(18), None, None));
    assert_eq!(chosen(Mode::Sprint, None), (RuleSet::Classic, None, Some(40), None));
    assert_eq!(chosen(Mode::Dig, Some(18)), (RuleSet::Classic, None, Some(18), None));
    assert_eq!(chosen(Mode::Versus, Some(9)), (RuleSet::Classic, None, None, Some(5)));
    assert_eq!(chosen(Mode::Daily, None), (RuleSet::Modern, None, None, None));
}

#[test]
fn zens_speeds_count_from_one_under_every_rule_set() {
    let zen = |rules, speed| {
        let choices =
            Choices { mode: Mode::Zen, rules, variant: Some(speed), ..Choices::default() };
        let options = choices.plan().options;
        (options.level, options.custom.gravity)
    };
    assert_eq!(zen(RuleSet::Modern, 0), (None, Some(Gravity::OFF)));
    assert_eq!([zen(RuleSet::Modern, 1).0, zen(RuleSet::Classic, 1).0], [Some(1), Some(0)]);
    assert_eq!(zen(RuleSet::Glass, u32::MAX).0, Some(0));
    assert_eq!(Mode::Zen.variants(RuleSet::Classic), Vec::from_iter(0..=20));
}

#[test]
fn the_daily_is_a_sprint_with_a_table_for_each_day() {
    let options = Options { seed: crate::daily_seed(2026, 3, 4), ..of_mode(Mode::Daily) };
    let sprint = Tetris::new(Options { mode: Mode::Sprint, ..options.clone() }).unwrap();
    assert_eq!(Tetris::new(options.clone()).unwrap().replay(), sprint.replay());
    let table =
        Table { rules: RuleSet::Modern, mode: Mode::Daily, goal: None, day: Some(20_260_304) };
    assert_eq!(entrant(options).prospect(), Standing::Table(table));
}

#[test]
fn each_bar_to_a_record_has_its_reason() {
    let sprint = || of_mode(Mode::Sprint);
    let custom = Custom { previews: Some(6), ..Custom::default() };
    let cases = [
        (entrant(of_mode(Mode::Zen)), Unranked::Mode),
        (entrant(Options { custom, ..sprint() }), Unranked::Rules),
        (Entrant { is_seeded: true, ..entrant(sprint()) }, Unranked::Seed),
        (entrant(position("I", "")), Unranked::Position),
        (entrant(Options { level: Some(2), ..sprint() }), Unranked::Level),
        (entrant(Options { goal: Some(39), ..sprint() }), Unranked::Goal),
        (entrant(sprint()), Unranked::Unfinished),
        (entrant(of_mode(Mode::Endless)), Unranked::Scoreless),
    ];
    for (entrant, reason) in cases {
        assert_eq!(
            entrant.standing(&start(entrant.options.clone()), false),
            Standing::Unranked(reason)
        );
    }
}

#[test]
fn a_score_counts_even_if_the_game_is_not_over() {
    let options = Options { level: Some(9), ..of_mode(Mode::Marathon) };
    let table = Table { rules: RuleSet::Modern, mode: Mode::Marathon, goal: None, day: None };
    assert_eq!(
        entrant(options.clone()).standing(start(options).play("!"), false),
        Standing::Table(table)
    );
}
