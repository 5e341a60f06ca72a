//! The perfect-clear solver, against the answers of solution-finder 1.43.

use super::table::practice;
use crate::study::OddsCounter;
use crate::{
    Action, Custom, Odds, OddsRequest, Options, PerfectClearRequest, Tetris, perfect_clear,
    perfect_clear_odds,
};
use serde_json::Value;

fn request(board: &str, lines: u32, queue: &str) -> PerfectClearRequest {
    let board = board.split_whitespace().map(Into::into).collect();
    PerfectClearRequest { board, lines, queue: queue.into(), ..Default::default() }
}

fn odds(board: &str, lines: u32, pattern: &str) -> crate::Result<Odds> {
    let board = board.split_whitespace().map(Into::into).collect();
    perfect_clear_odds(&OddsRequest { board, lines, pattern: pattern.into(), ..Default::default() })
}

/// Whether there is a solution. Any that is found is played through the engine.
fn is_solved(request: &PerfectClearRequest) -> bool {
    let Some(pieces) = perfect_clear(request).unwrap() else { return false };
    let PerfectClearRequest { board, queue, .. } = request.clone();
    let mut tetris = Tetris::new(Options { board, queue, ..Options::default() }).unwrap();
    for (placed, actions) in (1..).zip(pieces) {
        assert!(request.rotate_180 || !actions.contains(&Action::Rotate180));
        tetris.step_all(&actions);
        assert_eq!(tetris.state().pieces, placed);
    }
    assert_eq!((tetris.state().lines, tetris.state().board), (request.lines, vec![]));
    true
}

#[test]
fn every_case_agrees() {
    let cases: Vec<_> = include_str!("../../tests/data/pc-cases.jsonl").lines().collect();
    assert_eq!(cases.len(), 384);
    for case in cases {
        let solvable = serde_json::from_str::<Value>(case).unwrap()["solvable"] == true;
        assert_eq!(is_solved(&serde_json::from_str(case).unwrap()), solvable, "{case}");
    }
}

#[test]
fn the_odds_agree() {
    let board = ".......XXX ........XX XX....XXXX XX.....XXX";
    assert_eq!(odds(board, 4, "*p7"), Ok(Odds { solved: 4374, total: 5040 }));
}

#[test]
fn an_empty_board_is_cleared_in_ten_pieces() {
    assert!(is_solved(&request("", 4, "TIJLOSZTOJS")));
    assert!(!is_solved(&request("", 4, "SZSZSZSZSZS")));
}

#[test]
fn the_hold_can_be_ruled_out_and_gives_up_its_piece_at_the_end() {
    let with_hold = request("XXXXXX.... XXXXXX....", 2, "OTO");
    assert!(is_solved(&with_hold));
    assert!(!is_solved(&PerfectClearRequest { hold: Some(false), ..with_hold }));
    // The T has to go in first, and no third piece is known.
    assert!(is_solved(&request("XXXXXXX... XXXXXXXX.X XXXXXX....", 3, "IT")));
}

#[test]
fn a_solution_does_not_lean_on_the_piece_after_the_queue() {
    let mut held_last = 0;
    for case in include_str!("../../tests/data/pc-cases.jsonl").lines() {
        let mut request: PerfectClearRequest = serde_json::from_str(case).unwrap();
        request.queue.pop();
        let Some(pieces) = perfect_clear(&request).unwrap() else { continue };
        let has_held = pieces.concat().contains(&Action::Hold);
        assert_eq!(pieces.last().unwrap()[0] == Action::Hold, has_held, "{case}");
        held_last += u32::from(has_held);
    }
    assert!(held_last > 20);
}

#[test]
fn what_cannot_be_a_perfect_clear_has_none() {
    for (board, lines, queue) in [
        ("X......... XXXXXX....", 1, "II"),
        ("XXXXXXX...", 1, "IJLT"),
        ("XXXXXX....", 1, ""),
        ("XXXXXX.... XXXXXX....", 2, "O"),
    ] {
        assert!(!is_solved(&request(board, lines, queue)), "{board}");
    }
}

#[test]
fn a_request_past_a_limit_is_refused() {
    let message = |request| perfect_clear(&request).unwrap_err().message;
    assert_eq!(message(request("", 7, "I")), "lines must be a whole number from 1 to 6, not 7.");
    assert!(message(request("", 6, "I")).ends_with("from 0 to 10, not 15."));
    assert!(odds("", 4, "*p7,*p4").unwrap_err().message.ends_with("to 250000, not 4233600."));
    assert!(odds("", 4, &"*!".repeat(99)).unwrap_err().message.ends_with("not 4294967295."));
}

#[test]
fn a_game_in_play_finds_its_own_perfect_clear() {
    let board = vec!["XXXXXX....".to_string(); 2];
    let custom = Custom { previews: Some(0), ..Custom::default() };
    let options = Options { board, queue: "TOO".into(), custom, ..Options::default() };
    let mut tetris = Tetris::new(options).unwrap();
    tetris.step(Action::Hold);
    tetris.play_solution();
    assert_eq!((tetris.stats().perfect_clears, tetris.state().pieces), (1, 2));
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
fn a_perfect_clear_is_found_above_the_exact_solvers_rows() {
    let mut tetris = practice("II", &"XXXXXXXXX. ".repeat(8));
    tetris.play_solution();
    assert_eq!((tetris.state().board.len(), tetris.state().pieces), (0, 2));
}
