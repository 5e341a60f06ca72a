//! The methods of `Tetris` that work on its past: replays, seeking and practice.

use wasm_bindgen::prelude::*;

use super::convert::{self, Returned, to_js};
use super::{Tetris, options, reader};
use crate::catalog::limits::Limit;
use crate::error::Result;
use crate::replay::ReplayPages;

/// The replay that all the pages of `replayPages` come to, with the last `rest`.
#[wasm_bindgen(js_name = joinReplay)]
pub fn join_replay(
    #[wasm_bindgen(unchecked_param_type = "ReplayPages")] parts: &JsValue,
) -> Result<String> {
    reader::read::<ReplayPages>("parts", parts, &[])?.join()
}

#[wasm_bindgen]
impl Tetris {
    /// Sees a replay through the eyes of another seat, which changes places with the first.
    #[wasm_bindgen(js_name = takeSeat)]
    pub fn take_seat(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] seat: &JsValue,
    ) -> Result<()> {
        convert::seat(seat).map(|seat| self.game.take_seat(seat))
    }

    /// The game so far, with its setup and every seat's well, as URL-safe text.
    pub fn replay(&self) -> String {
        self.game.replay()
    }

    /// The replay from page `first` on, for saving a game again and again.
    #[wasm_bindgen(js_name = replayPages, unchecked_return_type = "ReplayPages")]
    pub fn replay_pages(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] first: &JsValue,
    ) -> Returned {
        let first = convert::number(first, &Limit::new("first", 0, u32::MAX))?;
        to_js(&self.game.replay_pages(first as usize))
    }

    /// The exact game at the end of a replay, held buttons included. A whole link serves too.
    #[wasm_bindgen(js_name = fromReplay)]
    pub fn from_replay(
        #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    ) -> Result<Tetris> {
        crate::Tetris::from_replay(&convert::replay(text)?).map(Self::around)
    }

    /// As `fromReplay`, with the seats of the setup that the game began from, so that it can go on.
    pub fn resume(
        #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Setup")] setup: &JsValue,
    ) -> Result<Tetris> {
        crate::Tetris::resume(&convert::replay(text)?, options::read_setup(setup)?)
            .map(Self::around)
    }

    /// Moves to a time in the game so far. What follows it is kept until the game is played on.
    pub fn seek(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] ms: &JsValue,
    ) -> Result<()> {
        convert::milliseconds(ms).map(|ms| self.game.seek(ms))
    }

    /// Seeks to the start of a piece that is `count` pieces on, or back.
    #[wasm_bindgen(js_name = seekPieces)]
    pub fn seek_pieces(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] count: &JsValue,
    ) -> Result<()> {
        convert::count(count).map(|count| self.game.seek_pieces(count))
    }

    /// The locks and edits so far, which is how often `undo` could go back.
    pub fn turns(&self) -> u32 {
        self.game.turns()
    }

    /// Shows another game's progress toward the same goal, and the time ahead of it or behind.
    pub fn race(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] replay: &JsValue,
    ) -> Result<()> {
        self.game.race(&convert::replay(replay)?)
    }

    /// Goes on as practice: with no goal, and at `level` or else with gravity off.
    pub fn practise(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] level: &JsValue,
    ) -> Result<()> {
        let levels = self.game.session().setup().rules.levels();
        self.game.practise(convert::optional(level, |level| convert::number(level, &levels))?)
    }

    /// In practice, replaces the board, the hold and, if one is given, the queue.
    pub fn edit(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Position")] position: &JsValue,
    ) -> Result<()> {
        self.game.edit(reader::read("position", position, &[])?)
    }

    /// The piece in play, and those after it to the end of the given queue or of the open bag.
    pub fn upcoming(&self) -> String {
        self.game.upcoming()
    }

    /// In practice, takes back the last piece or edit. False if there is none.
    pub fn undo(&mut self) -> Result<bool> {
        self.game.undo()
    }

    /// In practice, takes back all that was done to the piece in play.
    #[wasm_bindgen(js_name = restartPiece)]
    pub fn restart_piece(&mut self) -> Result<()> {
        self.game.restart_piece()
    }

    /// Puts back what `undo` took, unless play has gone on since.
    pub fn redo(&mut self) -> Result<bool> {
        self.game.redo()
    }

    /// A replay that opens as practice at `position`, under this game's rules.
    pub fn position(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Position")] position: &JsValue,
    ) -> Result<String> {
        self.game.position(reader::read("position", position, &[])?)
    }

    /// The fewest keys for the last lock if it was a finesse fault, and otherwise null.
    #[wasm_bindgen(js_name = betterKeys, unchecked_return_type = "FinesseKey[] | null")]
    pub fn better_keys(&self) -> Returned {
        to_js(&self.game.better_keys())
    }
}
