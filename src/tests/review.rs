//! The review of a game.

use crate::Action::*;
use crate::bot::Field;
use crate::{Custom, Mode, Options, Placement, Reason, RuleSet, Tetris};

fn holes(tetris: &Tetris) -> u32 {
    Field::of(tetris.session().game().board()).holes()
}

fn game(mode: Mode, board: &str, queue: &str) -> Options {
    let board = board.split_whitespace().map(Into::into).collect();
    Options { mode, board, queue: queue.into(), ..Options::default() }
}

/// The bot's game, in which one piece is put where it makes the most holes.
fn with_blunder(options: Options, planted: u32, pieces: u32) -> Tetris {
    let mut tetris = Tetris::new(options).unwrap();
    for piece in 0..pieces {
        let damage = |placement: &Placement| {
            let mut trial = tetris.clone();
            trial.step_all(&placement.actions);
            holes(&trial)
        };
        let actions = match piece == planted {
            true => tetris.placements().into_iter().max_by_key(damage).unwrap().actions,
            false => tetris.suggest(),
        };
        tetris.step_all(&actions);
    }
    tetris
}

#[test]
fn a_planted_blunder_comes_first_in_95_of_100_games() {
    let is_found = |&seed: &u32| {
        let (planted, mode) = (5 + seed % 20, [Mode::Endless, Mode::Sprint][seed as usize / 50]);
        let review =
            with_blunder(Options { seed, mode, ..Options::default() }, planted, 30).review();
        review.first().is_some_and(|worst| worst.piece == planted)
    };
    let found = (0..100).filter(is_found).count();
    assert!(found >= 95, "{found}");
}

#[test]
fn a_sprint_is_not_blamed_for_a_spin_that_a_score_is() {
    let reasons = |mode| {
        let slot = game(mode, "XXXX...... XXX...XXXX XXXX.XXXXX", "TOOOOO");
        let custom = Custom { hold: Some(false), ..Custom::default() };
        let mut tetris = Tetris::new(Options { custom, ..slot }).unwrap();
        tetris.step_all(&[Right, Right, Right, Right, HardDrop]);
        tetris.review().iter().map(|it| it.reason).collect::<Vec<_>>()
    };
    assert_eq!(reasons(Mode::Ultra), [Reason::MissedSpin]);
    assert!(!reasons(Mode::Sprint).contains(&Reason::MissedSpin));
}

#[test]
fn pieces_that_could_not_be_seen_change_nothing() {
    let review = |queue| {
        let options =
            Options { rules: RuleSet::Classic, ..game(Mode::Endless, "XXX.XX.XXX", queue) };
        let mut tetris = Tetris::new(options).unwrap();
        (0..20).for_each(|_| tetris.step(Fall));
        tetris.review()
    };
    assert_eq!(review("IOTTTT").len(), 1);
    assert_eq!(review("IOTTTT"), review("IOSZIL"));
}

#[test]
fn a_mistake_says_where_and_when_and_the_game_is_left_alone() {
    let mut tetris = Tetris::new(game(Mode::Endless, &"XXXXXXXXX. ".repeat(4), "I")).unwrap();
    tetris.advance(700);
    tetris.step_all(&[Right, Right, Right, HardDrop]);
    let (state, review) = (tetris.state(), tetris.review());
    assert_eq!((review[0].piece, review[0].time_ms, review[0].board.len()), (0, 700, 4));
    assert_eq!(review[0].cells, [(6, 4), (7, 4), (8, 4), (9, 4)]);
    assert_eq!(review[0].better, [(9, 0), (9, 1), (9, 2), (9, 3)]);
    assert_eq!((review[0].reason, tetris.state()), (Reason::MissedFourfall, state));
    assert_eq!(Tetris::default().review(), []);
}

#[test]
fn a_better_move_by_way_of_the_hold_names_its_piece() {
    let instead = |queue| {
        let mut tetris = Tetris::new(game(Mode::Endless, &"XXXXXXXXX. ".repeat(4), queue)).unwrap();
        tetris.step_all(&[Right, Right, Right, Right, HardDrop]);
        tetris.review()[0].instead
    };
    assert_eq!((instead("ISSSSSS"), instead("SISSSSS")), (None, Some(crate::Kind::I)));
}
