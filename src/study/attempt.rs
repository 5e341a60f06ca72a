//! Judges moves against a goal. A player's moves and a search's go through the same code.

use serde::Serialize;

use super::goal::{Aim, Goal, MOST_PIECES};
use crate::bot::{Field, Spot};
use crate::catalog::board_text::letters;
use crate::engine::{Chain, Clear, Game, Spin, Tile, remove_full_rows};
use crate::error::Result;
use crate::replay::{Session, Target};
use crate::state::Status;

/// How a puzzle stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    /// What it asks for.
    pub goal: Goal,
    /// It is won once the goal is met, and lost once the pieces are spent.
    pub status: Status,
    /// The pieces that may still be placed.
    pub pieces_left: u32,
    /// All the pieces that are still to come after the one in play.
    pub queue: String,
}

/// `None` unless the game is a puzzle.
pub fn verdict(session: &Session) -> Result<Option<Verdict>> {
    Ok(Attempt::so_far(session)?.map(|(goal, attempt)| {
        let is_over = attempt.status == Status::Playing && session.game().outcome().is_some();
        let status = if is_over { Status::Lost } else { attempt.status };
        let queue =
            letters(session.game().foresee(MOST_PIECES as usize).get(1..).unwrap_or_default());
        Verdict { goal, status, pieces_left: attempt.pieces_left, queue }
    }))
}

#[derive(Clone, Copy)]
pub struct Attempt {
    pub field: Field,
    pub chain: Chain,
    /// One bit a row.
    pub grey_rows: u64,
    pub lines: u32,
    pub pieces_left: u32,
    pub status: Status,
}

impl Attempt {
    pub fn so_far(session: &Session) -> Result<Option<(Goal, Self)>> {
        let Some((text, turn)) = session.goal() else { return Ok(None) };
        let mut again = session.clone();
        again.seek(Target::Turn(*turn), &mut ());
        let game = again.game();
        let dealt = game.foresee(MOST_PIECES as usize).len() + usize::from(game.held().is_some());
        let goal = Goal::read(text, MOST_PIECES.min(dealt.max(1) as u32), game.rules())?;
        let mut attempt = Self::new(game, &goal);
        while attempt.status == Status::Playing && again.turn() < session.turn() {
            again.seek(Target::Turn(again.turn() + 1), &mut ());
            if let Some(lock) = again.game().last_lock() {
                attempt.place(lock.into(), &goal);
            }
        }
        Ok(Some((goal, attempt)))
    }

    fn new(game: &Game, goal: &Goal) -> Self {
        let board = game.board();
        let is_grey = |&y: &i32| (0..board.width()).any(|x| board.tile((x, y)) == Some(Tile::Grey));
        Self {
            field: Field::of(board),
            chain: game.tally().chain,
            grey_rows: (0..board.stack_height()).filter(is_grey).map(|y| 1 << y).sum(),
            lines: 0,
            pieces_left: goal.pieces,
            status: Status::Playing,
        }
    }

    pub fn place(&mut self, spot: Spot, goal: &Goal) -> Clear {
        for (x, y) in spot.cells {
            self.field.columns[x] |= 1 << y;
        }
        let full = remove_full_rows(&mut self.field.columns[..self.field.width]);
        let mut marks = [self.grey_rows | full, full];
        remove_full_rows(&mut marks);
        self.grey_rows = marks[0];
        let clear = self.chain.extend(full.count_ones(), spot.spin, self.field.stack_height() == 0);
        self.lines += clear.lines;
        self.pieces_left -= 1;
        if self.meets(goal, &clear) {
            self.status = Status::Won;
        } else if self.pieces_left == 0 || self.has_strayed(goal) {
            self.status = Status::Lost;
        }
        clear
    }

    fn meets(&self, goal: &Goal, clear: &Clear) -> bool {
        let is_spin_of = |lines| clear.spin == Spin::Full && clear.lines == lines;
        match goal.aim {
            Aim::Lines => self.lines >= goal.lines,
            Aim::Fourfall => clear.lines >= 4,
            Aim::TSpinMini => clear.spin == Spin::Mini && clear.lines > 0,
            Aim::TSpinSingle => is_spin_of(1),
            Aim::TSpinDouble => is_spin_of(2),
            Aim::TSpinTriple => is_spin_of(3),
            Aim::BackToBack => clear.back_to_back,
            Aim::PerfectClear => clear.perfect,
            Aim::Dig => self.grey_rows == 0,
            Aim::NoHoles => self.pieces_left == 0 && self.field.holes() == 0,
            Aim::Shape => self.field == goal.cells,
        }
    }

    fn has_strayed(&self, goal: &Goal) -> bool {
        let mut columns = self.field.used().iter().zip(goal.cells.used());
        goal.aim == Aim::Shape && columns.any(|(column, shape)| column & !shape != 0)
    }
}
