//! Practice: its gravity, undo, redo, edits and taking over.

use crate::catalog::{Mode, Options};
use crate::engine::{Action, Gravity, Kind, Outcome};
use crate::error::Code;
use crate::replay::{Entry, Position, Session, seal, unseal};
use crate::{Puzzle, Tetris};

use super::table::practice;

fn begin(mode: Mode) -> Session {
    Session::new(Options { mode, ..Options::default() }.into(), &mut ()).unwrap()
}

fn step(session: &mut Session, action: Action) {
    session.advance(10, &mut ());
    session.apply(&Entry::Step(action), &mut ()).unwrap();
}

#[test]
fn every_piece_and_edit_can_be_undone_and_redone_even_a_loss() {
    let mut session = begin(Mode::Practice);
    let mut seen = vec![session.game().clone()];
    let position =
        Position { board: vec!["XXXX..XXXX".into()], queue: "O".into(), hold: Some(Kind::T) };
    session.apply(&Entry::Edit(position), &mut ()).unwrap();
    while session.game().outcome().is_none() {
        seen.push(session.game().clone());
        step(&mut session, Action::HardDrop);
    }
    seen.push(session.game().clone());
    for game in seen.iter().rev().skip(1) {
        assert_eq!((session.undo(), session.game()), (Ok(true), game));
    }
    assert_eq!(session.undo(), Ok(false));
    for game in seen.iter().skip(1) {
        session.advance(500, &mut ());
        assert_eq!((session.redo(), session.game()), (Ok(true), game));
    }
    assert_eq!(session.redo(), Ok(false));
}

#[test]
fn a_move_after_an_undo_drops_the_redo_and_no_button_is_left_held() {
    let mut session = begin(Mode::Practice);
    [Action::PressLeft, Action::HardDrop, Action::HardDrop]
        .into_iter()
        .for_each(|action| step(&mut session, action));
    session.undo().unwrap();
    assert_eq!(session.game().ms_until_change(), None);
    step(&mut session, Action::RotateCw);
    assert_eq!(session.redo(), Ok(false));
}

#[test]
fn a_game_taken_over_is_practice_however_far_back_it_is_undone() {
    let mut session = begin(Mode::Ultra);
    step(&mut session, Action::PressLeft);
    session.advance(60_000, &mut ());
    step(&mut session, Action::PressRight);
    session.advance(60_000, &mut ());
    assert_eq!(session.undo().unwrap_err().code, Code::NotPractice);
    assert_eq!(session.game().outcome(), Some(Outcome::Won));
    session.apply(&Entry::take_over(None), &mut ()).unwrap();
    for _ in 0..3 {
        assert_eq!((session.mode(), session.game().outcome()), (Mode::Practice, None));
        assert_eq!(session.game().rules().gravity, Gravity::OFF);
        assert_eq!(session.undo(), Ok(true));
    }
}

#[test]
fn a_take_over_keeps_the_level_and_a_chosen_level_has_gravity() {
    let mut options = Options { queue: "I".repeat(11), ..Options::default() };
    (options.custom.width, options.custom.gravity) = (Some(4), Some(Gravity::OFF));
    let mut played = Session::new(options.into(), &mut ()).unwrap();
    (0..10).for_each(|_| step(&mut played, Action::HardDrop));
    let after = |revision| {
        let entry = |level| Entry::TakeOver { level, revision };
        let mut session = played.clone();
        session.apply(&entry(None), &mut ()).unwrap();
        let level = session.game().level();
        session.apply(&entry(Some(2)), &mut ()).unwrap();
        (level, session.game().ms_until_change())
    };
    assert_eq!([3, 2, 1].map(after), [(2, Some(793)), (2, Some(793)), (1, None)]);
}

#[test]
fn with_gravity_off_only_the_player_locks_a_piece() {
    let mut lost = Tetris::default();
    lost.advance(600_000);
    lost.practise(None).unwrap();
    lost.undo().unwrap();
    let puzzle = Puzzle { board: vec![], queue: "T".into(), goal: "lines 1".into(), hold: None };
    for mut tetris in [lost, practice("T", ""), Tetris::from_puzzle(&puzzle).unwrap()] {
        let pieces = tetris.state().pieces;
        tetris.step(Action::SonicDrop);
        tetris.advance(600_000);
        let mut copy = Tetris::from_replay(&tetris.replay()).unwrap();
        assert_eq!((copy.state().pieces, copy.ms_until_change()), (pieces, None));
        copy.step(Action::HardDrop);
        assert_eq!(copy.state().pieces, pieces + 1);
    }
}

#[test]
fn a_game_of_an_earlier_revision_still_locks_by_itself() {
    let mut body = unseal(&practice("T", "").replay()).unwrap();
    body[1] = 1;
    let mut old = Tetris::from_replay(&seal(&body)).unwrap();
    old.step(Action::SonicDrop);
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
