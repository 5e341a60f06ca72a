//! A match in a room. Its record is a match whose wells all move by news, in the host's order. Each
//! player has a copy of that, in which their own well is first and runs ahead with no delay.

use super::link::Link;
use super::trade::{FromSeat, Hear, attacks_since};
use super::{Cause, Feed, Match, Phase, Seat};
use crate::catalog::{PlayerKind, Setup};
use crate::error::Result;
use crate::replay::{Allowance, Entry};

impl Match {
    /// A match that nothing moves but [`record_news`](Self::record_news).
    pub(crate) fn record(setup: Setup) -> Result<Self> {
        let seed = setup.seed.unwrap_or(0);
        let mut record = Self::set_out(setup, seed, &mut |_, _| ())?;
        record.feeds.fill(Feed::remote());
        Ok(record)
    }

    /// Plays a seat's news, and returns each of its attacks with the seat that it goes to.
    pub(crate) fn record_news(
        &mut self,
        seat: Seat,
        news: &[u8],
        allowance: Allowance,
    ) -> std::result::Result<Vec<(Seat, u32)>, Cause> {
        let place = seat as usize;
        let contenders = self.contenders();
        let share = self.setup.seats[place].attack;
        let well = &mut self.rounds[self.current].wells[place];
        well.check_news(news, allowance)?;
        let mut sent = well.game().tally().sent;
        let mut attacks = Vec::new();
        well.play_news(news, &mut (), &mut |well| {
            let before = std::mem::replace(&mut sent, well.game().tally().sent);
            if let Some(target) =
                contenders.rivals(place, well.sight()).next().filter(|_| sent > before)
            {
                let rows = attacks_since(before, well.game(), share);
                attacks.extend(rows.into_iter().map(|rows| (Seat::ALL[target], rows)));
            }
        });
        self.crown(&mut |_, _| ());
        Ok(attacks)
    }

    /// A copy of this record for the player in a seat, or for one who watches. It reports an end
    /// that has come already.
    pub(crate) fn copy_for(&self, own: Option<Seat>) -> Self {
        let mut copy = Self { link: Link::Room, ..self.clone() };
        if let Some(own) = own {
            copy.turn_to(own);
            copy.setup.seats[0].kind = PlayerKind::Person;
            copy.feeds[0] = Feed::default();
        }
        copy.phase = Phase::Playing;
        copy.flow = Vec::new();
        copy.report_phase();
        copy
    }

    /// Brings a copy up to its record, except for the wells that are still being played here.
    pub(crate) fn follow(&mut self, record: &Self, own: Option<Seat>, hear: Hear) {
        if self.current != record.current {
            let handling = self.first().game().handling();
            *self = Self { flow: self.take_flow(), phase: Phase::Playing, ..record.copy_for(own) };
            // The handling was in range before.
            for entry in Entry::for_handling(handling) {
                let _ = self.apply(Seat::First, &entry, hear);
            }
        }
        let first = own.map_or(0, |seat| seat as usize);
        let count = self.wells().len();
        for (seat, well) in Seat::each(&mut self.rounds[self.current].wells) {
            let recorded = &record.wells()[(first + seat as usize) % count];
            let has_ended = recorded.game().outcome().is_some() || record.forfeit.is_some();
            if has_ended || !self.feeds[seat as usize].0.is_live() {
                well.catch_up_with(recorded, &mut FromSeat(seat, hear));
            }
        }
        self.forfeit = record.forfeit;
        self.departures = record.departures;
        self.turn_leavers(first);
        self.rounds[self.current].leads_ms.fill(0);
        self.report_phase();
    }

    /// Says whether the bots' wells are played here, or follow the record.
    pub(crate) fn run_bots(&mut self, is_here: bool) {
        let seats = &self.setup.seats;
        for (place, feed) in self.feeds[..seats.len()].iter_mut().enumerate() {
            if seats[place].kind == PlayerKind::Bot && feed.0.is_live() != is_here {
                *feed =
                    Feed::at(place, seats).ok().filter(|_| is_here).unwrap_or_else(Feed::remote);
            }
        }
    }

    /// Whether a seat's tape is being written here.
    pub(crate) fn is_live(&self, seat: Seat) -> bool {
        self.feeds[seat as usize].0.is_live()
    }
}
