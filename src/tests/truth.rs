//! What the game tells a player has to be so: its hints, its solver and its readers.

use crate::Action::{self, HardDrop, SonicDrop};
use crate::catalog::Pattern;
use crate::replay::{seal, unseal};
use crate::study::{Finder, OddsCounter, read_board, read_queue};
use crate::{Mode, OddsRequest, Options, Position, Puzzle, Status, Tetris, perfect_clear_odds};

use super::table::position;

fn practice(queue: &str, board: &str) -> Tetris {
    Tetris::new(Options { mode: Mode::Practice, ..position(queue, board) }).unwrap()
}

fn puzzle(board: &str, queue: &str, goal: &str) -> crate::Result<Tetris> {
    Tetris::from_puzzle(&Puzzle {
        board: vec![board.into()],
        queue: queue.into(),
        goal: goal.into(),
        hold: None,
    })
}

fn play_solution(tetris: &mut Tetris) {
    let steps = tetris.solution().unwrap().steps.unwrap();
    steps.into_iter().flat_map(|step| step.actions).for_each(|action| tetris.step(action));
}

#[test]
fn with_gravity_off_only_the_player_locks_a_piece() {
    let mut lost = Tetris::default();
    lost.advance(600_000);
    lost.practise(None).unwrap();
    lost.undo().unwrap();
    for mut tetris in [lost, practice("T", ""), puzzle("", "T", "lines 1").unwrap()] {
        let pieces = tetris.state().pieces;
        tetris.step(SonicDrop);
        tetris.advance(600_000);
        let mut copy = Tetris::from_replay(&tetris.replay()).unwrap();
        assert_eq!((copy.state().pieces, copy.ms_until_change()), (pieces, None));
        copy.step(HardDrop);
        assert_eq!(copy.state().pieces, pieces + 1);
    }
}

#[test]
fn a_game_of_an_earlier_revision_still_locks_by_itself() {
    let mut body = unseal(&practice("T", "").replay()).unwrap();
    body[1] = 1;
    let mut old = Tetris::from_replay(&seal(&body)).unwrap();
    old.step(SonicDrop);
    old.advance(500);
    assert_eq!(old.state().pieces, 1);
}

#[test]
fn a_position_of_practice_carries_its_gravity() {
    let mut tetris = practice("", "");
    tetris.practise(Some(9)).unwrap();
    let opened = Tetris::from_replay(&tetris.position(Position::default()).unwrap()).unwrap();
    assert_eq!((opened.state().level, opened.stats().has_gravity), (9, true));
}

#[test]
fn at_the_highest_speed_every_hint_can_be_played_at_eight_presses_a_second() {
    let wall =
        Options { level: Some(20), mode: Mode::Zen, ..position("I", &"XXXXXXXXX. ".repeat(4)) };
    let walled = Options {
        board: [vec!["........X.".into(); 4], wall.board.clone()].concat(),
        ..wall.clone()
    };
    for options in [wall, walled] {
        let mut tetris = Tetris::new(options).unwrap();
        for piece in 0..60 {
            let hint = std::iter::repeat_with(|| tetris.hint()).flatten().next().unwrap();
            for press in &hint.presses {
                tetris.advance(125);
                if !press.is_held {
                    tetris.step(press.action);
                    continue;
                }
                let is_left = press.action == Action::Left;
                tetris.step(if is_left { Action::PressLeft } else { Action::PressRight });
                let column = |tetris: &Tetris| tetris.state().piece.unwrap().cells[0].0;
                let can_shift = |tetris: &Tetris| {
                    let mut trial = tetris.clone();
                    trial.step(press.action);
                    column(&trial) != column(tetris)
                };
                while can_shift(&tetris) {
                    tetris.advance(1);
                }
                tetris.release_all();
            }
            assert_eq!(tetris.state().last_lock.unwrap().cells, hint.cells, "piece {piece}");
        }
    }
}

#[test]
fn a_perfect_clear_is_found_above_the_exact_solvers_rows() {
    let mut tetris = practice("II", &"XXXXXXXXX. ".repeat(8));
    play_solution(&mut tetris);
    assert_eq!((tetris.state().board.len(), tetris.state().pieces), (0, 2));
}

#[test]
fn a_shape_may_have_full_rows() {
    for (board, queue, goal) in [
        ("XXX....XXX", "I", "shape XXXIIIIXXX"),
        ("XXXXXX....", "IO", "shape OO......../OO......../XXXXXXIIII"),
        ("XXXXXXXX../X.XXXXXXXX", "O", "shape ........OO/XXXXXXXXOO/X.XXXXXXXX"),
    ] {
        let mut tetris = puzzle(board, queue, goal).unwrap();
        play_solution(&mut tetris);
        assert_eq!(tetris.verdict().unwrap().unwrap().status, Status::Won, "{goal}");
    }
}

