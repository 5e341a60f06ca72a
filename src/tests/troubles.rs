//! A thousand seeded matches of 2 to 8, with lag, cuts, sleep and leavers.

use std::collections::BTreeMap;
use std::ops::Range;

use super::party::{Party, winners_of};
use crate::room::{Format, RoomTerms, Wish};
use crate::{Match, RuleSet, Seat, Status};

#[derive(Debug, Default)]
struct Counts {
    won: u32,
    no_result: u32,
    rows: u32,
}

/// Rows that were sent have come to one well, where they were cancelled, have risen or are waiting.
fn check_rows(party: &Party, place: usize) -> u32 {
    let Some((record, attacks)) = party.machines[place].room.record() else { return 0 };
    let seats = || Seat::each(record.wells());
    let arrived =
        seats().map(|(seat, well)| well.game().tally().sent * record.player(seat).attack / 100);
    let rows: u32 = attacks.iter().flatten().sum();
    assert_eq!(arrived.sum::<u32>(), rows);
    for (seat, well) in seats() {
        let (state, tally) = (record.state(seat), well.game().tally());
        assert!(well.rows_taken() <= attacks[seat as usize].iter().sum());
        if state.status == Status::Playing && party.terms.rules == RuleSet::Modern {
            let cells = state.board.concat().replace('.', "").len() as u32;
            let risen = (cells + 10 * state.lines - 4 * state.pieces) / 9;
            assert_eq!(well.rows_taken(), tally.attack - tally.sent + risen + state.incoming);
        }
    }
    let own = seats().find(|&(seat, _)| record.player(seat).name == place.to_string());
    let well = party.machines[place].game.as_ref().unwrap().session();
    if let Some((seat, _)) = own.filter(|_| well.game().outcome().is_none() && !record.is_over()) {
        assert_eq!(well.rows_taken(), attacks[seat as usize].iter().sum::<u32>());
    }
    rows
}

fn play(seed: u32, counts: &mut Counts) {
    let (people, rules) =
        (2 + seed as usize % 7, [RuleSet::Modern, RuleSet::League][seed as usize / 7 % 2]);
    let format = if seed.is_multiple_of(5) { Format::Teams } else { Format::All };
    let mut party =
        Party::new(seed, RoomTerms { rules, first_to: 1 + u32::from(people < 5), format });
    for _ in 0..people {
        party.arrive();
    }
    party.lag_ms = party.roll(501);
    party.wait(4000);
    party.wish(
        0,
        Wish::Adjust { id: 1, attack: [100, 75, 50][seed as usize % 3], team: 1, skill: None },
    );
    party.wish(0, Wish::Adjust { id: 0, attack: 100, team: 0, skill: None });
    party.wait(1000);
    party.begin();
    for place in 0..people {
        (party.machines[place].is_idle, party.machines[place].stamina) = (false, party.roll(40));
    }
    // Each trouble comes in a quarter of the matches, alone and with the others.
    let mut moment =
        || (party.roll(4) == 0).then(|| (party.roll(90), party.roll(people as u32) as usize));
    let [cut, sleep, give_up, leave] = std::array::from_fn(|_| moment());
    let mended = cut.map(|(at, place)| (at + party.roll(300), place));
    for tick in 0..3000 {
        let present = party.present();
        let at = |trouble: Option<(u32, usize)>| {
            trouble.filter(|it| it.0 == tick && present.contains(&it.1)).map(|it| it.1)
        };
        if let Some(place) = at(cut) {
            party.cut(place);
        }
        if let Some(place) = at(mended) {
            party.reconnect(place);
        }
        if let Some(place) = at(give_up) {
            party.wish(place, Wish::GiveUp);
        }
        if let Some(place) = at(sleep) {
            // Most pages are hidden just before they sleep.
            party.machines[place].room.set_hidden(!seed.is_multiple_of(3));
            party.tick();
            party.machines[place].room.set_hidden(false);
            let ms = party.roll(20_000);
            party.suspend(place, ms.into());
        }
        if let Some(place) = at(leave) {
            party.leave(place);
        }
        party.tick();
        if tick % 10 == 0 {
            let outlooks =
                Vec::from_iter(party.present().into_iter().map(|it| (it, party.outlook(it))));
            for (place, outlook) in &outlooks {
                counts.rows += check_rows(&party, *place) * u32::from(*place == 0);
                if outlook.can_go_on && outlook.bout.as_ref().is_some_and(|it| !it.is_over) {
                    party.wish(*place, Wish::GoOn);
                }
            }
            let is_settled = mended.is_none_or(|(at, _)| tick > at + 30);
            if is_settled && outlooks.iter().all(|(_, it)| it.bout.as_ref().unwrap().is_over) {
                break;
            }
        }
    }
    let mut results = BTreeMap::new();
    for (place, machine) in party.machines.iter().enumerate() {
        let [(_, kept)] = Vec::from_iter(&machine.kept)[..] else {
            panic!("seed {seed}: {place} kept nothing")
        };
        let replay = Match::from_replay(&machine.game.as_ref().unwrap().replay()).unwrap();
        assert_eq!(&replay.summary().seats, &kept.seats, "seed {seed}");
        results.insert(place, (winners_of(kept), kept.seats[0].forfeit));
    }
    let decided = Vec::from_iter(results.values().map(|it| &it.0).filter(|it| !it.is_empty()));
    assert!(decided.windows(2).all(|pair| pair[0] == pair[1]), "seed {seed}: {results:?}");
    for (place, _) in
        results.iter().filter(|(_, it)| it.1 == Some(crate::Cause::Left) && it.0.is_empty())
    {
        assert!(
            decided.iter().all(|it| !it.contains(&place.to_string())),
            "seed {seed}: {results:?}"
        );
    }
    let is_calm = [cut, sleep, give_up, leave] == [None; 4];
    assert!(!is_calm || decided.len() == people, "seed {seed}: {results:?}");
    counts.won += decided.len() as u32;
    counts.no_result += (people - decided.len()) as u32;
}

fn no_results_contradict_and_no_row_is_lost_or_doubled(seeds: Range<u32>) {
    let mut counts = Counts::default();
    seeds.for_each(|seed| play(seed, &mut counts));
    // Each kind of case did come up.
    println!("{counts:?}");
    assert!(counts.won > 1500 && counts.no_result > 50 && counts.rows > 1000);
}

#[test]
fn in_500_troubled_matches_no_results_contradict_and_no_row_is_lost_or_doubled() {
    no_results_contradict_and_no_row_is_lost_or_doubled(0..500);
}

#[test]
fn nor_in_500_more() {
    no_results_contradict_and_no_row_is_lost_or_doubled(500..1000);
}
