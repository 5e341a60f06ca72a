//! Replays: exact round trips, pasting, and texts that must be refused.

use crate::catalog::{Custom, Mode, Options, RuleSet};
use crate::engine::{Action, Gravity};
use crate::error::Code;
use crate::replay::{Entry, Position, Session, Target, seal, unseal};
use crate::state::State;
use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::{Value, json};

use super::properties::{handling, options, seeded};

#[derive(Clone, Debug)]
enum Deed {
    Apply(Entry),
    Wait(u64),
    Undo,
    Redo,
    Rewind(u64),
}

fn deeds() -> impl Strategy<Value = Vec<Deed>> {
    let step = (0..16usize).prop_map(|number| Entry::Step(Action::from_repr(number).unwrap()));
    let edit =
        "[IOT]{0,3}".prop_map(|queue| Entry::Edit(Position { queue, ..Position::default() }));
    let rare = prop_oneof![
        handling().prop_map(Entry::Handling),
        any::<bool>().prop_map(Entry::KeepCharge),
        (2..7usize).prop_map(|number| Entry::HoldTurn(Action::from_repr(number))),
        (0..5u32).prop_map(Entry::Garbage),
        (0..300u64).prop_map(Entry::Charge),
        (proptest::option::of(0..21u32), 1..4u32)
            .prop_map(|(level, revision)| Entry::TakeOver { level, revision }),
        edit,
    ];
    let deed = prop_oneof![
        30 => step.prop_map(Deed::Apply),
        20 => (0..900u64).prop_map(Deed::Wait),
        3 => rare.prop_map(Deed::Apply),
        2 => Just(Deed::Undo),
        2 => Just(Deed::Redo),
        1 => (0..3000u64).prop_map(Deed::Rewind),
    ];
    vec(deed, 0..300)
}

/// Refused deeds are part of the test: they must leave no trace.
fn perform(options: Options, deeds: &[Deed]) -> Session {
    let mut session = Session::new(options.into(), &mut ()).unwrap();
    for deed in deeds {
        match deed {
            Deed::Apply(entry) => _ = session.apply(entry, &mut ()),
            Deed::Wait(ms) => session.advance(*ms, &mut ()),
            Deed::Undo => _ = session.undo(),
            Deed::Redo => _ = session.redo(),
            Deed::Rewind(ms) => {
                session.seek(Target::Time(session.game().time_ms().saturating_sub(*ms)), &mut ())
            }
        }
    }
    session
}

/// A game of about `presses` presses and their releases, at a sprinter's pace, that never ends.
pub fn long_game(presses: usize) -> Session {
    use Action::*;
    let keys =
        [PressLeft, ReleaseLeft, RotateCw, HardDrop, PressRight, ReleaseRight, Hold, HardDrop];
    let mut session =
        Session::new(Options { mode: Mode::Zen, ..Options::default() }.into(), &mut ()).unwrap();
    for (index, action) in keys.into_iter().cycle().take(presses * 8 / 6).enumerate() {
        session.advance(40 + index as u64 * 37 % 300, &mut ());
        session.apply(&Entry::Step(action), &mut ()).unwrap();
    }
    session
}

fn refusal(text: &str) -> Code {
    Session::from_text(text).unwrap_err().code
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_game_round_trips(options in options(), deeds in deeds()) {
        let session = perform(options, &deeds);
        let copy = Session::from_text(&session.text()).unwrap();
        prop_assert_eq!((copy.game(), copy.mode()), (session.game(), session.mode()));
        prop_assert_eq!(copy.text(), session.text());
    }

    #[test]
    fn no_text_panics_the_decoder(text in "(FF)?\\PC{0,60}") {
        prop_assert!(Session::from_text(&text).is_err());
    }

    #[test]
    fn a_forged_body_is_refused_or_round_trips(
        options in options(), deeds in deeds(), changes in vec(any::<(usize, u8)>(), 1..4),
    ) {
        let mut body = unseal(&perform(options, &deeds).text()).unwrap();
        for (at, byte) in changes {
            let length = body.len();
            body[at % length] = byte;
        }
        if let Ok(forged) = Session::from_text(&seal(&body)) {
            let copy = Session::from_text(&forged.text()).unwrap();
            prop_assert_eq!(copy.game(), forged.game());
        }
    }
}

