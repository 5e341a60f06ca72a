//! What a room does when one of its machines is cut off, sleeps, leaves or breaks the rules.

use super::party::Party;
use super::rooms::{first_to, playing};
use crate::room::{Format, Presence, RoomTerms, Wish};
use crate::{Action, Cause, Status};

const NO_RESULT: [&str; 0] = [];

fn hosts(party: &Party) -> Vec<u32> {
    party.present().into_iter().map(|place| party.outlook(place).roll.host).collect()
}

#[test]
fn a_cut_between_two_leaves_both_with_no_result_and_then_they_meet_again() {
    let mut party = playing(2, first_to(1));
    party.cut(1);
    party.wait(11_000);
    assert_eq!([party.winners(0), party.winners(1)], [NO_RESULT; 2]);
    party.reconnect(1);
    party.wait(2000);
    party.begin();
    party.top_out(0);
    assert_eq!([party.winners(0), party.winners(1)], [["1"]; 2]);
}

#[test]
fn one_of_three_who_is_cut_off_loses_the_round_and_plays_the_next() {
    let mut party = playing(3, first_to(2));
    party.cut(2);
    party.wait(11_000);
    assert_eq!(party.winners(2), NO_RESULT);
    party.top_out(1);
    party.wait(5000);
    assert_eq!((party.outlook(1).awaited, party.outlook(1).bout.unwrap().round), (vec![2], 0));
    party.reconnect(2);
    party.wait(3000);
    [1, 2].into_iter().for_each(|place| party.top_out(place));
    assert_eq!([0, 1, 2].map(|place| party.winners(place)), [["0"]; 3]);
}

#[test]
fn between_rounds_the_room_waits_for_a_sleeping_guest_or_host_and_says_for_whom() {
    for sleeper in [0, 1] {
        let mut party = playing(2, first_to(2));
        party.top_out(1);
        party.suspend(sleeper, 40_000);
        party.wait(15_000);
        let outlook = party.outlook(1 - sleeper);
        assert_eq!((outlook.awaited, outlook.can_go_on), (vec![sleeper as u32], false));
        party.wait(28_000);
        party.top_out(1);
        assert_eq!([party.winners(0), party.winners(1)], [["0"]; 2]);
    }
}

#[test]
fn after_a_long_wait_the_others_may_go_on_without_one_who_is_away() {
    let mut party = playing(3, first_to(2));
    [1, 2].into_iter().for_each(|place| party.top_out(place));
    party.machines[2].room.set_hidden(true);
    party.wait(5000);
    party.wish(1, Wish::GoOn);
    party.wait(16_000);
    assert_eq!((party.outlook(1).awaited, party.outlook(1).can_go_on), (vec![2], true));
    party.wish(1, Wish::GoOn);
    party.wait(1000);
    party.top_out(1);
    assert_eq!(party.winners(2), ["0"]);
    assert_eq!(party.summary(2).seats[0].forfeit, Some(Cause::Silent));
}

#[test]
fn a_match_does_not_begin_for_one_who_is_in_another_app() {
    let mut party = Party::of(3, first_to(1));
    party.wish(2, Wish::Ready(0));
    party.wait(500);
    party.suspend(2, 20_000);
    party.wait(5000);
    party.begin();
    let outlook = party.outlook(0);
    assert_eq!((outlook.bout, outlook.awaited, outlook.can_go_on), (None, vec![2], true));
    party.wish(0, Wish::GoOn);
    party.wait(500);
    assert_eq!(party.summary(1).seats.len(), 2);
}

#[test]
fn one_who_found_the_room_full_comes_in_when_a_place_is_free() {
    let mut party = Party::of(17, first_to(1));
    party.wait(60_000);
    let shut_out = (0..17).find(|&place| party.outlook(place).is_full).unwrap();
    party.leave(if shut_out == 5 { 6 } else { 5 });
    party.wait(2000);
    assert_eq!((party.outlook(shut_out).is_full, hosts(&party)), (false, vec![0; 16]));
}

#[test]
fn friends_who_come_while_the_host_is_away_all_end_up_in_one_room() {
    for has_played in [false, true] {
        let mut party = Party::of(4, first_to(1));
        party.cut(0);
        party.wait(15_000);
        assert_eq!(hosts(&party), [0, 1, 1, 1]);
        if has_played {
            party.begin();
            party.wish(1, Wish::GoOn);
            party.wait(500);
            [1, 2].into_iter().for_each(|place| party.top_out(place));
        }
        party.reconnect(0);
        party.wait(4000);
        assert_eq!((hosts(&party), party.outlook(3).leader), (vec![1; 4], 0));
        assert_eq!(party.outlook(3).line_up.len(), 4);
    }
}

#[test]
fn after_a_reload_in_a_round_both_hold_the_match() {
    for leaver in [0, 1] {
        let mut party = playing(2, first_to(3));
        party.leave(leaver);
        party.wait(1000);
        let again = party.arrive_as(leaver as u32);
        party.wait(3000);
        let stayer = (1 - leaver).to_string();
        assert_eq!([party.winners(1 - leaver), party.winners(again)], [[stayer.as_str()]; 2]);
        assert_eq!(party.machines[again].kept.len(), 1);
    }
}

#[test]
fn two_guests_who_reach_only_the_host_play() {
    let mut party = Party::of(3, first_to(1));
    party.cut_between(1, 2);
    party.begin();
    [0, 1].into_iter().for_each(|place| party.top_out(place));
    assert_eq!([0, 1, 2].map(|place| party.winners(place)), [["2"]; 3]);
}

