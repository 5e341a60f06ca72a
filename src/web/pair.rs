//! The short forms of `Tetris` for a match of two, which name the second seat the opponent.

use wasm_bindgen::prelude::*;

use super::convert::{self, Returned, to_js};
use super::reader::read;
use super::{Tetris, options};
use crate::catalog::Setup;
use crate::catalog::limits::SKILL;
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
        #[wasm_bindgen(unchecked_param_type = "Setup")] options: &JsValue,
    ) -> Result<()> {
        let setup = options::read_setup(options)?;
        self.game.link(Setup { seed: Some(options::seed_for(&setup)?), ..setup })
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

    /// Shows the recording of a game beside this one, on the same clock. No garbage passes.
    pub fn chase(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] replay: &JsValue,
    ) -> Result<()> {
        self.game.chase(&convert::replay(replay)?)
    }

    /// Adds an opponent with a skill from 1 to 5. It plays the same pieces, or goes on from `replay`.
    pub fn challenge(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] skill: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "string")] replay: &JsValue,
    ) -> Result<()> {
        let replay = convert::optional(replay, convert::replay)?;
        self.game.challenge(convert::number(skill, &SKILL)?, replay.as_deref())
    }

    /// The opponent's own well so far, if there is an opponent.
    #[wasm_bindgen(js_name = opponentReplay)]
    pub fn opponent_replay(&self) -> Option<String> {
        self.game.opponent_replay()
    }
}