#[test]
fn a_second_viewing_a_seek_and_a_faster_speed_all_agree() {
    let played = long_game(9000);
    let length = played.game().time_ms();
    let mut viewer = Session::from_text(&played.text()).unwrap();
    let mut at_middle = Vec::new();
    for frame_ms in [16, 133, length] {
        viewer.seek(Target::Turn(0), &mut ());
        for ms in (0..length / 2).step_by(frame_ms as usize).chain([length / 2]) {
            viewer.seek(Target::Time(ms), &mut ());
        }
        at_middle.push(viewer.game().clone());
        assert_ne!(viewer.game(), played.game());
        viewer.seek(Target::Time(length), &mut ());
        assert_eq!(viewer.game(), played.game());
    }
    viewer.seek(Target::Time(length / 2), &mut ());
    assert!(at_middle.iter().all(|game| game == viewer.game()));
}

#[test]
fn a_sprint_fits_a_link() {
    assert!(long_game(350).text().len() < 1500);
}

#[test]
fn pasted_text_works_as_people_paste_it() {
    let session = long_game(60);
    let text = session.text();
    let wrapped =
        text.as_bytes().chunks(20).map(|line| str::from_utf8(line).unwrap()).collect::<Vec<_>>();
    let forms = [
        format!("https://example.com/a?b=c#replay={text}"),
        format!("\u{feff}  {text}\r\n"),
        format!("<https://example.com/#replay={text}>."),
        format!("\"{}\"", wrapped.join("\r\n ")),
        format!("FFS, look: https://example.com/#replay={text} can you beat it"),
        format!("FFS look at {text} and weep"),
        format!("https://example.com/#replay={text}?utm_source=chat&replay=1"),
        format!("https://example.com/%23replay%3D{text}%3E%22"),
        format!("#replay={}", wrapped.join("%0D%0A%20")),
        format!("On Monday, you wrote:\n> > {}\n\nNice one", wrapped.join("\n> > ")),
        format!("[mine](https://example.com/#replay={text}), **{text}**"),
    ];
    for form in forms {
        assert_eq!(Session::from_text(&form).unwrap().game(), session.game());
    }
}

#[test]
fn every_cut_and_every_altered_character_is_named_as_such() {
    let text = long_game(80).text();
    for at in 2..text.len() {
        assert_eq!(refusal(&text[..at]), Code::ReplayCut, "cut at {at}");
        for other in ["A", "z", "_"].into_iter().filter(|other| *other != &text[at..=at]) {
            let altered = format!("{}{other}{}", &text[..at], &text[at + 1..]);
            assert_eq!(refusal(&altered), Code::ReplayAltered, "{other} at {at}");
        }
    }
    assert_eq!([refusal(""), refusal("v115@vhAAgH")], [Code::NotAReplay; 2]);
}

#[test]
fn a_newer_format_or_rule_set_is_named_as_such() {
    // The format's version, the revision, the rule set and the mode.
    for (at, later) in [(0, 5), (1, 4), (2, 8), (3, 8), (3, 99)] {
        let mut body = unseal(&long_game(6).text()).unwrap();
        body[at] = later;
        assert_eq!(refusal(&seal(&body)), Code::ReplayNewer);
    }
}

