//! The engine, played natively through its public actions. Boards are shown as text pictures.
#![cfg(not(target_arch = "wasm32"))]

mod allocation;
mod handling;
mod lock_delay;
mod play;
mod properties;
mod rotation;
mod scoring;
mod table;
mod view;
