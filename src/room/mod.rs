//! A room: up to sixteen people on their own machines, of whom eight play at a time.
//!
//! One of them is the host. It puts all that happens in one order and passes it on, so everyone holds
//! the same `roll` of who is there and the same `record` of the match. A player's own well has no
//! delay: it runs ahead in a `copy` of the record, and its tape goes to the host.
//!
//! Everyone begins as the host of a room of their own, and joins any peer with a better claim. A
//! `Room` has no clock and no connection. Time and bytes go in, and letters come out.

mod copy;
mod guest;
mod host;
mod message;
mod name;
mod outlook;
mod peer;
mod record;
mod roll;

use std::cmp::Reverse;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::SeedableRng;
use serde::{Deserialize, Serialize};

use crate::versus::{CULL_MS, Cause, MOST_SEATS, SILENCE_MS};
use guest::Guest;
use host::Host;
pub use message::Wish;
use message::{Claim, Hello, Message};
pub use outlook::Outlook;
use peer::Peer;
use record::Record;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub use roll::{Format, Presence};
pub use roll::{Introduction, RoomTerms};
use roll::{MemberId, Roll};

const HELLO_MS: u64 = 1000;
/// A page that slept has yet to read what came meanwhile, so no more of a sleep counts as silence.
const MOST_SILENCE_AT_ONCE_MS: u64 = 1500;

/// What two machines have to agree on.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Protocol {
    /// It rises with any change to the messages, to the tape, or to the rules of a match.
    version: u32,
    /// A seat from which nothing comes for this long in a round is given up.
    silence_ms: u64,
    /// Where only bots stand in a group, one is put out after each of these.
    cull_ms: u64,
}

pub const PROTOCOL: Protocol = Protocol { version: 2, silence_ms: SILENCE_MS, cull_ms: CULL_MS };

/// How a player comes to a room.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Arrival {
    /// A random number. One who comes back with the same keeps their seat and their standing.
    pub id: u32,
    /// It deals the matches that this player hosts.
    pub seed: u32,
    /// They made the room's link.
    pub is_founder: bool,
    pub introduction: Introduction,
    /// They hold for as long as this player is the host.
    pub terms: RoomTerms,
}

/// Bytes for a peer. They must arrive whole and in order, or not at all.
#[derive(Clone, Debug)]
pub struct Letter {
    pub to: String,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Debug)]
enum Role {
    Host(Host),
    Guest(Guest),
}

#[derive(Clone, Debug)]
pub struct Room {
    id: MemberId,
    introduction: Introduction,
    is_founder: bool,
    is_hidden: bool,
    role: Role,
    roll: Roll,
    /// The match that goes on, or else the last.
    record: Option<Record>,
    /// How much of the tape of each seat that is played here has gone to the record.
    told: [usize; MOST_SEATS],
    peers: Vec<Peer>,
    letters: Vec<Letter>,
    /// The time for which this page has been awake.
    now_ms: u64,
    next_hello_ms: u64,
    chance: Pcg32,
}

impl Room {
    pub fn new(Arrival { id, seed, is_founder, introduction, terms }: Arrival) -> Self {
        let mut roll = Roll { is_founded: is_founder, ..Roll::new(id, terms) };
        roll.admit(id, &introduction);
        let role = Role::Host(Host::default());
        let chance = Pcg32::seed_from_u64(seed.into());
        Self {
            id,
            introduction,
            is_founder,
            is_hidden: false,
            role,
            roll,
            record: None,
            told: [0; MOST_SEATS],
            peers: Vec::new(),
            letters: Vec::new(),
            now_ms: 0,
            next_hello_ms: 0,
            chance,
        }
    }

    /// A connection has opened. Whatever was on its way over an earlier one is lost.
    pub fn connect(&mut self, address: &str) {
        self.disconnect(address);
        self.peers.push(Peer::new(address));
        self.next_hello_ms = self.now_ms;
    }

    pub fn disconnect(&mut self, address: &str) {
        self.peers.retain(|peer| peer.address != address);
        if let Role::Guest(guest) = &mut self.role {
            guest.lose_connection(address);
        }
    }

