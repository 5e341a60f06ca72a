//! What came of a player's keys, as entries of a tape.

use super::options::Options;
use super::{damaged, too_long};
use crate::catalog::board_text::letters;
use crate::engine::{Action, Kind};
use crate::error::Result;
use crate::replay::{Entry, Session};

#[derive(Default)]
pub struct Transcript {
    /// Each with its time in milliseconds.
    entries: Vec<(u64, Entry)>,
    pub pieces: Vec<Kind>,
}

impl Transcript {
    pub fn write(&mut self, ms: u64, entry: Entry) {
        self.entries.push((ms, entry));
    }

    /// Notes a move that no key was pressed for. Several in one instant make one entry.
    pub fn write_repeat(&mut self, ms: u64, action: Action) {
        match self.entries.last_mut() {
            Some((last_ms, Entry::Repeat(last, times))) if (*last_ms, *last) == (ms, action) => {
                *times += 1;
            }
            _ => self.write(ms, Entry::Repeat(action, 1)),
        }
    }

    /// Plays it on our own engine.
    pub fn into_session(self, options: &Options) -> Result<Session> {
        let setup = options.setup(letters(&self.pieces));
        let mut session = Session::new(setup, &mut ()).map_err(|_| too_long())?;
        for (ms, entry) in self.entries {
            session.advance(ms.saturating_sub(session.game().time_ms()), &mut ());
            session.apply(&entry, &mut ()).map_err(|_| damaged())?;
        }
        Ok(session)
    }
}
