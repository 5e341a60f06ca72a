//! The exported `Tetris` in a real browser: `wasm-pack test --headless --chrome`.
#![cfg(target_arch = "wasm32")]

use fourfall::Action;
use fourfall::web::Tetris;
use js_sys::{JSON, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

wasm_bindgen_test_configure!(run_in_browser);

const WELL: [u8; 4] = [0x08, 0x0a, 0x1a, 0xff];
const YELLOW: [u8; 4] = [0xff, 0xd8, 0x4f, 0xff];

fn game(options: &str) -> Tetris {
    Tetris::new(&JSON::parse(options).unwrap()).unwrap()
}

fn step(tetris: &mut Tetris, action: Action) {
    tetris.step(&(action as u32).into()).unwrap();
}

fn get(value: &JsValue, path: &str) -> JsValue {
    path.split('.').fold(value.clone(), |value, key| Reflect::get(&value, &key.into()).unwrap())
}

fn json(value: &JsValue) -> String {
    JSON::stringify(value).unwrap().into()
}

fn context(width: u32, height: u32) -> CanvasRenderingContext2d {
    let document = web_sys::window().unwrap().document().unwrap();
    let canvas: HtmlCanvasElement = document.create_element("canvas").unwrap().unchecked_into();
    canvas.set_width(width);
    canvas.set_height(height);
    canvas.get_context("2d").unwrap().unwrap().unchecked_into()
}

/// Draws, and reads back the pixel in the middle of a cell.
fn colour_at(tetris: &mut Tetris, ctx: &CanvasRenderingContext2d, (x, y): (u8, u8)) -> Vec<u8> {
    tetris.draw(ctx).unwrap();
    let layout = tetris.layout(ctx).unwrap();
    let read = |path| get(&layout, path).as_f64().unwrap();
    // The middle of a block has a paler stud.
    let across = read("well.x") + (f64::from(x) + 0.2) * read("cell");
    let down = read("well.y") + read("well.height") - (f64::from(y) + 0.5) * read("cell");
    ctx.get_image_data(across.floor(), down.floor(), 1.0, 1.0).unwrap().data().0
}

#[wasm_bindgen_test]
fn a_dropped_piece_is_painted_where_it_lands() {
    let mut tetris = game(r#"{ "queue": "OI" }"#);
    for ctx in [context(640, 640), context(241, 517)] {
        assert_eq!(colour_at(&mut tetris, &ctx, (4, 19)), YELLOW);
        assert_eq!(colour_at(&mut tetris, &ctx, (3, 0)), WELL);
        assert_ne!(colour_at(&mut tetris, &ctx, (4, 0)), WELL, "the ghost shows");
    }
    step(&mut tetris, Action::Left);
    step(&mut tetris, Action::HardDrop);
    assert_eq!(colour_at(&mut tetris, &context(640, 640), (3, 0)), YELLOW);
    assert_eq!(tetris.score(), 38.0);
}

#[wasm_bindgen_test]
fn drawing_ignores_and_keeps_the_callers_state() {
    let (mut tetris, ctx) = (game(r#"{ "queue": "O" }"#), context(640, 640));
    ctx.scale(3.0, 3.0).unwrap();
    ctx.set_global_alpha(0.25);
    assert_eq!(colour_at(&mut tetris, &ctx, (4, 19)), YELLOW);
    assert_eq!(ctx.global_alpha(), 0.25);
}

#[wasm_bindgen_test]
fn five_o_pieces_make_a_perfect_clear() {
    let mut tetris = game(r#"{ "queue": "OOOOOI" }"#);
    for shifts in [-4_i32, -2, 0, 2, 4] {
        let side = if shifts < 0 { Action::Left } else { Action::Right };
        (0..shifts.abs()).for_each(|_| step(&mut tetris, side));
        step(&mut tetris, Action::HardDrop);
    }
    assert_eq!(tetris.score(), 5.0 * 38.0 + 300.0 + 1200.0);
    assert_eq!(colour_at(&mut tetris, &context(640, 640), (0, 0)), WELL);
}

#[wasm_bindgen_test]
fn a_game_left_alone_is_lost_and_a_clone_goes_its_own_way() {
    let mut tetris = Tetris::new(&JsValue::UNDEFINED).unwrap();
    let copy = tetris.duplicate();
    tetris.advance(&600_000.into()).unwrap();
    assert_eq!(get(&tetris.state().unwrap(), "status"), "lost");
    assert_eq!(tetris.ms_until_change(), f64::INFINITY);
    assert_eq!(get(&copy.state().unwrap(), "status"), "playing");
    assert_eq!(copy.ms_until_change(), 1000.0);
}

#[wasm_bindgen_test]
fn state_is_a_plain_object() {
    let expected = r#"{"status":"playing","lossReason":null,"rules":"modern","mode":"endless",
        "seed":7,"score":0,"lines":0,"level":1,"pieces":0,"timeMs":0,"width":10,"height":20,
        "board":["XI........"],
        "piece":{"kind":"T","rotation":0,"cells":[[3,19],[4,19],[4,20],[5,19]]},
        "hold":null,"canHold":true,"queue":"IOLJS","lastLock":null,"combo":0,"backToBack":false,
        "finesseFaults":0,"attack":0,"incoming":0,"opponent":null,"chain":0,"grade":null}"#;
    let tetris = game(r#"{ "seed": 7, "queue": "TIOLJS", "board": ["XI........"] }"#);
    assert_eq!(json(&tetris.state().unwrap()), expected.split_whitespace().collect::<String>());
}

#[wasm_bindgen_test]
fn events_come_once_in_order_and_stay_bounded() {
    let mut tetris = game(r#"{ "queue": "TO" }"#);
    step(&mut tetris, Action::Left);
    step(&mut tetris, Action::Hold);
    assert_eq!(
        json(&tetris.take_events().unwrap()),
        r#"[{"type":"spawn","kind":"T"},{"type":"move"},{"type":"hold"},{"type":"spawn","kind":"O"}]"#
    );
    assert_eq!(json(&tetris.take_events().unwrap()), "[]");
    (0..1000).for_each(|_| step(&mut tetris, Action::RotateCw));
    assert_eq!(get(&tetris.take_events().unwrap(), "length"), 256);
}

#[wasm_bindgen_test]
fn bad_calls_throw_and_leave_the_game_as_it_was() {
    let mut tetris = game("{}");
    let before = json(&tetris.state().unwrap());
    let code = |error: fourfall::Error| get(&error.into(), "code");
    let bad = [JsValue::UNDEFINED, JsValue::NULL, "1".into(), (-1).into(), 0.5.into()];
    for value in bad.iter().chain(&[f64::NAN.into(), f64::INFINITY.into(), true.into()]) {
        assert_eq!(code(tetris.step(value).unwrap_err()), "unknown-action");
        assert_eq!(code(tetris.advance(value).unwrap_err()), "invalid-time");
        assert_eq!(code(tetris.draw(value).unwrap_err()), "invalid-context");
    }
    assert_eq!(
        tetris.step(&16.into()).unwrap_err().message,
        "action must be an Action from 0 to 15, not 16."
    );
    assert_eq!(json(&tetris.state().unwrap()), before);
}

#[wasm_bindgen_test]
fn bad_options_say_what_is_allowed() {
    let cases = [
        ("[]", "options must be an object, not []."),
        (r#"{"seed":-1}"#, "seed must be a whole number from 0 to 4294967295, not -1."),
        (r#"{"level":"3"}"#, r#"level must be a whole number from 1 to 20, not "3"."#),
        (r#"{"rules":"glass","level":1}"#, "level must be 0, not 1."),
        (r#"{"board":"X"}"#, r#"board must be an array, not "X"."#),
        (r#"{"custom":{"hold":1}}"#, "hold must be true or false, not 1."),
        (
            r#"{"rules":"nes"}"#,
            r#"rules must be one of modern, classic, simple, steady, glass, pivot, league, master, not "nes"."#,
        ),
        (
            r#"{"handling":{"DAS":1}}"#,
            r#"A key of handling must be one of das, arr, dasCut, hardDropGuard, softDropFactor, keepCharge, not "DAS"."#,
        ),
    ];
    for (options, message) in cases {
        assert_eq!(Tetris::new(&JSON::parse(options).unwrap()).err().unwrap().message, message);
    }
}

#[wasm_bindgen_test]
fn every_released_replay_ends_in_its_recorded_state() {
    for line in include_str!("data/replays.jsonl").lines() {
        let fixture = JSON::parse(line).unwrap();
        let tetris = Tetris::from_replay(&get(&fixture, "replay")).unwrap();
        // The state has gained fields, at its end, since the first of these were recorded.
        let recorded = json(&get(&fixture, "state"));
        let now = json(&tetris.state().unwrap());
        assert!(
            now == recorded || now.starts_with(&format!("{},", &recorded[..recorded.len() - 1])),
            "{now}"
        );
    }
}

#[wasm_bindgen_test]
fn the_bots_actions_cross_into_javascript_as_numbers() {
    let mut tetris = game(r#"{ "queue": "O", "custom": { "hold": false } }"#);
    let placements = js_sys::Array::from(&tetris.placements().unwrap());
    assert_eq!(placements.length(), 9);
    assert_eq!(
        json(&placements.get(3)),
        r#"{"cells":[[3,0],[3,1],[4,0],[4,1]],"spin":"none","actions":[1,4]}"#
    );
    js_sys::Array::from(&tetris.suggest().unwrap())
        .iter()
        .for_each(|action| tetris.step(&action).unwrap());
    assert_eq!(get(&tetris.state().unwrap(), "pieces"), 1);
}

#[wasm_bindgen_test]
fn painting_only_what_changed_gives_the_same_picture() {
    let pixels = |ctx: &CanvasRenderingContext2d| {
        ctx.get_image_data(0.0, 0.0, 500.0, 500.0).unwrap().data().0
    };
    for width in [500, 280] {
        let mut tetris =
            game(r#"{ "mode": "zen", "seed": 1, "level": 5, "custom": { "width": 4 } }"#);
        let (patched, whole) = (context(width, 500), context(width, 500));
        for turn in 0..300_u32 {
            tetris.step(&(turn * turn / 7 % 16).into()).unwrap();
            tetris.advance(&(turn % 90).into()).unwrap();
            tetris.redraw(&patched).unwrap();
            tetris.duplicate().draw(&whole).unwrap();
            // A clip that cuts a rounded corner changes its smoothing, a little, in a few pixels.
            let errors: Vec<_> = pixels(&patched)
                .iter()
                .zip(pixels(&whole))
                .map(|(a, b)| a.abs_diff(b))
                .filter(|&error| error > 2)
                .collect();
            assert!(
                errors.len() < 100 && errors.iter().all(|&error| error < 16),
                "at turn {turn}: {errors:?}"
            );
        }
        assert!(get(&tetris.state().unwrap(), "lines").as_f64() > Some(0.0));
    }
}

#[wasm_bindgen_test]
fn two_linked_games_see_each_other_and_agree_on_the_winner() {
    let options = r#"{ "mode": "versus", "seed": 1 }"#;
    let [mut here, mut there] = [game(options), game(options)];
    for tetris in [&mut here, &mut there] {
        tetris.link(&JSON::parse(options).unwrap()).unwrap();
    }
    (0..30).for_each(|_| step(&mut here, Action::HardDrop));
    there.hear(&Uint8Array::from(&here.tell()[..])).unwrap();
    here.hear(&Uint8Array::from(&there.tell()[..])).unwrap();
    assert_eq!(
        json(&get(&there.state().unwrap(), "opponent.board")),
        json(&get(&here.state().unwrap(), "board"))
    );
    assert_eq!(get(&here.scoreboard().unwrap(), "winner"), "second");
    assert_eq!(get(&there.scoreboard().unwrap(), "winner"), "first");
}
