//! Classic rules against a frame-exact model of the console. `docs/development.md` describes the cases.

use crate::catalog::{Options, RuleSet};
use crate::engine::{Action, Event};
use crate::replay::{Entry, Session};
use serde_json::{Value, json};

const HELD: [(char, Action, Action); 3] = [
    ('D', Action::PressDown, Action::ReleaseDown),
    ('L', Action::PressLeft, Action::ReleaseLeft),
    ('R', Action::PressRight, Action::ReleaseRight),
];

/// What a player's keys send when the buttons that are down change from `before` to `now`.
fn actions(before: &str, now: &str) -> Vec<Action> {
    let is_new = |button| now.contains(button) && !before.contains(button);
    let releases = [HELD[1], HELD[2], HELD[0]]
        .into_iter()
        .filter(|it| before.contains(it.0) && !now.contains(it.0));
    let presses = HELD.into_iter().filter(|it| is_new(it.0));
    let turn =
        [('A', Action::RotateCw), ('B', Action::RotateCcw)].into_iter().find(|it| is_new(it.0));
    releases.map(|it| it.2).chain(presses.map(|it| it.1)).chain(turn.map(|it| it.1)).collect()
}

/// The locks and the frame of the loss, as the cases give them.
fn play(case: &Value) -> Value {
    let options = json!({ "level": case["level"], "board": case["board"], "queue": case["queue"] });
    let options = Options { rules: RuleSet::Classic, ..serde_json::from_value(options).unwrap() };
    let mut session = Session::new(options.into(), &mut ()).unwrap();
    let runs = case["keys"].as_str().unwrap().split(' ').map(|run| run.split_once(':').unwrap());
    let frames = runs.flat_map(|(count, buttons)| vec![buttons; count.parse().unwrap()]);
    let (mut before, mut locks, mut lost) = ("", Vec::<Value>::new(), None);
    for (frame, buttons) in (1_u64..).zip(frames) {
        let events = &mut Vec::new();
        let due_ms = (frame * 10_000_000).div_ceil(600_988);
        session.advance(due_ms - 1 - session.game().time_ms(), events);
        for action in actions(std::mem::replace(&mut before, buttons), buttons) {
            session.apply(&Entry::Step(action), events).unwrap();
        }
        session.advance(1, events);
        let (tally, level) = (session.game().tally(), session.game().level());
        for event in events {
            match event {
                Event::Lock(lock) => {
                    let cells = lock.cells.map(|(x, y)| format!("{x},{y}")).join(" ");
                    locks.push(json!([frame, cells, tally.score, tally.lines, level, null]));
                }
                Event::Spawn { .. } => locks.last_mut().unwrap()[5] = frame.into(),
                Event::End { .. } => lost = Some(frame),
                _ => {}
            }
        }
    }
    assert_eq!(Session::from_text(&session.text()).unwrap().game(), session.game());
    json!([locks, lost])
}

#[test]
fn every_case_agrees_with_the_console() {
    let text = include_str!("../../tests/data/nes-cases.jsonl");
    let cases: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(cases.len(), 201);
    for case in cases {
        assert_eq!(play(&case), json!([case["locks"], case["lost"]]), "{}", case["id"]);
    }
}
