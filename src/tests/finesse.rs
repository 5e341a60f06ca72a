//! Finesse faults, and the shortest keys.

use std::collections::BTreeMap;

use crate::catalog::{Custom, Options, RuleSet};
use crate::engine::{Action, Handling, Key, shortest_keys};

use super::table::*;

fn press(table: &mut Table, key: Key) {
    match key {
        Key::WallLeft => table.act(Action::PressLeft).wait(400).act(Action::ReleaseLeft),
        Key::WallRight => table.act(Action::PressRight).wait(400).act(Action::ReleaseRight),
        Key::Left => table.play("L"),
        Key::Right => table.play("R"),
        Key::RotateCw => table.play("C"),
        Key::RotateCcw => table.play("A"),
        Key::Rotate180 => table.play("2"),
    };
}

/// The fewest presses for each column. Played so, it is no fault; with a press more, it is one.
fn fewest(letter: &str, turns: &str, rotate_180: bool) -> String {
    let custom = Custom { rotate_180: Some(rotate_180), ..Custom::default() };
    let fresh = start(Options { custom, ..position(letter, "") });
    let mut by_column = BTreeMap::new();
    for shifts in 0..10 {
        let lock =
            fresh.clone().play(turns).play("LLLLLL").play(&"R".repeat(shifts)).play("!").lock();
        let keys = shortest_keys(lock.kind, lock.cells, fresh.rules());
        for waste in ["", "CA"] {
            let mut table = fresh.clone();
            table.play(waste);
            keys.iter().for_each(|&key| press(&mut table, key));
            let played = table.play("!").lock();
            assert_eq!((played.cells, played.is_fault), (lock.cells, !waste.is_empty()));
        }
        by_column.insert(lock.cells[0].0, keys.len().to_string());
    }
    by_column.into_values().collect()
}

#[test]
fn the_shortest_keys_match_the_table_and_are_never_a_fault() {
    let table = [
        ("O", "", "122101221"),
        ("I", "", "1210121"),
        ("I", "C", "2222112222"),
        ("SZTJL", "", "12101221"),
        ("SZ", "C", "222112322"),
        ("TJL", "C", "223212332"),
        ("TJL", "A", "232123322"),
        ("TJL", "CC", "34323443"),
    ];
    for (letters, turns, presses) in table {
        for letter in letters.split_inclusive(|_| true) {
            assert_eq!(fewest(letter, turns, false), presses, "{letter} {turns}");
        }
    }
    assert_eq!(fewest("T", "CC", true), "23212332");
}

fn faults(table: &Table) -> u32 {
    table.tally().finesse_faults
}

#[test]
fn one_press_too_many_is_one_fault_and_a_soft_drop_hides_nothing() {
    assert_eq!(faults(modern("T", "").play("CC!")), 0);
    assert_eq!(faults(modern("T", "").play("LLL!")), 1);
    assert_eq!(faults(modern("T", "").play("LRLRLR vv D!")), 1);
}

#[test]
fn carried_das_and_a_tuck_are_no_fault() {
    let handling = Handling { arr: 0, ..Handling::default() };
    let mut table = start(Options { handling, ..position("OO", "") });
    assert_eq!(faults(table.act(Action::PressLeft).wait(200).play("!!")), 0);
    assert_eq!(faults(modern("O", "XXXX...... .......... ..........").play("RLRLDLL!")), 0);
}

#[test]
fn only_srs_in_a_well_ten_wide_is_judged() {
    let wide = Custom { width: Some(12), ..Custom::default() };
    assert_eq!(faults(start(Options { custom: wide, ..Options::default() }).play("LRLR!")), 0);
    assert_eq!(
        faults(start(Options { rules: RuleSet::Pivot, ..Options::default() }).play("LRLR!")),
        0
    );
}
