//! The solver, puzzles and the review, for JavaScript.

use js_sys::Function;
use wasm_bindgen::convert::TryFromJsValue;
use wasm_bindgen::prelude::*;

use super::Tetris;
use super::convert::{self, Returned, to_js};
use super::reader::{field, read};
use crate::catalog::Pattern;
use crate::catalog::board_text::letters;
use crate::catalog::limits::{Limit, SEED};
use crate::error::{Error, Result};
use crate::study::{self, Finder, LEVELS, LINES, OddsCounter, Puzzle, Reviewer};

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

/// A puzzle that can be solved, at a level from 1 to 8. The same arguments give the same one.
#[wasm_bindgen(js_name = generatePuzzle, unchecked_return_type = "Puzzle")]
pub fn generate_puzzle(
    #[wasm_bindgen(unchecked_param_type = "PuzzleKind")] kind: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] level: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] seed: &JsValue,
) -> Returned {
    let (level, seed) = (convert::number(level, &LEVELS)?, convert::number(seed, &SEED)?);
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

    /// How the game stands against its goal, if it is a puzzle or has stars.
    #[wasm_bindgen(unchecked_return_type = "Verdict | null")]
    pub fn verdict(&self) -> Returned {
        to_js(&self.game.verdict()?)
    }

    /// A way from here to the goal of a puzzle, or in any other game to a perfect clear.
    #[wasm_bindgen(unchecked_return_type = "Solution")]
    pub fn solution(&self) -> Returned {
        to_js(&self.game.solution()?)
    }

    /// The mistakes of the game so far, costliest first.
    #[wasm_bindgen(unchecked_return_type = "Mistake[]")]
    pub fn review(&self) -> Returned {
        to_js(&self.game.review())
    }
}

/// Long work that is done a slice at a time, so that it can report its progress and be dropped.
#[wasm_bindgen]
pub struct Study(Work);

enum Work {
    Odds(Box<OddsCounter>),
    Review(Box<Reviewer>),
    Solution(Box<Finder>),
}

#[wasm_bindgen]
impl Study {
    /// The work of `perfectClearOdds`.
    pub fn odds(
        #[wasm_bindgen(unchecked_param_type = "OddsRequest")] request: &JsValue,
    ) -> Result<Study> {
        Ok(Self(Work::Odds(OddsCounter::new(&read("request", request, &[LINES])?)?.into())))
    }

    /// The work of `review`, with the stack's height after each piece.
    pub fn review(
        #[wasm_bindgen(unchecked_param_type = "Tetris")] tetris: &JsValue,
    ) -> Result<Study> {
        Ok(Self(Work::Review(copy_of(tetris)?.game.reviewer().into())))
    }

    /// The work of `solution`.
    pub fn solution(
        #[wasm_bindgen(unchecked_param_type = "Tetris")] tetris: &JsValue,
    ) -> Result<Study> {
        Ok(Self(Work::Solution(Finder::new(copy_of(tetris)?.game.session().game()).into())))
    }

    /// Does a slice, and returns the share that is done, from 0 to 1.
    pub fn work(&mut self) -> f64 {
        match &mut self.0 {
            Work::Odds(counter) => counter.work(),
            Work::Review(reviewer) => reviewer.work(),
            Work::Solution(finder) => finder.work(),
        }
    }

    /// What has been found so far.
    #[wasm_bindgen(unchecked_return_type = "Odds | Review | Solution")]
    pub fn result(&self) -> Returned {
        match &self.0 {
            Work::Odds(counter) => to_js(&counter.odds),
            Work::Review(reviewer) => to_js(&reviewer.review),
            Work::Solution(finder) => to_js(&finder.solution()),
        }
    }
}

/// Rust can take a game out of JavaScript only by using it up, so it takes a clone.
fn copy_of(value: &JsValue) -> Result<Tetris> {
    let clone = field(value, "clone").dyn_into::<Function>().and_then(|clone| clone.call0(value));
    let copy = clone.and_then(Tetris::try_from_js_value);
    copy.map_err(|_| Error::option("tetris", "a Tetris", &convert::describe(value)))
}
