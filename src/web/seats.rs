//! The methods of `Tetris` for a match: its seats, its rounds and its flow.

use wasm_bindgen::prelude::*;

use super::Tetris;
use super::convert::{self, Returned, to_js};
use super::reader::read;
use crate::catalog::limits::ROUND;
use crate::error::{Error, Result};
use crate::room::PROTOCOL;

/// What two machines have to agree on to play each other.
#[wasm_bindgen(unchecked_return_type = "Protocol")]
pub fn protocol() -> Returned {
    to_js(&PROTOCOL)
}

#[wasm_bindgen]
impl Tetris {
    /// As `step`, for any seat that is played at this device. Seats count from 0.
    #[wasm_bindgen(js_name = stepSeat)]
    pub fn step_seat(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] seat: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Action")] action: &JsValue,
    ) -> Result<()> {
        self.game.step_seat(convert::seat(seat)?, convert::action(action)?);
        Ok(())
    }

    /// Says which turn's button a seat holds down, or with no turn that it holds none. Under
    /// master's rules, each new piece enters with that turn.
    #[wasm_bindgen(js_name = holdTurn)]
    pub fn hold_turn(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] seat: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Action")] turn: &JsValue,
    ) -> Result<()> {
        self.game.hold_turn(convert::seat(seat)?, convert::optional(turn, convert::action)?);
        Ok(())
    }

    /// As `setHandling`, for any seat that is played at this device.
    #[wasm_bindgen(js_name = setSeatHandling)]
    pub fn set_seat_handling(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] seat: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Partial<Handling>")] handling: &JsValue,
    ) -> Result<()> {
        self.game.set_seat_handling(convert::seat(seat)?, read("handling", handling, &[])?)
    }

    /// As `takeEvents`, for any seat.
    #[wasm_bindgen(js_name = takeSeatEvents, unchecked_return_type = "GameEvent[]")]
    pub fn take_seat_events(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] seat: &JsValue,
    ) -> Returned {
        to_js(&self.game.take_seat_events(convert::seat(seat)?))
    }

    /// As `state`, for any seat. It is null if the seat is not taken.
    #[wasm_bindgen(js_name = seatState, unchecked_return_type = "State | null")]
    pub fn seat_state(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] seat: &JsValue,
    ) -> Returned {
        to_js(&self.game.seat_state(convert::seat(seat)?))
    }

    /// What happened to the match since the last call: its beats, and the ends of its rounds.
    #[wasm_bindgen(js_name = takeFlow, unchecked_return_type = "Flow[]")]
    pub fn take_flow(&mut self) -> Returned {
        to_js(&self.game.take_flow())
    }

    /// The next message for the other machine's `hear`.
    pub fn tell(&mut self) -> Vec<u8> {
        self.game.tell()
    }

    /// Takes in a message from the other machine. A bad one forfeits the match.
    pub fn hear(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Uint8Array")] message: &JsValue,
    ) -> Result<()> {
        let bytes = message.dyn_ref::<js_sys::Uint8Array>();
        let bytes = bytes
            .ok_or_else(|| Error::option("message", "a Uint8Array", &convert::describe(message)))?;
        self.game.hear(&bytes.to_vec());
        Ok(())
    }

    /// Fixes the first seat's attacks on a rival. With none, they go to each rival in turn.
    pub fn aim(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] seat: &JsValue,
    ) -> Result<()> {
        convert::optional(seat, convert::seat).map(|seat| self.game.aim(seat))
    }

    /// Fixes them on the rival after the chosen one. After the last, they go to each in turn again.
    #[wasm_bindgen(js_name = aimAtNext)]
    pub fn aim_at_next(&mut self) {
        self.game.aim_at_next();
    }

    /// The rival that the first seat has fixed its attacks on.
    #[wasm_bindgen(js_name = chosenTarget)]
    pub fn chosen_target(&self) -> Option<u32> {
        self.game.chosen_target().map(|seat| seat as u32)
    }

    /// If only bots stand in a group, puts the one with the highest stack out of the round.
    #[wasm_bindgen(js_name = cullBot)]
    pub fn cull_bot(&mut self) {
        self.game.cull_bot();
    }

    /// How each seat's well stands in this round.
    #[wasm_bindgen(unchecked_return_type = "Status[]")]
    pub fn statuses(&self) -> Returned {
        to_js(&self.game.statuses())
    }

    /// Takes a seat out of the match. The others go on if two sides are left.
    pub fn forfeit(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Seat")] by: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Cause")] cause: &JsValue,
    ) -> Result<()> {
        self.game.forfeit(read("by", by, &[])?, read("cause", cause, &[])?);
        Ok(())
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

    /// The rows or points by which this game is ahead of its ghost, or else 0.
    pub fn lead(&self) -> f64 {
        self.game.lead().unwrap_or(0) as f64
    }
}
