//! A game with its tape. Playing the tape up to the playhead always gives the game as it stands.

use super::entry::{Entry, Position, Sight};
use super::header::{read_header, write_header};
use super::playback::{Budget, Target};
use super::playhead::Playhead;
use super::undo::Undone;
use super::wire::{Reader, Writer};
use super::{damaged, newer, seal};
use crate::catalog::board_text::tidy_rows;
use crate::catalog::{Mode, Setup, tidy_queue};
use crate::engine::{Game, Handling, Listener, Rules};
use crate::error::Result;

#[derive(Clone, Debug)]
pub struct Session {
    pub(super) setup: Setup,
    pub(super) head: Playhead,
    pub(super) tape: Vec<u8>,
    /// While the playhead is being moved, the tape is closed with a `Wait` for the time after its
    /// last input.
    pub(super) is_closed: bool,
    /// Places to seek from, in order. The start is not kept, since the setup gives it.
    pub(super) checkpoints: Vec<Playhead>,
    pub(super) undone: Vec<Undone>,
}

impl Session {
    /// `setup` is that of one well, as [`Setup::for_well`] gives it.
    pub fn new(setup: Setup, events: &mut dyn Listener) -> Result<Self> {
        let keep_charge = setup.handling.keep_charge;
        let handling = Handling { keep_charge: false, ..setup.handling };
        let board = tidy_rows(&setup.board);
        let queue = tidy_queue(&setup.queue, setup.seed.unwrap_or(0));
        let setup = Setup { mode: setup.mode.played_as(), handling, board, queue, ..setup };
        let mut session = Self::around(Playhead::at_start(&setup, None, events)?, setup);
        session.apply(&Entry::KeepCharge(keep_charge), events)?;
        Ok(session)
    }

    fn around(head: Playhead, setup: Setup) -> Self {
        Self {
            setup,
            head,
            tape: Vec::new(),
            is_closed: false,
            checkpoints: Vec::new(),
            undone: Vec::new(),
        }
    }

    /// This game as it was before anything was done in it.
    pub(crate) fn twin(&self) -> Self {
        self.twin_on(self.setup.clone())
    }

    /// A new game under this one's revision of the rules, on a setup that is as sound as its own.
    pub(crate) fn twin_on(&self, setup: Setup) -> Self {
        Self::around(Playhead::again(&setup, self.game().revision()), setup)
    }

    /// A new game like this one, on other pieces and with the handling that the player has now.
    pub fn on_next_seed(&self) -> Self {
        let seed = Some(self.game().seed().wrapping_add(1));
        let handling = self.game().handling();
        let setup = Setup {
            seed,
            handling: Handling { keep_charge: false, ..handling },
            ..self.setup.clone()
        };
        let mut next = self.twin_on(setup);
        let _ = next.apply(&Entry::KeepCharge(handling.keep_charge), &mut ());
        next
    }

    pub(crate) fn from_body(body: &[u8], budget: &mut Budget) -> Result<Self> {
        let mut input = Reader::new(body);
        let (setup, revision) = read_header(&mut input);
        // A mode that is played as another is never written, so its number is not one of ours.
        let is_known = !input.is_newer && setup.mode.played_as() == setup.mode;
        if !is_known || revision > Rules::LAST_REVISION {
            return Err(newer());
        }
        let is_sound = !input.is_damaged && revision > 0;
        let head = Playhead::at_start(&setup, Some(revision), &mut ()).ok().filter(|_| is_sound);
        let mut session = Self::around(head.ok_or_else(damaged)?, setup);
        session.tape.extend_from_slice(input.rest);
        session.is_closed = true;
        session.check_tape()?;
        session.play_to(Target::End, budget, &mut ())?;
        Ok(session)
    }

    /// This well's game so far.
    pub fn text(&self) -> String {
        seal(&self.body())
    }

    /// The setup, and the tape up to the playhead.
    pub(crate) fn body(&self) -> Vec<u8> {
        self.body_from(0).0
    }

    /// The body from one of its bytes on, and how many of those bytes play will leave as they are.
    pub(crate) fn body_from(&self, start: usize) -> (Vec<u8>, usize) {
        let mut body = Vec::new();
        write_header(&mut Writer(&mut body), &self.setup, self.game().revision());
        let skipped = body.drain(..start.min(body.len())).len();
        body.extend_from_slice(
            self.tape.get(start - skipped..self.head.played).unwrap_or_default(),
        );
        let settled = body.len();
        self.head.write_time_since_entry(&mut Writer(&mut body));
        (body, settled)
    }

    /// The replay of a practice game, under these rules, that begins at `position`. Only practice
    /// passes its gravity on.
    pub fn position_text(&self, position: Position) -> Result<String> {
        let Setup { rules, seed, level, handling, custom, .. } = self.setup;
        let mode = Mode::Practice;
        let setup = Setup { rules, mode, seed, level, handling, custom, ..Setup::default() };
        let mut session = Self::new(setup, &mut ())?;
        let speed = self.head.speed().filter(|_| self.mode() == Mode::Practice);
        session.apply(&Entry::take_over(speed), &mut ())?;
        session.apply(&Entry::Edit(position.tidy(self.game().seed())), &mut ())?;
        Ok(session.text())
    }

    pub fn game(&self) -> &Game {
        &self.head.game
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// A game that was taken over is practice, whatever it began as.
    pub fn mode(&self) -> Mode {
        self.head.mode
    }

    pub fn sight(&self) -> Sight {
        self.head.sight
    }

    pub fn is_reseeded(&self) -> bool {
        self.head.is_reseeded
    }

    pub fn rows_taken(&self) -> u32 {
        self.head.rows_taken
    }

    /// Does something to the game, and records it if it had any effect.
    pub fn apply(&mut self, entry: &Entry, events: &mut dyn Listener) -> Result<()> {
        if self.head.apply(entry, &self.setup, events)? {
            self.cut_tape();
            entry.write(&mut Writer(&mut self.tape), self.head.ms_since_entry());
            self.head.played = self.tape.len();
            self.head.played_ms = self.head.game.time_ms();
            if !matches!(entry, Entry::Handling(_) | Entry::KeepCharge(_) | Entry::HoldTurn(_)) {
                self.undone.clear();
            }
        }
        Ok(())
    }

    pub fn advance(&mut self, ms: u64, events: &mut dyn Listener) {
        self.cut_tape();
        self.head.game.advance(ms, events);
    }

    /// Play goes on from the playhead, so whatever came after it is dropped.
    pub(super) fn cut_tape(&mut self) {
        if std::mem::take(&mut self.is_closed) {
            self.tape.truncate(self.head.played);
            self.forget_checkpoints_from(self.head.played);
        }
    }

    pub(super) fn forget_checkpoints_from(&mut self, cut: usize) {
        let kept = self.checkpoints.iter().take_while(|it| it.played < cut).count();
        self.checkpoints.truncate(kept);
    }

    pub(super) fn close_tape(&mut self) {
        if !std::mem::replace(&mut self.is_closed, true) {
            self.head.write_time_since_entry(&mut Writer(&mut self.tape));
        }
    }
}
