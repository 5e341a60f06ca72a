//! The host's part. This file hears the guests and tells them what has happened, `wishes` changes
//! the roll, and `watch` does what time calls for.

mod watch;
mod wishes;

use rand_pcg::rand_core::Rng;

use super::message::Message;
use super::peer::MOST_BYTES;
use super::record::{Deed, Record};
use super::roll::{Introduction, MemberId, Presence, Roll};
use super::{Role, Room};
use crate::versus::{Cause, MOST_AHEAD_MS, MOST_SEATS, Seat};
pub(super) use watch::PAUSE_MS;

/// Fifty milliseconds of any player's moves take a small part of this.
const MOST_NEWS_BYTES: usize = 4000;

#[derive(Clone, Debug, Default)]
pub(super) struct Host {
    /// What the guests have been told: the roll, and so many deeds.
    published_roll: Option<Roll>,
    published_deeds: usize,
    /// For how long each seat's clock has stood still.
    still_ms: [u64; MOST_SEATS],
    /// Since the last bot was put out, or since anyone else last stood.
    culled_ms: u64,
    /// After a sleep, nothing begins until then, since what is first read is old.
    drowsy_until_ms: u64,
    /// Since when each member who is not connected has been missed.
    missed: Vec<(MemberId, u64)>,
}

impl Room {
    /// Takes the room over as it stands.
    pub(super) fn take_charge(&mut self) {
        let published_deeds = self.record.as_ref().map_or(0, |record| record.log.len());
        self.take_role(Role::Host(Host { published_deeds, ..Host::default() }));
        self.roll.host = self.id;
        self.roll.admit(self.id, &self.introduction);
        self.forget_untold();
        if let Some(record) = &mut self.record {
            // One who came in the middle of the round has seen only a part of it.
            let latest = record.seats().map(|(seat, _)| record.time_of(seat)).max();
            record.clock_ms = latest.filter(|_| !record.contest.is_round_over()).unwrap_or(0);
        }
    }

    /// Leaves the match, and the room to a guest.
    pub(super) fn abdicate(&mut self) {
        self.see_off(self.id, Cause::Left);
        self.publish();
        if let Some(heir) = self.heir() {
            self.tell_guests(&Message::Pass(heir));
        }
        if let Some(record) = self.record.as_mut().filter(|it| it.seat_of(self.id).is_some()) {
            record.break_off(self.id, Cause::Left);
        }
    }

    /// The guest who is least likely to go to sleep: one whose page shows, and best of all one who plays.
    fn heir(&self) -> Option<MemberId> {
        let seat_of = |id| self.record.as_ref().and_then(|record| record.seat_of(id));
        let guests = self.roll.members.iter().filter(|it| self.is_in_touch(it.id));
        let heir =
            guests.min_by_key(|it| (it.presence != Presence::Here, seat_of(it.id).is_none()));
        heir.map(|guest| guest.id)
    }

    pub(super) fn hear_as_host(&mut self, place: usize, message: Message) -> Result<(), Cause> {
        match (message, self.peers[place].member) {
            (Message::Join { id, is_founder, introduction, deal }, _) => {
                self.welcome(place, id, &introduction, deal)?;
                if let Some(member) = self.peers[place].member.filter(|_| is_founder) {
                    self.roll.owner = member;
                    self.roll.is_founded = true;
                }
            }
            (Message::Bye, _) => self.expel(place, Cause::Left),
            // A guest who has a claim has gone their own way.
            (Message::Hello(hello), _) if hello.claim.is_some() => self.peers[place].member = None,
            (Message::Wish(wish), Some(member)) => self.grant(member, wish),
            (Message::Play { news, .. }, _) if news.len() > MOST_NEWS_BYTES => {
                return Err(Cause::Flood);
            }
            (Message::Play { deal, news }, Some(member)) => {
                let record = self.record.as_ref().filter(|record| record.deal() == deal);
                if let Some(record) = record
                    && let Some(seat) = record.seat_of(member)
                {
                    self.enter_news(seat, news, record.clock_ms.saturating_add(MOST_AHEAD_MS));
                }
            }
            // The rest was meant for a guest, which this page was a moment ago.
            _ => {}
        }
        Ok(())
    }

    /// Bad news costs the seat its place in the match.
    pub(super) fn enter_news(&mut self, seat: Seat, news: Vec<u8>, until_ms: u64) {
        let time_of = |room: &Self| room.record.as_ref().map(|record| record.time_of(seat));
        let time_before = time_of(self);
        if !self.record.as_ref().is_some_and(|record| record.is_playing(seat)) {
            return;
        }
        if let Err(cause) = self.try_to_enter(Deed::Play(seat, news), until_ms) {
            self.enter(Deed::Forfeit(seat, cause));
        }
        let has_moved = time_of(self) > time_before;
        if let (Role::Host(host), true) = (&mut self.role, has_moved) {
            host.still_ms[seat as usize] = 0;
        }
    }

    /// A member has left the room, or is put out of it.
    pub(super) fn see_off(&mut self, member: MemberId, cause: Cause) {
        self.forfeit(member, cause);
        self.roll.dismiss(member);
    }

    /// Tells the guests what they have not heard.
    pub(super) fn publish(&mut self) {
        let Role::Host(host) = &mut self.role else { return };
        let log = self.record.as_ref().map_or(&[][..], |record| &record.log);
        let mut messages =
            in_parts(&log[std::mem::replace(&mut host.published_deeds, log.len())..]);
        if host.published_roll.as_ref() != Some(&self.roll) {
            messages.push(Message::Roll(host.published_roll.insert(self.roll.clone()).clone()));
        }
        messages.iter().for_each(|message| self.tell_guests(message));
    }

