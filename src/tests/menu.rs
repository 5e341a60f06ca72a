//! From a menu's choices to a game, and from a game to its table.

use crate::catalog::{Choices, Mark, Plan};
use crate::{
    Custom, GarbageFeed, Gravity, Kind, Mode, Objective, Player, RotationSystem, RuleSet, Setup,
    Standing, Status, Table, Tetris, Unranked,
};

fn of_mode(mode: Mode) -> Setup {
    Setup { mode, ..Setup::default() }
}

fn standing(setup: Setup) -> Standing {
    Tetris::new(setup).unwrap().summary().standing
}

#[test]
fn a_choice_reaches_only_the_modes_that_it_applies_to() {
    let chosen = |mode, variant| {
        let choices =
            Choices { mode, rules: RuleSet::Classic, level: 18, variant, ..Choices::default() };
        let Plan { options, skill, .. } = choices.setup().into();
        (options.rules, options.level, options.goal, skill)
    };
    assert_eq!(chosen(Mode::Marathon, None), (RuleSet::Classic, Some(18), None, None));
    assert_eq!(
        chosen(Mode::Sprint, None),
        (RuleSet::Classic, None, Some(Objective::Size(40)), None)
    );
    assert_eq!(
        chosen(Mode::Dig, Some(18)),
        (RuleSet::Classic, None, Some(Objective::Size(18)), None)
    );
    assert_eq!(chosen(Mode::Versus, Some(9)), (RuleSet::Classic, None, None, Some(5)));
    assert_eq!(chosen(Mode::Daily, None), (RuleSet::Modern, None, None, None));
}

#[test]
fn zens_speeds_count_from_one_under_every_rule_set() {
    let zen = |rules, speed| {
        let choices =
            Choices { mode: Mode::Zen, rules, variant: Some(speed), ..Choices::default() };
        let options = choices.setup();
        (options.level, options.custom.gravity)
    };
    assert_eq!(zen(RuleSet::Modern, 0), (None, Some(Gravity::OFF)));
    assert_eq!([zen(RuleSet::Modern, 1).0, zen(RuleSet::Classic, 1).0], [Some(1), Some(0)]);
    assert_eq!(zen(RuleSet::Glass, u32::MAX).0, Some(0));
    assert_eq!(Mode::Zen.variants(RuleSet::Classic), Vec::from_iter(0..=30));
}

#[test]
fn the_daily_is_a_sprint_with_a_table_for_each_day() {
    let seed = crate::daily_seed(2026, 3, 4);
    let [daily, sprint] =
        [Mode::Daily, Mode::Sprint].map(|it| Tetris::dealt(of_mode(it), seed).unwrap());
    assert_eq!(daily.replay(), sprint.replay());
    let table = Table {
        rules: RuleSet::Modern,
        mode: Mode::Daily,
        goal: None,
        day: Some(20_260_304),
        start_level: None,
        setup_id: None,
    };
    assert_eq!(daily.summary().prospect, Standing::Table(table));
    let resumed = Tetris::resume(&daily.replay(), of_mode(Mode::Daily)).unwrap();
    assert_eq!(resumed.summary(), daily.summary());
}

#[test]
fn each_bar_to_a_record_has_its_reason() {
    let sprint = || of_mode(Mode::Sprint);
    let custom = Custom { previews: Some(6), ..Custom::default() };
    let garbage = Some(GarbageFeed { rows: 1, every_ms: 1000, at_once: false });
    let versus = |seats: &[Player]| Setup { seats: seats.into(), ..of_mode(Mode::Versus) };
    let (person, bot) = (Player::default, || Player::bot(1));
    let cases = [
        (of_mode(Mode::Zen), Unranked::Mode),
        (versus(&[person(), person()]), Unranked::Mode),
        (versus(&[bot(), bot()]), Unranked::Mode),
        (versus(&[person(), bot(), bot()]), Unranked::Mode),
        (Setup { seats: vec![person(), bot()], ..sprint() }, Unranked::Mode),
        (Setup { custom, ..sprint() }, Unranked::Rules),
        (Setup { garbage, ..sprint() }, Unranked::Rules),
        (versus(&[person(), Player { attack: 0, ..bot() }]), Unranked::Rules),
        (
            versus(&[Player { rotation: Some(RotationSystem::Pivot), ..person() }, bot()]),
            Unranked::Rules,
        ),
        (Setup { seed: Some(0), ..sprint() }, Unranked::Seed),
        (Setup { queue: "I".into(), ..sprint() }, Unranked::Position),
        (Setup { hold: Some(Kind::I), ..sprint() }, Unranked::Position),
        (Setup { level: Some(2), ..sprint() }, Unranked::Level),
        (Setup { goal: Some(Objective::Size(39)), ..sprint() }, Unranked::Goal),
        (Setup { goal: Some("lines 1".into()), ..sprint() }, Unranked::Goal),
        (sprint(), Unranked::Unfinished),
        (versus(&[person(), bot()]), Unranked::Unfinished),
        (of_mode(Mode::Endless), Unranked::Scoreless),
    ];
    for (setup, reason) in cases {
        assert_eq!(standing(setup.clone()), Standing::Unranked(reason), "{setup:?}");
    }
}

#[test]
fn a_score_counts_even_if_the_game_is_not_over() {
    let mut tetris = Tetris::new(Setup { level: Some(9), ..of_mode(Mode::Marathon) }).unwrap();
    tetris.step(crate::Action::HardDrop);
    let table = Table {
        rules: RuleSet::Modern,
        mode: Mode::Marathon,
        goal: None,
        day: None,
        start_level: None,
        setup_id: None,
    };
    assert_eq!(tetris.summary().standing, Standing::Table(table));
}

#[test]
fn a_replay_alone_does_not_rank_since_its_pieces_are_known() {
    let text = Tetris::new(of_mode(Mode::Sprint)).unwrap().replay();
    let opened = Tetris::from_replay(&text).unwrap();
    assert_eq!(opened.summary().prospect, Standing::Unranked(Unranked::Seed));
}

#[test]
fn against_the_clock_a_win_beats_any_lines_and_the_quicker_win_is_the_better() {
    let mark =
        |status, score, lines, time_ms| Mark { status, score, lines, time_ms, ..Mark::default() };
    let worst_first = [
        mark(Status::Lost, 900, 3, 10),
        mark(Status::Playing, 800, 39, 10),
        mark(Status::Won, 700, 40, 60_001),
        mark(Status::Won, 600, 40, 60_000),
    ];
    let merits = worst_first.map(|it| Mode::Sprint.merit(it));
    assert!(merits.is_sorted_by(|a, b| a < b));
    assert_eq!(merits[3] - merits[2], 1);
    assert_eq!(worst_first.map(|it| Mode::Ultra.merit(it)), [900, 800, 700, 600]);
}
