//! The solver, puzzles and the review, for JavaScript.

use wasm_bindgen::prelude::*;

use super::Tetris;
use super::convert::{self, Returned, to_js};
use super::reader::read;
use crate::catalog::limits::SEED;
use crate::error::Result;
use crate::study::{self, LEVELS, LINES, OddsCounter, Pattern, Puzzle, Reviewer};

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

    /// How the game stands against its goal, if it is a puzzle.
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
    pub fn review(tetris: &Tetris) -> Study {
        Self(Work::Review(Reviewer::new(tetris.game.session()).into()))
    }

    /// Does a slice, and returns the share that is done, from 0 to 1.
    pub fn work(&mut self) -> f64 {
        match &mut self.0 {
            Work::Odds(counter) => counter.work(),
            Work::Review(reviewer) => reviewer.work(),
        }
    }

    /// What has been found so far.
    #[wasm_bindgen(unchecked_return_type = "Odds | Review")]
    pub fn result(&self) -> Returned {
        match &self.0 {
            Work::Odds(counter) => to_js(&counter.odds),
            Work::Review(reviewer) => to_js(&reviewer.review),
        }
    }
}
