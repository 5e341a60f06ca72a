//! A match of seats: garbage, rounds, feeds, and one replay of both wells.

use crate::replay::{seal, unseal};
use crate::{
    Action, Cause, Code, Event, Feed, Gravity, Match, Mode, Options, Seat, Status, Terms, Tetris,
};
use proptest::prelude::*;

use super::properties::{options, play, seeded};
use super::table::position;

fn versus(seed: u32) -> Options {
    Options { mode: Mode::Versus, seed, ..Options::default() }
}

/// An I turned and dropped clears four rows, and attacks for four.
fn armed() -> Options {
    Options { mode: Mode::Versus, ..position("IO", &"XXXXX.XXXX ".repeat(5)) }
}

fn bots(seed: u32, first_to: u32) -> Match {
    let mut contest = Match::new(versus(seed), first_to).unwrap();
    contest.feed(Seat::First, Feed::bot(2).unwrap());
    contest.feed(Seat::Second, Feed::bot(4).unwrap());
    contest
}

#[test]
fn an_attack_is_in_the_other_well_and_in_the_replay_before_any_time_passes() {
    for seat in [Seat::First, Seat::Second] {
        let mut contest = Match::new(armed(), 1).unwrap();
        contest.step(seat, Action::RotateCw);
        let events = contest.step(seat, Action::HardDrop);
        assert!(events.iter().any(|it| matches!(it, (by, Event::Lock(_)) if *by == seat)));
        for contest in [Match::from_replay(&contest.replay()).unwrap(), contest] {
            let state = contest.state(seat);
            assert_eq!((state.incoming, state.opponent.unwrap().incoming), (0, 4));
        }
    }
}

#[test]
fn rounds_go_on_with_new_pieces_until_one_seat_has_enough() {
    let mut contest = Match::new(versus(7), 2).unwrap();
    let mut queues = Vec::new();
    for (loser, wins) in [(Seat::First, [0, 1]), (Seat::Second, [1, 1]), (Seat::Second, [2, 1])] {
        assert!(contest.winner().is_none() && !contest.next_round());
        let state = contest.state(Seat::First);
        assert_eq!(state.queue, state.opponent.unwrap().queue);
        queues.push(state.queue);
        for _ in 0..30 {
            contest.step(loser, Action::HardDrop);
        }
        assert_eq!((contest.wins(), contest.state(loser.other()).status), (wins, Status::Won));
        assert_eq!(contest.next_round(), wins[0] < 2);
    }
    assert_eq!((contest.winner(), contest.round()), (Some(Seat::First), 2));
    assert!(queues[0] != queues[1] && queues[1] != queues[2]);
}

#[test]
fn when_both_top_out_at_once_neither_wins_and_the_round_is_played_again() {
    let mut contest = Match::new(versus(1), 1).unwrap();
    contest.advance(600_000);
    assert_eq!([Seat::First, Seat::Second].map(|it| contest.state(it).status), [Status::Lost; 2]);
    assert_eq!((contest.wins(), contest.ms_until_change()), ([0, 0], None));
    assert!(contest.next_round());
}

#[test]
fn a_handicap_takes_its_share_of_one_seats_attacks() {
    let mut contest = Match::new(armed(), 1).unwrap();
    contest.set_terms(Terms { attack: 75, ..Terms::default() }).unwrap();
    let incoming = [Seat::First, Seat::Second].map(|seat| {
        let mut contest = contest.clone();
        contest.step(seat, Action::RotateCw);
        contest.step(seat, Action::HardDrop);
        contest.state(seat.other()).incoming
    });
    assert_eq!(incoming, [3, 4]);
}

#[test]
fn terms_out_of_range_are_refused_by_name() {
    let mut contest = Match::new(versus(1), 3).unwrap();
    for (terms, subject) in [
        (Terms { first_to: 0, ..Terms::default() }, "firstTo must"),
        (Terms { opponent_attack: 101, ..Terms::default() }, "opponentAttack must"),
        (Terms { name: "é".repeat(51), ..Terms::default() }, "The length of a name"),
    ] {
        assert!(contest.set_terms(terms).unwrap_err().message.starts_with(subject));
    }
    assert_eq!(contest.scoreboard().terms.first_to, 3);
}

