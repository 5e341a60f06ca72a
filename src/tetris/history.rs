//! The methods of [`Tetris`] that work on its past: replays, seeking and practice.

use super::Tetris;
use crate::catalog::Setup;
use crate::catalog::board_text::letters;
use crate::engine::{Key, shortest_keys};
use crate::error::Result;
use crate::replay::{Entry, Position, ReplayPages, Session, Target};
use crate::versus::Match;

/// A seek this far ahead or less is playback, with its events and effects.
const PLAYBACK_MS: u64 = 2000;

impl Tetris {
    /// The game so far, with its setup and every seat's well, as URL-safe text.
    ///
    /// ```
    /// use fourfall::{Action, Tetris};
    ///
    /// let mut tetris = Tetris::default();
    /// tetris.advance(2500);
    /// tetris.step(Action::HardDrop);
    ///
    /// let mut copy = Tetris::from_replay(&tetris.replay())?;
    /// assert_eq!(copy.state(), tetris.state());
    /// copy.seek(2000);
    /// assert_eq!(copy.state().pieces, 0);
    /// # Ok::<(), fourfall::Error>(())
    /// ```
    pub fn replay(&self) -> String {
        self.seats.replay()
    }

    /// The replay from page `first` on, for saving a game again and again. Keep the pages, ask next
    /// for those that follow them, and ask from 0 again after an undo or a seek.
    ///
    /// ```
    /// let tetris = fourfall::Tetris::default();
    /// assert_eq!(tetris.replay_pages(0).join()?, tetris.replay());
    /// # Ok::<(), fourfall::Error>(())
    /// ```
    pub fn replay_pages(&self, first: usize) -> ReplayPages {
        self.seats.replay_pages(first)
    }

    /// The exact game at the end of a replay, held buttons included. A whole link serves too.
    ///
    /// # Errors
    /// If the text is not a replay, or is cut, altered, newer or too long.
    pub fn from_replay(text: &str) -> Result<Self> {
        Match::from_replay(text).map(Self::from)
    }

    /// As [`from_replay`](Self::from_replay), with the seats of the setup that the game began from,
    /// so that it can go on. See [`Match::resume`].
    ///
    /// # Errors
    /// If the replay cannot be opened, or the seats are not ones that can play together.
    pub fn resume(replay: &str, setup: Setup) -> Result<Self> {
        Match::resume(replay, setup).map(Self::from)
    }

    /// Moves to a time in the game so far. What follows it is kept until the game is played on.
    pub fn seek(&mut self, ms: u64) {
        match ms.checked_sub(self.seats.time_ms()) {
            Some(ahead @ ..=PLAYBACK_MS) => {
                self.audience.view.advance(self.seats.first().game(), ahead);
                self.seats.move_to(Target::Time(ms), &mut self.audience.listen());
            }
            _ => self.jump(Target::Time(ms)),
        }
    }

    /// Seeks to the start of a piece that is `count` pieces on, or back.
    pub fn seek_pieces(&mut self, count: i32) {
        self.jump(Target::Turn(self.turns().saturating_add_signed(count)));
    }

    /// The locks and edits so far, which is how often [`undo`](Self::undo) could go back.
    pub fn turns(&self) -> u32 {
        self.session().turn()
    }

    /// Goes on as practice: with no goal, and at `level` or else with gravity off. Ghosts leave,
    /// and so do opponents that are only recordings.
    ///
    /// # Errors
    /// If the rule set has no such level.
    ///
    /// ```
    /// use fourfall::{Action, Tetris};
    ///
    /// let mut tetris = Tetris::default();
    /// tetris.step(Action::HardDrop);
    /// tetris.practise(None)?;
    /// assert!(tetris.undo()? && tetris.state().board.is_empty());
    /// # Ok::<(), fourfall::Error>(())
    /// ```
    pub fn practise(&mut self, level: Option<u32>) -> Result<()> {
        level.map(|level| self.session().setup().rules.levels().check(level)).transpose()?;
        self.seats.dismiss_recordings();
        self.apply(&Entry::take_over(level))
    }

    /// Replaces the board, the hold and, if one is given, the queue.
    ///
    /// # Errors
    /// Outside practice, or if the position has a ragged row or a stray letter.
    pub fn edit(&mut self, position: Position) -> Result<()> {
        self.apply(&Entry::Edit(position.tidy(self.game().seed())))
    }

    /// The queue that an editor starts from: the piece in play, and those after it to the end of
    /// the given queue or of the open bag.
    pub fn upcoming(&self) -> String {
        letters(&self.game().settled_pieces())
    }

    /// Takes back the last piece or edit. False if there is none.
    ///
    /// # Errors
    /// Outside practice.
    pub fn undo(&mut self) -> Result<bool> {
        self.seats.revise(Session::undo).inspect(|_| self.audience.forget())
    }

    /// Takes back all that was done to the piece in play, a hold too.
    ///
    /// # Errors
    /// Outside practice.
    pub fn restart_piece(&mut self) -> Result<()> {
        self.seats.revise(Session::restart_piece).map(|_| self.audience.forget())
    }

    /// Puts back what [`undo`](Self::undo) took. False if there is none, or play has gone on since.
    ///
    /// # Errors
    /// None, since outside practice there is nothing to put back. It matches `undo`.
    pub fn redo(&mut self) -> Result<bool> {
        self.seats.revise(Session::redo).inspect(|_| self.audience.forget())
    }

    /// A replay that opens as practice at `position`, under this game's rules.
    ///
    /// # Errors
    /// If the position has a ragged row or a stray letter.
    pub fn position(&self, position: Position) -> Result<String> {
        self.session().position_text(position)
    }

    /// The fewest keys for the last lock, if it was a finesse fault.
    pub fn better_keys(&self) -> Option<Vec<Key>> {
        let fault = self.game().last_lock().filter(|lock| lock.is_fault)?;
        Some(shortest_keys(fault.kind, fault.cells, self.game().rules()).to_vec())
    }

    fn jump(&mut self, target: Target) {
        self.seats.move_to(target, &mut |_, _| ());
        self.audience.forget();
    }
}
