//! An evening in a room that goes well: its terms, formats, names, targets and standings.

use super::party::Party;
use crate::room::{Format, Introduction, RoomTerms, Wish};
use crate::{Match, Seat, Status};

pub fn first_to(first_to: u32) -> RoomTerms {
    RoomTerms { first_to, ..RoomTerms::default() }
}

pub fn playing(people: usize, terms: RoomTerms) -> Party {
    let mut party = Party::of(people, terms);
    party.begin();
    party
}

fn standings(party: &Party, place: usize) -> Vec<(u32, u32, u32)> {
    party.outlook(place).roll.members.iter().map(|it| (it.id, it.wins, it.points)).collect()
}

/// A machine's replay, seen from the seat of the player named 0, at the end of each round.
fn replay_of(party: &Party, place: usize) -> Vec<crate::State> {
    let mut replay =
        Match::from_replay(&party.machines[place].game.as_ref().unwrap().replay()).unwrap();
    let summary = replay.summary();
    replay.turn_to(Seat::ALL[summary.seats.iter().position(|it| it.player.name == "0").unwrap()]);
    let mut states = Vec::new();
    for round in 0..summary.rounds.len() {
        replay.seek(round, u64::MAX);
        states.extend(Seat::ALL[..summary.seats.len()].iter().map(|&seat| replay.state(seat)));
    }
    states
}

#[test]
fn eight_play_one_watches_a_tenth_comes_late_and_all_hold_the_same_match() {
    let mut party = playing(9, first_to(2));
    assert_eq!(
        (party.outlook(8).waiting, party.outlook(8).bout.unwrap().has_seat),
        (vec![8], false)
    );
    party.lag_ms = 300;
    for (place, machine) in party.machines.iter_mut().enumerate() {
        (machine.is_idle, machine.stamina) = (false, if place == 3 { 200 } else { 60 });
    }
    party.wait(15_000);
    party.arrive();
    party.wait(60_000);
    for place in 0..10 {
        assert_eq!(party.winners(place), ["3"]);
        assert_eq!(replay_of(&party, place), replay_of(&party, 0));
    }
    assert!(replay_of(&party, 0).iter().all(|state| state.status != Status::Playing));
    // The two who did worst have made way.
    let outlook = party.outlook(5);
    assert!(outlook.line_up.contains(&8) && outlook.line_up.contains(&9));
    assert!(standings(&party, 5).contains(&(3, 1, 7)));
}

#[test]
fn a_guest_of_eight_hears_less_than_4_kb_a_second() {
    let mut party = playing(8, first_to(1));
    party
        .machines
        .iter_mut()
        .for_each(|it| (it.is_idle, it.stamina, it.bytes_heard) = (false, 999, 0));
    party.wait(5000);
    // These players place seven pieces a second, and tell half as often as a page does.
    assert!(
        (1000..10_000).contains(&party.machines[7].bytes_heard),
        "{}",
        party.machines[7].bytes_heard
    );
}

#[test]
fn a_change_of_terms_takes_back_every_ready_and_a_handicap_stays_with_its_person() {
    let mut party = Party::of(2, first_to(1));
    party.wish(1, Wish::Ready(0));
    party.wish(0, Wish::Adjust { id: 1, attack: 50, team: 0, skill: None });
    party.wish(0, Wish::Ready(1));
    party.wait(1000);
    assert_eq!((party.outlook(1).awaited, party.outlook(1).bout), (vec![1], None));

    party.wish(1, Wish::Terms(first_to(5)));
    party.leave(1);
    party.arrive();
    party.arrive_as(1);
    party.wait(3000);
    let roll = party.outlook(2).roll;
    assert_eq!(Vec::from_iter(roll.members.iter().map(|it| it.attack)), [100, 50, 100]);
    assert_eq!(roll.terms, first_to(1));
}

