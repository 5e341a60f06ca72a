//! A game with its tape. Playing the tape up to the playhead always gives the game as it stands.

use super::entry::{Entry, Position};
use super::header::{read_options, write_options};
use super::playback::{Budget, Target};
use super::undo::Undone;
use super::wire::{Reader, Writer};
use super::{damaged, newer, seal};
use crate::catalog::board_text::{parse_board, parse_queue};
use crate::catalog::{Mode, Options, limits};
use crate::engine::{Game, Gravity, Handling, Listener, Rules};
use crate::error::Result;

const FORMAT_VERSION: u32 = 1;

/// A game at some point of its tape.
#[derive(Clone, Debug)]
pub(super) struct Playhead {
    pub game: Game,
    pub mode: Mode,
    /// The bytes of the tape that have been played, and the time of their last entry.
    pub played: usize,
    pub played_ms: u64,
    pub edits: u32,
    /// A puzzle's goal, and the turn at which it was set.
    pub goal: Option<(String, u32)>,
}

#[derive(Clone, Debug)]
pub struct Session {
    pub(super) options: Options,
    pub(super) head: Playhead,
    pub(super) tape: Vec<u8>,
    /// While the playhead is being moved, the tape is closed with a `Wait` for the time after its
    /// last input.
    pub(super) is_closed: bool,
    /// Places to seek from, in order. The start is not kept, since the options give it.
    pub(super) checkpoints: Vec<Playhead>,
    pub(super) undone: Vec<Undone>,
}

impl Session {
    pub fn new(options: Options, events: &mut dyn Listener) -> Result<Self> {
        let keep_charge = options.handling.keep_charge;
        let handling = Handling { keep_charge: false, ..options.handling };
        let options = Options { mode: options.mode.played_as(), handling, ..options };
        let mut session = Self::around(Playhead::at_start(&options, None, events)?, options);
        session.apply(&Entry::KeepCharge(keep_charge), events)?;
        Ok(session)
    }

    fn around(head: Playhead, options: Options) -> Self {
        let (tape, checkpoints, undone) = Default::default();
        Self { options, head, tape, is_closed: false, checkpoints, undone }
    }

    /// This game as it was before anything was done in it.
    pub(crate) fn twin(&self) -> Self {
        Self::around(Playhead::again(&self.options, self.game().revision()), self.options.clone())
    }

    /// A new game like this one, on other pieces and with the handling that the player has now.
    pub fn on_next_seed(&self) -> Self {
        let (seed, handling) = (self.options.seed.wrapping_add(1), self.game().handling());
        let options = Options {
            seed,
            handling: Handling { keep_charge: false, ..handling },
            ..self.options.clone()
        };
        let mut next = Self::around(Playhead::again(&options, self.game().revision()), options);
        let _ = next.apply(&Entry::KeepCharge(handling.keep_charge), &mut ());
        next
    }

    pub(crate) fn from_body(body: &[u8], budget: &mut Budget) -> Result<Self> {
        let mut input = Reader::new(body);
        let (version, revision) = (input.number(), input.number());
        let options = read_options(&mut input);
        // A mode that is played as another is never written, so its number is not one of ours.
        let is_known = !input.is_newer && options.mode.played_as() == options.mode;
        if !is_known || version > FORMAT_VERSION || revision > Rules::LAST_REVISION {
            return Err(newer());
        }
        let is_sound = !input.is_damaged && version > 0 && revision > 0;
        let head = Playhead::at_start(&options, Some(revision), &mut ()).ok().filter(|_| is_sound);
        let mut session = Self::around(head.ok_or_else(damaged)?, options);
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

    /// The options, and the tape up to the playhead.
    pub(crate) fn body(&self) -> Vec<u8> {
        let mut body = Vec::new();
        let out = &mut Writer(&mut body);
        out.number(FORMAT_VERSION);
        out.number(self.game().revision());
        write_options(out, &self.options);
        out.0.extend_from_slice(&self.tape[..self.head.played]);
        self.head.write_time_since_entry(out);
        body
    }

    /// The replay of a practice game, under these rules, that begins at `position`.
    pub fn position_text(&self, position: Position) -> Result<String> {
        let (mode, board, queue) = (Mode::Practice, Vec::new(), String::new());
        let mut session =
            Self::new(Options { mode, goal: None, board, queue, ..self.options.clone() }, &mut ())?;
        session.apply(&Entry::Practise(None), &mut ())?;
        session.apply(&Entry::Edit(position), &mut ())?;
        Ok(session.text())
    }

    pub fn game(&self) -> &Game {
        &self.head.game
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    /// A game that was taken over is practice, whatever it began as.
    pub fn mode(&self) -> Mode {
        self.head.mode
    }

    /// The goal of a puzzle, and the turn at which it was set.
    pub fn goal(&self) -> Option<&(String, u32)> {
        self.head.goal.as_ref()
    }

    /// Does something to the game, and records it if it had any effect.
    pub fn apply(&mut self, entry: &Entry, events: &mut dyn Listener) -> Result<()> {
        if self.head.apply(entry, &self.options, events)? {
            self.cut_tape();
            entry.write(&mut Writer(&mut self.tape), self.head.ms_since_entry());
            (self.head.played, self.head.played_ms) = (self.tape.len(), self.head.game.time_ms());
            if !matches!(entry, Entry::Handling(_) | Entry::KeepCharge(_)) {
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
    /// For options that have made a game before.
    pub fn again(options: &Options, revision: u32) -> Self {
        Self::at_start(options, Some(revision), &mut ()).unwrap_or_else(|_| unreachable!())
    }

    /// With no revision given, it is the latest.
    fn at_start(
        options: &Options,
        revision: Option<u32>,
        events: &mut dyn Listener,
    ) -> Result<Self> {
        let setup = options.setup()?;
        let game = Game::at_revision(revision.unwrap_or(setup.rules.revision()), setup, events);
        Ok(Self { game, mode: options.mode, played: 0, played_ms: 0, edits: 0, goal: None })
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
        options: &Options,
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
            Entry::Garbage(rows) => game.receive_garbage(limits::GARBAGE.check(*rows)?),
            Entry::Win => game.win(events),
            Entry::Wait => false,
            &Entry::KeepCharge(keep_charge) => {
                game.set_handling(Handling { keep_charge, ..game.handling() }, events)
            }
            Entry::Edit(position) => {
                self.mode.require_practice()?;
                let board = parse_board(&position.board, game.rules().width, game.rules().height)?;
                game.edit(board, parse_queue(&position.queue)?, position.hold, events);
                self.edits += 1;
                self.goal = None;
                true
            }
            Entry::Goal(goal) => {
                self.mode.require_practice()?;
                game.end_with_queue();
                self.edits += 1;
                self.goal = Some((goal.clone(), self.turn()));
                true
            }
            Entry::Practise(level) | Entry::TakeOver(level) => {
                let is_corrected = matches!(entry, Entry::TakeOver(_));
                let level = level.map(|level| options.rules.levels().check(level)).transpose()?;
                let custom =
                    options.custom.gravity.filter(|it| !is_corrected || *it != Gravity::OFF);
                let gravity =
                    level.map_or(Gravity::OFF, |_| custom.unwrap_or(options.rules.rules().gravity));
                game.practise(gravity, level.or(is_corrected.then(|| game.level())), events);
                self.mode = Mode::Practice;
                true
            }
        })
    }
}
