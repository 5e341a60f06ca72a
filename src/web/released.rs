//! The first release's Rust signatures for the methods that now cross as a `Result`.

use wasm_bindgen::JsValue;

use super::convert::to_js;
use super::{Tetris, canvas, menu};
use crate::error::Result;

pub fn catalog() -> JsValue {
    menu::catalog_js().unwrap_or_default()
}

impl Tetris {
    pub fn state(&self) -> JsValue {
        self.state_js().unwrap_or_default()
    }

    pub fn landing(&self) -> JsValue {
        self.landing_js().unwrap_or_default()
    }

    pub fn stats(&self) -> JsValue {
        self.stats_js().unwrap_or_default()
    }

    pub fn take_events(&mut self) -> JsValue {
        self.take_events_js().unwrap_or_default()
    }

    pub fn placements(&self) -> JsValue {
        self.placements_js().unwrap_or_default()
    }

    pub fn suggest(&self) -> JsValue {
        self.suggest_js().unwrap_or_default()
    }

    pub fn ponder(&mut self) -> JsValue {
        self.ponder_js().unwrap_or_default()
    }

    pub fn better_keys(&self) -> JsValue {
        self.better_keys_js().unwrap_or_default()
    }

    pub fn layout(&self, ctx: &JsValue) -> Result<JsValue> {
        let (width, height) = canvas::size(ctx)?;
        Ok(to_js(&self.game.layout(width, height)).unwrap_or_default())
    }
}
