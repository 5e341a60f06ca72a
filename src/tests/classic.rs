//! Classic rules, frame for frame.

use crate::catalog::{Custom, Options, RuleSet};
use crate::engine::Action::*;
use crate::engine::{Handling, Levels, Loss, Outcome};

use super::table::*;

fn options(level: u32, queue: &str, board: &str) -> Options {
    Options { rules: RuleSet::Classic, level: Some(level), ..position(queue, board) }
}

fn classic(level: u32, queue: &str, board: &str) -> Table {
    start(options(level, queue, board))
}

/// A well four wide, in which every I clears a line.
fn narrow(level: u32, lines: usize) -> Table {
    let custom = Custom { width: Some(4), ..Custom::default() };
    let mut table = start(Options { custom, ..options(level, &"I".repeat(400), "") });
    table.play(&".".repeat(21 * lines));
    table
}

impl Table {
    fn frame(&self) -> u64 {
        (self.time_ms() as f64 * 0.060_098_8) as u64
    }

    fn frames_until<T: PartialEq>(&mut self, read: impl Fn(&Self) -> T) -> u64 {
        let before = self.frame();
        self.ms_until(read);
        self.frame() - before
    }

    fn wait_frames(&mut self, frames: u64) -> &mut Self {
        for _ in 0..frames {
            self.frames_until(Self::frame);
        }
        self
    }
}

#[test]
fn pieces_spawn_and_turn_about_their_pivot() {
    let states = |letter| {
        let mut table = classic(0, letter, "");
        [(); 4].map(|()| {
            let cells = table.cells().map(|(x, y)| (x - 5, y - 19));
            table.play("C");
            cells
        })
    };
    let twice = |flat, upright| [flat, upright, flat, upright];
    let square = [(-1, -1), (-1, 0), (0, -1), (0, 0)];
    assert_eq!(states("O"), twice(square, square));
    assert_eq!(
        states("I"),
        twice([(-2, 0), (-1, 0), (0, 0), (1, 0)], [(0, -1), (0, 0), (0, 1), (0, 2)])
    );
    assert_eq!(
        states("S"),
        twice([(-1, -1), (0, -1), (0, 0), (1, 0)], [(0, 0), (0, 1), (1, -1), (1, 0)])
    );
    assert_eq!(
        states("Z"),
        twice([(-1, 0), (0, -1), (0, 0), (1, -1)], [(0, -1), (0, 0), (1, 0), (1, 1)])
    );
    assert_eq!(
        states("T")[..2],
        [[(-1, 0), (0, -1), (0, 0), (1, 0)], [(-1, 0), (0, -1), (0, 0), (0, 1)]]
    );
    assert_eq!(
        states("J")[..2],
        [[(-1, 0), (0, 0), (1, -1), (1, 0)], [(-1, -1), (0, -1), (0, 0), (0, 1)]]
    );
    assert_eq!(
        states("L")[..2],
        [[(-1, -1), (-1, 0), (0, 0), (1, 0)], [(-1, 1), (0, -1), (0, 0), (0, 1)]]
    );
}

#[test]
fn modern_moves_and_kicks_are_refused() {
    let mut table = classic(0, "I", "");
    [Hold, HardDrop, SonicDrop, Rotate180].into_iter().for_each(|action| table.refuses(action));
    table.play("CLLLLL").refuses(RotateCw);
}

#[test]
fn gravity_follows_the_table() {
    let frames = [48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, 2];
    for (level, frames) in (0..).zip(frames) {
        let mut table = classic(level, "O", "");
        assert_eq!([(); 3].map(|()| table.frames_until(Table::row)), [97, frames, frames]);
    }
    for (lines, level, frames) in [(229, 28, 2), (230, 29, 1), (300, 36, 1)] {
        let mut table = narrow(19, lines);
        assert_eq!((table.level(), table.frames_until(Table::row)), (level, frames));
    }
}

