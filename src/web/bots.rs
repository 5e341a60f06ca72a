//! The methods of `Tetris` that ask the bot, or give it a seat.

use wasm_bindgen::prelude::*;

use super::Tetris;
use super::convert::{self, Returned, to_js};
use crate::catalog::limits::SKILL;
use crate::error::Result;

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

    /// From now on, `advance` has the bot play this game, at a skill from 1 to 5.
    pub fn autoplay(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] skill: &JsValue,
    ) -> Result<()> {
        self.game.autoplay(convert::number(skill, &SKILL)?)
    }
}
