//! Goals, their solutions, and the puzzles that are generated.

use super::table::as_recorded;
use crate::Action::*;
use crate::study::Finder;
use crate::{Action, Puzzle, PuzzleKind, Status, Tetris};

const SLOT: &str = "XXXX...... XXX...XXXX XXXX.XXXXX";

fn puzzle(board: &str, queue: &str, goal: &str) -> Puzzle {
    let board = board.split_whitespace().map(Into::into).collect();
    Puzzle { board, queue: queue.into(), goal: goal.into(), hold: None }
}

fn status(tetris: &Tetris) -> Status {
    tetris.verdict().unwrap().unwrap().status
}

fn after(puzzle: &Puzzle, actions: &[Action]) -> Tetris {
    let mut tetris = Tetris::from_puzzle(puzzle).unwrap();
    tetris.step_all(actions);
    tetris
}

/// The game at the end of the solution that is found.
fn solved(puzzle: &Puzzle) -> Option<Tetris> {
    let steps = after(puzzle, &[]).solution().unwrap().steps?;
    Some(after(puzzle, &steps.into_iter().flat_map(|step| step.actions).collect::<Vec<_>>()))
}

#[test]
fn each_aim_is_met_and_missed() {
    let well = "XXXXXXXXX. ".repeat(4);
    for (board, queue, goal) in [
        ("XXXXXX....", "I", "lines 1"),
        (&well, "I", "fourfall"),
        (".XXXXXXXXX", "T", "t-spin-mini"),
        ("XXXX...... XXX...XXXX XXXX.XXXX.", "T", "t-spin-single"),
        (SLOT, "T", "t-spin-double"),
        ("XX........ X......... X.XXXXXXXX X..XXXXXXX X.XXXXXXXX", "T", "t-spin-triple"),
        (&well.repeat(2), "II", "back-to-back"),
        ("XXXXXX.... XXXXXX....", "OO", "perfect-clear"),
        ("...OO..... .XXXXXXXXX", "L", "dig"),
        ("", "LZ", "no-holes"),
        ("", "OI", "shape OO......../OOIIII...."),
    ] {
        let puzzle = puzzle(board, queue, goal);
        assert_eq!(status(&after(&puzzle, &[])), Status::Playing, "{goal}");
        assert_eq!(solved(&puzzle).map(|it| status(&it)), Some(Status::Won), "{goal}");
        assert_eq!(status(&after(&puzzle, &[HardDrop; 2])), Status::Lost, "{goal}");
    }
}

#[test]
fn any_solution_counts_and_a_plain_clear_is_no_spin() {
    let two_ways = puzzle("XXX....XXX XXX....XXX", "OOII", "lines 2");
    assert_eq!(status(&after(&two_ways, &[Left, HardDrop, Right, HardDrop])), Status::Won);
    let by_hold = puzzle("XXX....XXX XXX....XXX", "OII", "lines 2");
    assert_eq!(status(&after(&by_hold, &[Hold, HardDrop, HardDrop])), Status::Won);

    let open = puzzle("XXX...XXXX XXXX.XXXXX", "T", "t-spin-double");
    let dropped = after(&open, &[RotateCw, RotateCw, HardDrop]);
    assert_eq!((dropped.state().lines, status(&dropped)), (2, Status::Lost));
    let solution = after(&open, &[]).solution().unwrap();
    assert_eq!((solution.steps, solution.is_certain), (None, true));
}

#[test]
fn the_pieces_end_with_the_queue_and_the_held_one_comes_last() {
    let mut tetris = after(&puzzle("", "TO", "lines 1"), &[]);
    assert_eq!(tetris.state().queue, "O");
    tetris.step_all(&[Hold, HardDrop]);
    let state = tetris.state();
    assert_eq!(
        (state.piece.unwrap().kind.letter(), state.hold, state.can_hold),
        ('T', None, false)
    );
    tetris.step_all(&[HardDrop, Fall, HardDrop]);
    tetris.advance(1 << 40);
    assert_eq!((tetris.state().piece, tetris.state().pieces), (None, 2));
}

#[test]
fn a_goal_goes_through_a_link_and_an_undo() {
    let text = after(&puzzle(SLOT, "OT", "t-spin-double in 1"), &[]).replay();
    let mut tetris = Tetris::from_replay(&format!("https://FF.example/#puzzle={text}")).unwrap();
    tetris.step(HardDrop);
    assert_eq!(status(&tetris), Status::Lost);
    tetris.undo().unwrap();
    assert_eq!(tetris.verdict().unwrap().unwrap().pieces_left, 1);
    assert_eq!(tetris.solution().unwrap().steps.unwrap()[0].actions[0], Hold);
}

