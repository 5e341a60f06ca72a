//! The searches that take long enough to need a progress bar.

use js_sys::Function;
use wasm_bindgen::convert::TryFromJsValue;
use wasm_bindgen::prelude::*;

use crate::error::{Error, Result};
use crate::review::Reviewer;
use crate::study::{Finder, LINES, OddsCounter};
use crate::web::Tetris;
use crate::web::convert::{self, Returned, to_js};
use crate::web::reader::{field, read};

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

    /// The work of `review` and `grades`. A game that was played by dragging `ignoresPresses`.
    pub fn review(
        #[wasm_bindgen(unchecked_param_type = "Tetris")] tetris: &JsValue,
        #[wasm_bindgen(js_name = ignoresPresses, unchecked_optional_param_type = "boolean")]
        ignores_presses: &JsValue,
    ) -> Result<Study> {
        let mut reviewer = copy_of(tetris)?.game.reviewer();
        if read("ignoresPresses", ignores_presses, &[])? {
            reviewer.ignore_presses();
        }
        Ok(Self(Work::Review(reviewer.into())))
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

    /// Of the odds, the queues that have failed so far.
    #[wasm_bindgen(js_name = failingQueues, unchecked_return_type = "string[]")]
    pub fn failing_queues(&self) -> Returned {
        match &self.0 {
            Work::Odds(counter) => to_js(&counter.failing_queues()),
            _ => to_js::<[String]>(&[]),
        }
    }

    /// What has been found so far.
    #[wasm_bindgen(unchecked_return_type = "Odds | Review | Solution")]
    pub fn result(&self) -> Returned {
        match &self.0 {
            Work::Odds(counter) => to_js(&counter.odds),
            Work::Review(reviewer) => to_js(&reviewer.review()),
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
