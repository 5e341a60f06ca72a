//! One game, as a plain value: actions and time go in, events come out.
//!
//! This file holds the state and what can be read from it. `input` applies actions, `time` lets
//! time pass, `turnover` locks one piece and brings in the next, and `outside` takes what others do.
//! `judge` holds the game against its goal, `exchange` deals with attacks, and `console` and `arcade`
//! have the oddities of classic and master rules. `dictated` follows a game that was played elsewhere.

mod arcade;
mod console;
mod dictated;
mod exchange;
mod input;
mod judge;
mod outside;
mod time;
mod turnover;

use std::rc::Rc;
use std::sync::Arc;

use serde::Serialize;

use super::action::Action;
use super::board::Board;
use super::event::{Listener, Lock};
use super::falling::Falling;
use super::garbage::Garbage;
use super::goal::{Goal, Progress, Status};
use super::grade::Grade;
use super::gravity::Gravity;
use super::handling::{Buttons, Handling, Repeat};
use super::piece::{Kind, Piece, Side};
use super::randomizer::Dealer;
use super::rules::{Levels, Rules};
use super::scoring::Scoring;
use super::spin::Spin;
use super::tally::{Stats, Tally};
pub use dictated::Ruling;

/// All that decides a game, apart from the player's actions.
pub struct Start {
    pub rules: Rules,
    pub goal: Option<Arc<Goal>>,
    pub handling: Handling,
    pub seed: u32,
    pub level: u32,
    pub board: Board,
    /// Dealt before the randomizer starts.
    pub queue: Rc<[Kind]>,
    pub hold: Option<Kind>,
}

/// How a game was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Loss {
    /// A new piece had no room.
    BlockOut,
    /// A piece locked wholly above the well.
    LockOut,
    /// Garbage pushed the stack through the ceiling.
    Garbage,
    /// The pieces or the time ran out, or the goal could no longer be met.
    Missed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Lost(Loss),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Falling(Falling),
    BetweenPieces { ticks_left: u64 },
    Over(Outcome),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    goal: Option<Arc<Goal>>,
    progress: Progress,
    /// The grey rows of the board that it began on.
    first_rows_to_clear: u32,
    /// A rule that is corrected keeps its old form for the games that were played under it.
    revision: u32,
    handling: Handling,
    /// The pieces that a forgiving game will still play with nobody at the keys.
    idle_pieces_left: u32,
    seed: u32,
    starting_level: u32,
    level: u32,
    board: Board,
    dealer: Dealer,
    garbage: Garbage,
    phase: Phase,
    buttons: Buttons,
    held: Option<Kind>,
    has_swapped: bool,
    tally: Tally,
    last_lock: Option<Lock>,
    time_ms: u64,
    hard_drop_from_ms: u64,
}

impl Game {
    const MOST_IDLE_PIECES: u32 = 500;
    const DANGER_ROWS: i32 = 6;

    /// A game with its first piece in play.
    pub fn new(start: Start, events: &mut dyn Listener) -> Self {
        Self::at_revision(start.rules.revision(), start, events)
    }