#[test]
fn a_replay_keeps_the_terms_and_a_forfeit() {
    let mut contest = bots(2, 3);
    let (name, opponent_name) = ("テトラ".into(), "<b>".into());
    contest
        .set_terms(Terms { first_to: 3, attack: 50, opponent_attack: 100, name, opponent_name })
        .unwrap();
    contest.advance(3000);
    contest.forfeit(Seat::First, Cause::Left);
    contest.advance(3000);
    let copy = Match::from_replay(&contest.replay()).unwrap();
    assert_eq!(copy.scoreboard(), contest.scoreboard());
    assert_eq!((copy.winner(), copy.state(Seat::First).time_ms), (Some(Seat::Second), 3000));
}

#[test]
fn two_players_are_counted_in_together_and_both_let_go_for_a_pause() {
    let mut tetris = Tetris::new(Options { queue: "OT".into(), ..versus(1) }).unwrap();
    tetris.seat_player();
    tetris.count_down();
    tetris.step_opponent(Action::Hold);
    tetris.step_opponent(Action::PressLeft);
    tetris.advance(1500);
    tetris.release_all();
    let left_of = |tetris: &Tetris| tetris.state().opponent.unwrap().piece.unwrap().cells[0].0;
    let (state, before) = (tetris.state(), left_of(&tetris));
    assert!(state.hold.is_none() && state.opponent.unwrap().hold.is_some());
    tetris.advance(500);
    assert_eq!((before, left_of(&tetris)), (2, 2));
}

#[test]
fn a_chased_recording_keeps_pace_and_never_attacks() {
    for mode in [Mode::Sprint, Mode::Ultra] {
        let options = Options { mode, seed: 5, ..Options::default() };
        let mut theirs = Tetris::new(options.clone()).unwrap();
        theirs.autoplay(4).unwrap();
        theirs.advance(8000);
        let then = theirs.state();
        theirs.advance(8000);

        let (mut ours, mut alone) =
            (Tetris::new(options.clone()).unwrap(), Tetris::new(options).unwrap());
        ours.chase(&theirs.replay()).unwrap();
        [&mut ours, &mut alone].iter_mut().for_each(|it| it.advance(8000));
        let behind = if mode == Mode::Sprint { then.lines.into() } else { then.score };
        assert!(then.attack > 0 && ours.replay() == alone.replay());
        assert_eq!((ours.lead(), *ours.state().opponent.unwrap()), (Some(-(behind as i64)), then));
    }
}

#[test]
fn a_seek_brings_both_wells_to_where_they_were_in_any_round() {
    let mut contest = bots(3, 2);
    let mut seen = Vec::new();
    loop {
        while contest.ms_until_change().is_some() {
            contest.advance(1777);
            seen.push((contest.round(), contest.state(Seat::First), contest.wins()));
        }
        if !contest.next_round() {
            break;
        }
    }
    let mut viewer = Match::from_replay(&contest.replay()).unwrap();
    assert!(seen.iter().any(|(round, state, _)| *round == 1 && state.incoming > 0));
    for (round, state, wins) in seen.iter().rev().chain(&seen) {
        viewer.seek(*round, state.time_ms);
        assert_eq!((&viewer.state(Seat::First), &viewer.wins()), (state, wins));
    }
    assert_eq!(viewer.replay(), contest.replay());
}

#[test]
fn a_recording_plays_its_own_game_and_its_attacks_arrive() {
    let mut alone = Tetris::new(versus(5)).unwrap();
    alone.autoplay(4).unwrap();
    alone.advance(12_000);
    assert!(alone.state().attack > 0);

    let mut contest = Match::new(armed(), 1).unwrap();
    contest.feed_recording(Seat::Second, &alone.replay()).unwrap();
    contest.step(Seat::First, Action::RotateCw);
    contest.step(Seat::First, Action::HardDrop);
    contest.step(Seat::Second, Action::HardDrop);
    contest.advance(15_000);
    let state = contest.state(Seat::First);
    assert_eq!((state.incoming, *state.opponent.unwrap()), (alone.state().attack, alone.state()));
}

#[test]
fn an_opponent_who_joins_late_keeps_its_own_clock_through_a_seek() {
    let mut tetris = Tetris::new(versus(2)).unwrap();
    tetris.advance(4000);
    tetris.challenge(3, None).unwrap();
    tetris.advance(3000);
    let then = tetris.state();
    tetris.advance(5000);
    for mut game in [Tetris::from_replay(&tetris.replay()).unwrap(), tetris] {
        game.seek(1000);
        assert_eq!(game.state().opponent.unwrap().time_ms, 0);
        game.seek(7000);
        assert_eq!((game.state(), game.state().opponent.unwrap().time_ms), (then.clone(), 3000));
    }
}