#[test]
fn a_goal_that_means_nothing_on_its_board_is_refused_with_the_cause() {
    let message = |board, queue: &str, goal| puzzle(board, queue, goal).unwrap_err().message;
    assert!(message("OO........", "T", "dig").contains("no grey block"));
    assert!(message("XX........", "T", "shape XX........").contains("already has that shape"));
    assert!(message("", &"T".repeat(101), "lines 1").ends_with("from 1 to 100, not 101."));
}

#[test]
fn the_odds_take_full_rows_as_cleared_and_name_what_no_queue_can_do() {
    let request = |board: &str, lines, pattern: &str| OddsRequest {
        board: vec![board.into()],
        lines,
        pattern: pattern.into(),
        ..OddsRequest::default()
    };
    let odds = perfect_clear_odds(&request("XXXXXXXX../XXXXXXXXXX/XXXXXXXX..", 3, "O")).unwrap();
    assert_eq!((odds.solved, odds.total), (1, 1));
    let obstacle = |request| format!("{:?}", OddsCounter::new(&request).unwrap().obstacle);
    assert_eq!(obstacle(request("X........./XXXXXX....", 1, "*p4")), "Some(Above)");
    assert_eq!(obstacle(request("XXXXX.....", 1, "*p4")), "Some(Cells { count: 5 })");
    assert_eq!(obstacle(request("", 4, "*p4")), "Some(Pieces { count: 10 })");
    assert_eq!(obstacle(request("XXXXXX....", 1, "*p4")), "None");
}

#[test]
fn a_long_search_goes_in_short_steps() {
    let hard = puzzle("", &"SZT".repeat(33), "t-spin-triple").unwrap();
    assert!(Finder::new(hard.session().game()).work() < 0.001);
}

#[test]
fn patterns_are_read_as_people_write_them() {
    let queues = |text: &str| {
        let pattern: Pattern = text.parse().unwrap();
        let letters = |number| crate::catalog::board_text::letters(&pattern.queue(number));
        Vec::from_iter((0..pattern.size()).map(letters)).join(" ")
    };
    assert_eq!(queues("O\nI"), "O I");
    assert_eq!(queues("\u{202a}T\u{ad}IO\u{200b}"), "TIO");
    assert_eq!(queues("\u{feff}# the first bag\r\nt, [sz] # either\r\n\r\no;i;"), "TS TZ O I");
    assert_eq!(queues("#Q=[O](I)TJ;hold the O"), "OITJ");
    assert_eq!(queues("Ｔ，［ＳＺ］ｐ２"), queues("T,[SZ]p2"));
    let read = |text| format!("{:?}", read_queue(text));
    assert_eq!(read("ｔ Ｉ,o"), r#"Queue { text: "TIO" }"#);
    assert_eq!(read("TQ"), r#"StrayLetter { found: "Q" }"#);
    assert_eq!(
        ["*p8", "[TI]p10", "[TI", "[]"].map(read),
        ["BadCount { most: 7 }", "BadCount { most: 2 }", "OpenBracket", "NoPieces"]
    );
    assert_eq!(format!("{:?}", read_board("gg__ xx")), r#"BadRow { found: "gg__" }"#);
}

#[test]
fn the_engine_takes_the_patterns_that_the_editor_takes() {
    let dealt = |queue| {
        let mut edited = practice("", "");
        edited.edit(Position { queue: String::from(queue), ..Position::default() }).unwrap();
        assert_eq!(edited.upcoming(), practice(queue, "").upcoming());
        edited.upcoming()
    };
    assert_eq!(&dealt("#Q=[T](I)OL")[..4], "TIOL");
    assert!(!dealt("O\nO").starts_with("OO"));
    assert!(["TSZ", "TZS"].contains(&&dealt("T,[SZ]!")[..3]));
}

#[test]
fn a_board_and_a_queue_as_typed_give_the_replay_of_the_clean_ones() {
    let typed = Options {
        board: vec![" xG#____ＸＸＸ\r".into()],
        queue: "ｔ, i".into(),
        ..Options::default()
    };
    let replay = |options| Tetris::new(options).unwrap().replay();
    assert_eq!(replay(typed), replay(position("TI", "XXX....XXX")));
}
