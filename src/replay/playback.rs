//! Moving the playhead along the tape.

use super::entry::Entry;
use super::playhead::Playhead;
use super::session::Session;
use super::wire::Reader;
use super::{damaged, newer, too_long};
use crate::engine::{Event, Game, Listener, sooner};
use crate::error::Result;
use crate::words::Refusal;

// Work is counted in entries and in things that fall due, which cost about the same.
const WORK_BETWEEN_CHECKPOINTS: u64 = 4000;
/// Before revision 2, a zen game that was left alone never came to rest.
const WORK_FOR_ANY_TAPE: u64 = 8_000_000;
/// More than the pieces that one action lets fall can take, in the tallest and widest well.
const WORK_FOR_A_BYTE: u64 = 64;
const MOST_WORK: u64 = 64_000_000;

/// The work that opening a replay may still take. A forged one can run for days on a few bytes.
pub(crate) struct Budget(u64);

impl Budget {
    pub fn for_bytes(length: usize) -> Self {
        Self(MOST_WORK.min(WORK_FOR_ANY_TAPE + WORK_FOR_A_BYTE * length as u64))
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Target {
    /// After all that happened in this millisecond.
    Time(u64),
    /// Just after this many locks and edits.
    Turn(u32),
    End,
}

/// The entry that the playhead meets next.
struct Upcoming {
    entry: Entry,
    time_ms: u64,
    /// Where its bytes end on the tape.
    end: usize,
}

impl Playhead {
    pub fn turn(&self) -> u32 {
        self.game.tally().pieces + self.edits
    }

    fn is_before(&self, target: Target) -> bool {
        match target {
            Target::Time(ms) => self.game.time_ms() <= ms,
            Target::Turn(turn) => self.turn() < turn,
            Target::End => true,
        }
    }
}

impl Session {
    pub fn turn(&self) -> u32 {
        self.head.turn()
    }

    /// Moves to another point of the game. What follows it is kept until the game is played on.
    pub fn seek(&mut self, target: Target, events: &mut dyn Listener) {
        self.close_tape();
        self.undone.clear();
        match self.checkpoints.iter().take_while(|it| it.is_before(target)).last() {
            Some(nearest)
                if !self.head.is_before(target)
                    || self.head.game.time_ms() + 1000 < nearest.game.time_ms() =>
            {
                self.head = nearest.clone();
            }
            None if !self.head.is_before(target) => self.rewind(),
            _ => {}
        }
        self.play_again_to(target, events);
    }

    /// Moves to the start, before anything on the tape.
    pub fn rewind(&mut self) {
        self.close_tape();
        self.head = Playhead::again(&self.setup, self.game().revision());
    }

    /// Plays the whole tape from its start.
    pub fn play_again(&mut self, events: &mut dyn Listener) {
        self.seek(Target::Turn(0), &mut ());
        self.play_again_to(Target::End, events);
    }

    /// How far ahead of the playhead the tape's next entry is, if it has one.
    pub fn ms_until_entry(&self) -> Option<u64> {
        Some(self.upcoming()?.time_ms - self.head.game.time_ms())
    }

    fn upcoming(&self) -> Option<Upcoming> {
        let rest = Some(&self.tape[self.head.played..]).filter(|rest| !rest.is_empty())?;
        let mut input = Reader::new(rest);
        let (entry, delay_ms) = Entry::read(&mut input);
        let time_ms = self.head.played_ms + delay_ms;
        Some(Upcoming { entry, time_ms, end: self.tape.len() - input.rest.len() })
    }

    /// How long until the rest of the tape changes anything. At its end, the well stands still.
    pub(crate) fn ms_until_played(&self) -> Option<u64> {
        sooner(Some(self.ms_until_entry()?), self.game().ms_until_change())
    }

    fn play_again_to(&mut self, target: Target, events: &mut dyn Listener) {
        // The tape has been played once already, so it cannot fail now.
        let _ = self.play_to(target, &mut Budget(u64::MAX), events);
    }

    /// All that is on the tape, each with its time.
    pub(crate) fn entries(&self) -> impl Iterator<Item = (Entry, u64)> {
        let mut input = Reader::new(&self.tape);
        let mut time_ms = 0;
        std::iter::from_fn(move || {
            let (entry, delay_ms) = (!input.rest.is_empty()).then(|| Entry::read(&mut input))?;
            time_ms += delay_ms;
            Some((entry, time_ms))
        })
    }

    /// Refuses a tape that is malformed, before any of it is played.
    pub(super) fn check_tape(&self) -> Result<()> {
        let mut input = Reader::new(&self.tape);
        let mut total_ms = 0;
        while !input.rest.is_empty() && total_ms <= Game::MAX_TIME_MS {
            total_ms += Entry::read(&mut input).1;
        }
        match (input.is_newer, input.is_damaged || total_ms > Game::MAX_TIME_MS) {
            (true, _) => Err(newer()),
            (_, true) => Err(damaged()),
            _ => Ok(()),
        }
    }

    pub(super) fn play_to(
        &mut self,
        target: Target,
        budget: &mut Budget,
        events: &mut dyn Listener,
    ) -> Result<()> {
        let last_ms = if let Target::Time(ms) = target { ms } else { u64::MAX };
        let mut work = 0;
        let mut upcoming = self.upcoming();
        while let Some(next) = upcoming.as_ref().filter(|_| self.head.is_before(target)) {
            let head = &mut self.head;
            let now_ms = head.game.time_ms();
            if now_ms == next.time_ms {
                head.played = next.end;
                head.played_ms = now_ms;
                if let Some(action) = next.entry.action() {
                    events.hear(Event::Input { action });
                }
                head.apply(&next.entry, &self.setup, events).map_err(|_| damaged())?;
                upcoming = self.upcoming();
            } else if now_ms == last_ms {
                break;
            } else if head.game.outcome().is_some() {
                return Err(damaged());
            } else {
                head.game.advance_to_change(next.time_ms.min(last_ms) - now_ms, events);
            }
            work += 1;
            budget.0 = budget.0.checked_sub(1).ok_or_else(|| too_long(Refusal::TooIdle))?;
            if work % WORK_BETWEEN_CHECKPOINTS == 0 {
                self.keep_checkpoint();
            }
        }
        Ok(())
    }

    fn keep_checkpoint(&mut self) {
        let place = |head: &Playhead| (head.played, head.game.time_ms());
        if self.checkpoints.last().is_none_or(|last| place(last) < place(&self.head)) {
            self.checkpoints.push(self.head.clone());
        }
    }
}
