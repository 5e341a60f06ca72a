//! The methods of `Tetris` for a match: its terms and rounds, and a person in the other seat.

use wasm_bindgen::prelude::*;

use super::convert::{self, Returned, to_js};
use super::reader::read;
use super::{Tetris, options};
use crate::catalog::limits::ROUND;
use crate::error::Result;

#[wasm_bindgen]
impl Tetris {
    /// Seats a second player at this device. A second well that is there already goes on.
    #[wasm_bindgen(js_name = seatPlayer)]
    pub fn seat_player(&mut self) {
        self.game.seat_player();
    }

    /// As `step`, for the second player at this device.
    #[wasm_bindgen(js_name = stepOpponent)]
    pub fn step_opponent(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Action")] action: &JsValue,
    ) -> Result<()> {
        convert::action(action).map(|action| self.game.step_opponent(action))
    }

    /// As `setHandling`, for the second player at this device.
    #[wasm_bindgen(js_name = setOpponentHandling)]
    pub fn set_opponent_handling(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Partial<Handling>")] handling: &JsValue,
    ) -> Result<()> {
        self.game.set_opponent_handling(read("handling", handling, &[])?)
    }

    /// As `takeEvents`, for the other well.
    #[wasm_bindgen(js_name = takeOpponentEvents, unchecked_return_type = "GameEvent[]")]
    pub fn take_opponent_events(&mut self) -> Returned {
        to_js(&self.game.take_opponent_events())
    }

    /// Seats a player on another machine, whose well is made from `options`.
    pub fn link(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Options")] options: &JsValue,
    ) -> Result<()> {
        self.game.link(options::read(options)?)
    }

    /// The next message for the other machine's `hear`.
    pub fn tell(&mut self) -> Vec<u8> {
        self.game.tell()
    }

    /// Takes in a message from the other machine. A bad one forfeits the match.
    pub fn hear(&mut self, message: &[u8]) {
        self.game.hear(message);
    }

    /// Ends the match against a seat, unless it is over already.
    pub fn forfeit(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Seat")] by: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Cause")] cause: &JsValue,
    ) -> Result<()> {
        self.game.forfeit(read("by", by, &[])?, read("cause", cause, &[])?);
        Ok(())
    }

    /// Sets the length of the match, its handicap and its names.
    #[wasm_bindgen(js_name = setTerms)]
    pub fn set_terms(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Terms")] terms: &JsValue,
    ) -> Result<()> {
        self.game.set_terms(read("terms", terms, &[])?)
    }

    /// How the match stands, if there is an opponent.
    #[wasm_bindgen(unchecked_return_type = "Scoreboard | null")]
    pub fn scoreboard(&self) -> Returned {
        to_js(&self.game.scoreboard())
    }

    /// Begins the next round, on new pieces. False while a round goes on, and after the last.
    #[wasm_bindgen(js_name = nextRound)]
    pub fn next_round(&mut self) -> bool {
        self.game.next_round()
    }

    /// Moves to the end of a round, counted from 0. `seek` then moves within it.
    #[wasm_bindgen(js_name = seekRound)]
    pub fn seek_round(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] round: &JsValue,
    ) -> Result<()> {
        convert::number(round, &ROUND).map(|round| self.game.seek_round(round))
    }

    /// Shows the recording of a game beside this one, on the same clock. No garbage passes.
    pub fn chase(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] replay: &JsValue,
    ) -> Result<()> {
        self.game.chase(&convert::replay(replay)?)
    }

    /// The rows or points by which this game is ahead of the one that it chases, or else 0.
    pub fn lead(&self) -> f64 {
        self.game.lead().unwrap_or(0) as f64
    }

    /// Options that deal the same pieces under the same rules.
    #[wasm_bindgen(unchecked_return_type = "Options")]
    pub fn options(&self) -> Returned {
        to_js(&crate::catalog::Chosen::from(self.game.session().options()))
    }
}
