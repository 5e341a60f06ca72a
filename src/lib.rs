//! Fourfall, a falling-block game for the browser.
//!
//! Imports run one way: [`engine`] uses nothing of ours, [`catalog`], [`bot`] and [`view`] use the engine,
//! [`replay`] uses the catalog too, and `web` joins them into the `Tetris` class that JavaScript sees.

pub mod bot;
pub mod catalog;
pub mod engine;
pub mod error;
pub mod replay;
pub mod state;
pub mod versus;
pub mod view;
#[cfg(target_arch = "wasm32")]
pub mod web;
