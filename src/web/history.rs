//! The methods of `Tetris` that work on its history: replays, seeking and practice.

use wasm_bindgen::prelude::*;

use super::convert::{self, describe, to_js};
use super::{Audience, Tetris, options};
use crate::catalog::limits::Limit;
use crate::engine::{Event, Listener, shortest_keys};
use crate::error::{Code, Error, Result};
use crate::replay::{Entry, Session, Target};
use crate::view::Race;

/// A seek this far ahead or less is playback, with its events and effects.
const PLAYBACK_MS: u64 = 2000;

struct LineTimes(Vec<u64>);

impl Listener for LineTimes {
    fn hear(&mut self, event: Event) {
        if let Event::Lock(lock) = event {
            (0..lock.clear.lines).for_each(|_| self.0.push(lock.time_ms));
        }
    }
}

#[wasm_bindgen]
impl Tetris {
    /// The game so far, as URL-safe text.
    pub fn replay(&self) -> String {
        self.session.text()
    }

    /// The exact game at the end of a replay, held buttons included. A whole link serves too.
    #[wasm_bindgen(js_name = fromReplay)]
    pub fn from_replay(
        #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    ) -> Result<Tetris> {
        Ok(Self::with(open(text)?, Audience::new()))
    }

    /// Moves to a time in the game so far. What follows it is kept until the game is played on.
    pub fn seek(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] ms: &JsValue,
    ) -> Result<()> {
        let ms = convert::milliseconds(ms)?;
        match ms.checked_sub(self.session.game().time_ms()) {
            Some(ahead @ ..=PLAYBACK_MS) => {
                self.audience.view.advance(self.session.game(), ahead);
                self.session.seek(Target::Time(ms), &mut self.audience);
            }
            _ => self.jump(Target::Time(ms)),
        }
        Ok(())
    }

    /// Seeks to the start of a piece that is `count` pieces on, or back.
    #[wasm_bindgen(js_name = seekPieces)]
    pub fn seek_pieces(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] count: &JsValue,
    ) -> Result<()> {
        let whole = count.as_f64().filter(|&count| f64::from(count as i32) == count);
        let whole =
            whole.ok_or_else(|| Error::option("count", "a whole number", &describe(count)))?;
        self.jump(Target::Turn(self.session.turn().saturating_add_signed(whole as i32)));
        Ok(())
    }

    /// Shows another game's progress toward the same goal, and the time ahead of it or behind.
    pub fn race(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] replay: &JsValue,
    ) -> Result<()> {
        let (mut other, mut times) = (open(replay)?, LineTimes(Vec::new()));
        other.play_again(&mut times);
        self.audience.view.race = Some(Race::new(times.0, self.session.game()));
        Ok(())
    }

    /// Goes on as practice: with no goal, and at `level` or else with gravity off.
    pub fn practise(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] level: &JsValue,
    ) -> Result<()> {
        let levels: Limit = self.session.options().rules.levels();
        let level = (!level.is_undefined()).then(|| convert::number(level, &levels)).transpose()?;
        self.apply(&Entry::Practise(level))
    }

    /// In practice, replaces the board, the hold and, if one is given, the queue.
    pub fn edit(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Position")] position: &JsValue,
    ) -> Result<()> {
        self.apply(&Entry::Edit(options::read_position(position)?))
    }

    /// In practice, takes back the last piece or edit. False if there is none.
    pub fn undo(&mut self) -> Result<bool> {
        self.session.undo().inspect(|_| self.audience.forget())
    }

    /// Puts back what `undo` took, unless play has gone on since.
    pub fn redo(&mut self) -> Result<bool> {
        self.session.redo().inspect(|_| self.audience.forget())
    }

    /// A replay that opens as practice at `position`, under this game's rules.
    pub fn position(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Position")] position: &JsValue,
    ) -> Result<String> {
        self.session.position_text(options::read_position(position)?)
    }

    /// The fewest keys for the last lock if it was a finesse fault, and otherwise null.
    #[wasm_bindgen(js_name = betterKeys, unchecked_return_type = "FinesseKey[] | null")]
    pub fn better_keys(&self) -> JsValue {
        let game = self.session.game();
        let fault = game.last_lock().filter(|lock| lock.is_fault);
        to_js(&fault.map(|lock| shortest_keys(lock.kind, lock.cells, game.rules())).as_deref())
    }

    fn jump(&mut self, target: Target) {
        self.session.seek(target, &mut ());
        self.audience.forget();
    }
}

pub fn open(text: &JsValue) -> Result<Session> {
    let wrong = || Error::expected(Code::NotAReplay, "A replay", "text", &describe(text));
    Session::from_text(&text.as_string().ok_or_else(wrong)?)
}