#[test]
fn das_takes_sixteen_frames_then_six_whatever_the_handling() {
    let handling = Handling { das: 0, arr: 0, ..Handling::default() };
    let options = Options { handling, ..options(0, "O", "") };
    // A press belongs to the frame that is about to run. Revision 1 counted it in the one before.
    for (mut table, first) in [(start(options.clone()), 1 + 16), (at_first_revision(options), 16)] {
        assert_eq!(table.act(PressLeft).column(), 3);
        assert_eq!([(); 3].map(|()| table.frames_until(Table::column)), [first, 6, 6]);
    }
}

#[test]
fn a_refused_shift_charges_fully_and_the_charge_waits_out_the_delay() {
    for (mut table, frames) in
        [(classic(0, "OO", ""), 1), (at_first_revision(options(0, "OO", "")), 0)]
    {
        table.play("LLLL").act(PressLeft).wait_frames(frames).play(&".".repeat(19));
        assert_eq!(table.frames_until(Table::piece_kind), 10);
        assert_eq!(table.frames_until(Table::column), 1);
    }
}

#[test]
fn a_press_during_the_delay_keeps_the_old_charge_and_a_turn_is_lost() {
    for (mut table, left) in
        [(classic(0, "OT", ""), 5), (at_first_revision(options(0, "OT", "")), 4)]
    {
        table.act(PressLeft).wait_frames(12).act(ReleaseLeft).play(&".".repeat(19));
        table.act(PressRight).play("C").frames_until(Table::piece_kind);
        assert_eq!((table.column(), table.piece().unwrap().rotation), (4, 0));
        assert_eq!(table.frames_until(Table::column), left);
    }
}

#[test]
fn down_and_a_side_stop_each_other_and_down_needs_a_new_press_for_each_piece() {
    let mut table = classic(0, "OO", "");
    table.act(PressDown).act(PressLeft);
    assert_eq!((table.frames_until(Table::row), table.column()), (48, 4));
    table.act(ReleaseLeft).act(ReleaseDown).act(PressDown);
    assert_eq!([(); 3].map(|()| table.frames_until(Table::row)), [3, 2, 2]);
    table.frames_until(Table::pieces);
    table.frames_until(Table::piece_kind);
    assert_eq!(table.frames_until(Table::row), 48);
}

#[test]
fn two_sides_that_go_down_in_one_frame_shift_once_to_the_right() {
    for presses in [[PressLeft, PressRight], [PressRight, PressLeft]] {
        let mut table = classic(0, "O", "");
        assert_eq!(table.act(presses[0]).act(presses[1]).column(), 5);
        assert_eq!((table.frames_until(Table::column), table.column()), (17, 6));
    }
}

#[test]
fn in_revision_1_down_blocks_shifting_and_needs_a_new_press_for_each_piece() {
    let mut table = at_first_revision(options(0, "OO", ""));
    table.act(PressDown).act(PressLeft);
    assert_eq!([(); 3].map(|()| table.frames_until(Table::row)), [3, 2, 2]);
    table.frames_until(Table::pieces);
    assert_eq!((table.lock().cells[0], table.score()), ((4, 0), 18));
    table.frames_until(Table::piece_kind);
    assert_eq!(table.frames_until(Table::row), 48);
}

#[test]
fn only_the_last_unbroken_soft_drop_scores() {
    let mut table = classic(0, "O", "");
    table.act(PressDown).wait_frames(21).act(ReleaseDown).act(PressDown);
    table.frames_until(Table::pieces);
    assert_eq!(table.score(), 8);
}

#[test]
fn the_entry_delay_grows_with_the_pivots_row() {
    for (row, frames) in [
        (0, 10),
        (1, 10),
        (2, 12),
        (5, 12),
        (6, 14),
        (9, 14),
        (10, 16),
        (13, 16),
        (14, 18),
        (18, 18),
    ] {
        let mut table = classic(0, "I", &".XXXXXXXXX ".repeat(row));
        assert_eq!(table.play(&".".repeat(20 - row)).frames_until(Table::piece_kind), frames);
    }
}

#[test]
fn a_clear_adds_seventeen_to_twenty_frames_and_counts_at_the_lock() {
    for (frame, added) in [(0, 20), (1, 19), (2, 18), (3, 17), (4, 20)] {
        let mut table = classic(0, "I", "XXX....XXX");
        assert_eq!(table.wait_frames(frame).play(&".".repeat(20)).score(), 40);
        assert_eq!(table.frames_until(Table::piece_kind), 10 + added);
    }
}

