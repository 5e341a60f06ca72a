//! Goes through a game, and sets each move against the bot's. The bot sees what the player saw.
//!
//! `judge` says what a move cost, with `playout` for the gravest, and `plans` excuses a setup that
//! paid off. `grade` names the cost, and `reason` says why. `cards` picks the moves that are worth a
//! look, and `splits` says where the time went.

mod cards;
mod grade;
mod judge;
mod plans;
mod playout;
mod reason;
mod splits;

use std::cmp::Reverse;

use serde::Serialize;

use crate::catalog::board_text::{board_rows, letters};
use crate::engine::{Bounds, Cell, Event, Key, Kind, Lock, Status, shortest_keys};
use crate::replay::{Session, Target};
pub use grade::{GradedMove, Grades, MoveGrade};
use grade::{LOOSE_FROM, accuracy};
use judge::Turn;
pub use judge::{Judge, LineStep};
use plans::{Payoff, is_planned};
use reason::Finding;
pub use reason::Reason;
pub use splits::Splits;

/// In a race, what a wasted press costs, and the most that those of one piece can.
const PRESS_COST: u32 = 150;
const MOST_PRESS_COST: u32 = 300;

/// A move that cost something.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Mistake {
    /// The locks before it.
    pub piece: u32,
    /// When it locked.
    pub time_ms: u64,
    /// From 300 to 10,000, in the bot's own units. A hole that stays costs about 800.
    pub cost: u32,
    /// What was wrong with it.
    pub reason: Reason,
    /// The column that the reason speaks of, from 0 at the left.
    pub column: u32,
    /// The rows, cells, clears or presses that the reason speaks of.
    pub count: u32,
    /// The piece that was played.
    pub kind: Kind,
    /// Where it was put.
    pub cells: [Cell; 4],
    /// Where the bot would have put a piece: that one, or the one that the hold would bring.
    pub better: [Cell; 4],
    /// The piece that the bot would have played, if it is not the same one.
    pub instead: Option<Kind>,
    /// The board before it.
    pub board: Vec<String>,
    /// The piece that was held before it.
    pub hold: Option<Kind>,
    /// The piece in play and the previews, before any hold.
    pub queue: String,
    /// The rows of garbage that were waiting.
    pub incoming: u32,
    /// What [`Tetris::turns`](crate::Tetris::turns) was before it.
    pub turn: u32,
}

/// A placement on which presses were wasted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Waste {
    pub kind: Kind,
    /// As it would lie on the floor.
    pub cells: [Cell; 4],
    /// Over all the times that it was played.
    pub presses: u32,
    /// The fewest keys for it.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "FinesseKey[]"))]
    pub keys: Vec<Key>,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Review {
    pub grades: Grades,
    /// The costliest first.
    pub mistakes: Vec<Mistake>,
    /// The `piece` of each mistake that is worth a look, the worst first.
    pub cards: Vec<u32>,
    /// In a lost game, the `piece` of the mistake that began the trouble.
    pub turning_point: Option<u32>,
    /// The most wasteful first.
    pub wastes: Vec<Waste>,
    /// The game is played for time, so wasted presses count against a move.
    pub is_race: bool,
}

/// What is noted of each move, until the moves after it are known.
struct Noted {
    graded: GradedMove,
    cost: u32,
    mistake: Option<Mistake>,
}

/// Reviews a game one piece at a time.
pub struct Reviewer {
    session: Session,
    turns: u32,
    is_lost: bool,
    judge: Judge,
    counts_presses: bool,
    moves: Vec<Noted>,
    payoffs: Vec<Option<Payoff>>,
    wastes: Vec<Waste>,
}

impl Reviewer {
    pub fn new(game: &Session, micros_per_tap: Option<u32>) -> Self {
        let turns = game.turn();
        let judge = Judge::new(game, micros_per_tap);
        let mut session = game.clone();
        let is_lost = game.game().status() == Status::Lost;
        session.seek(Target::Turn(0), &mut ());
        Self {
            session,
            turns,
            is_lost,
            judge,
            counts_presses: true,
            moves: Vec::new(),
            payoffs: Vec::new(),
            wastes: Vec::new(),
        }
    }

    /// For a game that was played by dragging, which takes a step for every cell.
    pub fn ignore_presses(&mut self) {
        self.counts_presses = false;
    }

