//! The methods of `Tetris` that ask the bot, the solver or the review.

use wasm_bindgen::prelude::*;

use crate::web::Tetris;
use crate::web::convert::{self, Returned, to_js};
use crate::web::reader::read;

#[wasm_bindgen]
impl Tetris {
    /// Every place where the piece in play can come to rest, with the actions that lock it there.
    #[wasm_bindgen(unchecked_return_type = "Placement[]")]
    pub fn placements(&self) -> Returned {
        to_js(&self.game.placements())
    }

    /// The bot's choice, as actions that end with the piece locked. Empty between pieces.
    #[wasm_bindgen(unchecked_return_type = "Action[]")]
    pub fn suggest(&self) -> Returned {
        to_js(&self.game.suggest())
    }

    /// Does a slice of the work of `suggest`, and returns null until the whole is done.
    #[wasm_bindgen(unchecked_return_type = "Suggestion | null")]
    pub fn ponder(&mut self) -> Returned {
        to_js(&self.game.ponder())
    }

    /// As `ponder`, but with the fewest presses that a person needs.
    #[wasm_bindgen(unchecked_return_type = "Hint | null")]
    pub fn hint(&mut self) -> Returned {
        to_js(&self.game.hint())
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

    /// A grade for each move so far of a seat, or else of the first, and their accuracy.
    #[wasm_bindgen(unchecked_return_type = "Grades")]
    pub fn grades(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] seat: &JsValue,
    ) -> Returned {
        to_js(&self.game.grades(convert::optional(seat, convert::seat)?.unwrap_or_default()))
    }

    /// The bot's line from here, if its first move is into these cells, given as x, y, x, y and so on.
    #[wasm_bindgen(js_name = lineFrom, unchecked_return_type = "LineStep[]")]
    pub fn line_from(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number[]")] cells: &JsValue,
    ) -> Returned {
        let numbers: Vec<u32> = read("cells", cells, &[])?;
        let number = |place| numbers.get(place).map_or(-1, |&it| it as i32);
        to_js(&self.game.line_from(std::array::from_fn(|it| (number(2 * it), number(2 * it + 1)))))
    }
}
