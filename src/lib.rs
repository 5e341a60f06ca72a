//! Fourfall: a falling-block game that is exact, records itself, and comes with a bot.
//!
//! A [`Tetris`] is one game. Actions and time go in; a score, a state and events come out. It has no
//! clock and reads no keys, so it runs the same in a terminal, a test or a browser.
//!
//! ```
//! use fourfall::{Action, Options, Tetris};
//!
//! let mut tetris = Tetris::new(Options { queue: "O".into(), ..Options::default() })?;
//! tetris.step(Action::Left);
//! tetris.step(Action::HardDrop);
//! assert_eq!(tetris.score(), 38);
//! assert_eq!(tetris.state().board, ["...OO.....", "...OO....."]);
//! # Ok::<(), fourfall::Error>(())
//! ```
//!
//! [`Options`] choose the rules and the mode, and a [`Match`] seats two players against each other.
//! [`perfect_clear`], [`Puzzle`] and [`Tetris::review`] are for studying the game.
//! `cargo run --example terminal` plays a whole game.
//!
//! A cell is `(x, y)`, with x from 0 at the left wall and y from 0 at the floor.

#![deny(missing_docs)]

// The hidden modules are internals, which stay public for programs that already use them. Hiding
// a module lifts the lint above, so each type that is exported from one denies it again.
#[doc(hidden)]
pub mod bot;
#[doc(hidden)]
pub mod catalog;
#[doc(hidden)]
pub mod engine;
#[doc(hidden)]
pub mod error;
mod released;
#[doc(hidden)]
pub mod replay;
#[doc(hidden)]
pub mod state;
#[doc(hidden)]
pub mod study;
pub mod tbp;
mod tetris;
#[doc(hidden)]
pub mod versus;
#[doc(hidden)]
pub mod view;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod web;
#[doc(hidden)]
pub mod words;

pub use tetris::Tetris;
#[doc(inline)]
pub use {
    bot::{Hint, Placement, Press, Suggestion},
    catalog::{Custom, Mode, Options, RuleSet, daily_seed},
    engine::{
        Action, Cell, Clear, Curve, Event, Gravity, Handling, Key, Kind, Lock, Loss, Randomizer,
        RotationSystem, Scoring, SoftDrop, Spin, Stats, Tempo,
    },
    error::{Code, Error, Result},
    replay::Position,
    state::{LockState, PieceState, State, Status},
    study::{
        Aim, Goal, Mistake, Odds, OddsRequest, PerfectClearRequest, Puzzle, PuzzleKind, Reason,
        Solution, Step, Verdict, perfect_clear, perfect_clear_odds,
    },
    versus::{Cause, Feed, Forfeit, Match, Scoreboard, Seat, Terms},
};