    fn tell_guests(&mut self, message: &Message) {
        let guests = self.peers.iter().filter(|peer| peer.member.is_some());
        for address in Vec::from_iter(guests.map(|peer| peer.address.clone())) {
            self.send(&address, message);
        }
    }

    fn welcome(
        &mut self,
        place: usize,
        asked: MemberId,
        introduction: &Introduction,
        deal: Option<u32>,
    ) -> Result<(), Cause> {
        self.peers[place].member = None;
        let address = self.peers[place].address.clone();
        // A copied tab comes with the id of the first.
        let is_bot = self.roll.member(asked).is_some_and(|member| member.is_bot());
        let is_taken = is_bot || asked == self.id || self.is_in_touch(asked);
        let id = if is_taken { self.chance.next_u32() } else { asked };
        if !self.roll.admit(id, introduction) {
            self.send(&address, &Message::Full);
            return Ok(());
        }
        if let Some(record) = &self.record
            && let Some(seat) = record.seat_of(id).filter(|&seat| record.is_playing(seat))
            // One who missed the start of the round can still begin it.
            && deal != Some(record.deal()) && record.time_of(seat) > 0
        {
            self.lose_touch_with(seat);
        }
        self.publish();
        for peer in &mut self.peers {
            peer.member.take_if(|member| *member == id);
        }
        self.peers[place].member = Some(id);
        self.peers[place].pay_for_joining()?;
        let concerns = |record: &&Record| !record.contest.is_over() || record.seat_of(id).is_some();
        let record = self.record.as_ref().filter(concerns);
        let card = record.map(|record| (record.card.clone(), record.log.len()));
        let log = record.map(|record| in_parts(&record.log)).unwrap_or_default();
        self.send(&address, &Message::Welcome { id, roll: self.roll.clone(), card });
        log.iter().for_each(|part| self.send(&address, part));
        Ok(())
    }

    fn is_in_touch(&self, member: MemberId) -> bool {
        self.peers.iter().any(|peer| peer.member == Some(member) && peer.is_heard(self.now_ms))
    }

    fn forfeit(&mut self, member: MemberId, cause: Cause) {
        let record = self.record.as_ref().filter(|record| !record.contest.is_over());
        let seat = record.and_then(|it| it.people().find(|(_, player)| player.id == member));
        if let Some((seat, _)) = seat {
            self.enter(Deed::Forfeit(seat, cause));
        }
    }

    /// Silence is alike from both ends. It is the seat's own only if another guest is still heard.
    fn lose_touch_with(&mut self, seat: Seat) {
        let Some(record) = &self.record else { return };
        let mut others = self.roll.members.iter().filter(|it| record.seat_of(it.id) != Some(seat));
        let has_witness = others.any(|member| self.is_in_touch(member.id));
        self.enter(if has_witness { Deed::Out(seat) } else { Deed::Forfeit(seat, Cause::Cut) });
    }

    /// A deed that has come too late to matter is left out.
    fn enter(&mut self, deed: Deed) {
        let _ = self.try_to_enter(deed, u64::MAX);
    }

    fn try_to_enter(&mut self, deed: Deed, until_ms: u64) -> Result<(), Cause> {
        let record = self.record.as_mut().filter(|record| !record.contest.is_over());
        let Some(record) = record else { return Ok(()) };
        let is_new_round = deed == Deed::NextRound;
        record.enter(deed, until_ms)?;
        if record.contest.winner().is_some() {
            credit(&mut self.roll, record);
        }
        if is_new_round {
            self.begin_round();
        }
        Ok(())
    }

    fn begin_round(&mut self) {
        self.forget_untold();
        if let Role::Host(host) = &mut self.role {
            host.still_ms.fill(0);
        }
    }
}

/// Adds a match that has been won to the standings, and moves the queue on.
fn credit(roll: &mut Roll, record: &Record) {
    let contest = &record.contest;
    let mut ranked =
        Vec::from_iter(record.seats().map(|(seat, it)| (contest.place_of(seat), it.id)));
    for ((seat, _), &(place, id)) in record.seats().zip(&ranked) {
        let beaten = ranked.iter().filter(|(other, _)| *other > place).count() as u32;
        roll.change(id, |member| {
            member.played = member.played.saturating_add(1);
            member.wins = member.wins.saturating_add(contest.has_won(seat).into());
            member.points = member.points.saturating_add(beaten);
        });
    }
    ranked.sort_by_key(|&(place, _)| place);
    roll.move_queue(&Vec::from_iter(ranked.iter().map(|&(_, id)| id)));
    roll.matches = roll.matches.saturating_add(1);
}

/// Deeds, in messages that are each within the limit.
fn in_parts(deeds: &[Deed]) -> Vec<Message> {
    let mut parts = Vec::new();
    let mut room = 0;
    for deed in deeds {
        let size = 8 + if let Deed::Play(_, news) = deed { news.len() } else { 0 };
        if size > room {
            parts.push(Vec::new());
            room = MOST_BYTES;
        }
        room = room.saturating_sub(size);
        parts.last_mut().into_iter().for_each(|part| part.push(deed.clone()));
    }
    parts.into_iter().map(Message::Log).collect()
}
