//! Which results count in a challenge.

use crate::engine::RotationSystem;
use crate::replay::{Entry, Session};
use crate::{Action, Challenge, Custom, Handling, Mode, Objective, Player, Setup, Status, Tetris};

fn sprint(seed: u32) -> Setup {
    Setup {
        mode: Mode::Sprint,
        seed: Some(seed),
        goal: Some(Objective::Size(4)),
        ..Setup::default()
    }
}

fn challenge(setup: Setup) -> Challenge {
    Challenge::of_replay(&Tetris::new(setup).unwrap().replay()).unwrap()
}

/// The bot's game, with this pause before each piece.
fn played(setup: Setup, ms_per_piece: u64) -> Tetris {
    let mut tetris = Tetris::new(setup).unwrap();
    while tetris.state().status == Status::Playing {
        tetris.advance(ms_per_piece);
        tetris.step_all(&tetris.suggest());
    }
    tetris
}

fn cause(challenge: &Challenge, replay: &str) -> &'static str {
    challenge.judge(replay).unwrap_err().key().unwrap().0
}

#[test]
fn a_result_counts_whatever_its_handling_and_leads_back_to_its_challenge() {
    let challenge = challenge(sprint(1));
    let handling = Handling { das: 83, keep_charge: true, ..Handling::default() };
    let custom = Custom { rotation: Some(RotationSystem::SrsPlus), ..Custom::default() };
    let game = played(Setup { handling, custom, ..challenge.setup() }, 400);
    assert_eq!(challenge.judge(&game.replay()).unwrap(), game.summary().seats[0]);
    assert_eq!(Challenge::of_replay(&game.replay()).unwrap().code(), challenge.code());
}

#[test]
fn a_game_of_another_setup_is_left_out() {
    let custom = Custom { width: Some(6), ..Custom::default() };
    for other in [
        sprint(2),
        Setup { goal: Some(Objective::Size(3)), ..sprint(1) },
        Setup { queue: "IIIIO".into(), ..sprint(1) },
        Setup { name: "Last week".into(), ..sprint(1) },
        Setup { custom, ..sprint(1) },
    ] {
        let replay = played(other, 400).replay();
        assert_eq!(cause(&challenge(sprint(1)), &replay), "refusal.otherChallenge");
    }
}

#[test]
fn a_tape_that_no_player_could_make_is_left_out() {
    let challenge = challenge(sprint(1));
    for entry in [Entry::Win, Entry::Garbage(1), Entry::take_over(None)] {
        let mut forged = Session::new(sprint(1), &mut ()).unwrap();
        forged.apply(&entry, &mut ()).unwrap();
        assert_eq!(cause(&challenge, &forged.text()), "refusal.notPlayed");
    }
    assert_eq!(cause(&challenge, &challenge.code()), "refusal.unfinished");
}

#[test]
fn a_record_pace_counts_and_a_machines_does_not() {
    let long = Setup { goal: Some(Objective::Size(20)), ..sprint(1) };
    let challenge = challenge(long.clone());
    assert!(challenge.judge(&played(long.clone(), 100).replay()).is_ok());
    assert_eq!(cause(&challenge, &played(long, 70).replay()), "refusal.tooFast");
}

#[test]
fn a_short_game_is_too_fast_only_past_the_quickest_mashing() {
    let challenge = challenge(sprint(1));
    let mashed = |ms| {
        let mut tetris = Tetris::new(sprint(1)).unwrap();
        while tetris.state().status == Status::Playing {
            tetris.advance(ms);
            tetris.step(Action::HardDrop);
        }
        tetris.replay()
    };
    assert_eq!(challenge.judge(&mashed(60)).unwrap().status, Status::Lost);
    assert_eq!(cause(&challenge, &mashed(10)), "refusal.tooFast");
}

#[test]
fn a_match_a_stage_and_a_game_without_records_make_no_challenge() {
    let seats = vec![Player::default(), Player::bot(1)];
    let of_mode = |mode| Tetris::new(Setup { mode, ..Setup::default() });
    for game in [
        Tetris::new(Setup { mode: Mode::Versus, seats, ..Setup::default() }),
        Tetris::from_stage("1-1"),
        of_mode(Mode::Zen),
        of_mode(Mode::Practice),
    ] {
        let error = Challenge::of_replay(&game.unwrap().replay()).unwrap_err();
        assert_eq!(error.key().unwrap().0, "refusal.noChallenge");
    }
}
