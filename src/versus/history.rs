//! A match's past: moving about in it with all its wells together.

use super::link::Link;
use super::trade::{FromSeat, Hear};
use super::{Match, Round, Seat};
use crate::catalog::{Mode, Player, PlayerKind};
use crate::error::Result;
use crate::replay::{Session, Target};

impl Match {
    /// Moves every well to a time in a round, or as near as the match goes. What follows is kept
    /// until the match is played on.
    pub fn seek(&mut self, round: usize, ms: u64) {
        let round = round.min(self.rounds.len() - 1);
        if round != self.current {
            // The score and the replay read every other round at its end.
            self.move_to(Target::End, &mut |_, _| ());
            self.current = round;
        }
        self.move_to(Target::Time(ms), &mut |_, _| ());
    }

    /// How long the round has run. The first well's clock stops if it tops out before the others.
    pub(crate) fn time_ms(&self) -> u64 {
        let Round { wells, leads_ms } = &self.rounds[self.current];
        let times = wells.iter().zip(leads_ms);
        let times =
            times.map(|(well, &lead_ms)| well.game().time_ms().saturating_add_signed(lead_ms));
        times.max().unwrap_or(0)
    }

    /// `target` is the first well's, and only that well is heard. The others follow its clock.
    pub(crate) fn move_to(&mut self, target: Target, hear: Hear) {
        let round = &mut self.rounds[self.current];
        round.wells[0].seek(target, &mut FromSeat(Seat::First, hear));
        let first = round.wells[0].game();
        let first_ms = first.time_ms();
        let has_ended = first.outcome().is_some();
        round.move_others_to(first_ms);
        // On another machine, each well ran on until it heard that the round was over.
        let runs_on = round.wells[0].setup().mode == Mode::Imported
            || self.setup.seats.iter().any(|player| player.kind == PlayerKind::Remote);
        if has_ended && (runs_on || !self.contenders().is_over()) {
            let round = &mut self.rounds[self.current];
            match target {
                Target::Time(ms) => round.move_others_to(ms),
                Target::End => round.move_others_to(u64::MAX),
                Target::Turn(_) => {}
            }
        }
        self.move_ghosts(&mut |_, _| ());
        self.restart_feeds();
        self.skip_reports();
    }

    /// Takes back or restores the first well's moves. The other wells stay as they are.
    pub(crate) fn revise(&mut self, change: fn(&mut Session) -> Result<bool>) -> Result<bool> {
        let is_changed = change(&mut self.rounds[self.current].wells[0])?;
        self.restart_feeds();
        self.play_on(|_| ());
        self.skip_reports();
        Ok(is_changed)
    }

    /// Makes a seat the first in every round. The players keep their order, which their sights
    /// count by, and the feeds stay where they are.
    pub(crate) fn turn_to(&mut self, seat: Seat) {
        let place = seat as usize;
        let count = self.wells().len();
        if place >= count || self.rounds.iter().any(|round| round.wells.len() != count) {
            return;
        }
        for Round { wells, leads_ms } in &mut self.rounds {
            wells.rotate_left(place);
            leads_ms[..count].rotate_left(place);
            *leads_ms = leads_ms.map(|lead_ms| lead_ms - leads_ms[0]);
        }
        self.setup.seats[..count].rotate_left(place);
        self.turn_leavers(place);
        self.restart_feeds();
    }

    /// The seat at `place` has become the first.
    pub(super) fn turn_leavers(&mut self, place: usize) {
        let count = self.wells().len();
        self.departures[..count].rotate_left(place);
        if let Some(forfeit) = &mut self.forfeit {
            forfeit.by = Seat::ALL[(forfeit.by as usize + count - place) % count];
        }
    }

    /// Sends the ghosts away, and the other seats too if they are only recordings.
    pub(crate) fn dismiss_recordings(&mut self) {
        self.ghosts.clear();
        let others = &self.feeds[1..self.wells().len()];
        if !others.is_empty() && others.iter().all(|feed| !feed.0.is_live()) {
            let mut round = self.rounds.swap_remove(self.current);
            round.wells.truncate(1);
            self.current = 0;
            self.rounds = vec![round];
            self.link = Link::default();
            self.forfeit = None;
            self.departures.fill(None);
            self.setup.first_to = None;
            self.setup.seats = vec![Player::default()];
        }
    }
}

impl Round {
    fn move_others_to(&mut self, ms: u64) {
        for (well, &lead_ms) in self.wells.iter_mut().zip(&self.leads_ms).skip(1) {
            well.seek(Target::Time(ms.saturating_sub_signed(lead_ms)), &mut ());
        }
    }
}
