//! How each mode ends, and how fast it runs.

use crate::catalog::{Custom, Mode, Options};
use crate::engine::{Event, Outcome};

use super::table::*;

/// A well four wide, in which every I clears a line.
fn narrow(mode: Mode, goal: Option<u32>) -> Table {
    let custom = Custom { width: Some(4), ..Custom::default() };
    start(Options { mode, goal, custom, ..position(&"I".repeat(200), "") })
}

#[test]
fn marathon_and_sprint_are_won_on_their_last_line() {
    let cases = [
        (Mode::Marathon, None, 150, 16),
        (Mode::Sprint, None, 40, 1),
        (Mode::Sprint, Some(20), 20, 1),
    ];
    for (mode, goal, lines, level) in cases {
        let mut table = narrow(mode, goal);
        assert_eq!(table.play(&"!".repeat(lines - 1)).outcome(), None);
        table.wait(3).play("!").wait(1000);
        assert_eq!(
            (table.outcome(), table.level(), table.time_ms()),
            (Some(Outcome::Won), level, 3)
        );
    }
    assert_eq!(narrow(Mode::Endless, None).play(&"!".repeat(200)).outcome(), None);
}

#[test]
fn ultra_is_won_at_exactly_two_minutes() {
    let mut table = narrow(Mode::Ultra, None);
    assert_eq!(table.play(&"!".repeat(30)).wait(119_999).outcome(), None);
    assert_eq!((table.ms_until_change(), table.level()), (Some(1), 1));
    assert_eq!((table.wait(5000).outcome(), table.time_ms()), (Some(Outcome::Won), 120_000));
}

#[test]
fn reaching_the_goal_beats_topping_out() {
    let board = format!("XXX....XXX {}", ".XXXXXXXXX ".repeat(20));
    let mut table = start(Options { mode: Mode::Sprint, goal: Some(1), ..position("I", &board) });
    assert_eq!(table.play("!").outcome(), Some(Outcome::Won));
}

#[test]
fn dig_shows_ten_rows_at_most_with_no_hole_under_another() {
    for (seed, goal, shown) in [(1, None, 10), (2, Some(4), 4), (3, Some(100), 10)] {
        let picture =
            start(Options { mode: Mode::Dig, goal, seed, ..Options::default() }).picture();
        let rows: Vec<_> = picture.split(' ').collect();
        assert_eq!(rows.len(), shown);
        assert!(rows.iter().all(|row| row.matches('.').count() == 1));
        assert!(rows.windows(2).all(|pair| pair[0] != pair[1]));
    }
}

#[test]
fn dig_is_topped_up_until_its_last_row_and_won_when_that_is_gone() {
    let custom = Custom { width: Some(4), height: Some(30), ..Custom::default() };
    let mut table = start(Options {
        mode: Mode::Dig,
        goal: Some(12),
        custom,
        seed: 1,
        ..position(&"I".repeat(400), "")
    });
    let garbage = |table: &Table| {
        table
            .picture()
            .split(' ')
            .filter(|row| row.contains('X'))
            .map(String::from)
            .collect::<Vec<_>>()
    };
    while let Some((left @ 1.., _)) = table.goal_left() {
        assert_eq!((garbage(&table).len(), table.outcome()), (left.min(10) as usize, None));
        // The lowest column is the open hole, or else the way down to it.
        let depth = |moves: &String| table.clone().play(moves).play("D").row();
        let moves = (0..4).map(|column| format!("CLLL{}", "R".repeat(column))).min_by_key(depth);
        table.play(&moves.unwrap()).play("!");
    }
    assert_eq!((table.outcome(), garbage(&table).len()), (Some(Outcome::Won), 0));
}

#[test]
fn garbage_does_not_change_the_pieces() {
    let queue = |mode| start(Options { mode, seed: 9, ..Options::default() }).play("!!!").queue();
    assert_eq!(queue(Mode::Dig), queue(Mode::Endless));
}

#[test]
fn zen_empties_the_well_instead_of_ending_and_keeps_its_speed() {
    let mut table = start(Options { mode: Mode::Zen, level: Some(3), ..Options::default() });
    assert_eq!(table.play(&"!".repeat(100)).outcome(), None);
    assert!(table.events.contains(&Event::Wipe));
    assert_eq!(narrow(Mode::Zen, None).play(&"!".repeat(50)).level(), 1);
}

#[test]
fn practice_has_no_gravity_unless_it_is_chosen() {
    let wait = |level| {
        start(Options { mode: Mode::Practice, level, ..Options::default() }).ms_until_change()
    };
    assert_eq!([wait(None), wait(Some(2))], [None, Some(793)]);
}

#[test]
fn the_tempo_keeps_every_piece_as_its_spans_lengthen() {
    let mut table = narrow(Mode::Sprint, None);
    for _ in 0..30 {
        table.play("!").wait(1000);
    }
    let tempo = table.tally().stats.tempo;
    assert_eq!(
        (tempo.span_ms, &tempo.pieces[..16]),
        (2000, &[[2; 15].as_slice(), &[0]].concat()[..])
    );
}
