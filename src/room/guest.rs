//! A guest's part: joining a host, following its log, and going on when it is lost.

use super::message::{Hello, Message, Wish};
use super::record::{Card, Deed, Record};
use super::roll::{MemberId, Roll};
use super::{Role, Room};
use crate::versus::{Cause, SILENCE_MS};

/// Eight players fill this many in seven hours.
const MOST_DEEDS: usize = 4_000_000;
/// A host that is not heard for this long is shown as away.
const AWAY_MS: u64 = 3000;

#[derive(Clone, Debug)]
enum Stage {
    /// For the host to say that it is one, or to have room.
    Waiting {
        is_full: bool,
    },
    Asked,
    /// The record so far, and the deeds that it will have.
    CatchingUp(Box<Record>, usize),
    Following,
}

#[derive(Clone, Debug)]
pub(super) struct Guest {
    host: String,
    stage: Stage,
    heard_ms: u64,
}

impl Guest {
    pub fn of(host: String, now_ms: u64) -> Self {
        Self { host, stage: Stage::Waiting { is_full: false }, heard_ms: now_ms }
    }

    pub fn follows(&self, address: &str) -> bool {
        self.host == address
    }

    pub fn awaits_log_from(&self, address: &str) -> bool {
        self.follows(address) && matches!(self.stage, Stage::CatchingUp(..))
    }

    pub fn lose_connection(&mut self, address: &str) {
        if self.follows(address) {
            self.stage = Stage::Waiting { is_full: false };
        }
    }

    /// The host's address, once it has let this guest in.
    pub fn host(&self) -> Option<&str> {
        matches!(self.stage, Stage::Following).then_some(&self.host)
    }

    pub fn is_shut_out(&self) -> bool {
        matches!(self.stage, Stage::Waiting { is_full: true })
    }

    pub fn misses_host(&self, now_ms: u64) -> bool {
        now_ms - self.heard_ms >= AWAY_MS
    }
}

impl Room {
    pub(super) fn hear_as_guest(&mut self, place: usize, message: Message) -> Result<(), Cause> {
        let is_in_round = self.is_in_round();
        let Role::Guest(guest) = &mut self.role else { return Ok(()) };
        if !guest.follows(&self.peers[place].address) {
            if let Message::Bye = message {
                self.peers.remove(place);
            }
            return Ok(());
        }
        // A round cannot go on with a host that only says hello, and never lets this guest in.
        let is_idle = |hello: Hello| hello.claim.is_none() || is_in_round && !hello.is_your_host;
        if !matches!(message, Message::Hello(hello) if is_idle(hello)) {
            guest.heard_ms = self.now_ms;
        }
        match (message, &mut guest.stage) {
            (Message::Bye, _) => self.expel(place, Cause::Left),
            (Message::Pass(heir), Stage::Following) => self.pass_to(heir),
            // One who lacks a part of the log cannot take the match over.
            (Message::Pass(heir), _) if heir == self.id => self.stand_alone(),
            (Message::Pass(heir), _) => self.pass_to(heir),
            (Message::Hello(Hello { claim: None, .. }), Stage::Waiting { .. }) => {}
            (Message::Hello(Hello { claim: None, .. }), _) => self.stand_alone(),
            (Message::Hello(_), Stage::Waiting { .. })
            | (Message::Hello(Hello { is_your_host: false, .. }), Stage::Following) => {
                self.ask_to_join()
            }
            (Message::Full, Stage::Asked | Stage::Waiting { .. }) => {
                guest.stage = Stage::Waiting { is_full: true }
            }
            (Message::Welcome { id, roll, card }, Stage::Asked | Stage::Waiting { .. }) => {
                self.come_in(id, roll, card)?
            }
            (Message::Roll(roll), Stage::CatchingUp(..) | Stage::Following) => self.adopt(roll)?,
            (Message::Log(deeds), Stage::CatchingUp(record, _)) => {
                deeds.into_iter().try_for_each(|deed| record.enter(deed, u64::MAX))?;
                self.finish_catching_up();
            }
            (Message::Log(deeds), Stage::Following) => self.follow(deeds)?,
            (Message::Begin(card), Stage::Following) => {
                self.record = Some(Record::new(card)?);
                self.forget_untold();
            }
            _ => {}
        }
        Ok(())
    }

