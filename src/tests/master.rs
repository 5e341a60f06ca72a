//! Master rules: the arcade's turns, frames, levels and grades.

use super::table::*;
use crate::catalog::Mark;
use crate::engine::{Grade, Outcome};
use crate::{Action, Custom, Mode, Options, Ranking, RuleSet, Setup, Tetris};

fn master(level: u32, queue: &str, board: &str) -> Table {
    start(Options { mode: Mode::Master, level: Some(level), ..position(queue, board) })
}

/// The frames until `read` gives a new value.
fn frames_until<T: PartialEq>(table: &mut Table, read: impl Fn(&Table) -> T) -> u64 {
    let before = table.time_ms() * 60 / 1000;
    table.ms_until(read);
    table.time_ms() * 60 / 1000 - before
}

/// Locks the piece where it lands, and brings in the next.
fn drop_piece(table: &mut Table) -> &mut Table {
    let pieces = table.pieces();
    while table.outcome().is_none() && (table.pieces() == pieces || table.piece().is_none()) {
        table.play(".");
    }
    table
}

#[test]
fn pieces_spawn_flat_side_up_and_rest_on_the_bottom_of_their_box() {
    let shapes = [
        ("T", ["... TTT .T.", ".T. TT. .T.", "... .T. TTT", ".T. .TT .T."]),
        ("L", ["... LLL L..", "LL. .L. .L.", "... ..L LLL", ".L. .L. .LL"]),
        ("J", ["... JJJ ..J", ".J. .J. JJ.", "... J.. JJJ", ".JJ .J. .J."]),
        ("S", ["... .SS SS.", "S.. SS. .S.", "... .SS SS.", "S.. SS. .S."]),
        ("Z", ["... ZZ. .ZZ", "..Z .ZZ .Z.", "... ZZ. .ZZ", "..Z .ZZ .Z."]),
    ];
    for (letter, states) in shapes {
        let mut table = master(0, letter, "");
        for state in states {
            let cell = |x, y| if table.cells().contains(&(x, y)) { letter } else { "." };
            let rows = [20, 19, 18].map(|y| [3, 4, 5].map(|x| cell(x, y)).concat());
            assert_eq!(rows.join(" "), state);
            table.play("C");
        }
    }
    assert_eq!(master(0, "I", "").play("C").cells(), [(5, 17), (5, 18), (5, 19), (5, 20)]);
    assert_eq!(master(0, "O", "").cells(), [(4, 18), (4, 19), (5, 18), (5, 19)]);
}

#[test]
fn a_turn_kicks_right_then_left_but_not_for_an_i_or_off_the_centre_column() {
    assert_eq!(master(0, "T", "").play("ALLLLC").column(), 0);
    assert_eq!(master(0, "T", "").play("CRRRRRC").column(), 7);
    master(0, "I", "").play("CLLLLL").refuses(Action::RotateCw);

    // Both have a block over the J's middle. In the first, a block in the left column is read before it.
    let under = |board: &str| {
        let mut table = master(0, "L", board);
        let before = table.play(&format!("RRRR{}LLLL", "v".repeat(18))).cells();
        (before[0].0, table.play("C").cells() != before)
    };
    assert_eq!(under("...X...... .......... .........."), (3, true));
    assert_eq!(under("....X..... .......... .........."), (3, false));
}

#[test]
fn the_delays_are_the_arcades() {
    let mut table = master(500, "OOO", "XXXX..XXXX");
    assert_eq!(table.row(), 0);
    assert_eq!(frames_until(&mut table, Table::pieces), 30);
    assert_eq!(frames_until(&mut table, Table::piece_kind), 30 + 41);
    table.wait(250).play("CL");
    assert_eq!(frames_until(&mut table, Table::pieces), 15, "a shift restarts nothing");
    assert_eq!(frames_until(&mut table, Table::piece_kind), 30);

    let mut table = master(0, "O", "");
    assert_eq!(table.act(Action::PressRight).column(), 5);
    assert_eq!([(); 3].map(|()| frames_until(&mut table, Table::column)), [16, 1, 1]);
    for action in [Action::Hold, Action::HardDrop, Action::Rotate180] {
        table.refuses(action);
    }
}

#[test]
fn a_fall_restarts_the_lock_delay_and_down_locks() {
    let mut table = master(500, "O", "....XX....");
    table.wait(400).play("RR");
    assert_eq!(frames_until(&mut table, Table::pieces), 31);

    let mut table = master(0, "OO", "");
    assert_eq!(frames_until(table.act(Action::PressDown), Table::pieces), 19);
    assert_eq!(frames_until(&mut table, Table::pieces), 30 + 17, "it is still held");
}

