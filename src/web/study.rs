//! Puzzles, patterns and splits, for JavaScript.

use wasm_bindgen::prelude::*;

use super::Tetris;
use super::convert::{self, Returned, to_js};
use super::reader::read;
use crate::catalog::Pattern;
use crate::catalog::board_text::letters;
use crate::catalog::limits::{Limit, SEED};
use crate::error::Result;
use crate::review::Splits;
use crate::study::{self, LINES, OddsCounter};

/// Why no queue at all can meet a request for the odds, or null if one may.
#[wasm_bindgen(js_name = oddsObstacle, unchecked_return_type = "Obstacle | null")]
pub fn odds_obstacle(
    #[wasm_bindgen(unchecked_param_type = "OddsRequest")] request: &JsValue,
) -> Returned {
    to_js(&OddsCounter::new(&read("request", request, &[LINES])?)?.obstacle)
}

/// A queue or a pattern as the engine reads it, or what is wrong with it.
#[wasm_bindgen(js_name = readQueue, unchecked_return_type = "TypedQueue")]
pub fn read_queue(#[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue) -> Returned {
    to_js(&study::read_queue(&read::<String>("text", text, &[])?))
}

/// The rows of a board ten wide, which a `/` or white space parts, or the first that is wrong.
#[wasm_bindgen(js_name = readBoard, unchecked_return_type = "TypedBoard")]
pub fn read_board(#[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue) -> Returned {
    to_js(&study::read_board(&read::<String>("text", text, &[])?))
}

/// The queue of a pattern that has this number, counted from 0.
#[wasm_bindgen(js_name = queueOfPattern)]
pub fn queue_of_pattern(
    #[wasm_bindgen(unchecked_param_type = "string")] pattern: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] number: &JsValue,
) -> Result<String> {
    let pattern: Pattern = read::<String>("pattern", pattern, &[])?.parse()?;
    let number = convert::number(number, &Limit::new("number", 0, pattern.size() - 1))?;
    Ok(letters(&pattern.queue(number)))
}

/// One of a pattern's queues.
#[wasm_bindgen(js_name = dealPattern)]
pub fn deal_pattern(
    #[wasm_bindgen(unchecked_param_type = "string")] pattern: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] seed: &JsValue,
) -> Result<String> {
    let pattern: Pattern = read::<String>("pattern", pattern, &[])?.parse()?;
    Ok(pattern.deal(convert::number(seed, &SEED)?))
}

#[wasm_bindgen]
impl Tetris {
    /// A practice game at the start of a puzzle. Its replay carries the goal.
    #[wasm_bindgen(js_name = fromPuzzle)]
    pub fn from_puzzle(
        #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: &JsValue,
    ) -> Result<Tetris> {
        crate::Tetris::from_puzzle(&read("puzzle", puzzle, &[])?).map(Self::around)
    }

    /// Whether it has a goal of a puzzle's kind.
    #[wasm_bindgen(js_name = isPuzzle)]
    pub fn is_puzzle(&self) -> bool {
        self.game.session().game().puzzle_goal().is_some()
    }

    /// What the game is played for, if it has a goal.
    #[wasm_bindgen(unchecked_return_type = "Goal | null")]
    pub fn goal(&self) -> Returned {
        to_js(&self.game.session().game().goal())
    }

    /// How the game stands against its goal, if it is a puzzle or has stars.
    #[wasm_bindgen(unchecked_return_type = "Verdict | null")]
    pub fn verdict(&self) -> Returned {
        to_js(&self.game.verdict()?)
    }

    /// The times at each quarter of the goal, and the slowest pieces.
    #[wasm_bindgen(unchecked_return_type = "Splits")]
    pub fn splits(&self) -> Returned {
        to_js(&Splits::of(self.game.session()))
    }
}
