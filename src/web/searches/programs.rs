//! The methods of `Tetris` for a program that searches for its moves.

use js_sys::{Object, Reflect, Uint8Array, Uint16Array};
use wasm_bindgen::prelude::*;

use crate::catalog::limits::{Limit, SEED};
use crate::error::Result;
use crate::web::Tetris;
use crate::web::convert::{self, Returned};

#[wasm_bindgen(typescript_custom_section)]
const BOARDS: &str = r#"
/** What each placement leaves. A board is `height` rows from the floor up, in which bit x is column x. */
export interface Boards { count: number; boards: Uint16Array; lines: Uint8Array; attack: Uint16Array }
"#;

#[wasm_bindgen]
impl Tetris {
    /// The board that each placement leaves, with its lines and its attack: first without the hold, and then with it.
    #[wasm_bindgen(unchecked_return_type = "Boards")]
    pub fn moves(&self) -> Returned {
        let moves = self.game.moves();
        let object = Object::new();
        let fields: [(&str, JsValue); 4] = [
            ("count", (moves.count as u32).into()),
            ("boards", Uint16Array::from(&moves.boards[..]).into()),
            ("lines", Uint8Array::from(&moves.lines[..]).into()),
            ("attack", Uint16Array::from(&moves.attack[..]).into()),
        ];
        for (name, value) in fields {
            Reflect::set(&object, &name.into(), &value)?;
        }
        Ok(object.into())
    }

    /// Plays one of the `moves()`, by the same actions as a person would.
    pub fn place(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] index: &JsValue,
    ) -> Result<()> {
        self.game.place(convert::number(index, &Limit::new("index", 0, u32::MAX))? as usize)
    }

    /// Deals anew all that the previews do not show, so that a search on a `clone()` cannot see the future.
    pub fn reseed(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] seed: &JsValue,
    ) -> Result<()> {
        convert::number(seed, &SEED).map(|seed| self.game.reseed(seed))
    }
}
