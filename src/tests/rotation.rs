//! SRS, half turns and spins.

use crate::engine::{Event, RotationSystem, Spin, Turn};
use serde_json::{Value, json};

use super::table::*;

/// The answers were computed with Cold Clear's libtetris, and confirmed with triangle.
#[test]
fn all_reference_cases_lock_as_computed() {
    let cases: Vec<_> = include_str!("../../tests/data/srs-cases.jsonl").lines().collect();
    assert_eq!(cases.len(), 800);
    for line in cases {
        let case: Value = serde_json::from_str(line).unwrap();
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        let rows: Vec<_> = case["board"].as_array().unwrap().iter().map(text).collect();
        let mut table = modern(&text(&case["piece"]), &rows.join(" "));
        let lock = table.play(&text(&case["moves"])).play("!").lock();
        assert_eq!(
            json!([lock.cells, lock.clear.spin, lock.clear.lines]),
            json!([case["cells"], case["spin"], case["lines"]]),
            "{line}"
        );
    }
}

#[test]
fn a_half_turn_kicks_off_the_floor_and_the_walls() {
    assert_eq!(modern("T", "").play("D2").cells(), [(3, 1), (4, 0), (4, 1), (5, 1)]);
    assert_eq!(modern("T", "").play("CLLLLD2").cells(), [(0, 1), (1, 0), (1, 1), (1, 2)]);
    assert_eq!(modern("T", "").play("ARRRRRD2").cells(), [(8, 0), (8, 1), (8, 2), (9, 1)]);
    assert_eq!(modern("I", "").play("D2").cells(), [(3, 0), (4, 0), (5, 0), (6, 0)]);
}

const SLOT: &str = "XXXX...... XXX...XXXX XXXX.XXXXX";

#[test]
fn a_drop_of_no_rows_or_a_refused_move_keeps_a_spin() {
    assert_eq!(modern("T", SLOT).play("CDC!").lock().clear.spin, Spin::Full);
    assert_eq!(modern("T", SLOT).play("CDC LRvD !").lock().clear.spin, Spin::Full);
}

#[test]
fn falling_one_row_cancels_a_spin() {
    let mut table = modern("T", &format!(".X........ {}", ".......... ".repeat(4)));
    table.play("2").play(&"v".repeat(16)).play("LLLA");
    assert_eq!(table.events.last(), Some(&Event::Rotate { spin: Spin::Mini }));
    assert_eq!(table.play("!").lock().clear.spin, Spin::None);
}

const KICKS: &str = "
    0>R | -1,0 -1,1 0,-2 -1,-2 | -2,0 1,0 -2,-1 1,2 | 1,0 -2,0 -2,-1 1,2
    R>0 | 1,0 1,-1 0,2 1,2 | 2,0 -1,0 2,1 -1,-2 | -1,0 2,0 -1,-2 2,1
    R>2 | 1,0 1,-1 0,2 1,2 | -1,0 2,0 -1,2 2,-1 | -1,0 2,0 -1,2 2,-1
    2>R | -1,0 -1,1 0,-2 -1,-2 | 1,0 -2,0 1,-2 -2,1 | -2,0 1,0 -2,1 1,-2
    2>L | 1,0 1,1 0,-2 1,-2 | 2,0 -1,0 2,1 -1,-2 | 2,0 -1,0 2,1 -1,-2
    L>2 | -1,0 -1,-1 0,2 -1,2 | -2,0 1,0 -2,-1 1,2 | 1,0 -2,0 1,2 -2,-1
    L>0 | -1,0 -1,-1 0,2 -1,2 | 1,0 -2,0 1,-2 -2,1 | 1,0 -2,0 1,-2 -2,1
    0>L | 1,0 1,1 0,-2 1,-2 | -1,0 2,0 -1,2 2,-1 | -1,0 2,0 2,-1 -1,2
    0>2 | 0,1 1,1 -1,1 1,0 -1,0 | 0,1 | 0,1
    2>0 | 0,-1 -1,-1 1,-1 -1,0 1,0 | 0,-1 | 0,-1
    R>L | 1,0 1,2 1,1 0,2 0,1 | 1,0 | 1,0
    L>R | -1,0 -1,2 -1,1 0,2 0,1 | -1,0 | -1,0";

#[test]
fn every_turn_tries_its_kicks_in_the_published_order() {
    let (srs, plus) = (RotationSystem::Srs, RotationSystem::SrsPlus);
    for line in KICKS.trim().lines() {
        let columns: Vec<_> = line.split('|').map(str::trim).collect();
        let [from, to] = [0, 2].map(|at| "0R2L".find(&columns[0][at..=at]).unwrap());
        let turn = [Turn::Clockwise, Turn::Half, Turn::Anticlockwise][(to + 3 - from) % 4];
        let cases = [(srs, "S", 1), (plus, "T", 1), (srs, "I", 2), (plus, "I", 3)];
        for (system, letter, column) in cases {
            let piece = modern(letter, "").play(&"C".repeat(from)).piece().unwrap();
            let kicks = system.kicks(piece, turn).iter().map(|(x, y)| format!("{x},{y}"));
            assert_eq!(kicks.collect::<Vec<_>>().join(" "), columns[column], "{letter} {line}");
        }
    }
}
