//! TETR.IO files. The totals and the `boards` in those of `tests/data/tetrio` are halp1/triangle's.

use serde_json::{Value, json};

use crate::import::import;
use crate::{
    Action, Attack, Code, Error, Event, Handling, Mode, Seat, SoftDrop, Status, Tetris,
    import_replay,
};

const LEAGUE: &str = include_str!("../../tests/data/tetrio/league.ttrm");
const ROOM: &str = include_str!("../../tests/data/tetrio/room.ttrm");
const MESSY: &str = include_str!("../../tests/data/tetrio/messy.ttrm");
const SPRINT: &str = include_str!("../../tests/data/tetrio/sprint.ttr");
const FIRST_WELL: &str = "/replay/rounds/0/0/replay";

fn opened(text: &str) -> Tetris {
    Tetris::from_replay(&import_replay(text).unwrap()).unwrap()
}

fn changed(pointer: &str, key: &str, value: Value) -> String {
    let mut file: Value = serde_json::from_str(ROOM).unwrap();
    file.pointer_mut(pointer).unwrap()[key] = value;
    file.to_string()
}

fn refusal(text: &str) -> Error {
    import_replay(text).unwrap_err()
}

#[test]
fn every_round_ends_with_the_files_own_totals_and_board() {
    for text in [LEAGUE, ROOM, MESSY] {
        let (file, mut tetris): (Value, _) = (serde_json::from_str(text).unwrap(), opened(text));
        for (round, players) in file["replay"]["rounds"].as_array().unwrap().iter().enumerate() {
            tetris.seek_round(round as u32);
            for (seat, name) in Seat::each(["Ash", "Birch"]) {
                let player = players.as_array().unwrap().iter().find(|it| it["username"] == name);
                let results = &player.unwrap()["replay"]["results"];
                let (state, stats) = (tetris.seat_state(seat).unwrap(), &results["stats"]);
                assert_eq!(
                    json!([state.pieces, state.lines, state.attack]),
                    json!([stats["piecesplaced"], stats["lines"], stats["garbage"]["attack"]])
                );
                assert_eq!(json!(state.board), file["boards"][round][seat as usize]);
                assert_eq!(state.status == Status::Won, results["gameoverreason"] == "winner");
            }
        }
    }
}

#[test]
fn a_player_keeps_one_seat_and_the_match_has_its_winner() {
    let summary = opened(LEAGUE).summary();
    let seats: Vec<_> = summary.seats.iter().map(|it| (it.player.name.as_str(), it.wins)).collect();
    assert_eq!(seats, [("Ash", 2), ("Birch", 1)]);
    assert_eq!((summary.mode, summary.winner), (Mode::Imported, Some(0)));
}

#[test]
fn each_hard_drop_comes_at_its_own_time() {
    let file: Value = serde_json::from_str(SPRINT).unwrap();
    let events = file["replay"]["events"].as_array().unwrap();
    let drop = events.iter().find(|it| it["data"]["key"] == "hardDrop").unwrap();
    let frames = drop["frame"].as_f64().unwrap() + drop["data"]["subframe"].as_f64().unwrap();
    let ms = (frames * 1000.0 / 60.0).round() as u64;
    let mut tetris = opened(SPRINT);
    assert_eq!((tetris.state().status, tetris.state().lines), (Status::Won, 6));
    tetris.seek(ms - 1);
    assert_eq!(tetris.state().pieces, 0);
    tetris.seek(ms);
    assert!(tetris.take_events().iter().any(|event| matches!(event, Event::Lock(_))));
}

#[test]
fn either_seat_can_be_taken_over_under_the_files_rules() {
    let mut tetris = opened(ROOM);
    tetris.take_seat(Seat::Second);
    assert_eq!(tetris.summary().winner, Some(1));
    tetris.seek_pieces(-30);
    let before = tetris.state();
    tetris.practise(None).unwrap();
    assert_eq!((tetris.state().board, tetris.rules().attack), (before.board, Some(Attack::Levels)));
    tetris.step(Action::HardDrop);
    assert_eq!(Tetris::from_replay(&tetris.replay()).unwrap().state().pieces, 31);
}

