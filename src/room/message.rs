//! What the machines of a room say to each other. A change here raises the protocol's version.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::record::{Card, Deed};
use super::roll::{Introduction, MemberId, Roll, RoomTerms};

/// Of two hosts, the one with the greater claim stays. The fields count in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Claim {
    pub is_playing: bool,
    pub matches: u32,
    pub is_founded: bool,
    pub edition: u32,
    pub members: usize,
    pub has_guests: bool,
    pub id: Reverse<MemberId>,
}

/// Everyone says this to every peer, once a second.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Hello {
    pub id: MemberId,
    pub claim: Option<Claim>,
    pub is_your_host: bool,
    pub is_hidden: bool,
}

/// What a player asks of the room.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Wish {
    Introduce(Introduction),
    /// They are ready for this edition of the roll.
    Ready(u32),
    Unready,
    /// They leave the match, and stay in the room.
    GiveUp,
    /// The next round begins without those who are away. For the leader, so does the next match.
    GoOn,
    /// This and those that follow are for the leader alone.
    Terms(RoomTerms),
    AddBot {
        name: String,
        skill: u32,
    },
    /// A bot goes, and a person is moved to those who watch.
    Unseat(u32),
    Adjust {
        id: u32,
        attack: u32,
        team: u32,
        skill: Option<u32>,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Message {
    Hello(Hello),
    Bye,

    /// From a guest. `deal` is that of the round that they are still playing.
    Join {
        id: MemberId,
        is_founder: bool,
        introduction: Introduction,
        deal: Option<u32>,
    },
    Wish(Wish),
    Play {
        deal: u32,
        news: Vec<u8>,
    },

    /// From the host. A match's log follows, until it has so many deeds.
    Welcome {
        id: MemberId,
        roll: Roll,
        card: Option<(Card, usize)>,
    },
    Full,
    Roll(Roll),
    Begin(Card),
    Log(Vec<Deed>),
    /// This guest is the host from now on.
    Pass(MemberId),
}

impl Message {
    pub fn bytes(&self) -> Vec<u8> {
        // A vector takes any number of bytes, so this cannot fail.
        postcard::to_extend(self, Vec::new()).unwrap_or_default()
    }
}
