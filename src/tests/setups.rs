//! A setup's goal, its limits and its feed of garbage, and the replay that carries them.

use crate::Action::{HardDrop, Hold};
use crate::replay::unseal;
use crate::{GarbageFeed, Kind, Loss, Mode, Objective, Setup, Status, Tetris};

fn aiming(goal: &str) -> Setup {
    let (board, queue) = (vec!["XXX....XXX".into(); 2], "IIOO".into());
    Setup { goal: Some(goal.into()), board, queue, ..Setup::default() }
}

fn after_drops(setup: Setup, drops: usize) -> Tetris {
    let mut tetris = Tetris::new(setup).unwrap();
    (0..drops).for_each(|_| tetris.step(HardDrop));
    tetris
}

#[test]
fn a_goal_in_words_ends_the_game_when_it_is_met_or_missed() {
    for (goal, drops, status) in [
        ("lines 2", 1, Status::Playing),
        ("lines 2", 2, Status::Won),
        ("lines 2 in 2", 2, Status::Won),
        ("lines 3 in 2", 2, Status::Lost),
        ("perfect-clear", 2, Status::Won),
        ("dig", 2, Status::Won),
        ("fourfall in 3", 3, Status::Lost),
        ("no-holes in 3", 3, Status::Won),
    ] {
        let state = after_drops(aiming(goal), drops).state();
        let reason = (status == Status::Lost).then_some(Loss::Missed);
        assert_eq!((state.status, state.loss_reason), (status, reason), "{goal}");
    }
}

#[test]
fn a_time_limit_is_a_loss_unless_lasting_is_the_goal() {
    for (goal, status) in [("lines 1 within 1500", Status::Lost), ("time 1500", Status::Won)] {
        let mut tetris = after_drops(aiming(goal), 0);
        tetris.advance(1499);
        assert_eq!(tetris.state().status, Status::Playing, "{goal}");
        tetris.advance(5000);
        assert_eq!((tetris.state().status, tetris.state().time_ms), (status, 1500), "{goal}");
    }
}

#[test]
fn a_modes_goal_is_the_same_in_words() {
    for (mode, goal) in
        [(Mode::Sprint, "lines 40"), (Mode::Ultra, "time 120000"), (Mode::Dig, "dig 10")]
    {
        let [plain, worded] = [None, Some(goal.into())].map(|goal| {
            let mut tetris = Tetris::new(Setup { mode, goal, ..Setup::default() }).unwrap();
            tetris.autoplay(3).unwrap();
            tetris.advance(600_000);
            tetris.state()
        });
        assert_eq!((plain.status, &plain), (Status::Won, &worded), "{goal}");
    }
}

#[test]
fn fed_garbage_comes_by_the_clock_however_the_time_is_split() {
    let garbage = Some(GarbageFeed { rows: 2, every_ms: 700, at_once: false });
    let mut whole = Tetris::new(Setup { garbage, ..Setup::default() }).unwrap();
    let mut sliced = whole.clone();
    whole.advance(2099);
    (0..2099).for_each(|_| sliced.advance(1));
    assert_eq!((whole.state().incoming, whole.state()), (4, sliced.state()));
    whole.advance(1);
    whole.step(HardDrop);
    assert_eq!(whole.state().board.iter().filter(|row| row.contains('X')).count(), 6);
}

#[test]
fn a_replay_carries_the_whole_setup() {
    let setup = Setup {
        seed: Some(7),
        hold: Some(Kind::T),
        garbage: Some(GarbageFeed { rows: 1, every_ms: 300, at_once: false }),
        ..aiming("lines 9 in 50 within 60000")
    };
    let mut tetris = after_drops(setup.clone(), 1);
    tetris.step(Hold);
    tetris.advance(4000);
    let copy = Tetris::from_replay(&tetris.replay()).unwrap();
    assert_eq!(Setup { seats: Vec::new(), ..copy.setup() }, setup);
    assert_eq!((copy.state(), copy.summary()), (tetris.state(), tetris.summary()));
    assert_eq!(copy.state().piece.unwrap().kind, Kind::T);
}

#[test]
fn a_setup_that_the_first_release_knew_is_written_as_that_release_reads_it() {
    let version = |setup| unseal(&Tetris::new(setup).unwrap().replay()).unwrap()[0];
    let sprint = Setup { mode: Mode::Sprint, goal: Some(Objective::Size(20)), ..Setup::default() };
    assert_eq!([version(sprint), version(aiming("lines 20"))], [1, 3]);
}

#[test]
fn a_bad_goal_or_feed_is_named() {
    let message = |setup| Tetris::new(setup).unwrap_err().message;
    for goal in
        ["", "time", "time 5 within 9", "lines 2 within", "lines 2 within 9 in 3", "no-holes"]
    {
        let said = message(aiming(goal));
        assert!(said.contains("goal must be") && said.ends_with('.'), "{goal}: {said}");
    }
    assert!(message(aiming("lines 0")).ends_with("from 1 to 1000000, not 0."));
    let timed_puzzle = Setup { mode: Mode::Practice, ..aiming("lines 2 within 900") };
    assert!(message(timed_puzzle).ends_with("not \"lines 2 within 900\"."));
    let garbage = Some(GarbageFeed { rows: 1, every_ms: 0, at_once: false });
    assert_eq!(
        message(Setup { garbage, ..Setup::default() }),
        "everyMs must be a whole number from 100 to 600000, not 0."
    );
}
