//! Runs wells side by side. They meet only through garbage, which is passed on the moment that it
//! is sent, so none is ever in flight when a match is saved.

use super::Seat;
use super::feed::Source;
use crate::engine::{Event, Game, Listener, Outcome, sooner};
use crate::error::Result;
use crate::replay::{Entry, Session};

/// A seat as it is now: its well, and what moves it.
pub(crate) struct Sitting<'a> {
    pub well: &'a mut Session,
    pub source: &'a mut dyn Source,
    /// The percentage of its attacks that arrives.
    pub share: u32,
}

pub(crate) type Hear<'a> = &'a mut dyn FnMut(Seat, Event);

pub(crate) struct FromSeat<'a>(pub Seat, pub Hear<'a>);

impl Listener for FromSeat<'_> {
    fn hear(&mut self, event: Event) {
        self.1(self.0, event);
    }
}

/// A round ends with the first well's game, or as soon as either tops out.
pub(super) fn is_over<'a>(wells: impl Iterator<Item = &'a Session>) -> bool {
    wells.zip(Seat::BOTH).any(|(well, seat)| match well.game().outcome() {
        Some(Outcome::Lost(_)) => true,
        Some(Outcome::Won) => seat == Seat::First,
        None => false,
    })
}

pub(super) fn ms_until_due<'a>(
    seats: impl Iterator<Item = (&'a Session, &'a dyn Source)> + Clone,
) -> Option<u64> {
    let waits = seats.clone().map(|(well, source)| source.ms_until_due(well));
    waits.fold(None, sooner).filter(|_| !is_over(seats.map(|(well, _)| well)))
}

/// The wells stop together whenever anything falls due, so how the time is split never matters.
pub(crate) fn advance(seats: &mut [Sitting], ms: u64, hear: Hear) {
    let mut ms = ms.min(Game::MAX_TIME_MS - seats[0].well.game().time_ms());
    while ms > 0 && !is_over(seats.iter().map(|seat| &*seat.well)) {
        let due = ms_until_due(seats.iter().map(|seat| (&*seat.well, &*seat.source)));
        let slice = due.map_or(ms, |due| due.min(ms));
        ms -= slice;
        let sent_before = sent(seats);
        for (Sitting { well, source, .. }, seat) in seats.iter_mut().zip(Seat::BOTH) {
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

/// Passes on the rows that each well has sent since `sent_before`, and the news of a loss.
pub(crate) fn hand_over(seats: &mut [Sitting], sent_before: [u32; 2], hear: Hear) {
    for seat in Seat::BOTH.into_iter().take(seats.len()) {
        let game = seats[seat as usize].well.game();
        let rows = sent(seats)[seat as usize].saturating_sub(sent_before[seat as usize]);
        let has_lost = matches!(game.outcome(), Some(Outcome::Lost(_)));
        // No lock sends enough to be out of range, and a well that has ended ignores both.
        let _ = write(seats, seat.other(), &Entry::Garbage(rows), hear);
        if has_lost {
            let _ = write(seats, seat.other(), &Entry::Win, hear);
        }
    }
}

fn write(seats: &mut [Sitting], seat: Seat, entry: &Entry, hear: Hear) -> Result<()> {
    match seats.get_mut(seat as usize).filter(|sitting| sitting.source.is_live()) {
        Some(sitting) => sitting.well.apply(entry, &mut FromSeat(seat, hear)),
        None => Ok(()),
    }
}

/// The rows that have left each well in this round. The handicap is taken off the sum, so that
/// small attacks are not rounded away.
pub(super) fn sent(seats: &[Sitting]) -> [u32; 2] {
    let rows = |it: &Sitting| u64::from(it.well.game().tally().sent) * u64::from(it.share) / 100;
    [0, 1].map(|seat| seats.get(seat).map_or(0, rows) as u32)
}
