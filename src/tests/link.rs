//! A match between two machines: what both agree on, and what one refuses from the other.

use crate::{Action, Cause, Forfeit, Match, Seat, Status, Terms};
use proptest::prelude::*;

use super::properties::seeded;
use super::wire::{Wire, linked};

fn pair() -> [Match; 2] {
    [0, 1].map(|_| linked(1, Terms::default()))
}

fn top_out(contest: &mut Match) {
    while contest.state(Seat::First).status == Status::Playing {
        contest.step(Seat::First, Action::HardDrop);
    }
}

fn forfeit_of(contest: &Match) -> Option<(Seat, Cause)> {
    contest.scoreboard().forfeit.map(|Forfeit { by, cause }| (by, cause))
}

/// What a new match makes of a tape that comes with a checksum of 0.
fn verdict_on(tape: &[u8]) -> Option<(Seat, Cause)> {
    let [mut contest, _] = pair();
    contest.hear(&[&[0], tape].concat());
    forfeit_of(&contest)
}

#[test]
fn in_1000_matches_with_lag_cuts_and_sleep_no_results_contradict_and_no_row_is_lost_or_doubled() {
    let (mut rounds, mut draws, mut cuts, mut rows, mut waits) = (0, 0, 0, 0, 0);
    for seed in 0..1000 {
        let mut wire = Wire::new(seed);
        // Each trouble comes in a fifth of the matches, alone and with the others.
        let mut moment = || (wire.roll(5) == 0).then(|| (wire.roll(200), wire.roll(2) as usize));
        let (cut, sleep, give_up, mut break_between_rounds) =
            (moment(), moment(), moment(), moment());
        let is_calm = [cut, sleep, give_up] == [None; 3];
        for tick in 0..3000 {
            let side_at = |trouble: Option<_>| trouble.filter(|&(at, _)| at == tick).map(|it| it.1);
            wire.is_cut |= side_at(cut).is_some();
            if let Some(side) = side_at(sleep) {
                let ms = wire.roll(20_000);
                wire.suspend(side, ms);
            }
            if let Some(side) = side_at(give_up) {
                wire.sides[side].give_up();
            }
            if let Some((_, side)) = break_between_rounds.take_if(|it| wire.is_between_rounds(it.1))
            {
                wire.suspend(side, 60_000);
                waits += 1;
            }
            wire.tick();
            if wire.sides.iter().all(|side| side.contest.scoreboard().is_over) {
                break;
            }
        }
        let [a, b] = &mut wire.sides;
        for (ours, theirs) in a.finished.iter().zip(&b.finished) {
            let (mut ours, mut theirs) = (ours.clone(), theirs.clone());
            let copies = (*ours.opponent.take().unwrap(), *theirs.opponent.take().unwrap());
            draws += u32::from(ours.status == theirs.status);
            assert_eq!(copies, (theirs, ours), "seed {seed}");
            rounds += 1;
        }
        for side in [&mut *a, &mut *b] {
            let cause = forfeit_of(&side.contest);
            let is_explained = |(_, cause)| !is_calm && matches!(cause, Cause::Cut | Cause::Left);
            assert!(cause.is_none_or(is_explained), "seed {seed}: {cause:?}");
            cuts += u32::from(cause.is_some());
            rows += side.rows_heard;
            let copy = Match::from_replay(&side.contest.replay()).unwrap();
            assert_eq!(copy.state(Seat::First), side.contest.state(Seat::First), "seed {seed}");
            assert_eq!(copy.scoreboard(), side.contest.scoreboard(), "seed {seed}");
        }
        match (a.contest.winner(), b.contest.winner()) {
            (Some(ours), Some(theirs)) => assert_eq!(ours.other(), theirs, "seed {seed}"),
            _ => assert!(!is_calm, "seed {seed}"),
        }
    }
    // Each kind of case did come up.
    println!("{rounds} rounds, {draws} draws, {cuts} forfeits, {rows} rows, {waits} waits");
    assert!(rounds > 1500 && draws > 10 && cuts > 100 && rows > 1500 && waits > 100);
}