#[test]
fn a_bad_goal_is_named() {
    let message = |queue, goal| Tetris::from_puzzle(&puzzle("", queue, goal)).unwrap_err().message;
    for goal in ["win", "lines", "lines two", "dig 3", "dig in", "in 1", " "] {
        assert!(message("T", goal).ends_with(&format!("not \"{goal}\".")), "{goal}");
    }
    assert!(message("TO", "dig in 3").ends_with("from 1 to 2, not 3."));
    assert!(message("T", "shape XX").ends_with("10 cells wide, not 2."));
    assert!(message("", "dig").starts_with("The length of queue must be"));
}

#[test]
fn a_thousand_puzzles_can_be_solved_and_none_by_drops_alone() {
    let kinds = [PuzzleKind::Spin, PuzzleKind::Dig, PuzzleKind::PerfectClear];
    let mut different = std::collections::HashSet::new();
    for seed in 0..1000 {
        let puzzle = Puzzle::generate(kinds[seed as usize % 3], 1 + seed % 8, seed).unwrap();
        assert_eq!(solved(&puzzle).map(|it| status(&it)), Some(Status::Won), "{puzzle:?}");
        assert_eq!(status(&after(&puzzle, &[HardDrop; 8])), Status::Lost, "{puzzle:?}");
        different.insert((puzzle.board, puzzle.queue));
    }
    assert!(different.len() > 950, "{}", different.len());
}

#[test]
fn a_drill_mirrors_its_shape_where_that_fits() {
    let shape = ["...JJJ....", "L..ZZJS...", "L...ZZSSOO", "LL.IIIISOO"].map(String::from);
    let mirrored = "shape ....LLL.../...ZLSS..J/OOZZSS...J/OOZIIII.JJ in 6";
    let drills: Vec<_> = (0..30).map(|seed| Puzzle::opener(&shape, seed).unwrap()).collect();
    for drill in &drills {
        assert_eq!(solved(drill).map(|it| status(&it)), Some(Status::Won));
    }
    assert!(drills.iter().any(|drill| drill.goal == mirrored));
    assert!(drills.iter().any(|drill| drill.goal.contains(&shape.join("/"))));
    assert!(Puzzle::opener(&["X.X.X.X...".into()], 0).is_err());
}

#[test]
fn every_released_puzzle_stands_as_it_was_recorded_and_can_still_be_solved() {
    for line in include_str!("../../tests/data/puzzles.jsonl").lines() {
        let fixture: serde_json::Value = serde_json::from_str(line).unwrap();
        let (name, text) = (&fixture["name"], fixture["replay"].as_str().unwrap());
        let tetris = Tetris::from_replay(text).unwrap();
        let verdict =
            as_recorded(serde_json::json!(tetris.verdict().unwrap()), &fixture["verdict"]);
        let state = as_recorded(serde_json::json!(tetris.state()), &fixture["state"]);
        assert_eq!(state, fixture["state"], "{name}");
        assert_eq!((verdict, tetris.replay()), (fixture["verdict"].clone(), text.into()), "{name}");
        if fixture["verdict"]["status"] == "playing" {
            assert!(tetris.solution().unwrap().steps.is_some(), "{name}");
        }
    }
}

#[test]
fn a_shape_may_have_full_rows() {
    for (board, queue, goal) in [
        ("XXX....XXX", "I", "shape XXXIIIIXXX"),
        ("XXXXXX....", "IO", "shape OO......../OO......../XXXXXXIIII"),
        ("XXXXXXXX../X.XXXXXXXX", "O", "shape ........OO/XXXXXXXXOO/X.XXXXXXXX"),
    ] {
        let mut tetris = after(&puzzle(board, queue, goal), &[]);
        tetris.play_solution();
        assert_eq!(status(&tetris), Status::Won, "{goal}");
    }
}

#[test]
fn a_goal_that_means_nothing_on_its_board_is_refused_with_the_cause() {
    let message = |board, queue: &str, goal| {
        Tetris::from_puzzle(&puzzle(board, queue, goal)).unwrap_err().message
    };
    assert!(message("OO........", "T", "dig").contains("no grey block"));
    assert!(message("XX........", "T", "shape XX........").contains("already has that shape"));
    assert!(message("", &"T".repeat(101), "lines 1").ends_with("from 1 to 100, not 101."));
}

#[test]
fn a_long_search_goes_in_short_steps() {
    let hard = after(&puzzle("", &"SZT".repeat(33), "t-spin-triple"), &[]);
    assert!(Finder::new(hard.session().game()).work() < 0.001);
}