#[test]
fn a_turn_and_a_side_that_are_held_between_pieces_apply_at_the_spawn() {
    let mut table = master(500, "OTTT", "");
    table.play("LLLL.").act(Action::RotateCw).act(Action::PressRight).ms_until(Table::piece_kind);
    assert_eq!((table.piece().unwrap().rotation, table.column()), (1, 4));
    assert_eq!(frames_until(&mut table, Table::column), 1);
    assert_eq!(drop_piece(&mut table).piece().unwrap().rotation, 0);

    table.game.hold_turn(Some(Action::RotateCcw));
    assert_eq!(drop_piece(&mut table).piece().unwrap().rotation, 3);
    table.play(".").act(Action::RotateCw).game.hold_turn(None);
    assert_eq!(table.play(".").piece().unwrap().rotation, 0, "it was let go");
}

#[test]
fn the_first_piece_is_no_s_z_or_o_and_repeats_are_rare() {
    let deal =
        |seed, count| dealt(Options { rules: RuleSet::Master, seed, ..Options::default() }, count);
    assert!((0..200).all(|seed| "IJLT".contains(&deal(seed, 1))));
    let pieces = deal(1, 4000);
    let repeats = pieces.as_bytes().windows(5).filter(|five| five[..4].contains(&five[4])).count();
    // Four draws all hit the last four pieces about one time in eleven.
    assert!((300..440).contains(&repeats), "{repeats}");
}

#[test]
fn a_piece_adds_a_level_except_at_a_stop_and_only_lines_end_a_section() {
    let mut table = master(97, "OOOOI", "XXX....XXX");
    let levels =
        ["LLLL", "RRRR", "LLLL", "RRRR", ""].map(|moves| drop_piece(table.play(moves)).level());
    assert_eq!(levels, [98, 99, 99, 99, 101]);
    let mut table = master(998, "I", "XXX....XXX");
    assert_eq!((table.wait(500).outcome(), table.level()), (Some(Outcome::Won), 999));
    assert_eq!(table.stats().section_ms[9], 500);
}

#[test]
fn points_go_by_level_drop_combo_and_perfect_clear() {
    let mut table = master(10, "IIO", &format!("{}XXXX.XXXXX", "XXXXX.XXXX ".repeat(8)));
    // (ceil(14 / 4) + 3 rows of Down) × 4 lines × a combo of 7.
    assert_eq!(drop_piece(table.play("Cvvv")).score(), 7 * 4 * 7);
    assert_eq!(drop_piece(table.play("C")).lock().points, 5 * 4 * 13);
    assert_eq!(drop_piece(&mut master(0, "I", "XXX....XXX")).score(), 4);
    assert_eq!(table.grade().unwrap().name(), "8");
}

/// Only fours, in a well that is set up for each. It waits `pause_ms` before each piece.
fn climb(pause_ms: u64) -> Table {
    let custom = Custom { width: Some(4), gravity: Some(crate::Gravity::OFF), ..Custom::default() };
    let mut table = start(Options { mode: Mode::Master, custom, ..Options::default() });
    let well = start(Options { custom, ..position("", &"XX.X ".repeat(5)) }).board().clone();
    while table.outcome().is_none() {
        table.game.edit(well.clone(), [crate::Kind::I].into(), None, &mut ());
        drop_piece(table.wait(pause_ms).play("C"));
    }
    table
}

#[test]
fn a_grand_master_needs_the_score_in_time() {
    // Five levels a piece reach 300 with the sixty-first.
    let [quick, slow] = [4000, 4200].map(climb);
    assert_eq!([&quick, &slow].map(|it| it.grade().unwrap().name()), ["GM", "S9"]);
    assert!(quick.stats().section_ms.is_sorted() && quick.stats().section_ms[0] > 0);
}

#[test]
fn records_go_by_grade_then_level_then_time() {
    let mark = |grade, level, time_ms, score| Mark {
        grade: Some(Grade(grade)),
        level,
        time_ms,
        score,
        ..Mark::default()
    };
    let order =
        [mark(3, 999, 9, 9), mark(4, 200, 1, 8), mark(4, 201, 9000, 7), mark(4, 201, 8000, 6)];
    assert!(order.map(|it| Ranking::Grade.merit(it)).is_sorted_by(|a, b| a < b));
}

#[test]
fn the_mode_brings_its_rules_and_refuses_others() {
    let state = Tetris::new(Setup { mode: Mode::Master, ..Setup::default() }).unwrap().state();
    assert_eq!(
        (state.rules, state.grade, Tetris::default().state().grade),
        (RuleSet::Master, Some("9"), None)
    );
    let error =
        Tetris::new(Setup { mode: Mode::Master, rules: RuleSet::Classic, ..Setup::default() });
    assert_eq!(
        error.unwrap_err().message,
        "rules must be \"master\" in mode master, not \"classic\"."
    );
}