#[test]
fn whoever_leaves_in_a_round_the_others_play_it_out_and_then_another_match() {
    for leaver in 0..4 {
        let mut party = Party::of(4, first_to(1));
        party.wish(0, Wish::AddBot { name: "Bot".into(), skill: 1 });
        party.wait(500);
        party.begin();
        party.lag_ms = 400;
        party.wait(3000);
        party.leave(leaver);
        party.wait(15_000);
        let stayers = party.present();
        let bot = party.summary(stayers[2]).seats.into_iter().find(|it| it.player.skill.is_some());
        assert!(bot.unwrap().totals.pieces > 4, "the bot has played on");
        stayers.iter().for_each(|&place| party.top_out(place));
        assert!(stayers.iter().all(|&place| party.winners(place) == ["Bot"]));
        party.begin();
        assert_eq!(party.summary(stayers[1]).status, Status::Playing);
    }
}

#[test]
fn a_flood_a_long_message_or_nonsense_costs_only_its_sender_their_seat() {
    let hello = |party: &mut Party| {
        party.machines[2].room.set_hidden(false);
        party.machines[2].room.take_letters().pop().unwrap().bytes
    };
    for (bytes, times, cause) in [
        (None, 700, Cause::Flood),
        (Some(vec![0; 16_001]), 1, Cause::Flood),
        (Some(vec![99]), 1, Cause::Invalid),
    ] {
        let mut party = playing(3, first_to(1));
        let bytes = bytes.unwrap_or_else(|| hello(&mut party));
        assert!(!(0..times).all(|_| party.machines[0].room.receive("2", &bytes)));
        party.cut(2);
        party.top_out(0);
        assert_eq!(party.winners(1), ["1"]);
        assert_eq!(party.summary(0).seats[2].forfeit, Some(cause));
        assert_eq!(party.outlook(1).roll.members[2].presence, Presence::Gone);
    }
}

#[test]
fn a_well_that_differs_from_its_copy_costs_only_that_seat() {
    let mut party = playing(3, first_to(1));
    party.machines[2].game.as_mut().unwrap().step(Action::HardDrop);
    let machine = &mut party.machines[2];
    machine.room.sync(machine.game.as_mut().unwrap());
    let mut bytes = machine.room.take_letters().remove(0).bytes;
    // The last byte is the drop, and now it is a shift.
    *bytes.last_mut().unwrap() ^= Action::HardDrop as u8 ^ Action::Left as u8;
    assert!(party.machines[0].room.receive("2", &bytes));
    party.top_out(0);
    assert_eq!([1, 2].map(|place| party.winners(place)), [["1"]; 2]);
    assert_eq!(party.summary(2).seats[0].forfeit, Some(Cause::Mismatch));
}

#[test]
fn a_host_who_goes_to_another_app_hands_the_match_on_and_still_sets_the_terms() {
    let mut party = Party::of(3, first_to(1));
    party.wish(0, Wish::AddBot { name: "Bot".into(), skill: 1 });
    party.wait(500);
    party.begin();
    party.machines[0].room.set_hidden(true);
    party.tick();
    party.suspend(0, 15_000);
    party.wait(16_000);
    party.machines[0].room.set_hidden(false);
    [1, 2].into_iter().for_each(|place| party.top_out(place));
    assert_eq!([0, 1, 2].map(|place| party.winners(place)), [["Bot"]; 3]);
    party.wish(1, Wish::Terms(first_to(3)));
    party.wish(0, Wish::Terms(first_to(5)));
    party.wait(500);
    assert_eq!((hosts(&party), party.outlook(2).roll.terms), (vec![1; 3], first_to(5)));
}

#[test]
fn a_reload_by_the_owner_before_the_first_match_keeps_the_bots_and_the_terms() {
    for people in [2, 3] {
        let (mut party, terms) =
            (Party::of(people, first_to(1)), RoomTerms { format: Format::Teams, ..first_to(3) });
        party.wish(0, Wish::Terms(terms));
        party.wish(0, Wish::AddBot { name: "Bot".into(), skill: 1 });
        party.leave(0);
        party.wait(1000);
        let again = party.arrive_as(0);
        party.wait(3000);
        let outlook = party.outlook(again);
        assert_eq!(
            (outlook.roll.terms, outlook.line_up.len(), outlook.leader),
            (terms, people + 1, 0)
        );
    }
}

#[test]
fn the_queue_plays_on_while_its_owner_sleeps_and_no_match_begins_on_old_readies() {
    for is_hidden in [true, false] {
        let mut party = playing(3, RoomTerms { format: Format::WinnerStays, ..first_to(1) });
        party.top_out(0);
        party.machines[0].room.set_hidden(is_hidden);
        party.tick();
        party.suspend(0, 30_000);
        party.wait(2000);
        party.begin();
        assert_eq!(party.summary(1).status == Status::Playing, is_hidden);
        party.top_out(2);
        party.wait(40_000);
        assert!(
            party.machines.iter().flat_map(|it| it.kept.values()).all(|it| it.winner.is_some())
        );
    }
}

#[test]
fn a_copied_tab_becomes_a_player_of_its_own() {
    let mut party = Party::of(2, first_to(1));
    let copy = party.arrive_as(1);
    party.wait(3000);
    assert_eq!(party.outlook(0).line_up, [0, 1, party.outlook(copy).id]);
}
