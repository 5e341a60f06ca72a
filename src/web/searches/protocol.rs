//! Our bot behind the Tetris Bot Protocol.

use wasm_bindgen::prelude::*;

use crate::error::Result;
use crate::tbp::Bot;
use crate::web::convert::{Returned, to_js};
use crate::web::reader::read;
use crate::web::tbp::read_move;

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