    /// Between two rounds, a match waits for its host as for any player.
    pub(super) fn watch_as_guest(&mut self) {
        let Role::Guest(guest) = &self.role else { return };
        let can_wait = self.is_playing() && !self.is_in_round();
        let peer = self.peers.iter().find(|peer| guest.follows(&peer.address));
        let is_a_guest_itself =
            peer.is_some_and(|it| it.hello.is_some_and(|it| it.claim.is_none()));
        if self.now_ms - guest.heard_ms >= SILENCE_MS && (!can_wait || is_a_guest_itself) {
            self.stand_alone();
        }
    }

    pub(super) fn wish_as_guest(&mut self, wish: Wish) {
        let Role::Guest(guest) = &self.role else { return };
        let is_lost = guest.misses_host(self.now_ms);
        let host = guest.host().map(String::from);
        let ends_wait =
            matches!(wish, Wish::GiveUp) || matches!(wish, Wish::GoOn) && self.has_waited_long();
        if let Some(host) = host {
            self.send(&host, &Message::Wish(wish));
        }
        if is_lost && ends_wait {
            self.stand_alone();
        }
    }

    /// Becomes the host of what is left. Any match ends here with no result.
    pub(super) fn stand_alone(&mut self) {
        self.cut_record();
        self.take_charge();
    }

    /// The match goes on under the host's heir, who holds the same record.
    pub(super) fn pass_to(&mut self, heir: MemberId) {
        match self.peers.iter().find(|peer| peer.hello.is_some_and(|hello| hello.id == heir)) {
            _ if heir == self.id => self.take_charge(),
            Some(peer) => self.take_role(Role::Guest(Guest::of(peer.address.clone(), self.now_ms))),
            None => self.stand_alone(),
        }
    }

    fn ask_to_join(&mut self) {
        let deal = self.record.as_ref().filter(|_| self.is_in_round()).map(Record::deal);
        let join = Message::Join {
            id: self.id,
            is_founder: self.is_founder,
            introduction: self.introduction.clone(),
            deal,
        };
        let Role::Guest(guest) = &mut self.role else { return };
        if !guest.is_shut_out() {
            guest.stage = Stage::Asked;
        }
        let host = guest.host.clone();
        self.send(&host, &join);
    }

    fn come_in(
        &mut self,
        id: MemberId,
        roll: Roll,
        card: Option<(Card, usize)>,
    ) -> Result<(), Cause> {
        self.adopt(roll)?;
        self.id = id;
        let stage = match card {
            Some((_, deeds)) if deeds > MOST_DEEDS => return Err(Cause::Flood),
            Some((card, deeds)) => Stage::CatchingUp(Record::new(card)?.into(), deeds),
            None => {
                self.cut_record();
                Stage::Following
            }
        };
        if let Role::Guest(guest) = &mut self.role {
            guest.stage = stage;
        }
        self.finish_catching_up();
        // A name may have been typed while the answer was on its way.
        self.wish_as_guest(Wish::Introduce(self.introduction.clone()));
        Ok(())
    }

    fn adopt(&mut self, roll: Roll) -> Result<(), Cause> {
        self.roll = Some(roll).filter(Roll::is_sound).ok_or(Cause::Invalid)?;
        Ok(())
    }

    fn finish_catching_up(&mut self) {
        let Role::Guest(guest) = &mut self.role else { return };
        if !matches!(&guest.stage, Stage::CatchingUp(record, deeds) if record.log.len() >= *deeds) {
            return;
        }
        let Stage::CatchingUp(record, _) = std::mem::replace(&mut guest.stage, Stage::Following)
        else {
            return;
        };
        // A new host may have been cut off from the end that this guest saw.
        let knows_more = |own: &Record| own.card == record.card && own.contest.winner().is_some();
        if !self.record.as_ref().is_some_and(knows_more) {
            self.record = Some(*record);
        }
        self.forget_untold();
    }

    fn follow(&mut self, deeds: Vec<Deed>) -> Result<(), Cause> {
        for deed in deeds {
            let is_new_round = deed == Deed::NextRound;
            let Some(record) = self.record.as_mut().filter(|it| !it.contest.is_over()) else {
                break;
            };
            if let Err(cause) = record.enter(deed, u64::MAX) {
                record.break_off(self.id, Cause::Mismatch);
                return Err(cause);
            }
            if is_new_round {
                self.forget_untold();
            }
        }
        Ok(())
    }
}
