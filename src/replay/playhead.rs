//! A game at some point of its tape, and what each entry does to it.

use std::sync::Arc;

use super::damaged;
use super::entry::{Entry, Sight};
use super::wire::Writer;
use crate::catalog::board_text::{parse_board, parse_queue};
use crate::catalog::{MOST_PUZZLE_PIECES, Mode, Setup, limits, read_puzzle_goal};
use crate::engine::{Game, Gravity, Handling, Listener};
use crate::error::Result;

#[derive(Clone, Debug)]
pub(super) struct Playhead {
    pub game: Game,
    pub mode: Mode,
    /// The bytes of the tape that have been played, and the time of their last entry.
    pub played: usize,
    pub played_ms: u64,
    pub edits: u32,
    /// All the rows of garbage that the tape has brought.
    pub rows_taken: u32,
    pub sight: Sight,
    pub is_reseeded: bool,
}

impl Playhead {
    /// For a setup that has made a game before.
    pub fn again(setup: &Setup, revision: u32) -> Self {
        Self::at_start(setup, Some(revision), &mut ()).unwrap_or_else(|_| unreachable!())
    }

    /// With no revision given, it is the latest.
    pub fn at_start(
        setup: &Setup,
        revision: Option<u32>,
        events: &mut dyn Listener,
    ) -> Result<Self> {
        let start = setup.start()?;
        let game = Game::at_revision(revision.unwrap_or(start.rules.revision()), start, events);
        Ok(Self {
            game,
            mode: setup.mode,
            played: 0,
            played_ms: 0,
            edits: 0,
            rows_taken: 0,
            sight: Sight::default(),
            is_reseeded: false,
        })
    }

    /// The level at which pieces fall, if they do.
    pub fn speed(&self) -> Option<u32> {
        (self.game.rules().gravity != Gravity::OFF).then(|| self.game.level())
    }

    pub fn ms_since_entry(&self) -> u64 {
        self.game.time_ms() - self.played_ms
    }

    pub fn write_time_since_entry(&self, out: &mut Writer) {
        if self.ms_since_entry() > 0 {
            Entry::Wait.write(out, self.ms_since_entry());
        }
    }

    /// Returns whether it had any effect. After an error, nothing has changed.
    pub fn apply(
        &mut self,
        entry: &Entry,
        setup: &Setup,
        events: &mut dyn Listener,
    ) -> Result<bool> {
        let game = &mut self.game;
        Ok(match entry {
            Entry::Step(action) => game.step(*action, events),
            Entry::Charge(ms) => game.charge(*ms, events),
            Entry::Handling(handling) => {
                let keep_charge = game.handling().keep_charge;
                let handling = limits::check_handling(*handling)?;
                game.set_handling(Handling { keep_charge, ..handling }, events)
            }
            Entry::Garbage(rows) => {
                let is_taken = game.receive_garbage(limits::GARBAGE.check(*rows)?, events);
                self.rows_taken = self.rows_taken.saturating_add(if is_taken { *rows } else { 0 });
                is_taken
            }
            Entry::Aim(sight) => {
                game.outcome().is_none() && std::mem::replace(&mut self.sight, *sight) != *sight
            }
            Entry::Reseed(_) if game.outcome().is_some() => false,
            Entry::Reseed(seed) => {
                game.reseed(*seed);
                self.is_reseeded = true;
                true
            }
            Entry::Win => game.win(events),
            Entry::Wait => false,
            // Anywhere else, these would let a forged tape claim what the rules do not give.
            Entry::Repeat(..) | Entry::Lock(_) if self.mode != Mode::Imported => {
                return Err(damaged());
            }
            Entry::Repeat(action, times) => game.repeat_move(*action, *times, events),
            Entry::Lock(ruling) => game.drop_as_ruled(ruling, events),
            Entry::Concede => game.concede(events),
            Entry::HoldTurn(action) => game.hold_turn(*action),
            &Entry::KeepCharge(keep_charge) => {
                game.set_handling(Handling { keep_charge, ..game.handling() }, events)
            }
            Entry::Edit(position) => {
                self.mode.require_practice()?;
                let board = parse_board(&position.board, game.rules().width, game.rules().height)?;
                game.edit(board, parse_queue(&position.queue)?, position.hold, events);
                self.edits += 1;
                true
            }
            Entry::Goal(goal) => {
                self.mode.require_practice()?;
                let mut puzzle = game.clone();
                puzzle.end_with_queue();
                let dealt = puzzle.foresee(MOST_PUZZLE_PIECES as usize).len() as u32;
                let dealt = dealt + u32::from(game.held().is_some());
                game.set_puzzle(Arc::new(read_puzzle_goal(goal, dealt, game.rules())?));
                self.edits += 1;
                true
            }
            &Entry::TakeOver { level, revision } => {
                let is_corrected = revision >= 2;
                let level = level.map(|level| setup.rules.levels().check(level)).transpose()?;
                let custom = setup.custom.gravity.filter(|it| !is_corrected || *it != Gravity::OFF);
                let gravity =
                    level.map_or(Gravity::OFF, |_| custom.unwrap_or(setup.rules.rules().gravity));
                let level = level.or(is_corrected.then(|| game.level()));
                game.practise(gravity, level, gravity == Gravity::OFF && revision >= 3, events);
                self.mode = Mode::Practice;
                true
            }
        })
    }
}
