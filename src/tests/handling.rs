//! Held buttons under modern rules.

use crate::catalog::Options;
use crate::engine::Action::*;
use crate::engine::{Handling, SoftDrop};

use super::table::*;

fn with(handling: Handling, board: &str) -> Table {
    start(Options { handling, ..position("OOO", board) })
}

#[test]
fn a_press_shifts_at_once_then_after_das_then_every_arr() {
    let mut table = modern("O", "");
    assert_eq!(table.act(PressLeft).column(), 3);
    assert_eq!([(); 3].map(|()| table.ms_until(Table::column)), [167, 33, 33]);
}

#[test]
fn pressing_a_held_button_does_nothing() {
    let mut table = modern("O", "");
    table.act(PressLeft).act(PressRight).act(PressDown).wait(10);
    [PressLeft, PressRight, PressDown].into_iter().for_each(|action| table.refuses(action));
}

#[test]
fn the_later_side_wins_and_the_earlier_charges_anew() {
    let mut table = modern("O", "");
    assert_eq!(table.act(PressLeft).wait(100).act(PressRight).wait(167).column(), 5);
    assert_eq!(table.act(ReleaseRight).ms_until(Table::column), 167);
    assert_eq!(table.column(), 4);
}

#[test]
fn the_charge_carries_to_the_next_piece_on_the_same_beat() {
    let mut table = modern("OO", "");
    table.act(PressLeft).wait(167 + 10 * 33 + 3).play("!");
    assert_eq!((table.column(), table.ms_until(Table::column)), (4, 30));
}

#[test]
fn arr_zero_goes_to_the_wall_and_takes_each_new_piece_there() {
    let mut table = with(Handling { arr: 0, ..Handling::default() }, "");
    assert_eq!(table.act(PressRight).wait(166).column(), 5);
    assert_eq!(table.wait(1).column(), 8);
    assert_eq!(table.play("!").column(), 8);
}

#[test]
fn das_cut_holds_back_a_charged_side_after_a_spawn() {
    let mut table = with(Handling { arr: 0, das_cut: 40, ..Handling::default() }, "");
    table.act(PressRight).wait(300).play("!");
    assert_eq!(table.ms_until(Table::column), 40);
}

#[test]
fn down_drops_a_row_at_once_and_then_at_twenty_times_gravity() {
    for options in [position("O", ""), weightless(position("O", ""))] {
        let mut table = start(options);
        assert_eq!(table.wait(300).act(PressDown).row(), 18);
        assert_eq!([(); 2].map(|()| table.ms_until(Table::row)), [50, 50]);
        assert_eq!(table.score(), 3);
    }
}

#[test]
fn an_instant_soft_drop_follows_the_floor_without_locking() {
    let instant = Handling { soft_drop_factor: SoftDrop::Instant, ..Handling::default() };
    let mut table = with(instant, "XXXXX.....");
    assert_eq!(table.act(PressDown).row(), 1);
    assert_eq!((table.play("R").row(), table.pieces()), (0, 0));
}

#[test]
fn in_one_millisecond_the_shift_comes_before_the_fall() {
    let mut table = with(Handling { das: 500, ..Handling::default() }, &"XXX....... ".repeat(19));
    table.wait(500).act(PressLeft).wait(500);
    assert_eq!((table.column(), table.row()), (2, 19));
}

#[test]
fn a_charge_from_before_the_start_skips_das() {
    let mut table = modern("O", "");
    table.act(PressLeft).game.charge(900, &mut ());
    assert_eq!(table.ms_until(Table::column), 33);
    table.act(ReleaseLeft).act(PressRight).game.charge(900, &mut ());
    assert_eq!(table.ms_until(Table::column), 167);
}

#[test]
fn with_keep_charge_the_earlier_side_goes_on_at_once() {
    for (keeps, wait) in [(true, 0), (false, 100)] {
        let handling = Handling { das: 100, arr: 0, keep_charge: keeps, ..Handling::default() };
        let mut table = start(Options { handling, ..position("O", "") });
        assert_eq!(table.act(PressRight).wait(100).act(PressLeft).wait(20).column(), 7);
        table.act(ReleaseLeft);
        assert_eq!(if table.column() == 8 { 0 } else { table.ms_until(Table::column) }, wait);
    }
}

#[test]
fn keep_charge_gives_no_more_than_the_time_that_the_side_was_held() {
    let mut table = start(Options {
        handling: Handling { das: 100, keep_charge: true, ..Handling::default() },
        ..position("O", "")
    });
    table.act(PressRight).wait(30).act(PressLeft).wait(20).act(ReleaseLeft);
    assert_eq!(table.ms_until(Table::column), 50);
}

#[test]
fn without_lock_delay_each_piece_needs_a_new_press_of_down() {
    let options = Options { rules: crate::RuleSet::Steady, level: Some(17), ..Options::default() };
    let mut table = start(options.clone());
    assert_eq!(table.act(PressDown).wait(250).pieces(), 1);
    assert_eq!(table.act(ReleaseDown).act(PressDown).wait(20).pieces(), 2);
    assert!(at_first_revision(options).act(PressDown).wait(250).pieces() > 8);
}
