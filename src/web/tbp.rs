//! The Tetris Bot Protocol, for JavaScript: another bot's move in a game.

use wasm_bindgen::prelude::*;

use super::Tetris;
use super::convert::{Returned, to_js};
use super::reader::read;
use crate::error::{Error, Result};
use crate::tbp::Move;
use crate::versus::Seat;

pub(super) fn read_move(value: &JsValue) -> Result<Move> {
    let given: Option<Move> = read("move", value, &[])?;
    given.ok_or_else(|| Error::option("move", "an object", "undefined"))
}

#[wasm_bindgen]
impl Tetris {
    /// Plays a bot's move in the second well, with a hold if it needs one. False if it is illegal.
    #[wasm_bindgen(js_name = playOpponent)]
    pub fn play_opponent(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "BotMove")] played: &JsValue,
    ) -> bool {
        read_move(played).is_ok_and(|played| self.game.play_move(Seat::Second, played))
    }

    /// The `randomizer` of a `start` message for the second well, or null if there is none.
    #[wasm_bindgen(js_name = opponentRandomizer, unchecked_return_type = "Dealing | null")]
    pub fn opponent_randomizer(&self) -> Returned {
        to_js(&self.game.dealing(Seat::Second))
    }
}
