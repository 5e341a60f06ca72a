//! Spawning, dealing, holding, falling and losing under modern rules.

use crate::catalog::{Custom, Options};
use crate::engine::{Action, Event, Kind, Loss, Outcome};

use super::table::*;

#[test]
fn pieces_spawn_above_the_well_and_fall_one_row() {
    let expected = [
        ("I", [(3, 19), (4, 19), (5, 19), (6, 19)]),
        ("O", [(4, 19), (4, 20), (5, 19), (5, 20)]),
        ("T", [(3, 19), (4, 19), (4, 20), (5, 19)]),
        ("S", [(3, 19), (4, 19), (4, 20), (5, 20)]),
        ("Z", [(3, 20), (4, 19), (4, 20), (5, 19)]),
        ("J", [(3, 19), (3, 20), (4, 19), (5, 19)]),
        ("L", [(3, 19), (4, 19), (5, 19), (5, 20)]),
    ];
    for (letter, cells) in expected {
        assert_eq!(modern(letter, "").cells(), cells, "{letter}");
    }
}

#[test]
fn every_bag_holds_all_seven_pieces() {
    for seed in 0..20 {
        for bag in dealt(Options { seed, ..Options::default() }, 70).as_bytes().chunks(7) {
            let mut bag = bag.to_vec();
            bag.sort_unstable();
            assert_eq!(bag, b"IJLOSTZ");
        }
    }
}

#[test]
fn a_seed_deals_the_same_pieces_in_every_release() {
    let deal = |seed| dealt(Options { seed, ..Options::default() }, 21);
    assert_eq!(
        [deal(0), deal(7), deal(u32::MAX)],
        ["ZJTSIOLOLZJTSILTJSZIO", "ZLOSTIJOJLSITZSTZOLIJ", "OSJTZLILOSJZTIOJITLSZ"]
    );
}

#[test]
fn a_queue_is_dealt_before_a_whole_first_bag() {
    let plain = dealt(Options::default(), 7);
    assert_eq!(dealt(position("OOT", ""), 10), format!("OOT{plain}"));
}

#[test]
fn hold_swaps_once_a_piece_and_spawns_afresh() {
    let mut table = modern("TIOSZJL", "");
    table.play("CLLvv H");
    assert_eq!((table.held(), table.queue().as_str()), (Some(Kind::T), "OSZJL"));
    table.refuses(Action::Hold);
    table.play("! H");
    assert_eq!((table.held(), table.cells()), (Some(Kind::O), modern("T", "").cells()));
}

#[test]
fn cleared_rows_bring_down_the_rest_with_their_colours() {
    let mut table = modern("I", "SS........ XXXX.XXXXX .ZZZ.XXXXX XXXX.XXXXX");
    assert_eq!(table.play("A!").picture(), "SS..I..... .ZZZIXXXXX");
}

#[test]
fn fall_alone_plays_a_game_to_its_end() {
    let mut table = modern("O", "");
    assert_eq!(table.play(&".".repeat(19)).pieces(), 0);
    assert_eq!((table.play(".").pieces(), table.score()), (1, 0));
    assert!(table.play(&".".repeat(400)).outcome().is_some());
}

#[test]
fn gravity_follows_the_table_at_every_level() {
    let ms_per_row = [
        1000.0, 793.0, 617.8, 472.73, 355.2, 262.0, 189.68, 134.73, 93.88, 64.15, 42.98, 28.22,
        18.15, 11.44, 7.06, 4.26, 2.52, 1.46, 0.82, 0.46_f64,
    ];
    for (level, ms) in (1..).zip(ms_per_row) {
        let mut table = start(Options { level: Some(level), ..position("O", "") });
        let to_floor = table.ms_until(|table| table.row() == 0);
        assert_eq!(to_floor, (19.0 * ms).ceil() as u64, "level {level}");
    }
}

#[test]
fn the_level_is_the_higher_of_the_start_and_the_lines() {
    for (from, after_ten, after_thirty) in [(1, 2, 4), (3, 3, 4), (9, 9, 9)] {
        let custom = Custom { width: Some(4), ..Custom::default() };
        let mut table =
            start(Options { level: Some(from), custom, ..position(&"I".repeat(30), "") });
        assert_eq!(table.play(&"!".repeat(9)).level(), from);
        assert_eq!(table.play("!").level(), after_ten);
        assert_eq!(table.play(&"!".repeat(20)).level(), after_thirty);
    }
}

#[test]
fn a_piece_that_spawns_overlapping_loses() {
    let mut table = modern("OO", &"....X..... ".repeat(19));
    assert_eq!(table.play("!").outcome(), Some(Outcome::Lost(Loss::BlockOut)));
}

#[test]
fn a_piece_that_locks_wholly_above_the_well_loses() {
    let mut table = modern("O", &".XXXXXXXXX ".repeat(20));
    assert_eq!(table.play("RRRR!").outcome(), Some(Outcome::Lost(Loss::LockOut)));
    let mut table = modern("O", &".XXXXXXXXX ".repeat(19));
    assert_eq!(table.play("RRRR!").outcome(), None);
}

#[test]
fn nothing_changes_after_the_end() {
    let mut table = modern("", "");
    table.play(&"!".repeat(30));
    assert_eq!(table.events.last(), Some(&Event::End { won: false }));
    (0..16).for_each(|number| table.refuses(Action::from_repr(number).unwrap()));
    assert_eq!((table.wait(5000).time_ms(), table.ms_until_change()), (0, None));
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut table = modern("O", "");
    table.play("LLLLD");
    for action in [Action::Left, Action::SoftDrop, Action::SonicDrop, Action::ReleaseDown] {
        table.refuses(action);
    }
}

#[test]
fn idle_time_costs_nothing() {
    let mut table = start(weightless(position("O", "")));
    table.act(Action::PressLeft).wait(1 << 50);
    assert_eq!((table.time_ms(), table.column(), table.ms_until_change()), (1 << 50, 0, None));
}

#[test]
fn bad_options_name_their_cause() {
    let message = |options: Options| crate::Setup::from(options).start().err().unwrap().message;
    assert_eq!(
        message(position("", ".......... XXX")),
        "Row 2 of board must be 10 cells wide, not 3."
    );
    assert_eq!(
        message(position("", "....é.....")),
        "Row 1 of board must be made of . X I J L O S T Z, not \"é\"."
    );
    assert_eq!(
        message(position("", &"X......... ".repeat(41))),
        "The number of rows in board must be a whole number from 0 to 40, not 41."
    );
    assert_eq!(message(position("TX", "")), "queue must be made of I J L O S T Z, not \"X\".");
    assert_eq!(
        message(Options { level: Some(0), ..Options::default() }),
        "level must be a whole number from 1 to 20, not 0."
    );
}

#[test]
fn after_100_000_pieces_no_total_has_wrapped() {
    let mut game = start(weightless(Options {
        custom: Custom { width: Some(4), ..Custom::default() },
        ..Options::default()
    }))
    .game;
    let well = game.board().clone();
    for _ in 0..100_000 {
        game.edit(well.clone(), [Kind::I].into(), None, &mut ());
        game.advance(50_000, &mut ());
        game.step(Action::HardDrop, &mut ());
    }
    // Each piece is a perfect clear, one further into a combo.
    let score = (0..100_000_u64).map(|line| (900 + 50 * line) * (1 + line / 10) + 38).sum();
    assert_eq!((game.tally().score, game.level(), game.time_ms()), (score, 10_001, 5_000_000_000));
}
