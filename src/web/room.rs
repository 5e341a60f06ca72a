//! The `Room` class. Only the whole build has it, so its games are of that build's `Tetris`.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use super::Tetris;
use super::convert::{Returned, to_js};
use crate::room::{self, Outlook};

/// One player's end of a room. It has no clock and no connection: time and bytes go in.
#[wasm_bindgen]
pub struct Room {
    room: room::Room,
    shown: Option<Outlook>,
}

#[wasm_bindgen]
impl Room {
    /// A room of this player alone, until a peer is connected.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Arrival")] arrival: JsValue,
    ) -> Result<Room, JsValue> {
        Ok(Self { room: room::Room::new(serde_wasm_bindgen::from_value(arrival)?), shown: None })
    }

    /// A connection to a peer has opened.
    pub fn connect(&mut self, address: &str) {
        self.room.connect(address);
    }

    /// A connection to a peer has closed.
    pub fn disconnect(&mut self, address: &str) {
        self.room.disconnect(address);
    }

    /// False if the peer has broken a limit or the protocol. Its connection should then be closed.
    pub fn receive(&mut self, address: &str, bytes: &[u8]) -> bool {
        self.room.receive(address, bytes)
    }

    /// Lets time pass. Call it at least once a second.
    pub fn advance(&mut self, ms: u32) {
        self.room.advance(ms.into());
    }

    /// No round begins for a player whose page is hidden.
    #[wasm_bindgen(js_name = setHidden)]
    pub fn set_hidden(&mut self, is_hidden: bool) {
        self.room.set_hidden(is_hidden);
    }

    /// What only the leader may wish for is ignored if another does.
    pub fn wish(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Wish")] wish: JsValue,
    ) -> Result<(), JsValue> {
        self.room.wish(serde_wasm_bindgen::from_value(wish)?);
        Ok(())
    }

    /// Says goodbye, and ends the match for this player. The last letters still have to be sent.
    pub fn leave(&mut self) {
        self.room.leave();
    }

    /// Calls `send` with all that there is to send by now.
    pub fn post(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "(to: string, bytes: Uint8Array) => unknown")]
        send: &js_sys::Function,
    ) -> Result<(), JsValue> {
        for letter in self.room.take_letters() {
            send.call2(&JsValue::NULL, &letter.to.into(), &Uint8Array::from(&letter.bytes[..]))?;
        }
        Ok(())
    }

    /// All that a screen needs to know, or null if that is as it was at the last call.
    #[wasm_bindgen(js_name = takeOutlook, unchecked_return_type = "Outlook | null")]
    pub fn take_outlook(&mut self) -> Returned {
        let before = self.shown.replace(self.room.outlook());
        to_js(&self.shown.as_ref().filter(|_| self.shown != before))
    }

    /// The match that goes on, or else the last, with this player's seat first.
    pub fn game(&self) -> Option<Tetris> {
        self.room.game().map(Tetris::around)
    }

    /// Passes on what has been played in a `game()`, and brings it up to what the host has ordered.
    pub fn sync(&mut self, tetris: &mut Tetris) {
        self.room.sync(&mut tetris.game);
    }
}
