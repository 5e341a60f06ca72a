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
//! A [`Setup`] says what is played and by whom, and [`Options`] is its short form. A [`Summary`] says
//! how it went. A [`Match`] runs up to eight seats with no picture.
//! [`perfect_clear`], [`Puzzle`] and [`Tetris::review`] are for studying the game.
//! `cargo run --example terminal` plays a whole game.
//!
//! A cell is `(x, y)`, with x from 0 at the left wall and y from 0 at the floor.

#![cfg_attr(not(feature = "bench"), deny(missing_docs))]
// Only the browser draws and asks for a menu, and only its worker searches, so other builds leave code unused.
#![cfg_attr(
    not(all(target_arch = "wasm32", feature = "searches")),
    allow(dead_code, unused_imports)
)]

#[cfg(feature = "bench")]
pub mod bench;
mod bot;
mod catalog;
mod challenge;
mod engine;
mod error;
mod import;
mod order;
mod replay;
mod review;
mod room;
mod state;
mod study;
pub mod tbp;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod tetris;
mod versus;
mod view;
#[cfg(target_arch = "wasm32")]
pub mod web;
mod words;

pub use {
    bot::{Boards, Hint, Placement, Press, Rung, Suggestion, ladder},
    catalog::{
        Chase, Custom, Measure, Mode, Objective, Options, Player, PlayerKind, Ranking, RuleSet,
        Setup, StageEntry, Standing, StarMarks, Table, Unranked, daily_seed, drills, stages,
    },
    challenge::Challenge,
    engine::{
        Action, Aim, Attack, Cell, Clear, Curve, Event, GarbageFeed, Goal, Grade, Gravity,
        Handling, Key, Kind, Lock, Loss, Randomizer, RotationSystem, Scoring, SoftDrop, Spin,
        Spins, Stats, Status, Tempo,
    },
    error::{Code, Error, Result},
    import::import_replay,
    replay::{Position, ReplayPages},
    review::{GradedMove, Grades, Mistake, MoveGrade, Reason},
    state::{LockState, PieceState, State},
    study::{
        Odds, OddsRequest, PerfectClearRequest, Puzzle, PuzzleKind, Solution, Step, Verdict,
        failing_queues, perfect_clear, perfect_clear_odds,
    },
    tetris::Tetris,
    versus::{
        Cause, Feed, Flow, Forfeit, Match, RoundSummary, Scoreboard, Seat, SeatSummary, Summary,
        Terms, Totals,
    },
};