#[test]
fn when_both_top_out_before_either_hears_of_it_the_round_is_drawn() {
    let [mut a, mut b] = pair();
    top_out(&mut a);
    b.advance(300);
    top_out(&mut b);
    assert!(!a.scoreboard().is_round_over && a.wins() == [0, 0] && !a.next_round());
    a.hear(&b.tell());
    b.hear(&a.tell());
    for mut side in [a, b] {
        assert!(side.wins() == [0, 0] && side.next_round());
    }
}

#[test]
fn a_seek_to_the_end_of_a_round_ends_both_wells() {
    let [mut a, mut b] = pair();
    top_out(&mut a);
    b.advance(400);
    b.hear(&a.tell());
    a.hear(&b.tell());
    let mut viewer = Match::from_replay(&a.replay()).unwrap();
    viewer.seek(0, u64::MAX);
    assert_eq!(viewer.state(Seat::Second).status, Status::Won);
}

#[test]
fn leaving_at_any_moment_gives_the_other_side_a_result() {
    let [mut during, mut loser] = pair();
    let mut after = during.clone();
    top_out(&mut loser);
    after.hear(&loser.tell());
    // The one that had topped out cannot know whether the leaver heard of it.
    for (contest, winner) in
        [(&mut during, Some(Seat::First)), (&mut after, Some(Seat::First)), (&mut loser, None)]
    {
        contest.forfeit(Seat::Second, Cause::Left);
        assert_eq!((contest.winner(), contest.scoreboard().is_over), (winner, true));
    }
}

#[test]
fn ten_seconds_of_silence_end_the_match_with_no_winner_on_either_side() {
    let [mut waiting, mut frozen] = pair();
    for _ in 0..9 {
        waiting.advance(1111);
        waiting.tell();
    }
    assert_eq!(forfeit_of(&waiting), None);
    waiting.advance(1);
    frozen.advance(10_000);
    for side in [waiting, frozen] {
        assert_eq!((forfeit_of(&side), side.winner()), (Some((Seat::Second, Cause::Cut)), None));
        assert_eq!(side.state(Seat::First).status, Status::Playing);
    }
}

#[test]
fn a_copy_that_differs_is_said_to_and_nobody_wins() {
    let [mut a, _] = pair();
    let mut other_pieces = linked(2, Terms::default());
    other_pieces.step(Seat::First, Action::HardDrop);
    a.hear(&other_pieces.tell());
    assert_eq!((forfeit_of(&a), a.winner()), (Some((Seat::Second, Cause::Mismatch)), None));
}

#[test]
fn what_no_player_can_do_is_refused() {
    let (garbage_never_sent, edit, practice, take_over) =
        ([18, 1], [19, 0, 0, 0], [20, 0], [24, 0]);
    let (false_win, unknown, cut) = ([21], [31], [0x80]);
    for tape in [&garbage_never_sent[..], &edit, &practice, &take_over, &false_win, &unknown, &cut]
    {
        assert_eq!(verdict_on(tape), Some((Seat::Second, Cause::Invalid)), "{tape:?}");
    }
    let a_wait_of_hours = [0x96, 0xff, 0xff, 0x7f];
    assert_eq!(verdict_on(&a_wait_of_hours), Some((Seat::Second, Cause::Ahead)));
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn whatever_is_heard_the_match_goes_on_or_ends_with_a_replay_that_opens(
        keys in prop::collection::vec((0..16usize, 0..300u64), 0..30),
        change in any::<(usize, u8)>(),
        tail in prop::collection::vec(any::<u8>(), 0..6),
    ) {
        let [mut a, mut b] = pair();
        for (key, ms) in keys {
            b.step(Seat::First, Action::from_repr(key).unwrap());
            b.advance(ms);
        }
        let mut message = [b.tell(), tail].concat();
        let at = change.0 % message.len();
        message[at] = change.1;
        a.hear(&message);
        a.advance(100);
        let copy = Match::from_replay(&a.replay()).unwrap();
        prop_assert_eq!((copy.state(Seat::First), copy.winner()), (a.state(Seat::First), a.winner()));
    }
}
