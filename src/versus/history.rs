//! A match's past: moving about in it with both wells together.

use super::{Match, Seat};
use crate::engine::Listener;
use crate::error::Result;
use crate::replay::{Session, Target};

impl Match {
    /// Moves both wells to a time in a round, or as near as the match goes. What follows is kept
    /// until the match is played on.
    pub fn seek(&mut self, round: usize, ms: u64) {
        let round = round.min(self.rounds.len() - 1);
        if round != self.current {
            // The score and the replay read every other round at its end.
            self.move_to(Target::End, &mut ());
            self.current = round;
        }
        self.move_to(Target::Time(ms), &mut ());
    }

    /// `target` and `events` are the first well's. The second follows its clock.
    pub(crate) fn move_to(&mut self, target: Target, events: &mut dyn Listener) {
        let round = &mut self.rounds[self.current];
        round.wells[0].seek(target, events);
        let second_ms = round.wells[0].game().time_ms().saturating_sub_signed(round.lead_ms);
        if let Some(second) = round.wells.get_mut(1) {
            second.seek(Target::Time(second_ms), &mut ());
        }
        self.restart_feeds();
    }

    /// Takes back or restores the first well's moves. The second well stays as it is.
    pub(crate) fn revise(&mut self, change: fn(&mut Session) -> Result<bool>) -> Result<bool> {
        let is_changed = change(&mut self.rounds[self.current].wells[0])?;
        self.restart_feeds();
        self.play_on(|_| ());
        Ok(is_changed)
    }

    /// Leaves the first well alone, if the second is only a recording.
    pub(crate) fn dismiss_recording(&mut self) {
        if !self.feeds[Seat::Second as usize].0.is_live() {
            let mut round = self.rounds.swap_remove(self.current);
            round.wells.truncate(1);
            (self.current, self.rounds) = (0, vec![round]);
            (self.terms, self.link, self.forfeit) = Default::default();
        }
    }
}