    /// False if the peer has broken a limit or the protocol. It is then heard no more.
    pub fn receive(&mut self, address: &str, bytes: &[u8]) -> bool {
        let is_catching_up =
            matches!(&self.role, Role::Guest(guest) if guest.awaits_log_from(address));
        let Some(place) = self.peers.iter().position(|peer| peer.address == address) else {
            return true;
        };
        let heard = self.peers[place].read(bytes, is_catching_up, self.now_ms);
        let obeyed = heard.and_then(|message| match self.role {
            Role::Host(_) => self.hear_as_host(place, message),
            Role::Guest(_) => self.hear_as_guest(place, message),
        });
        if let Err(cause) = obeyed {
            self.expel(place, cause);
        }
        obeyed.is_ok()
    }

    /// Lets time pass. Call it at least once a second.
    pub fn advance(&mut self, ms: u64) {
        self.now_ms += ms.min(MOST_SILENCE_AT_ONCE_MS);
        self.peers.iter_mut().for_each(|peer| peer.earn(ms));
        if let Some(record) = &mut self.record {
            record.clock_ms = record.clock_ms.saturating_add(ms);
        }
        match self.role {
            Role::Host(_) => self.watch_as_host(ms),
            Role::Guest(_) => self.watch_as_guest(),
        }
    }

    /// No round begins for a player whose page is hidden.
    pub fn set_hidden(&mut self, is_hidden: bool) {
        self.is_hidden = is_hidden;
        self.next_hello_ms = self.now_ms;
    }

    /// What only the leader may wish for is ignored if another does.
    pub fn wish(&mut self, wish: Wish) {
        if let Wish::Introduce(introduction) = &wish {
            self.introduction = introduction.clone();
        }
        match self.role {
            Role::Host(_) => self.grant(self.id, wish),
            Role::Guest(_) => self.wish_as_guest(wish),
        }
    }

    /// Says goodbye, and ends the match for this player. The last letters still have to be sent.
    pub fn leave(&mut self) {
        if let Role::Host(_) = self.role {
            self.abdicate();
        }
        self.cut_record();
        for peer in std::mem::take(&mut self.peers) {
            self.send(&peer.address, &Message::Bye);
        }
    }

    /// All that there is to send by now.
    pub fn take_letters(&mut self) -> Vec<Letter> {
        self.publish();
        if self.now_ms >= self.next_hello_ms {
            self.next_hello_ms = self.now_ms + HELLO_MS;
            for place in 0..self.peers.len() {
                let peer = &self.peers[place];
                let is_hidden = self.is_hidden;
                let hello = Hello {
                    id: self.id,
                    claim: self.claim(),
                    is_your_host: peer.member.is_some(),
                    is_hidden,
                };
                self.send(&peer.address.clone(), &Message::Hello(hello));
            }
        }
        std::mem::take(&mut self.letters)
    }

    /// Only a host has one.
    fn claim(&self) -> Option<Claim> {
        matches!(self.role, Role::Host(_)).then(|| Claim {
            is_playing: self.is_playing(),
            matches: self.roll.matches,
            is_founded: self.roll.is_founded,
            edition: self.roll.edition,
            members: self.roll.members.len(),
            has_guests: self.peers.iter().any(|peer| peer.member.is_some()),
            id: Reverse(self.id),
        })
    }

    fn take_role(&mut self, role: Role) {
        self.peers.iter_mut().for_each(|peer| peer.member = None);
        self.role = role;
        self.next_hello_ms = self.now_ms;
    }

    fn expel(&mut self, place: usize, cause: Cause) {
        let peer = self.peers.remove(place);
        match (&self.role, peer.member) {
            (Role::Host(_), Some(member)) => self.see_off(member, cause),
            (Role::Guest(guest), _) if guest.follows(&peer.address) => self.stand_alone(),
            _ => {}
        }
    }

    fn send(&mut self, to: &str, message: &Message) {
        self.letters.push(Letter { to: to.into(), bytes: message.bytes() });
    }

    fn is_playing(&self) -> bool {
        self.record.as_ref().is_some_and(|record| !record.contest.is_over())
    }

    fn is_in_round(&self) -> bool {
        self.record.as_ref().is_some_and(|record| !record.contest.is_round_over())
    }

    /// This player can no longer know how the match ends.
    fn cut_record(&mut self) {
        if let Some(record) = &mut self.record {
            record.break_off(self.id, Cause::Cut);
        }
    }
}
