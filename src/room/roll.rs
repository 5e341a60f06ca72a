//! Who is in a room, what they will play next, and how their evening stands. The host keeps it.

use serde::{Deserialize, Serialize};

use super::name::Name;
use crate::catalog::RuleSet;
use crate::catalog::limits::{ATTACK, FIRST_TO, SKILL};
use crate::versus::MOST_SEATS;

/// Those who watch and the bots count too.
const MOST_PRESENT: usize = 16;
/// Those who have gone stay in the standings, up to this many members in all.
const MOST_MEMBERS: usize = 32;

pub type MemberId = u32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Format {
    /// All against all.
    #[default]
    All,
    /// Two teams.
    Teams,
    /// Two play, and the loser goes to the back of the queue.
    WinnerStays,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RoomTerms {
    /// League or modern.
    pub rules: RuleSet,
    pub first_to: u32,
    pub format: Format,
}

impl Default for RoomTerms {
    fn default() -> Self {
        Self { rules: RuleSet::League, first_to: 1, format: Format::All }
    }
}

impl RoomTerms {
    pub(super) fn is_sound(&self) -> bool {
        matches!(self.rules, RuleSet::League | RuleSet::Modern) && FIRST_TO.allows(self.first_to)
    }
}

/// What a player says of themselves.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Introduction {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub name: Name,
    /// They turn by SRS+ under modern rules.
    pub srs_plus: bool,
    /// They want no seat.
    pub watches: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Presence {
    #[default]
    Here,
    /// Their page is hidden, or is not heard.
    Away,
    Gone,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Member {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number"))]
    pub id: MemberId,
    pub introduction: Introduction,
    /// Only a bot has one.
    pub skill: Option<u32>,
    /// The percentage of their attack that arrives.
    pub attack: u32,
    /// 0 or 1. It counts only in a match of teams.
    pub team: u32,
    pub presence: Presence,
    pub is_ready: bool,
    /// The matches that they have played and won, and the rivals that they have finished ahead of.
    pub played: u32,
    pub wins: u32,
    pub points: u32,
}

impl Member {
    pub fn is_bot(&self) -> bool {
        self.skill.is_some()
    }

    pub(super) fn is_sound(&self) -> bool {
        // A player who could send nothing could never win.
        let can_attack = self.attack > 0 && ATTACK.allows(self.attack);
        can_attack && self.team < 2 && self.skill.is_none_or(|skill| SKILL.allows(skill))
    }

    fn wants_seat(&self) -> bool {
        self.presence != Presence::Gone && !self.introduction.watches
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Roll {
    /// Whose page orders the match.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number"))]
    pub host: MemberId,
    /// Who made the room. They set its terms, whichever page is the host.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number"))]
    pub owner: MemberId,
    /// The owner made the link, and did not merely come first.
    pub is_founded: bool,
    pub terms: RoomTerms,
    /// It rises whenever the leader changes anything. A player is ready only for the one that they saw.
    pub edition: u32,
    /// How many have been played to a result.
    pub matches: u32,
    /// In the order of the queue.
    pub members: Vec<Member>,
}

impl Roll {
    pub(super) fn new(host: MemberId, terms: RoomTerms) -> Self {
        let terms = if terms.is_sound() { terms } else { RoomTerms::default() };
        Self {
            host,
            owner: host,
            is_founded: false,
            terms,
            edition: 0,
            matches: 0,
            members: Vec::new(),
        }
    }

    pub(super) fn is_sound(&self) -> bool {
        let are_sound = self.members.iter().all(Member::is_sound);
        self.terms.is_sound() && self.members.len() <= MOST_MEMBERS && are_sound
    }

    pub(super) fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    pub(super) fn change(&mut self, id: MemberId, change: impl FnOnce(&mut Member)) {
        self.members.iter_mut().find(|member| member.id == id).map(change);
    }

    /// Who sets the terms: the owner, or once they have gone, one who plays.
    pub(super) fn leader(&self) -> MemberId {
        let people = self.members.iter().filter(|it| !it.is_bot() && it.presence != Presence::Gone);
        let leader = people.min_by_key(|it| (it.id != self.owner, it.introduction.watches, it.id));
        leader.map_or(self.host, |member| member.id)
    }

    /// The leader may begin without those who are not ready. While the leader is away, anyone may.
    pub(super) fn may_begin(&self, id: MemberId) -> bool {
        let leader = self.member(self.leader());
        leader.is_none_or(|leader| leader.id == id || leader.presence != Presence::Here)
    }

    /// A name that is taken gets a number.
    pub(super) fn introduce(&mut self, id: MemberId, introduction: &Introduction) {
        let shows = |it: &&Member| it.id != id && (it.presence != Presence::Gone || it.played > 0);
        let is_free = |name: &Name| {
            !self.members.iter().filter(shows).any(|it| it.introduction.name == *name)
        };
        let numbered = (2..).map(|number| introduction.name.numbered(number));
        let name = std::iter::once(introduction.name.clone()).chain(numbered).find(is_free);
        self.change(id, |member| {
            member.is_ready &= member.introduction.watches == introduction.watches;
            member.introduction = Introduction { name: name.unwrap_or_default(), ..*introduction };
        });
    }

    /// A newcomer goes to the back of the queue, in the smaller team. False if the room is full.
    pub(super) fn admit(&mut self, id: MemberId, introduction: &Introduction) -> bool {
        let others = self.members.iter().filter(|it| it.id != id && it.presence != Presence::Gone);
        if others.count() == MOST_PRESENT {
            return false;
        }
        if self.member(id).is_none() {
            if self.members.len() == MOST_MEMBERS {
                let gone = self.members.iter().position(|it| it.presence == Presence::Gone);
                gone.map(|place| self.members.remove(place));
            }
            let size = |team| self.queue().iter().filter(|member| member.team == team).count();
            let team = u32::from(size(1) < size(0));
            self.members.push(Member { id, attack: ATTACK.max, team, ..Member::default() });
        }
        self.change(id, |member| member.presence = Presence::Here);
        self.introduce(id, introduction);
        true
    }

    /// They keep their standing and their handicap, in case they come back.
    pub(super) fn dismiss(&mut self, id: MemberId) {
        self.change(id, |member| (member.presence, member.is_ready) = (Presence::Gone, false));
    }

    /// Nobody is ready for what they have not seen.
    pub(super) fn revise(&mut self) {
        self.edition = self.edition.wrapping_add(1);
        self.members.iter_mut().for_each(|member| member.is_ready = false);
    }

    /// All who want a seat, in order. Bots only fill the seats that people leave, unless the winner stays.
    pub(super) fn queue(&self) -> Vec<&Member> {
        let is_filler = |it: &&Member| it.is_bot() && self.terms.format != Format::WinnerStays;
        let (fillers, mut queue): (Vec<_>, Vec<_>) =
            self.members.iter().filter(|it| it.wants_seat()).partition(is_filler);
        queue.extend(fillers);
        // Two bots never play each other while a person waits.
        if let Some(place @ 2..) = queue.iter().position(|member| !member.is_bot()) {
            queue[1..=place].rotate_right(1);
        }
        queue
    }

    pub(super) fn seats(&self) -> usize {
        if self.terms.format == Format::WinnerStays { 2 } else { MOST_SEATS }
    }

    /// Those who play next.
    pub(super) fn line_up(&self) -> Vec<&Member> {
        self.queue().into_iter().take(self.seats()).collect()
    }

    /// Those of the queue who could begin now, if they make a match.
    pub(super) fn ready_line_up(&self) -> Option<Vec<&Member>> {
        let ready = self.queue().into_iter().filter(|it| it.is_ready || it.is_bot());
        Some(Vec::from_iter(ready.take(self.seats()))).filter(|it| self.make_a_match(it))
    }

    pub(super) fn make_a_match(&self, members: &[&Member]) -> bool {
        let has_rival = members.iter().any(|member| member.team != members[0].team);
        members.len() > 1 && (has_rival || self.terms.format != Format::Teams)
    }

    /// Those whom the next match waits for. A leader who has no seat still says when the first begins,
    /// and when bots play alone.
    pub(super) fn unready(&self) -> Vec<MemberId> {
        let mut needed = Vec::from_iter(self.line_up().into_iter().filter(|it| !it.is_bot()));
        if (self.matches == 0 || needed.is_empty())
            && needed.iter().all(|it| it.id != self.leader())
        {
            needed.extend(self.member(self.leader()));
        }
        needed.iter().filter(|member| !member.is_ready).map(|member| member.id).collect()
    }

    /// Those who did worst make way for those who wait. `ranked` are the last match's players, the best first.
    pub(super) fn move_queue(&mut self, ranked: &[MemberId]) {
        let counts = |it: &&Member| !it.is_bot() || self.terms.format == Format::WinnerStays;
        let queue = Vec::from_iter(self.queue().into_iter().filter(counts).map(|it| it.id));
        let waiting = queue.len().saturating_sub(self.seats());
        let losers = ranked.iter().skip(1).rev().filter(|id| queue.contains(id)).take(waiting);
        for id in losers {
            let place = self.members.iter().position(|member| member.id == *id);
            if let Some(place) = place {
                self.members[place..].rotate_left(1);
            }
        }
    }
}
