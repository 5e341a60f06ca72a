//! Modern points and attack.

use crate::catalog::{Custom, Options};
use crate::engine::{Clear, Spin};

use super::table::*;

/// A spare block under a clear keeps it from being perfect.
const FLOOR: &str = "X.XXXXXXXX";

fn shaft(rows: usize) -> String {
    "XXXXXXXXX. ".repeat(rows)
}

#[test]
fn each_clear_scores_and_attacks_by_the_table() {
    let triple = "XX........ X......... X.XXXXXXXX X..XXXXXXX X.XXXXXXXX";
    let mini_double = "X..XX..... X......... XXXX..XXXX XXXX..XXXX XXXX.XXXXX";
    let cases = [
        ("I", shaft(1), "CRRRR", Spin::None, 1, 100, 0),
        ("I", shaft(2), "CRRRR", Spin::None, 2, 300, 1),
        ("I", shaft(3), "CRRRR", Spin::None, 3, 500, 2),
        ("I", shaft(4), "CRRRR", Spin::None, 4, 800, 4),
        ("T", ".XXXXXXXX.".into(), "LLLDC", Spin::Mini, 0, 100, 0),
        ("T", ".XXXXXXXXX".into(), "LLLDC", Spin::Mini, 1, 200, 0),
        ("T", "XXXX...... .XX...XXXX .XXX.XXXXX".into(), "CDC", Spin::Full, 0, 400, 0),
        ("T", "XXXX...... .XX...XXXX XXXX.XXXXX".into(), "CDC", Spin::Full, 1, 800, 2),
        ("T", "XXXX...... XXX...XXXX XXXX.XXXXX".into(), "CDC", Spin::Full, 2, 1200, 4),
        ("T", triple.into(), "DLLC", Spin::Full, 3, 1600, 6),
        ("T", mini_double.into(), "RCDCLA", Spin::Mini, 2, 400, 1),
    ];
    for (piece, board, moves, spin, lines, points, attack) in cases {
        let options = position(piece, &format!("{board} {FLOOR}"));
        let mut table = start(Options { level: Some(3), ..options });
        let lock = table.play(moves).play("!").lock();
        assert_eq!(
            (lock.clear.spin, lock.clear.lines, lock.points, table.tally().attack),
            (spin, lines, 3 * points, attack),
            "{board}"
        );
    }
}

#[test]
fn drops_score_by_the_row_whatever_the_level() {
    let mut table = start(Options { level: Some(5), ..position("OO", "") });
    assert_eq!(table.play("vvv").score(), 3);
    assert_eq!(table.play("!").score(), 3 + 2 * 16);
    assert_eq!(table.play(".D").score(), 35 + 16);
}

#[test]
fn back_to_back_outlasts_an_empty_lock_but_not_a_plain_clear() {
    let mut table = modern("IOI", &format!("{} {FLOOR}", shaft(8)));
    assert_eq!(table.play("CRRRR! LLLL! CRRRR!").lock().points, 1200);
    assert_eq!(table.tally().attack, 4 + 5);

    let mut table = modern("II", &format!("{} {FLOOR}", shaft(5)));
    assert!(table.play("CRRRR!").tally().chain.back_to_back());
    assert!(!table.play("CRRRR!").tally().chain.back_to_back());
}

#[test]
fn a_combo_counts_from_the_second_clear_and_uses_the_level_before() {
    let custom = Custom { width: Some(4), ..Custom::default() };
    let mut table = start(Options { custom, ..position(&format!("{}O", "I".repeat(13)), "X...") });
    let mut attack = 0;
    for (combo, sent) in (0..).zip([0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5]) {
        let level = u64::from(table.level());
        let lock = table.play("!").lock();
        attack += sent;
        assert_eq!((lock.points, table.tally().attack), ((100 + 50 * combo) * level, attack));
    }
    assert_eq!(table.play("!").tally().chain.combo(), 0);
}

#[test]
fn a_perfect_clear_adds_its_bonus_and_sends_ten() {
    let cases = [
        ("I", "XXX....XXX".into(), "!", 100 + 800),
        ("O", "XXXX..XXXX ".repeat(2), "!", 300 + 1200),
        ("L", "XXX..XXXXX XXXX.XXXXX XXXX.XXXXX".into(), "A!", 500 + 1800),
        ("I", shaft(4), "CRRRR!", 800 + 2000),
    ];
    for (piece, board, moves, points) in cases {
        let mut table = modern(piece, &board);
        assert_eq!((table.play(moves).lock().points, table.tally().attack), (points, 10));
    }
    let mut table = modern("II", &shaft(8));
    assert_eq!(table.play("CRRRR! CRRRR!").lock().points, 1200 + 3200 + 50);
}

#[test]
fn a_lock_that_clears_nothing_sends_nothing() {
    let clear = Clear {
        lines: 0,
        spin: Spin::Full,
        combo: 0,
        back_to_back: false,
        perfect: false,
        surge: 0,
        digs: false,
        chain: 0,
    };
    assert_eq!(clear.attack(), 0);
}

#[test]
fn full_rows_in_a_starting_board_clear_at_the_first_lock() {
    let mut table = modern("O", &"XXXXXXXXXX ".repeat(6));
    assert_eq!((table.play("!").tally().lines, table.lock().points), (6, 800));
}
