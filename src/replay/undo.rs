//! Undo and redo. An undo cuts the tape back, so a replay holds only the moves that stood.

use super::entry::Entry;
use super::playback::Target;
use super::playhead::Playhead;
use super::session::Session;
use crate::catalog::Mode;
use crate::error::Result;

/// What an undo took away.
#[derive(Clone, Debug)]
pub(super) struct Undone {
    head: Playhead,
    /// The end of the tape, up to `head`.
    tail: Vec<u8>,
}

impl Session {
    /// Takes back the last piece or edit. False if there is none.
    pub fn undo(&mut self) -> Result<bool> {
        self.mode().require_practice()?;
        let Some(turn) = self.turn().checked_sub(1) else { return Ok(false) };
        let head = self.head.clone();
        let undone = std::mem::take(&mut self.undone);
        self.seek(Target::Turn(turn), &mut ());
        self.undone = undone;
        let tail = self.tape[self.head.played..head.played].into();
        self.carry_on_from(&head)?;
        self.undone.push(Undone { head, tail });
        Ok(true)
    }

    /// Takes back all that was done to the piece in play.
    pub fn restart_piece(&mut self) -> Result<bool> {
        self.mode().require_practice()?;
        let head = self.head.clone();
        self.seek(Target::Turn(self.turn()), &mut ());
        self.carry_on_from(&head).map(|()| true)
    }

    /// Puts back what the last undo took. False if there is none, or if play has gone on since.
    pub fn redo(&mut self) -> Result<bool> {
        let Some(Undone { head, tail }) = self.undone.pop() else { return Ok(false) };
        let before = std::mem::replace(&mut self.head, head);
        let cut = self.head.played - tail.len();
        self.tape.truncate(cut);
        self.tape.extend_from_slice(&tail);
        self.forget_checkpoints_from(cut);
        self.is_closed = false;
        self.carry_on_from(&before)?;
        Ok(true)
    }

    /// Keeps what belongs to the player and not to the position: their speed, their handling, and
    /// their hands off the buttons.
    fn carry_on_from(&mut self, before: &Playhead) -> Result<()> {
        let undone = std::mem::take(&mut self.undone);
        self.cut_tape();
        for release in self.game().releases() {
            self.apply(&Entry::Step(release), &mut ())?;
        }
        for entry in Entry::for_handling(before.game.handling()) {
            self.apply(&entry, &mut ())?;
        }
        let pace = |head: &Playhead| (head.speed(), head.game.rules().waits_for_player);
        if self.mode() != Mode::Practice || pace(&self.head) != pace(before) {
            self.apply(&Entry::take_over(before.speed()), &mut ())?;
        }
        self.undone = undone;
        Ok(())
    }
}
