//! The plain rule sets, and custom wells.

use crate::catalog::{Custom, Options, RuleSet};
use crate::engine::{Action, Loss, Outcome};

use super::table::*;

const PRESETS: [RuleSet; 4] = [RuleSet::Simple, RuleSet::Steady, RuleSet::Glass, RuleSet::Pivot];

fn preset(rules: RuleSet, queue: &str, board: &str) -> Table {
    start(Options { rules, ..position(queue, board) })
}

#[test]
fn each_preset_has_its_well_previews_speed_and_score() {
    let expected = [(20, 0, 1000, 2), (20, 1, 950, 100), (18, 1, 1000, 2), (20, 1, 1000, 100)];
    for (rules, expected) in PRESETS.into_iter().zip(expected) {
        let mut table = preset(rules, "O", &"XXXX..XXXX ".repeat(2));
        let top = table.piece().unwrap().bounds().top;
        table.refuses(Action::Hold);
        table.refuses(Action::Rotate180);
        let ms = table.ms_until(Table::row);
        assert_eq!((top + 1, table.previews().len(), ms, table.play("v!").score()), expected);
    }
}

#[test]
fn a_preset_is_lost_when_a_spawn_overlaps() {
    for rules in PRESETS {
        let outcome = preset(rules, "", "").play(&"!".repeat(30)).outcome();
        assert_eq!(outcome, Some(Outcome::Lost(Loss::BlockOut)));
    }
}

#[test]
fn steady_speeds_up_to_a_floor_and_scores_by_the_level_before() {
    for (level, ms) in [(1, 895), (16, 70), (17, 15), (19, 15)] {
        let options = Options { rules: RuleSet::Steady, level: Some(level), ..position("O", "") };
        assert_eq!(start(options).ms_until(Table::row), ms);
    }
    let custom = Custom { width: Some(4), ..Custom::default() };
    let mut table =
        start(Options { rules: RuleSet::Steady, custom, ..position(&"I".repeat(11), "") });
    assert_eq!((table.play(&"!".repeat(11)).score(), table.level()), (10 * 40 + 80, 1));
}

#[test]
fn simple_locks_when_a_fall_is_refused() {
    assert_eq!(preset(RuleSet::Simple, "O", "").play("D").ms_until(Table::pieces), 1000);
}

#[test]
fn pivot_locks_after_half_a_second_of_rest_in_all() {
    let mut table = preset(RuleSet::Pivot, "O", "XXXXX.....");
    assert_eq!(table.play("D").wait(300).play("LRRD").ms_until(Table::pieces), 200);
}

#[test]
fn a_box_turns_about_its_top_left_corner_and_is_pushed_off_the_right_wall() {
    let mut table = preset(RuleSet::Simple, "T", "");
    assert_eq!(table.cells(), [(4, 19), (5, 18), (5, 19), (6, 19)]);
    assert_eq!(table.play("C").cells(), [(4, 18), (5, 17), (5, 18), (5, 19)]);
    let mut table = preset(RuleSet::Simple, "I", "");
    assert_eq!(table.play("CRRRRRRC").cells(), [(6, 19), (7, 19), (8, 19), (9, 19)]);
    table.play("D").refuses(Action::RotateCw);
}

#[test]
fn a_pivot_stays_put_and_never_kicks() {
    let mut table = preset(RuleSet::Pivot, "I", "");
    assert_eq!(table.play("C").cells(), [(4, 17), (4, 18), (4, 19), (4, 20)]);
    table.play("LLLL").refuses(Action::RotateCw);
    preset(RuleSet::Pivot, "O", "").refuses(Action::RotateCw);
}

#[test]
fn a_custom_well_centres_its_spawns_and_keeps_hidden_blocks() {
    let custom = Custom { width: Some(7), height: Some(10), ..Custom::default() };
    let board = format!("J...... {} XX...XX", "X...... ".repeat(10));
    let mut table = start(Options { custom, ..position("T", &board) });
    assert_eq!((table.column(), table.row()), (2, 9));
    assert_eq!(table.play("!").picture(), format!("J...... {}X..T...", "X...... ".repeat(9)));
}
