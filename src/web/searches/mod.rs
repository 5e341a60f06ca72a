//! The long searches and the importer, which the page leaves to a worker.
//!
//! The page's own build of the engine is made without them, so that a first game waits for less.

mod advice;
mod programs;
mod protocol;
mod sliced;

use wasm_bindgen::prelude::*;

use super::convert::{self, Returned, to_js};
use super::reader::read;
use crate::catalog::limits::SEED;
use crate::error::Result;
use crate::study::{self, LEVELS, LINES, Puzzle};

/// The release, such as "1.2.3".
#[wasm_bindgen]
pub fn version() -> String {
    env!("CARGO_PKG_VERSION").into()
}

/// One way to clear exactly the lowest `lines` rows: the actions for each piece. Null if there is none.
#[wasm_bindgen(js_name = perfectClear, unchecked_return_type = "Action[][] | null")]
pub fn perfect_clear(
    #[wasm_bindgen(unchecked_param_type = "PerfectClearRequest")] request: &JsValue,
) -> Returned {
    to_js(&study::perfect_clear(&read("request", request, &[LINES])?)?)
}

/// How many of a pattern's queues can clear exactly the lowest `lines` rows.
#[wasm_bindgen(js_name = perfectClearOdds, unchecked_return_type = "Odds")]
pub fn perfect_clear_odds(
    #[wasm_bindgen(unchecked_param_type = "OddsRequest")] request: &JsValue,
) -> Returned {
    to_js(&study::perfect_clear_odds(&read("request", request, &[LINES])?)?)
}

/// The queues that `perfectClearOdds` does not count as solved, in the pattern's order.
#[wasm_bindgen(js_name = failingQueues, unchecked_return_type = "string[]")]
pub fn failing_queues(
    #[wasm_bindgen(unchecked_param_type = "OddsRequest")] request: &JsValue,
) -> Returned {
    to_js(&study::failing_queues(&read("request", request, &[LINES])?)?)
}

/// A puzzle that can be solved, at a level from 1 to 8. The same arguments give the same one.
#[wasm_bindgen(js_name = generatePuzzle, unchecked_return_type = "Puzzle")]
pub fn generate_puzzle(
    #[wasm_bindgen(unchecked_param_type = "PuzzleKind")] kind: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] level: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] seed: &JsValue,
) -> Returned {
    let level = convert::number(level, &LEVELS)?;
    let seed = convert::number(seed, &SEED)?;
    to_js(&Puzzle::generate(read("kind", kind, &[])?, level, seed)?)
}

/// A fresh bag, and a shape to build from it: the one given, or else its mirror image.
#[wasm_bindgen(js_name = openerPuzzle, unchecked_return_type = "Puzzle")]
pub fn opener_puzzle(
    #[wasm_bindgen(unchecked_param_type = "string[]")] shape: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] seed: &JsValue,
) -> Returned {
    to_js(&Puzzle::opener(&read::<Vec<_>>("shape", shape, &[])?, convert::number(seed, &SEED)?)?)
}

/// The text of a TETR.IO replay file, as a replay of ours.
#[wasm_bindgen(js_name = importReplay)]
pub fn import_replay(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
) -> Result<String> {
    crate::import_replay(&convert::replay(text)?)
}

/// As `importReplay`, with each seat's handling.
#[wasm_bindgen(js_name = importFile, unchecked_return_type = "Imported")]
pub fn import_file(#[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue) -> Returned {
    to_js(&crate::import::import(&convert::replay(text)?)?)
}

/// Plays a result of a challenge again, and says how it did. Throws if it does not count.
#[wasm_bindgen(js_name = judgeResult, unchecked_return_type = "SeatSummary")]
pub fn judge_result(
    #[wasm_bindgen(unchecked_param_type = "string")] challenge: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] replay: &JsValue,
) -> Returned {
    let challenge = crate::Challenge::of_replay(&convert::replay(challenge)?)?;
    to_js(&challenge.judge(&convert::replay(replay)?)?)
}
