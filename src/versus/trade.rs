//! Runs wells side by side. They meet only through garbage, which is passed on the moment that it
//! is sent, so none is ever in flight when a match is saved.

use super::contenders::Contenders;
use super::feed::Source;
use super::{MOST_SEATS, Seat};
use crate::catalog::Player;
use crate::catalog::limits::GARBAGE;
use crate::engine::{Event, Game, Listener, sooner};
use crate::error::Result;
use crate::replay::{Entry, Session};

/// A seat as it is now: its well, and what moves it.
pub(crate) struct Sitting<'a> {
    pub player: &'a Player,
    pub well: &'a mut Session,
    pub source: &'a mut dyn Source,
    /// Its garbage and its win are decided here, and not by a room's record.
    pub is_judged_here: bool,
}

/// The handicap is taken off the sum of what was sent, so that small attacks are not rounded away.
pub(super) fn arriving(sent: u32, share: u32) -> u32 {
    (u64::from(sent) * u64::from(share) / 100) as u32
}

/// What arrives of a game's attacks since it had sent `before` rows, parted as its last lock's were.
pub(super) fn attacks_since(before: u32, game: &Game, share: u32) -> Vec<u32> {
    let volley = game.tally().volley;
    let now = game.tally().sent;
    let mut sent = now - volley.iter().sum::<u32>();
    let mut passed = arriving(before, share);
    let attacks =
        volley.into_iter().filter(|&rows| rows > 0 || volley == [0; 5]).map(move |rows| {
            sent += rows;
            let arrives = arriving(sent, share).saturating_sub(passed);
            passed += arrives;
            GARBAGE.nearest(arrives)
        });
    attacks.filter(|&rows| rows > 0).collect()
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

fn contenders(seats: &[Sitting]) -> Contenders {
    Contenders::of(seats.iter().map(|seat| (seat.player, &*seat.well)))
}

/// The wells stop together whenever anything falls due, so how the time is split never matters.
pub(crate) fn advance(seats: &mut [Sitting], ms: u64, hear: Hear) {
    let latest = seats.iter().map(|seat| seat.well.game().time_ms()).max().unwrap_or(0);
    let mut ms = ms.min(Game::MAX_TIME_MS - latest);
    while ms > 0 && !contenders(seats).is_over() {
        let due = seats.iter().map(|seat| seat.source.ms_until_due(seat.well)).fold(None, sooner);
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
    if let Some(sitting) = seats.get_mut(seat as usize).filter(|it| it.source.is_live()) {
        sitting.well.apply(entry, &mut FromSeat(seat, hear))?;
    }
    hand_over(seats, sent_before, hear);
    Ok(())
}

/// Passes on the rows that each well has sent since `sent_before`, and crowns the last side standing.
pub(super) fn hand_over(seats: &mut [Sitting], sent_before: Sent, hear: Hear) {
    if seats.len() == 1 {
        return;
    }
    let contenders = contenders(seats);
    for (place, (now, before)) in sent(seats).into_iter().zip(sent_before).enumerate() {
        if now > before {
            attack(seats, &contenders, place, before, hear);
        }
    }
    contenders.survivors().for_each(|place| judge(seats, place, &Entry::Win, hear));
}

fn attack(
    seats: &mut [Sitting],
    contenders: &Contenders,
    place: usize,
    sent_before: u32,
    hear: Hear,
) {
    let Sitting { player, well, source, .. } = &mut seats[place];
    let sight = well.sight();
    let mut rivals = contenders.rivals(place, sight);
    let Some(target) = rivals.next() else { return };
    let attacks = attacks_since(sent_before, well.game(), player.attack);
    if let Some(next) = rivals.next().filter(|_| source.is_live()) {
        // A chosen target stays until it is out.
        let stays = contenders.sight(place, target, true) == sight;
        let next = if stays { sight } else { contenders.sight(place, next, false) };
        // A sight has no value that could be out of range.
        let _ = well.apply(&Entry::Aim(next), &mut ());
    }
    attacks.into_iter().for_each(|rows| judge(seats, target, &Entry::Garbage(rows), hear));
}

/// A tape from elsewhere has such an entry on it already.
fn judge(seats: &mut [Sitting], place: usize, entry: &Entry, hear: Hear) {
    let Sitting { well, source, is_judged_here, .. } = &mut seats[place];
    if *is_judged_here && source.is_live() {
        // The rows are within the limit, so this cannot be refused.
        let _ = well.apply(entry, &mut FromSeat(Seat::ALL[place], hear));
    }
}

pub(super) fn sent(seats: &[Sitting]) -> Sent {
    std::array::from_fn(|place| seats.get(place).map_or(0, |it| it.well.game().tally().sent))
}