#[test]
fn the_first_step_up_depends_on_the_starting_level() {
    let steps =
        [0, 5, 9, 10, 15, 16, 18, 19].map(|level| Levels::Classic.first_step(level).unwrap());
    assert_eq!(steps, [10, 60, 100, 100, 100, 110, 130, 140]);
    assert_eq!([129, 130, 139, 140].map(|lines| narrow(18, lines).level()), [18, 19, 19, 20]);
}

#[test]
fn a_clear_scores_by_the_level_after_it() {
    assert_eq!(narrow(0, 10).score(), 9 * 40 + 80);
    for (rows, points) in [(1, 40), (2, 100), (3, 300), (4, 1200)] {
        let mut table = classic(9, "I", &"XXXXX.XXXX ".repeat(rows));
        assert_eq!(table.play("C").play(&".".repeat(19)).score(), points * 10);
    }
}

#[test]
fn the_game_is_lost_only_when_a_piece_locks_overlapping() {
    let tower = "....X..... ".repeat(20);
    assert_eq!(classic(0, "O", &tower).play(".").outcome(), Some(Outcome::Lost(Loss::BlockOut)));
    assert_eq!(classic(0, "O", &tower).play("R.").outcome(), None);
}

#[test]
fn the_randomizer_repeats_as_rarely_as_its_table_says() {
    let pieces = dealt(options(0, "", ""), 40_000).into_bytes();
    // A reroll comes one time in four, and one or two of its eight draws give the same piece again.
    let orders =
        [b'T', b'J', b'Z', b'O', b'S', b'L', b'I'].into_iter().zip([2, 7, 8, 10, 11, 14, 18]);
    for (last, id) in orders.clone() {
        let next: Vec<_> =
            pieces.windows(2).filter(|pair| pair[0] == last).map(|pair| pair[1]).collect();
        for (index, (letter, _)) in orders.clone().enumerate() {
            let rerolls = (0..8).filter(|draw| (draw + id) % 7 == index).count() as f64;
            let expected = f64::from(letter != last) / 8.0 + rerolls / 32.0;
            let seen =
                next.iter().filter(|&&piece| piece == letter).count() as f64 / next.len() as f64;
            assert!((seen - expected).abs() < 0.015, "{seen} against {expected}");
        }
    }
    assert_eq!(&pieces[..14], b"JZOTIOSOLZLSOI");
}

#[test]
fn the_four_line_rate_and_the_drought_are_kept() {
    let mut table = classic(0, "IIOO", &"XXXXX.XXXX ".repeat(5));
    table.play("C").play(&".".repeat(20)).play("C").play(&".".repeat(20));
    let stats = table.tally().stats;
    assert_eq!((stats.four_line_rate, stats.drought), (80, 1));
}

#[test]
fn from_level_25_up_the_first_step_is_at_200_lines() {
    let steps = [19, 24, 25, 29].map(|level| crate::engine::Levels::Classic.first_step(level));
    assert_eq!(steps, [140, 190, 200, 200].map(Some));
}

#[test]
fn the_kit_counts_burn_taps_charge_and_the_score_at_the_transition() {
    let board = format!("XXXX..XXXX XXXX..XXXX {}", "XXXXX.XXXX ".repeat(8));
    let rules = crate::RuleSet::Classic;
    let mut table = start(crate::Options { rules, ..position("OIIT", &board) });
    let mut place = |moves: &str| {
        let pieces = table.play(moves).pieces();
        while table.pieces() == pieces || table.piece().is_none() {
            table.play(".");
        }
        (table.stats().burn, table.stats().transition_score)
    };
    assert_eq!([place(""), place("C"), place("C")], [(2, None), (0, None), (0, Some(3700))]);

    table.play("L").wait(80).play("L").wait(80).play("L");
    assert_eq!((table.tally().tapping.rate, table.stats().best_taps), (125, 125));
    assert_eq!(table.act(crate::Action::PressRight).wait(100).charge_so_far(), (5, 16));
}
