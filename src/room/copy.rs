//! The game on a player's screen, which is their copy of the record.

use super::message::Message;
use super::{Role, Room};
use crate::Tetris;
use crate::replay::Entry;
use crate::versus::{Cause, Match, Seat};

impl Room {
    /// The match that goes on, or else the last, with this player's seat first.
    pub fn game(&self) -> Option<Tetris> {
        let record = self.record.as_ref()?;
        Some(record.contest.copy_for(record.seat_of(self.id)).into())
    }

    /// Passes on what has been played in a [`game`](Self::game), and brings it up to the record.
    pub fn sync(&mut self, tetris: &mut Tetris) {
        let Some(record) = &self.record else { return };
        let (copy, mut hear) = tetris.parts();
        let own = record.seat_of(self.id);
        let hear = &mut hear;
        // The room has begun another match, so the end of this one will never be known.
        if (copy.seed(), copy.wells().len()) != (record.card.seed, record.card.players.len()) {
            return copy.break_off(Seat::First, Cause::Cut, hear);
        }
        // A seat of the copy, and the same in the record.
        let first = own.map_or(0, |seat| seat as usize);
        let count = record.card.players.len();
        let seats = (0..count).map(|place| (Seat::ALL[place], Seat::ALL[(first + place) % count]));
        if copy.round() == record.contest.round() {
            seats.clone().for_each(|(here, recorded)| self.tell(copy, here, recorded));
        }
        let Some(record) = &self.record else { return };
        copy.follow(&record.contest, own, hear);
        copy.run_bots(matches!(self.role, Role::Host(_)));
        for (here, recorded) in seats {
            let mut taken = copy.wells()[here as usize].rows_taken();
            for &rows in &record.attacks[recorded as usize] {
                match taken.checked_sub(rows) {
                    Some(rest) => taken = rest,
                    // The rows are within the limit, so this cannot be refused.
                    None => _ = copy.apply(here, &Entry::Garbage(rows), hear),
                }
            }
        }
    }

    /// Moves `told` back to the record, so that all it lacks of the wells here is sent again.
    pub(super) fn forget_untold(&mut self) {
        let wells = self.record.iter().flat_map(|record| record.contest.wells());
        self.told.iter_mut().zip(wells).for_each(|(told, well)| *told = well.told());
    }

    fn tell(&mut self, copy: &Match, here: Seat, recorded: Seat) {
        let Some(record) = self.record.as_ref().filter(|it| it.is_playing(recorded)) else {
            return;
        };
        let deal = record.deal();
        let well = &copy.wells()[here as usize];
        let has_news = well.game().time_ms() > record.time_of(recorded)
            || well.told() > self.told[recorded as usize];
        if !copy.is_live(here) || !has_news {
            return;
        }
        match &self.role {
            Role::Host(_) => {
                let news = well.news(&mut self.told[recorded as usize]);
                self.enter_news(recorded, news, u64::MAX);
            }
            Role::Guest(guest) => {
                let Some(host) = guest.host().map(String::from) else { return };
                let news = well.news(&mut self.told[recorded as usize]);
                self.send(&host, &Message::Play { deal, news });
            }
        }
    }
}
