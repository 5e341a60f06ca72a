//! League rules: all-spins, the chain and its surge, and the timing of garbage.

use serde_json::{Value, json};

use super::table::*;
use crate::engine::{Attack, Clear, Event, Loss, Outcome, Spin, Spins};
use crate::{Action, Custom, Match, Mode, Options, Player, RuleSet, Seat, Setup};

fn league(queue: &str, board: &str) -> Table {
    start(weightless(Options { rules: RuleSet::League, ..position(queue, board) }))
}

/// The column of each grey row's hole, from the floor up.
fn holes(table: &Table) -> Vec<usize> {
    let picture = table.picture();
    picture
        .split(' ')
        .rev()
        .filter(|row| row.contains('X'))
        .filter_map(|row| row.find('.'))
        .collect()
}

/// The answers were computed with triangle.
#[test]
fn all_reference_games_lock_as_computed() {
    let cases: Vec<_> = include_str!("../../tests/data/league-cases.jsonl").lines().collect();
    assert_eq!(cases.len(), 204);
    for (number, line) in cases.into_iter().enumerate() {
        let case: Value = serde_json::from_str(line).unwrap();
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        let rows = |key: &str| {
            case[key].as_array().unwrap().iter().map(text).collect::<Vec<_>>().join(" ")
        };
        let locks = case["locks"].as_array().unwrap();
        let queue: String = locks.iter().map(|lock| text(&lock["piece"])).collect();
        let mut table =
            start(Options { rules: RuleSet::League, ..position(&queue, &rows("board")) });
        for (place, lock) in locks.iter().enumerate() {
            let before = table.tally().attack;
            table.game.receive_garbage(lock["garbage"].as_u64().unwrap() as u32, &mut ());
            let clear = table.play(&text(&lock["moves"])).play("!").lock().clear;
            assert_eq!(
                json!([
                    clear.spin,
                    clear.lines,
                    table.tally().attack - before,
                    table.incoming_garbage()
                ]),
                json!([lock["spin"], lock["lines"], lock["attack"], lock["incoming"]]),
                "game {number}, lock {place}"
            );
        }
        assert_eq!(table.picture(), rows("after"), "game {number}");
    }
}

#[test]
fn garbage_ripens_in_333_ms_and_rises_eight_rows_at_a_lock_in_one_hole() {
    let mut table = league("IIII", "");
    table.game.receive_garbage(11, &mut ());
    assert_eq!((table.wait(332).ripe_garbage(), table.ms_until_ripe()), (0, Some(1)));
    assert!(holes(table.play("!")).is_empty());
    assert_eq!(table.wait(1).ripe_garbage(), 8);
    assert_eq!((holes(table.play("!")).len(), table.incoming_garbage()), (8, 3));
    let all = holes(table.play("!"));
    assert_eq!(all, [all[0]; 11]);
}

#[test]
fn an_attack_may_repeat_the_last_hole_and_messiness_moves_it_within_one() {
    let repeats = |options: Options, attacks: u32, rows: u32| {
        let count = |seed| {
            let custom = Custom { garbage_delay: Some(0), ..options.custom };
            let mut table = start(Options { seed, custom, ..options.clone() });
            for _ in 0..attacks {
                table.game.receive_garbage(rows, &mut ());
            }
            holes(table.play("!")).windows(2).filter(|pair| pair[0] == pair[1]).count()
        };
        (0..100).map(count).sum::<usize>()
    };
    let messy = |messiness| Options {
        custom: Custom { messiness: Some(messiness), ..Custom::default() },
        ..Options::default()
    };
    assert_eq!(repeats(Options::default(), 6, 1), 0);
    assert!((30..70).contains(&repeats(Options { rules: RuleSet::League, ..messy(0) }, 6, 1)));
    assert_eq!([0, 100].map(|it| repeats(messy(it), 1, 6)), [500, 0]);
    assert!((320..380).contains(&repeats(messy(30), 1, 6)));
}

#[test]
fn a_surge_and_its_clear_arrive_as_separate_attacks() {
    let board = ["XXXXXXXXX."; 23].map(String::from).into();
    let custom = Custom { height: Some(30), ..Custom::default() };
    let mut contest = Match::from_setup(Setup {
        rules: RuleSet::League,
        mode: Mode::Versus,
        seats: vec![Player::default(); 2],
        queue: "IIIIII".into(),
        board,
        custom,
        ..Setup::default()
    })
    .unwrap();
    let mut drop_in_well = || {
        let actions = [&[Action::RotateCw][..], &[Action::Right; 4], &[Action::HardDrop]].concat();
        let events = actions.into_iter().flat_map(|action| contest.step(Seat::First, action));
        let rows =
            |(_, event)| if let Event::GarbageComing { rows } = event { Some(rows) } else { None };
        events.filter_map(rows).collect::<Vec<_>>()
    };
    // Each four has a grey row's bonus, and a longer combo.
    assert_eq!([(); 5].map(|()| drop_in_well()), [[5], [7], [8], [9], [11]]);
    assert_eq!(drop_in_well(), [1, 1, 2, 4]);
}

#[test]
fn long_rounds_fall_faster_after_two_minutes_and_attack_harder_after_three() {
    let mut table = start(Options { rules: RuleSet::League, ..position("O", "") });
    assert_eq!(table.ms_until(Table::row), 834);
    let four = Clear {
        lines: 4,
        spin: Spin::None,
        combo: 0,
        back_to_back: false,
        perfect: false,
        surge: 0,
        digs: false,
        chain: 0,
    };
    let rows = |time_ms| Attack::League.volley(&four, time_ms).iter().sum::<u32>();
    assert_eq!([180_000, 211_249, 211_250, 305_000].map(rows), [4, 4, 5, 8]);

    let custom = Custom { lock_delay: Some(60_000), ..Custom::default() };
    let mut table = start(Options { rules: RuleSet::League, custom, ..Options::default() });
    let speeds = [120_999, 1, 59_000].map(|ms| table.wait(ms).micros_per_row().unwrap());
    assert_eq!(speeds, [833_333, 709_219, 72_463]);
}

#[test]
fn there_is_no_lock_out_and_after_a_clear_a_piece_spawns_over_the_stack() {
    assert_eq!(league("OI", &".XXXXXXXXX ".repeat(20)).play("RRRR!").outcome(), None);

    let mut table = league("IOT", &"XXXXXXXX.X ".repeat(20));
    assert_eq!(table.play("!").outcome(), Some(Outcome::Lost(Loss::BlockOut)));
    let mut table = league(
        "OI",
        &format!("...X...... ...X...... ...X...... XXXXXXXX.. {}", "XXXX.XXXXX ".repeat(18)),
    );
    assert_eq!((table.play("RRRR!").outcome(), table.row()), (None, 21));
}

#[test]
fn custom_rules_choose_the_spins() {
    let spin = |rules, spins| {
        let custom = Custom { spins, ..Custom::default() };
        let mut table = start(Options { rules, custom, ..position("S", "XXXX..XXXX XXX..XXXXX") });
        table.play("CLDC!").lock().clear.spin
    };
    assert_eq!(spin(RuleSet::Modern, None), Spin::None);
    assert_eq!(spin(RuleSet::Modern, Some(Spins::All)), Spin::Mini);
    assert_eq!(spin(RuleSet::League, None), Spin::Mini);
    assert_eq!(spin(RuleSet::League, Some(Spins::T)), Spin::None);
}
