//! Runs wells side by side. They meet only through garbage, which is passed on the moment that it
//! is sent, so none is ever in flight when a match is saved.

use arrayvec::ArrayVec;

use super::feed::Source;
use super::{MOST_SEATS, Seat};
use crate::catalog::limits::GARBAGE;
use crate::engine::{Event, Game, Listener, Status, Volley, sooner};
use crate::error::Result;
use crate::replay::{Entry, Session};

/// A seat as it is now: its well, and what moves it.
pub(crate) struct Sitting<'a> {
    pub well: &'a mut Session,
    pub source: &'a mut dyn Source,
    /// The percentage of its attacks that arrives.
    pub share: u32,
}

impl Sitting<'_> {
    /// The handicap is taken off the sum, so that small attacks are not rounded away.
    fn arrived(&self, sent: u32) -> u32 {
        (u64::from(sent) * u64::from(self.share) / 100) as u32
    }

    /// What has arrived since `before`, parted as the last lock's attacks were. Some may be 0.
    fn attacks_since(&self, mut before: u32) -> Volley {
        let game = self.well.game();
        let volley = game.tally().volley;
        let mut sent = game.tally().sent - volley.iter().sum::<u32>();
        volley.map(|rows| {
            sent += rows;
            let now = if rows > 0 || sent == game.tally().sent { self.arrived(sent) } else { 0 };
            let arrives = now.saturating_sub(before);
            before += arrives;
            arrives
        })
    }
}

pub(crate) type Hear<'a> = &'a mut dyn FnMut(Seat, Event);

pub(crate) struct FromSeat<'a>(pub Seat, pub Hear<'a>);

impl Listener for FromSeat<'_> {
    fn hear(&mut self, event: Event) {
        self.1(self.0, event);
    }
}

/// The rows that have left each well in this round.
pub(super) type Sent = [u32; MOST_SEATS];

/// A round ends when the first well wins, or when one well is left and the others have topped out.
pub(super) fn is_over<'a>(wells: impl Iterator<Item = &'a Session>) -> bool {
    let statuses: ArrayVec<_, MOST_SEATS> = wells.map(|well| well.game().status()).collect();
    let standing = statuses.iter().filter(|&&status| status != Status::Lost).count();
    statuses[0] == Status::Won
        || standing < statuses.len().min(2)
        || !statuses.contains(&Status::Playing)
}

/// An attack goes to the next seat that is still playing, and from the last seat to the first.
pub(super) fn target_of<'a>(wells: impl Iterator<Item = &'a Session>, seat: Seat) -> Option<usize> {
    let places = wells.enumerate().filter(|(_, well)| well.game().outcome().is_none());
    let others = places.map(|(place, _)| place).filter(|&place| place != seat as usize);
    others.min_by_key(|&place| place < seat as usize)
}

pub(super) fn ms_until_due<'a>(
    seats: impl Iterator<Item = (&'a Session, &'a dyn Source)> + Clone,
) -> Option<u64> {
    let waits = seats.clone().map(|(well, source)| source.ms_until_due(well));
    waits.fold(None, sooner).filter(|_| !is_over(seats.map(|(well, _)| well)))
}

/// The wells stop together whenever anything falls due, so how the time is split never matters.
pub(crate) fn advance(seats: &mut [Sitting], ms: u64, hear: Hear) {
    let latest = seats.iter().map(|seat| seat.well.game().time_ms()).max().unwrap_or(0);
    let mut ms = ms.min(Game::MAX_TIME_MS - latest);
    while ms > 0 && !is_over(seats.iter().map(|seat| &*seat.well)) {
        let due = ms_until_due(seats.iter().map(|seat| (&*seat.well, &*seat.source)));
        let slice = due.map_or(ms, |due| due.min(ms));
        ms -= slice;
        let sent_before = sent(seats);
        for (seat, Sitting { well, source, .. }) in Seat::each(&mut *seats) {
            source.run(well, slice, &mut FromSeat(seat, hear));
        }
        hand_over(seats, sent_before, hear);
    }
}

pub(super) fn apply(seats: &mut [Sitting], seat: Seat, entry: &Entry, hear: Hear) -> Result<()> {
    let sent_before = sent(seats);
    write(seats, seat, entry, hear)?;
    hand_over(seats, sent_before, hear);
    Ok(())
}

/// Passes on the rows that each well has sent since `sent_before`, and crowns the last one standing.
pub(super) fn hand_over(seats: &mut [Sitting], sent_before: Sent, hear: Hear) {
    let taken = &Seat::ALL[..seats.len()];
    for (&seat, (now, before)) in taken.iter().zip(sent(seats).into_iter().zip(sent_before)) {
        if now > before
            && let Some(target) = target_of(seats.iter().map(|it| &*it.well), seat)
        {
            for rows in seats[seat as usize].attacks_since(before) {
                // The rows are within the limit, so this cannot be refused.
                let _ = write(seats, taken[target], &Entry::Garbage(GARBAGE.nearest(rows)), hear);
            }
        }
    }
    let is_standing = |&&seat: &&Seat| seats[seat as usize].well.game().status() != Status::Lost;
    let mut standing = taken.iter().filter(is_standing);
    if let (Some(&last), None, 2..) = (standing.next(), standing.next(), taken.len()) {
        // A win has no value that could be out of range.
        let _ = write(seats, last, &Entry::Win, hear);
    }
}

fn write(seats: &mut [Sitting], seat: Seat, entry: &Entry, hear: Hear) -> Result<()> {
    match seats.get_mut(seat as usize).filter(|sitting| sitting.source.is_live()) {
        Some(sitting) => sitting.well.apply(entry, &mut FromSeat(seat, hear)),
        None => Ok(()),
    }
}

pub(super) fn sent(seats: &[Sitting]) -> Sent {
    let rows = |it: &Sitting| it.arrived(it.well.game().tally().sent);
    std::array::from_fn(|place| seats.get(place).map_or(0, rows))
}