    /// Judges the next piece, and returns the share of the game that has been judged.
    pub fn work(&mut self) -> f64 {
        let turn = self.session.turn();
        let mut before = self.session.game().clone();
        if turn >= self.turns {
            return 1.0;
        }
        let mut events = Vec::new();
        self.session.seek(Target::Turn(turn + 1), &mut events);
        let arrived = events.iter().map(|event| match event {
            Event::GarbageComing { rows } => *rows,
            _ => 0,
        });
        let after = self.session.game().clone();
        if let Some(lock) =
            after.last_lock().filter(|_| after.tally().pieces > before.tally().pieces)
        {
            before.skip_delay();
            self.note(&Turn { before: &before, lock, after: &after, arrived: arrived.sum() }, turn);
        }
        f64::from(self.session.turn()) / f64::from(self.turns)
    }

    /// The whole review, at once.
    pub fn finish(mut self) -> Review {
        while self.work() < 1.0 {}
        self.review()
    }

    /// Of the moves that have been judged so far.
    pub fn review(&self) -> Review {
        let mut moves = Vec::new();
        let mut costs = Vec::new();
        let mut mistakes = Vec::new();
        for noted in &self.moves {
            let is_planned = noted.mistake.as_ref().is_some_and(|it| is_planned(it, &self.payoffs));
            let cost = if is_planned { noted.cost.min(LOOSE_FROM / 2) } else { noted.cost };
            moves.push(GradedMove { grade: MoveGrade::of(cost), ..noted.graded });
            costs.push(cost);
            if let Some(mistake) = noted.mistake.clone().filter(|_| !is_planned) {
                mistakes.insert(mistakes.partition_point(|it: &Mistake| it.cost >= cost), mistake);
            }
        }
        let well_height = self.session.game().rules().height;
        let (cards, turning_point) = cards::pick(&moves, &mistakes, self.is_lost, well_height);
        let mut wastes = self.wastes.clone();
        wastes.sort_by_key(|it| Reverse(it.presses));
        let grades = Grades { accuracy: accuracy(&costs), moves };
        Review { grades, mistakes, cards, turning_point, wastes, is_race: self.judge.is_race }
    }

    fn note(&mut self, played: &Turn, turn: u32) {
        let Turn { before, lock, after, .. } = *played;
        let wasted = after.stats().wasted_presses - before.stats().wasted_presses;
        let wasted = if self.counts_presses { wasted } else { 0 };
        let piece = before.tally().pieces;
        let column = lock.cells[0].0 as u32;
        let press_cost = (PRESS_COST * wasted * u32::from(self.judge.is_race)).min(MOST_PRESS_COST);
        let finding = Finding { reason: Reason::WastedPresses, column, count: wasted };
        let by_presses = (press_cost, (lock.kind, lock.cells), finding);
        let by_place = self.judge.weigh(played).filter(|it| it.0 > press_cost);
        let (cost, (kind, better), Finding { reason, column, count }) =
            by_place.unwrap_or(by_presses);
        let time_ms = lock.time_ms;
        let height = after.board().stack_height() as u32;
        // A spin or a perfect clear earns nothing in a race, so it pays for nothing there.
        self.payoffs.push(Payoff::of(lock, after.board()).filter(|_| !self.judge.is_race));
        self.moves.push(Noted {
            graded: GradedMove { piece, grade: MoveGrade::of(cost), time_ms, height },
            cost,
            mistake: (cost >= LOOSE_FROM).then(|| Mistake {
                piece,
                time_ms,
                cost,
                reason,
                column,
                count,
                kind: lock.kind,
                cells: lock.cells,
                better,
                instead: (kind != lock.kind).then_some(kind),
                board: board_rows(before.board()),
                hold: before.held(),
                queue: letters(&before.foresee(before.previews().len())),
                incoming: before.incoming_garbage(),
                turn,
            }),
        });
        if wasted > 0 {
            self.note_waste(lock, wasted);
        }
    }

    fn note_waste(&mut self, &Lock { kind, cells, .. }: &Lock, presses: u32) {
        let cells = cells.map(|(x, y)| (x, y - Bounds::of(&cells).bottom));
        match self.wastes.iter_mut().find(|it| it.cells == cells) {
            Some(waste) => waste.presses += presses,
            None => {
                let keys = shortest_keys(kind, cells, self.session.game().rules()).to_vec();
                self.wastes.push(Waste { kind, cells, presses, keys });
            }
        }
    }
}
