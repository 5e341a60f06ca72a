//! What the host does when a member asks for something.

use rand_pcg::rand_core::Rng;

use crate::room::message::{Message, Wish};
use crate::room::record::{Card, Record};
use crate::room::roll::{Introduction, Member, MemberId, Presence};
use crate::room::{Role, Room};
use crate::versus::Cause;

impl Room {
    pub(in crate::room) fn grant(&mut self, member: MemberId, wish: Wish) {
        let edition = self.roll.edition;
        let is_playing = self.is_playing();
        match wish {
            Wish::Introduce(introduction) => self.roll.introduce(member, &introduction),
            Wish::Ready(seen) => self.roll.change(member, |it| {
                it.is_ready = seen == edition && it.presence == Presence::Here && !is_playing;
            }),
            Wish::Unready => self.roll.change(member, |it| it.is_ready = false),
            Wish::GiveUp => self.forfeit(member, Cause::Left),
            Wish::GoOn if is_playing => self.go_on_without_the_absent(member),
            Wish::GoOn if self.roll.may_begin(member) => self.begin_match(),
            _ if member == self.roll.leader() => self.revise(wish),
            _ => {}
        }
    }

    /// Begins a match of those who are ready, if they make one.
    pub(super) fn begin_match(&mut self) {
        let Some(players) = self.roll.ready_line_up() else { return };
        let players = players.into_iter().cloned().collect();
        let card = Card { seed: self.chance.next_u32(), terms: self.roll.terms, players };
        let Ok(record) = Record::new(card.clone()) else { return };
        self.publish();
        self.tell_guests(&Message::Begin(card));
        self.record = Some(record);
        if let Role::Host(host) = &mut self.role {
            host.published_deeds = 0;
        }
        self.roll.members.iter_mut().for_each(|member| member.is_ready = false);
        self.begin_round();
    }

    /// Changes what the next match will be. A change that makes no sense is undone.
    fn revise(&mut self, wish: Wish) {
        let mut roll = self.roll.clone();
        match wish {
            Wish::Terms(terms) => roll.terms = terms,
            Wish::AddBot { name, skill } => {
                let id = self.chance.next_u32();
                roll.admit(id, &Introduction { name: name.into(), ..Introduction::default() });
                roll.change(id, |bot| bot.skill = Some(skill));
            }
            Wish::Unseat(id) => {
                roll.members.retain(|member| member.id != id || !member.is_bot());
                roll.change(id, |person| person.introduction.watches = true);
            }
            Wish::Adjust { id, attack, team, skill } => roll.change(id, |member| {
                *member = Member {
                    attack,
                    team,
                    skill: member.skill.and(skill).or(member.skill),
                    ..member.clone()
                };
            }),
            _ => {}
        }
        if roll.is_sound() && roll != self.roll {
            roll.revise();
            self.roll = roll;
        }
    }
}
