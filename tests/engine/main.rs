//! The engine, played natively through its public actions. Boards are shown as text pictures.
#![cfg(not(target_arch = "wasm32"))]

mod allocation;
mod bot;
mod classic;
mod console;
mod finesse;
mod garbage;
mod handling;
mod link;
mod lock_delay;
mod look;
mod matches;
mod menu;
mod modes;
mod play;
mod presets;
mod properties;
mod protocol;
mod puzzles;
mod replays;
mod review;
mod rotation;
mod scoring;
mod solver;
mod surface;
mod table;
mod undo;
mod view;
mod wire;
