//! A hint can be played as it is given.

use super::table::position;
use crate::Action::*;
use crate::{Handling, Mode, Options, Press, RuleSet, Tetris};

#[test]
fn a_hint_is_never_a_finesse_fault_and_lands_where_it_says() {
    let handling = Handling { das: 1, arr: 0, hard_drop_guard: 0, ..Handling::default() };
    let mut tetris =
        Tetris::new(Options { mode: Mode::Practice, handling, ..Options::default() }).unwrap();
    for _ in 0..300 {
        let hint = tetris.finished_hint();
        for Press { action, is_held } in hint.presses {
            if !is_held {
                tetris.step(action);
                continue;
            }
            tetris.step(if action == Left { PressLeft } else { PressRight });
            tetris.advance(2);
            tetris.release_all();
        }
        assert_eq!(tetris.state().last_lock.unwrap().cells, hint.cells);
    }
    assert_eq!(tetris.state().finesse_faults, 0);
}

#[test]
fn without_a_hard_drop_a_hint_ends_by_holding_down() {
    let mut tetris = Tetris::new(Options { rules: RuleSet::Classic, ..position("O", "") }).unwrap();
    let presses = tetris.finished_hint().presses;
    let downs: Vec<_> = presses.iter().filter(|press| press.action == SoftDrop).collect();
    assert_eq!(downs, [&Press { action: SoftDrop, is_held: true }]);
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
            let hint = tetris.finished_hint();
            for press in &hint.presses {
                tetris.advance(125);
                if !press.is_held {
                    tetris.step(press.action);
                    continue;
                }
                let is_left = press.action == Left;
                tetris.step(if is_left { PressLeft } else { PressRight });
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
fn a_hint_keeps_to_the_tap_rate() {
    let hinted = |hertz| {
        let board =
            ["...XXXXXXX"; 4].into_iter().chain([".XXXXXXXXX"; 8]).map(String::from).collect();
        let (rules, queue) = (RuleSet::Classic, "IO".into());
        let mut tetris =
            Tetris::new(Options { rules, level: Some(19), board, queue, ..Options::default() })
                .unwrap();
        tetris.step(PressDown);
        tetris.step(ReleaseDown);
        tetris.set_tap_rate(hertz).unwrap();
        tetris.finished_hint().cells[3].0
    };
    assert_eq!(hinted(30.0), 0);
    assert_ne!(hinted(5.0), 0);
}
