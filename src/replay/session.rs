//! A game with its tape. Playing the tape up to the playhead always gives the game as it stands.

use std::sync::Arc;

use super::entry::{Entry, Position, Sight};
use super::header::{read_header, write_header};
use super::playback::{Budget, Target};
use super::undo::Undone;
use super::wire::{Reader, Writer};
use super::{damaged, newer, seal};
use crate::catalog::board_text::{parse_board, parse_queue, tidy_rows};
use crate::catalog::{MOST_PUZZLE_PIECES, Mode, Setup, limits, read_puzzle_goal, tidy_queue};
use crate::engine::{Game, Gravity, Handling, Listener, Rules};
use crate::error::Result;

/// A game at some point of its tape.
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
            tape: Default::default(),
            is_closed: false,
            checkpoints: Default::default(),
            undone: Default::default(),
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
            (self.head.played, self.head.played_ms) = (self.tape.len(), self.head.game.time_ms());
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

impl Playhead {
    /// For a setup that has made a game before.
    pub fn again(setup: &Setup, revision: u32) -> Self {
        Self::at_start(setup, Some(revision), &mut ()).unwrap_or_else(|_| unreachable!())
    }

    /// With no revision given, it is the latest.
    fn at_start(setup: &Setup, revision: Option<u32>, events: &mut dyn Listener) -> Result<Self> {
        let start = setup.start()?;
        let game = Game::at_revision(revision.unwrap_or(start.rules.revision()), start, events);
        Ok(Self {
            game,
            mode: setup.mode,
            played: Default::default(),
            played_ms: Default::default(),
            edits: Default::default(),
            rows_taken: Default::default(),
            sight: Default::default(),
            is_reseeded: Default::default(),
        })
    }

    /// The level at which pieces fall, if they do.
    pub fn speed(&self) -> Option<u32> {
        (self.game.rules().gravity != Gravity::OFF).then(|| self.game.level())
    }

    fn ms_since_entry(&self) -> u64 {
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
