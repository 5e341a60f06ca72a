//! An earlier game that sets the pace, known by the times at which it cleared each line.

use crate::engine::{Event, Game};

#[derive(Clone, Debug)]
pub struct Pacer {
    line_times: Vec<u64>,
    /// At the player's last clear.
    lead_ms: Option<i64>,
    lines: usize,
}

impl Pacer {
    pub fn new(line_times: Vec<u64>, game: &Game) -> Self {
        Self { line_times, lead_ms: None, lines: game.tally().lines as usize }
    }

    pub(super) fn hear(&mut self, event: Event) {
        if let Event::Lock(lock) = event
            && lock.clear.lines > 0
        {
            self.lines += lock.clear.lines as usize;
            let theirs = self.line_times.get(self.lines - 1).or(self.line_times.last());
            self.lead_ms = theirs.map(|&theirs| theirs as i64 - lock.time_ms as i64);
        }
    }

    pub(super) fn lead_ms(&self) -> Option<i64> {
        self.lead_ms
    }

    pub(super) fn their_lines(&self, game: &Game) -> u32 {
        self.line_times.iter().take_while(|&&time| time <= game.time_ms()).count() as u32
    }

    pub(super) fn ms_until_change(&self, game: &Game) -> Option<u64> {
        let next = self.line_times.get(self.their_lines(game) as usize)?;
        game.outcome().is_none().then_some(next - game.time_ms())
    }
}