#[test]
fn the_handling_comes_in_milliseconds() {
    let frames =
        json!({ "das": 7.1, "arr": 0.5, "dcd": 1, "sdf": 41, "safelock": false, "cancel": true });
    let totals = json!({ "piecesplaced": 0, "lines": 0, "garbage": { "attack": 0 } });
    let options = json!({ "version": 19, "seed": 1, "handling": frames });
    let replay = json!({ "options": options, "events": [], "results": { "stats": totals } });
    let file = json!({ "version": 1, "replay": replay });
    let (soft_drop_factor, keep_charge) = (SoftDrop::Instant, false);
    assert_eq!(
        import(&file.to_string()).unwrap().handlings,
        [Handling {
            das: 118,
            arr: 8,
            das_cut: 17,
            hard_drop_guard: 0,
            soft_drop_factor,
            keep_charge
        }]
    );
}

#[test]
fn a_file_that_an_editor_has_saved_gives_the_same_replay() {
    let pretty = serde_json::to_string_pretty(&serde_json::from_str::<Value>(ROOM).unwrap());
    let saved = format!("\u{feff}{}\r\n", pretty.unwrap().replace('\n', "\r\n"));
    assert_eq!(import_replay(&saved), import_replay(ROOM));
}

#[test]
fn a_round_that_differs_is_named_with_its_player() {
    let error = refusal(&changed(&format!("{FIRST_WELL}/results/stats"), "lines", json!(23)));
    assert_eq!(error.code, Code::ImportDiffers);
    assert_eq!(error.key(), Some(("refusal.importDiffers", "1 (Ash, lines: 22 ≠ 23)")));
}

#[test]
fn an_unknown_version_or_rule_is_named() {
    let options = format!("{FIRST_WELL}/options");
    let cases = [
        (changed("", "version", json!(2)), "2"),
        (changed(&options, "version", json!(20)), "20"),
        (r#"{"endcontext":{},"data":{"events":[{"options":{"version":15}}]}}"#.into(), "15"),
        (changed(&options, "kickset", json!("ARS")), "kickset = \"ARS\""),
        (changed(&options, "usebombs", json!(true)), "usebombs = true"),
        (changed(&options, "boardwidth", json!(4)), "boardwidth = 4"),
        (changed(&options, "g", json!(-1)), "g = -1"),
    ];
    for (text, detail) in cases {
        let error = refusal(&text);
        assert_eq!((error.code, error.key().unwrap().1), (Code::ImportUnsupported, detail));
    }
}

#[test]
fn a_file_that_is_foreign_cut_or_past_a_limit_says_so() {
    let far = json!([{ "frame": 4_000_000_000_u32, "type": "end", "data": {} }]);
    assert_eq!(refusal("{}").code, Code::NotAReplay);
    assert_eq!(refusal("").code, Code::NotAReplay);
    assert_eq!(refusal(&ROOM[..5000]).code, Code::ReplayCut);
    assert_eq!(refusal(&changed("/replay", "rounds", json!([]))).code, Code::ReplayAltered);
    assert_eq!(refusal(&changed(FIRST_WELL, "events", far)).code, Code::ReplayTooLong);
    assert_eq!(refusal(&" ".repeat(50_000_001)).code, Code::ReplayTooLong);
}

#[test]
fn only_an_imported_tape_may_dictate_a_lock() {
    let mut body = crate::replay::unseal(&import_replay(SPRINT).unwrap()).unwrap();
    let mode = &mut body[3];
    assert_eq!(*mode, Mode::Imported as u8);
    *mode = Mode::Sprint as u8;
    let error = Tetris::from_replay(&crate::replay::seal(&body)).unwrap_err();
    assert_eq!(error.code, Code::ReplayAltered);
}

#[test]
fn an_imported_replay_that_was_stored_opens_as_it_did() {
    for line in include_str!("../../tests/data/imports.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let state = Tetris::from_replay(case["replay"].as_str().unwrap()).unwrap().state();
        assert_eq!(json!([state.board, state.attack, state.time_ms]), case["end"]);
    }
}