#[test]
fn past_the_limits_a_replay_is_refused() {
    const HOUR: u64 = 3_600_000;
    let idle = |gravity, ms| {
        let custom = Custom { gravity: Some(gravity), lock_delay: Some(0), ..Custom::default() };
        let mut body =
            unseal(&perform(Options { mode: Mode::Zen, custom, ..Options::default() }, &[]).text())
                .unwrap();
        // Only in revision 1 does a zen game play on for ever.
        body[1] = 1;
        body.extend_from_slice(postcard::to_slice(&(ms << 5 | 22_u64), &mut [0; 10]).unwrap());
        Session::from_text(&seal(&body))
            .map(|session| session.game().time_ms())
            .map_err(|error| error.code)
    };
    assert_eq!(idle(Gravity::MsPerRow(1000), 72 * HOUR), Ok(72 * HOUR));
    assert_eq!(idle(Gravity::MsPerRow(1), HOUR), Ok(HOUR));
    assert_eq!(idle(Gravity::OFF, 1 << 53), Err(Code::ReplayAltered));
    assert_eq!(idle(Gravity::MsPerRow(1), 72 * HOUR), Err(Code::ReplayTooLong));
    assert_eq!(refusal(&"F".repeat(10_000_001)), Code::ReplayTooLong);
}

#[test]
fn a_zen_game_left_alone_comes_to_rest_and_its_replay_always_opens() {
    let (width, height, gravity) = (Some(16), Some(30), Some(Gravity::MsPerRow(1)));
    let custom = Custom { width, height, gravity, lock_delay: Some(0), ..Custom::default() };
    let mut session = perform(Options { mode: Mode::Zen, custom, ..Options::default() }, &[]);
    session.advance(1 << 40, &mut ());
    assert_eq!((session.game().tally().pieces, session.game().ms_until_change()), (500, None));
    // Each key lets two more pieces fall. That is the most work that a byte of tape can stand for.
    for action in [Action::PressLeft, Action::ReleaseLeft].repeat(100_000) {
        session.apply(&Entry::Step(action), &mut ()).unwrap();
        session.advance(100, &mut ());
    }
    assert!(session.game().tally().pieces > 400_000);
    session.advance(u64::MAX, &mut ());
    assert_eq!(Session::from_text(&session.text()).unwrap().game(), session.game());
}

#[test]
fn a_replay_names_revision_2_only_where_that_differs_and_goes_on_in_its_own() {
    let revision = |session: &Session| unseal(&session.text()).unwrap()[1];
    let classic = Options { rules: RuleSet::Classic, ..Options::default() };
    assert_eq!([Options::default(), classic.clone()].map(|it| revision(&perform(it, &[]))), [1, 2]);
    let mut body = unseal(&perform(classic, &[Deed::Wait(9000)]).text()).unwrap();
    body[1] = 1;
    let mut old = Session::from_text(&seal(&body)).unwrap();
    old.seek(Target::Time(0), &mut ());
    old.advance(1000, &mut ());
    assert_eq!(revision(&old), 1);
}

#[test]
fn every_released_replay_ends_in_its_recorded_state() {
    for line in include_str!("../../tests/data/replays.jsonl").lines() {
        let fixture: Value = serde_json::from_str(line).unwrap();
        let session = Session::from_text(fixture["replay"].as_str().unwrap()).unwrap();
        let state = super::table::as_recorded(json!(State::of(&session)), &fixture["state"]);
        assert_eq!(state, fixture["state"], "{}", fixture["name"]);
    }
}

#[test]
fn pages_that_are_kept_and_added_to_always_join_into_the_replay() {
    for seats in [1, 3] {
        let seats = [5, 3, 1][..seats].iter().map(|&skill| crate::Player::bot(skill)).collect();
        let setup = crate::Setup { seats, first_to: Some(9), ..crate::Setup::default() };
        let mut contest = crate::Match::from_setup(setup).unwrap();
        let mut kept = contest.replay_pages(0);
        for _ in 0..300 {
            contest.advance(1700);
            contest.next_round();
            let added = contest.replay_pages(kept.pages.len());
            assert!(
                contest.summary().seats.len() > 1
                    || added.pages.len() < 2 && added.rest.len() < 1100
            );
            kept.pages.extend(added.pages);
            kept.rest = added.rest;
            assert_eq!(kept.join().unwrap(), contest.replay());
        }
        assert!(kept.pages.len() > 3);
    }
}