#[test]
fn a_team_wins_together_and_never_attacks_its_own() {
    let mut party = playing(4, RoomTerms { format: Format::Teams, ..first_to(1) });
    (party.machines[0].is_idle, party.machines[0].stamina) = (false, 100);
    party.wait(8000);
    party.machines[0].is_idle = true;
    let incoming = |place: usize| party.machines[place].game.as_ref().unwrap().state().incoming;
    assert!(incoming(1) > 0 && incoming(2) == 0 && incoming(3) > 0);
    [2, 1, 3].into_iter().for_each(|place| party.top_out(place));
    assert_eq!([0, 1, 2, 3].map(|place| party.winners(place)), [["0", "2"]; 4]);
    assert_eq!(standings(&party, 1), [(0, 1, 2), (1, 0, 0), (2, 1, 2), (3, 0, 0)]);
}

#[test]
fn a_chosen_target_takes_every_attack() {
    let mut party = playing(4, first_to(1));
    party.machines[1].game.as_mut().unwrap().aim(Some(Seat::Third));
    (party.machines[1].is_idle, party.machines[1].stamina) = (false, 100);
    party.wait(8000);
    let is_hit = |place: usize| party.machines[place].game.as_ref().unwrap().state().incoming > 0;
    assert_eq!([0, 1, 2, 3].map(is_hit), [false, false, false, true]);
}

#[test]
fn the_winner_stays_and_the_loser_goes_to_the_back_of_the_queue() {
    let mut party = Party::of(4, RoomTerms { format: Format::WinnerStays, ..first_to(1) });
    for (loser, line_up, waiting) in [(0, [1, 2], [3, 0]), (2, [1, 3], [0, 2])] {
        party.begin();
        party.top_out(loser);
        assert_eq!(
            (party.outlook(3).line_up, party.outlook(3).waiting),
            (line_up.into(), waiting.into())
        );
    }
    assert_eq!(standings(&party, 0)[0], (1, 2, 2));
}

#[test]
fn a_host_who_only_watches_starts_the_first_match_and_is_not_needed_for_the_next() {
    let mut party = Party::of(3, first_to(1));
    party.wish(0, Wish::Introduce(Introduction { watches: true, ..Introduction::default() }));
    let ready = |party: &mut Party| [1, 2].map(|place| party.wish(place, Wish::Ready(0)));
    ready(&mut party);
    party.wait(1000);
    assert_eq!(party.outlook(1).awaited, [0]);
    party.begin();
    party.top_out(1);
    ready(&mut party);
    party.wait(1000);
    assert_eq!((party.summary(0).status, party.summary(0).seats.len()), (Status::Playing, 2));
}

#[test]
fn a_name_is_one_short_line_of_text() {
    for (sent, shown) in
        [("<b>", "<b>"), (" a\n\u{202e}b ", "a b"), (&"x".repeat(10_000), &"x".repeat(16))]
    {
        let mut party = Party::of(2, first_to(1));
        let mut introduction = Introduction::default();
        introduction.name.0 = sent.into();
        party.wish(1, Wish::Introduce(introduction));
        party.wait(500);
        assert_eq!(party.outlook(0).roll.members[1].introduction.name.0, shown);
    }
}

#[test]
fn two_of_one_name_are_told_apart() {
    let mut party = Party::of(3, first_to(1));
    let introduction = Introduction { name: "x".repeat(16).into(), ..Introduction::default() };
    (0..3).for_each(|place| party.wish(place, Wish::Introduce(introduction.clone())));
    party.wait(500);
    let names = party.outlook(2).roll.members.into_iter().map(|it| it.introduction.name.0);
    assert!(names.eq(["xxxxxxxxxxxxxxxx", "xxxxxxxxxxxxx 2", "xxxxxxxxxxxxx 3"]));
}

#[test]
fn bots_neither_keep_people_waiting_in_a_round_nor_play_each_other_ahead_of_the_queue() {
    let mut party = Party::of(1, first_to(1));
    (0..3).for_each(|_| party.wish(0, Wish::AddBot { name: "Bot".into(), skill: 3 }));
    party.begin();
    party.top_out(0);
    party.wait(3000);
    assert_eq!(party.winners(0).len(), 1);
    party.wish(0, Wish::Terms(RoomTerms { format: Format::WinnerStays, ..first_to(1) }));
    party.begin();
    party.top_out(0);
    assert_eq!(party.outlook(0).line_up[1], 0);
}