#[test]
fn both_bots_play_on_after_a_seek_back() {
    let mut tetris = Tetris::new(Options { mode: Mode::Zen, ..Options::default() }).unwrap();
    tetris.autoplay(4).unwrap();
    tetris.challenge(4, None).unwrap();
    tetris.advance(20_000);
    tetris.seek(0);
    tetris.advance(3000);
    let state = tetris.state();
    let opponent = state.opponent.unwrap();
    assert!(state.pieces > 3 && opponent.pieces > 3 && opponent.time_ms == 3000);
}

#[test]
fn a_match_goes_on_from_its_replay_and_its_opponents() {
    let mut tetris = Tetris::new(versus(4)).unwrap();
    tetris.challenge(5, None).unwrap();
    tetris.advance(6000);
    let mut again = Tetris::from_replay(&tetris.replay()).unwrap();
    again.challenge(5, tetris.opponent_replay().as_deref()).unwrap();
    assert_eq!(again.state(), tetris.state());
    again.advance(600_000);
    assert_eq!(again.state().opponent.unwrap().status, Status::Won);
}

#[test]
fn taking_over_a_match_leaves_one_well() {
    let mut contest = bots(1, 1);
    contest.advance(5000);
    let mut tetris = Tetris::from_replay(&contest.replay()).unwrap();
    assert!(tetris.practise(Some(99)).is_err() && tetris.state().opponent.is_some());
    tetris.practise(None).unwrap();
    assert_eq!(Tetris::from_replay(&tetris.replay()).unwrap().state().opponent, None);
}

#[test]
fn the_wells_of_a_match_share_one_limit_on_work() {
    let mut options = Options { mode: Mode::Zen, ..Options::default() };
    (options.custom.gravity, options.custom.lock_delay) = (Some(Gravity::MsPerRow(1)), Some(0));
    let mut tetris = Tetris::new(options).unwrap();
    tetris.advance(600_000);
    let mut well = unseal(&tetris.replay()).unwrap();
    // Only in revision 1 does a zen game play on for ever.
    well[1] = 1;
    let well = [&[well.len() as u8], &well[..]].concat();
    let round = [&[0], &well[..], &well[..]].concat();
    let repeated = |rounds| seal(&[&[2, 1, 100, 100, 0, 0, 0], &round.repeat(rounds)[..]].concat());
    assert!(Match::from_replay(&repeated(2)).is_ok());
    assert_eq!(Match::from_replay(&repeated(20)).unwrap_err().code, Code::ReplayTooLong);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_match_round_trips_and_its_time_splits_freely(options in options(), play in play()) {
        let mut whole = Match::new(options, 1).unwrap();
        let mut sliced = whole.clone();
        for (turn, (action, ms)) in play.into_iter().enumerate() {
            let seat = if turn % 3 == 0 { Seat::Second } else { Seat::First };
            whole.step(seat, action);
            whole.advance(ms);
            sliced.step(seat, action);
            [ms / 3, ms - ms / 3].into_iter().for_each(|ms| _ = sliced.advance(ms));
        }
        let copy = Match::from_replay(&whole.replay()).unwrap();
        prop_assert_eq!(copy.state(Seat::Second), whole.state(Seat::Second));
        prop_assert_eq!([copy.replay(), sliced.replay()], [whole.replay(), whole.replay()]);
    }

    #[test]
    fn a_forged_match_is_refused_or_round_trips(seed in 0..3u32, changes in any::<[(usize, u8); 2]>()) {
        let mut contest = bots(seed, 1);
        contest.advance(2500);
        let mut body = unseal(&contest.replay()).unwrap();
        for (at, byte) in changes {
            let length = body.len();
            body[at % length] = byte;
        }
        if let Ok(mut forged) = Match::from_replay(&seal(&body)) {
            let copy = Match::from_replay(&forged.replay()).unwrap();
            prop_assert_eq!(copy.state(Seat::First), forged.state(Seat::First));
            forged.seek(0, 1000);
            forged.advance(1000);
        }
    }
}

#[test]
fn every_released_match_ends_with_both_wells_as_recorded() {
    for line in include_str!("../../tests/data/matches.jsonl").lines() {
        let fixture: serde_json::Value = serde_json::from_str(line).unwrap();
        let tetris = Tetris::from_replay(fixture["replay"].as_str().unwrap()).unwrap();
        let state = super::table::as_recorded(serde_json::json!(tetris.state()), &fixture["state"]);
        assert_eq!(state, fixture["state"], "{}", fixture["name"]);
        assert_eq!(serde_json::json!(tetris.scoreboard()), fixture["scoreboard"]);
    }
}
