//! What the host does as time passes: it notes who is away, begins rounds, and gives up on silence.

use crate::room::guest::Guest;
use crate::room::message::Message;
use crate::room::peer::Peer;
use crate::room::record::Deed;
use crate::room::roll::{MemberId, Presence};
use crate::room::{MOST_SILENCE_AT_ONCE_MS, Role, Room};
use crate::versus::{CULL_MS, Cause, SILENCE_MS};

/// The pause between two rounds.
pub const PAUSE_MS: u64 = 4000;
/// A member who has had no connection for this long has gone, unless a match waits for them.
const MISSED_MS: u64 = 60_000;

impl Room {
    pub(in crate::room) fn watch_as_host(&mut self, ms: u64) {
        let Role::Host(host) = &mut self.role else { return };
        if ms > MOST_SILENCE_AT_ONCE_MS {
            host.drowsy_until_ms = self.now_ms + MOST_SILENCE_AT_ONCE_MS;
        }
        let is_awake = self.now_ms >= host.drowsy_until_ms;
        self.call_the_roll();
        if let Some(heir) = self.relief() {
            self.publish();
            self.tell_guests(&Message::Pass(heir));
            self.pass_to(heir);
        } else if self.is_in_round() {
            self.watch_the_round(ms);
        } else if let Some(record) = self.record.as_ref().filter(|_| self.is_playing()) {
            if record.clock_ms >= PAUSE_MS && self.absent().is_empty() && is_awake {
                self.enter(Deed::NextRound);
            }
        } else if let Some(address) = self.better_host() {
            self.take_role(Role::Guest(Guest::of(address, self.now_ms)));
        } else if is_awake
            && self.roll.unready().is_empty()
            && self.roll.make_a_match(&self.roll.line_up())
        {
            self.begin_match();
        }
    }

    pub(super) fn go_on_without_the_absent(&mut self, asker: MemberId) {
        let absent = self.absent();
        if self.has_waited_long() && !absent.contains(&asker) {
            // A host that hears nobody may be the one that is cut off.
            let is_heard = |peer: &Peer| peer.member.is_some() && peer.is_heard(self.now_ms);
            let cause = if self.peers.iter().any(is_heard) { Cause::Silent } else { Cause::Cut };
            absent.into_iter().for_each(|member| self.forfeit(member, cause));
        }
    }

    /// A hidden page may be put to sleep, and a group must not stop with it.
    fn relief(&self) -> Option<MemberId> {
        let guests = self.peers.iter().filter(|peer| peer.member.is_some()).count();
        let is_here =
            |id: &MemberId| self.roll.member(*id).is_some_and(|it| it.presence == Presence::Here);
        self.heir().filter(|id| self.is_hidden && guests > 1 && is_here(id))
    }

    fn better_host(&self) -> Option<String> {
        let heard = self.peers.iter().filter(|peer| peer.is_heard(self.now_ms));
        let (claim, peer) =
            heard.map(|it| (it.hello.and_then(|hello| hello.claim), it)).max_by_key(|it| it.0)?;
        (claim > self.claim()).then(|| peer.address.clone())
    }

    fn call_the_roll(&mut self) {
        let Role::Host(host) = &mut self.role else { return };
        let record = self.record.as_ref().filter(|record| !record.contest.is_over());
        let missed = std::mem::take(&mut host.missed);
        for member in
            self.roll.members.iter_mut().filter(|it| !it.is_bot() && it.presence != Presence::Gone)
        {
            let peer = self.peers.iter().find(|peer| peer.member == Some(member.id));
            let is_here = match peer {
                Some(peer) => {
                    peer.is_heard(self.now_ms) && peer.hello.is_some_and(|it| !it.is_hidden)
                }
                None => member.id == self.id && !self.is_hidden,
            };
            member.presence = if is_here { Presence::Here } else { Presence::Away };
            member.is_ready &= is_here;
            if peer.is_none() && member.id != self.id {
                let since =
                    missed.iter().find(|it| it.0 == member.id).map_or(self.now_ms, |it| it.1);
                let is_awaited =
                    record.is_some_and(|it| it.people().any(|(_, it)| it.id == member.id));
                if self.now_ms - since < MISSED_MS || is_awaited {
                    host.missed.push((member.id, since));
                } else {
                    member.presence = Presence::Gone;
                }
            }
        }
    }

    fn watch_the_round(&mut self, ms: u64) {
        let (Role::Host(host), Some(record)) = (&mut self.role, &self.record) else { return };
        let has_guests = record.people().any(|(_, player)| player.id != self.id);
        if ms >= SILENCE_MS && has_guests {
            // The guests have given this host up by now.
            return self
                .enter(Deed::Forfeit(record.seat_of(self.id).unwrap_or_default(), Cause::Cut));
        }
        let weakest = record.contest.weakest_bot();
        host.culled_ms = weakest.map_or(0, |_| host.culled_ms + ms);
        if let Some(bot) = weakest.filter(|_| host.culled_ms >= CULL_MS) {
            host.culled_ms = 0;
            return self.enter(Deed::Out(bot));
        }
        host.still_ms.iter_mut().for_each(|still_ms| *still_ms += ms.min(MOST_SILENCE_AT_ONCE_MS));
        let guests = record.people().filter(|(_, it)| it.id != self.id).map(|(seat, _)| seat);
        let silent =
            guests.filter(|&it| record.is_playing(it) && host.still_ms[it as usize] >= SILENCE_MS);
        for seat in Vec::from_iter(silent) {
            if self.is_in_round() {
                self.lose_touch_with(seat);
            }
        }
    }
}
