//! A game against its goal.

use std::sync::Arc;

use super::{Game, Loss, Outcome};
use crate::engine::block::Tile;
use crate::engine::goal::{Aim, Goal, Progress, Status};
use crate::engine::piece::{Cell, Kind};
use crate::engine::scoring::Clear;

impl Game {
    pub fn goal(&self) -> Option<&Goal> {
        self.goal.as_deref()
    }

    pub fn progress(&self) -> Progress {
        self.progress
    }

    /// The goal, if meeting or missing it ends the game.
    pub fn deciding_goal(&self) -> Option<&Goal> {
        self.goal().filter(|_| self.rules.ends_with_goal)
    }

    /// The goal of a practice game, which makes it a puzzle.
    pub fn puzzle_goal(&self) -> Option<&Goal> {
        self.goal().filter(|_| !self.rules.ends_with_goal)
    }

    /// Makes a puzzle of the position. No piece follows its queue.
    pub fn set_puzzle(&mut self, goal: Arc<Goal>) {
        self.end_with_queue();
        self.goal = Some(goal);
        self.progress = Progress::default();
    }

    /// What is left of a goal that has a size, and that size, in the goal's own unit.
    pub fn goal_left(&self) -> Option<(u32, u32)> {
        let &Goal { aim, lines, count, time_ms, .. } = self.deciding_goal()?;
        match aim {
            Aim::Lines => Some((lines.saturating_sub(self.progress.lines), lines)),
            Aim::Dig if lines > 0 => Some((self.garbage.rows_left().min(lines), lines)),
            Aim::Dig | Aim::Pearl => Some((self.rows_to_clear(), self.first_rows_to_clear)),
            Aim::Time => Some((time_ms - self.time_ms as u32, time_ms)),
            _ if count == 0 => None,
            Aim::Combo => Some((count.saturating_sub(self.tally.chain.combo()), count)),
            _ if aim.is_deed() => Some((count.saturating_sub(self.progress.deeds), count)),
            _ => None,
        }
    }

    /// How much of its goal has been done: the deeds, the longest combo, or else the lines.
    pub fn count(&self) -> u32 {
        let counts_deeds = self.goal().is_some_and(|it| it.aim.is_deed() || it.aim == Aim::Combo);
        if counts_deeds { self.progress.deeds } else { self.tally.lines }
    }

    /// The grey rows that lie between the player and a goal of digging out the board.
    pub(super) fn rows_to_clear(&self) -> u32 {
        if self.progress.status == Status::Won { 0 } else { self.board.grey_rows().count_ones() }
    }

    /// Where the pearl lies: in the filled cell of the lowest row that the seed picks.
    pub fn pearl(&self) -> Option<Cell> {
        self.goal().filter(|goal| goal.aim == Aim::Pearl && self.progress.status != Status::Won)?;
        let width = self.board.width();
        let columns =
            (0..width).map(|step| (self.seed % width as u32 + step as u32) as i32 % width);
        columns.map(|x| (x, 0)).find(|&cell| self.board.tile(cell) == Some(Tile::Grey))
    }

    pub(super) fn judge_lock(&mut self, kind: Kind, clear: &Clear, cleared_rows: u64) {
        let Some(goal) = self.goal.as_deref() else { return };
        let is_dug = match (goal.aim, goal.rows_to_dig()) {
            (Aim::Dig, 0) => self.board.grey_rows() == 0,
            _ => self.garbage.rows_left() == 0,
        };
        self.progress.count_lock(goal, (kind, clear), cleared_rows, self.board.columns(), is_dug);
    }

    /// How the goal ends the game now, if it does.
    pub(super) fn outcome_by_goal(&self) -> Option<Outcome> {
        let goal = self.deciding_goal()?;
        let mut progress = self.progress;
        if goal.deadline_ms() == Some(self.time_ms) {
            progress.run_out(goal);
        }
        match progress.status {
            Status::Playing => None,
            Status::Won => Some(Outcome::Won),
            Status::Lost => Some(Outcome::Lost(Loss::Missed)),
        }
    }
}
