//! Lock delay, and the guards around it.

use crate::catalog::{Custom, Options};
use crate::engine::{Action, Gravity};

use super::table::*;

/// Gravity too slow to show. With none at all, the timer would not run.
fn hovering(options: Options) -> Options {
    Options {
        custom: Custom { gravity: Some(Gravity::MsPerRow(60_000)), ..options.custom },
        ..options
    }
}

#[test]
fn touchdown_to_lock_takes_the_same_time_at_every_level() {
    for level in 1..=20 {
        let mut table = start(Options { level: Some(level), ..position("T", "") });
        table.ms_until(|table| table.row() == 0);
        assert_eq!(table.ms_until(Table::pieces), 500, "level {level}");
    }
}

#[test]
fn sliding_off_a_ledge_does_not_drop_a_row_at_once() {
    for rest in [0, 400] {
        let mut table = modern("O", "XXXXX..... XXXXX.....");
        table.wait(990).play("D").wait(rest).play("R");
        assert_eq!(table.ms_until(Table::row), 1000);
    }
}

#[test]
fn moves_restart_it_fifteen_times_at_most() {
    let mut table = modern("T", "");
    table.play("D");
    for shift in ["L", "R"].into_iter().cycle().take(15) {
        table.wait(499).play(shift);
    }
    assert_eq!(table.wait(200).play("R").ms_until(Table::pieces), 300);
}

#[test]
fn a_new_lowest_row_refills_the_restarts() {
    let mut table = modern("O", "XXXXXX....");
    table.play("D").play(&"LR".repeat(8)).wait(400).play("RRv").wait(499).play("R");
    assert_eq!(table.ms_until(Table::pieces), 500);
}

#[test]
fn turning_an_o_restarts_nothing() {
    assert_eq!(modern("O", "").play("D").wait(300).play("CA2").ms_until(Table::pieces), 200);
}

#[test]
fn once_the_restarts_are_spent_it_runs_in_the_air_and_locks_on_landing() {
    let mut table = start(hovering(position("O", "XXXXXX....")));
    table.play("D").play(&"LR".repeat(8)).play("RR").wait(5000);
    assert_eq!(table.pieces(), 0);
    assert_eq!(table.play("L").pieces(), 1);
}

#[test]
fn once_it_is_out_upward_kicks_are_refused() {
    // The I leaves a ledge, and hovers one row above a floor that blocks all but its upward kicks.
    let after_shifts = |shifts: usize| {
        let mut table = start(hovering(position("I", "XXXX...... XXXXXXXXX. XXXXXXXXX.")));
        table.play("D").play(&"LR".repeat(shifts)).play("R").wait(600);
        table
    };
    assert_eq!(after_shifts(0).play("C").row(), 3);
    after_shifts(8).refuses(Action::RotateCw);
}

#[test]
fn a_hard_drop_just_after_the_timer_locked_is_ignored() {
    let mut table = modern("OO", "");
    table.play("D").wait(599).refuses(Action::HardDrop);
    assert_eq!(table.wait(1).play("!").pieces(), 2);
}
