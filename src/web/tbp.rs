//! The Tetris Bot Protocol, for JavaScript: our bot behind it, and another bot's move in a game.

use wasm_bindgen::prelude::*;

use super::Tetris;
use super::convert::{Returned, to_js};
use super::reader::read;
use crate::error::{Error, Result};
use crate::tbp::{Bot, Move};
use crate::versus::Seat;

fn read_move(value: &JsValue) -> Result<Move> {
    let given: Option<Move> = read("move", value, &[])?;
    given.ok_or_else(|| Error::option("move", "an object", "undefined"))
}

/// Our bot, for a front end that keeps the game itself.
#[wasm_bindgen]
#[derive(Default)]
pub struct ProtocolBot(Bot);

#[wasm_bindgen]
impl ProtocolBot {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// `combo` counts the clears in a row.
    pub fn start(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Position")] position: &JsValue,
        combo: u32,
        back_to_back: bool,
    ) -> Result<()> {
        self.0.start(&read("position", position, &[])?, combo, back_to_back)
    }

    pub fn stop(&mut self) {
        self.0.stop();
    }

    #[wasm_bindgen(js_name = newPiece)]
    pub fn new_piece(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Kind")] piece: &JsValue,
    ) -> Result<()> {
        read::<Option<_>>("piece", piece, &[])?.into_iter().for_each(|kind| self.0.new_piece(kind));
        Ok(())
    }

    pub fn play(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "BotMove")] played: &JsValue,
    ) -> Result<()> {
        self.0.play(read_move(played)?)
    }

    /// Does a slice of work. False once more would change nothing.
    pub fn think(&mut self) -> bool {
        self.0.think()
    }

    #[wasm_bindgen(unchecked_return_type = "BotMove | null")]
    pub fn suggest(&mut self) -> Returned {
        to_js(&self.0.suggest())
    }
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
