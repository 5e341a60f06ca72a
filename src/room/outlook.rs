//! All that a screen needs to know of a room.

use serde::Serialize;

use super::host::PAUSE_MS;
use super::record::Record;
use super::roll::{Member, MemberId, Presence, Roll};
use super::{Role, Room};

/// After this long between two rounds, anyone may go on without those who are away.
const PATIENCE_MS: u64 = 20_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Outlook {
    /// This player's own.
    pub id: u32,
    pub roll: Roll,
    /// Who sets the terms.
    pub leader: u32,
    /// The host has no room for this player yet.
    pub is_full: bool,
    /// Those who play next, and those who wait for a seat, in order.
    pub line_up: Vec<u32>,
    pub waiting: Vec<u32>,
    /// Whether the line-up has rivals enough.
    pub is_playable: bool,
    /// Those whom the next round or the next match waits for. In a round, those who are not heard.
    pub awaited: Vec<u32>,
    /// This player may begin without them.
    pub can_go_on: bool,
    /// The match that goes on, or else the last.
    pub bout: Option<Bout>,
    /// The peer whose delay matters to this player, if it is only one.
    pub partner: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Bout {
    pub seed: u32,
    pub round: usize,
    pub has_seat: bool,
    pub is_round_over: bool,
    pub is_over: bool,
    pub has_winner: bool,
    /// The people in the room who are not in the match.
    pub watchers: usize,
    /// The seconds until the next round, if nobody is away.
    pub starts_in: u64,
}

impl Room {
    pub fn outlook(&self) -> Outlook {
        let ids = |members: &[&Member]| Vec::from_iter(members.iter().map(|member| member.id));
        let queue = self.roll.queue();
        let line_up = self.roll.line_up();
        let awaited = if self.is_playing() { self.absent() } else { self.roll.unready() };
        let can_begin = self.roll.may_begin(self.id)
            && !awaited.contains(&self.id)
            && self.roll.ready_line_up().is_some();
        let mut guests = self.peers.iter().filter(|peer| peer.member.is_some());
        let (is_full, partner) = match &self.role {
            Role::Guest(guest) => (guest.is_shut_out(), guest.host()),
            Role::Host(_) => {
                (false, guests.next().filter(|_| guests.next().is_none()).map(|it| &*it.address))
            }
        };
        Outlook {
            id: self.id,
            roll: self.roll.clone(),
            leader: self.roll.leader(),
            is_full,
            line_up: ids(&line_up),
            waiting: ids(&queue[line_up.len()..]),
            is_playable: self.roll.make_a_match(&line_up),
            can_go_on: !awaited.is_empty()
                && if self.is_playing() { self.has_waited_long() } else { can_begin },
            awaited,
            bout: self.record.as_ref().map(|record| Bout {
                seed: record.card.seed,
                round: record.contest.round(),
                has_seat: record.seat_of(self.id).is_some(),
                is_round_over: record.contest.is_round_over(),
                is_over: record.contest.is_over(),
                has_winner: record.contest.winner().is_some(),
                watchers: self.roll.members.iter().filter(|it| watches(it, record)).count(),
                starts_in: PAUSE_MS.saturating_sub(record.clock_ms).div_ceil(1000),
            }),
            partner: partner.map(String::from),
        }
    }

    /// The record, and each attack on each of its seats in this round.
    #[cfg(all(test, not(target_arch = "wasm32")))]
    pub fn record(&self) -> Option<(&crate::Match, &[Vec<u32>])> {
        self.record.as_ref().map(|record| (&record.contest, &record.attacks[..]))
    }

    /// Those whom the next round cannot begin without, and who are not here.
    pub(super) fn absent(&self) -> Vec<MemberId> {
        if matches!(&self.role, Role::Guest(guest) if guest.misses_host(self.now_ms)) {
            return vec![self.roll.host];
        }
        let is_here =
            |id: &MemberId| self.roll.member(*id).is_some_and(|it| it.presence == Presence::Here);
        let matters =
            |record: &Record, seat| record.contest.is_round_over() || record.is_playing(seat);
        let people =
            self.record.iter().flat_map(|it| it.people().filter(|(seat, _)| matters(it, *seat)));
        people.map(|(_, player)| player.id).filter(|id| !is_here(id)).collect()
    }

    pub(super) fn has_waited_long(&self) -> bool {
        !self.is_in_round() && self.record.as_ref().is_some_and(|it| it.clock_ms >= PATIENCE_MS)
    }
}

fn watches(member: &Member, record: &Record) -> bool {
    let plays = record.people().any(|(_, player)| player.id == member.id);
    member.presence == Presence::Here && !member.is_bot() && !plays
}
