//! The methods of `Tetris` that give the bot a seat.

use wasm_bindgen::prelude::*;

use super::Tetris;
use super::convert;
use crate::catalog::limits::SKILL;
use crate::error::Result;

#[wasm_bindgen]
impl Tetris {
    /// From now on, `advance` has the bot play this game, at a skill from 1 to 5.
    pub fn autoplay(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] skill: &JsValue,
    ) -> Result<()> {
        self.game.autoplay(convert::number(skill, &SKILL)?)
    }

    /// Sets the pace of this game's bots, from 0.3 to 6 pieces a second, apart from their skill.
    #[wasm_bindgen(js_name = setBotPace)]
    pub fn set_bot_pace(
        &mut self,
        #[wasm_bindgen(js_name = piecesPerSecond, unchecked_param_type = "number")] pace: &JsValue,
    ) -> Result<()> {
        self.game.set_bot_pace(convert::rate("piecesPerSecond", pace)?)
    }

    /// Says how fast a person taps, from 1 to 60 a second, for `hint`, `review` and `autoplay`.
    #[wasm_bindgen(js_name = setTapRate)]
    pub fn set_tap_rate(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] hertz: &JsValue,
    ) -> Result<()> {
        self.game.set_tap_rate(convert::rate("hertz", hertz)?)
    }
}