    pub fn at_revision(revision: u32, start: Start, events: &mut dyn Listener) -> Self {
        let Start { rules, goal, handling, seed, level, board, queue, hold } = start;
        let rules =
            Rules { waits_for_player: rules.gravity == Gravity::OFF && revision >= 3, ..rules };
        let garbage_rows = goal.as_deref().map_or(0, Goal::rows_to_dig);
        let mut game = Self {
            rules,
            goal,
            progress: Progress::default(),
            first_rows_to_clear: 0,
            revision,
            handling,
            idle_pieces_left: Self::MOST_IDLE_PIECES,
            seed,
            starting_level: level,
            level,
            board,
            dealer: Dealer::new(rules.randomizer, seed, &queue),
            garbage: Garbage::new(garbage_rows, seed, rules.rising),
            phase: Phase::BetweenPieces { ticks_left: 0 },
            buttons: Buttons::new(rules.timing.repeat.unwrap_or(handling.repeat())),
            held: hold.filter(|_| rules.hold),
            has_swapped: false,
            tally: Tally::default(),
            last_lock: None,
            time_ms: 0,
            hard_drop_from_ms: 0,
        };
        game.first_rows_to_clear = game.rows_to_clear();
        game.bring_next_piece(events);
        if game.puzzle_goal().is_some() {
            game.end_with_queue();
        }
        if let Phase::Falling(falling) = &mut game.phase {
            falling.fall.hover = rules.timing.first_fall;
        }
        game
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn handling(&self) -> Handling {
        self.handling
    }

    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// The stack is near the top.
    pub fn is_in_danger(&self) -> bool {
        self.board.stack_height() > (self.board.height() - Self::DANGER_ROWS).max(0)
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    pub fn stats(&self) -> Stats {
        let has_gravity = self.rules.gravity != Gravity::OFF;
        Stats { goal_left: self.goal_left(), has_gravity, ..self.tally.stats }
    }

    pub fn time_ms(&self) -> u64 {
        self.time_ms
    }

    pub fn level(&self) -> u32 {
        self.level
    }

    /// The level, or the hundreds of master's. The picture and the music change with it.
    pub fn stage(&self) -> u32 {
        if self.rules.levels == Levels::Master { self.level / 100 } else { self.level }
    }

    pub fn grade(&self) -> Option<Grade> {
        (self.rules.scoring == Scoring::Master).then(|| self.tally.career.grade(self.tally.score))
    }

    /// How far a held side has charged toward its repeat, and the whole way, in ticks.
    pub fn charge_so_far(&self) -> (u64, u64) {
        let delay = self.repeat().delay;
        (delay.saturating_sub(self.buttons.wait), delay)
    }

    /// The time to the next tick, while a held side is charging.
    pub fn ms_until_charged(&self) -> Option<u64> {
        let next_ms = self.rules.timing.tick.ms_of(self.tick() + 1);
        self.charging_side().map(|_| next_ms - self.time_ms)
    }

    pub fn last_lock(&self) -> Option<&Lock> {
        self.last_lock.as_ref()
    }

    /// `None` while it is being played.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.phase {
            Phase::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    pub fn seed(&self) -> u32 {
        self.seed
    }

    pub fn status(&self) -> Status {
        match self.outcome() {
            None => Status::Playing,
            Some(Outcome::Won) => Status::Won,
            Some(Outcome::Lost(_)) => Status::Lost,
        }
    }

    pub fn piece(&self) -> Option<Piece> {
        self.falling().map(|falling| falling.piece)
    }

    /// Where the piece in play would land.
    pub fn landing(&self) -> Option<Piece> {
        self.falling().map(|falling| falling.piece.moved(0, -falling.clearance))
    }

    /// What a resting piece has left of its lock delay, and the whole delay.
    pub fn lock_ms_left(&self) -> Option<(u64, u64)> {
        let ticks = self.falling().filter(|falling| falling.is_resting())?.lock?.ticks_left()?;
        let due = self.rules.timing.tick.ms_of(self.tick() + ticks);
        Some((due.saturating_sub(self.time_ms), self.rules.lock_delay.into()))
    }

    /// The spin that the piece in play has from its last move.
    pub fn spin(&self) -> Spin {
        self.falling().map_or(Spin::None, |falling| falling.spin)
    }

    pub fn can_hard_drop(&self) -> bool {
        self.rules.hard_drop && self.time_ms >= self.hard_drop_from_ms
    }

    /// The actions that let go of every held button, in an order that does not move the piece.
    pub fn releases(&self) -> impl DoubleEndedIterator<Item = Action> + use<> {
        let release =
            |side| if side == Side::Left { Action::ReleaseLeft } else { Action::ReleaseRight };
        let sides = [self.buttons.overridden, self.buttons.side].map(|side| side.map(release));
        [sides[0], sides[1], self.buttons.down.then_some(Action::ReleaseDown)].into_iter().flatten()
    }

    pub fn held(&self) -> Option<Kind> {
        self.held
    }

    pub fn can_hold(&self) -> bool {
        let has_other = self.held.is_some() || !self.dealer.upcoming().is_empty();
        self.rules.hold && !self.has_swapped && self.falling().is_some() && has_other
    }

    pub fn previews(&self) -> &[Kind] {
        let upcoming = self.dealer.upcoming();
        upcoming.get(..self.rules.previews as usize).unwrap_or(upcoming)
    }

    /// The piece in play and up to `count` after it, seen or not.
    pub fn foresee(&self, count: usize) -> Vec<Kind> {
        self.piece().map(|piece| piece.kind).into_iter().chain(self.dealer.foresee(count)).collect()
    }

    /// The piece in play and those that are settled after it, seen or not.
    pub fn settled_pieces(&self) -> Vec<Kind> {
        self.piece().map(|piece| piece.kind).into_iter().chain(self.dealer.settled()).collect()
    }

    /// The lines left to the next level, and the lines that this level takes in all.
    pub fn level_left(&self) -> Option<(u32, u32)> {
        let first_step = self.rules.levels.first_step(self.starting_level)?;
        Some(match self.tally.lines {
            lines if lines < first_step => (first_step - lines, first_step),
            lines => (10 - lines % 10, 10),
        })
    }

    /// The piece in play has used up its lock delay, so it locks as soon as it rests.
    pub fn is_out_of_time(&self) -> bool {
        self.falling().is_some_and(Falling::is_out_of_time)
    }

    fn falling(&self) -> Option<&Falling> {
        match &self.phase {
            Phase::Falling(falling) => Some(falling),
            _ => None,
        }
    }

    fn tick(&self) -> u64 {
        self.rules.timing.tick.count_in(self.time_ms)
    }

    fn repeat(&self) -> Repeat {
        self.rules.timing.repeat.unwrap_or(self.handling.repeat())
    }
}
