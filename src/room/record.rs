//! The match as the host has ordered it. Whoever plays the same log holds the same record.

use serde::{Deserialize, Serialize};

use super::roll::{Format, Member, MemberId, RoomTerms};
use crate::catalog::{Mode, Player, PlayerKind, RuleSet, Setup};
use crate::engine::RotationSystem;
use crate::replay::Allowance;
use crate::versus::{Cause, MOST_SEATS, Match, Seat};

/// No match lasts a day, and a log must not be able to ask for years of play.
const LONGEST_ROUND_MS: u64 = 24 * 60 * 60 * 1000;

/// Who plays a match, and on what terms.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    pub seed: u32,
    pub terms: RoomTerms,
    pub players: Vec<Member>,
}

/// One thing that happens in a match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Deed {
    Play(Seat, Vec<u8>),
    /// The seat loses this round, and plays the next.
    Out(Seat),
    /// The seat leaves the match, or ends it.
    Forfeit(Seat, Cause),
    NextRound,
}

#[derive(Clone, Debug)]
pub struct Record {
    pub card: Card,
    pub log: Vec<Deed>,
    pub contest: Match,
    /// Each attack on each seat in this round, in rows.
    pub attacks: [Vec<u32>; MOST_SEATS],
    /// The time here since the round began, or since it ended.
    pub clock_ms: u64,
}

impl Record {
    pub fn new(card: Card) -> Result<Self, Cause> {
        let RoomTerms { rules, first_to, format } = card.terms;
        let player = |member: &Member| Player {
            kind: if member.is_bot() { PlayerKind::Bot } else { PlayerKind::Remote },
            name: member.introduction.name.0.clone(),
            skill: member.skill,
            attack: member.attack,
            team: (format == Format::Teams).then_some(member.team),
            rotation: (member.introduction.srs_plus && rules == RuleSet::Modern)
                .then_some(RotationSystem::SrsPlus),
            ..Player::default()
        };
        let seats = Vec::from_iter(card.players.iter().map(player));
        if !card.terms.is_sound() || seats.len() < 2 {
            return Err(Cause::Invalid);
        }
        let mode = Mode::Versus;
        let seed = Some(card.seed);
        let first_to = Some(first_to);
        let setup = Setup { mode, rules, seed, seats, first_to, ..Setup::default() };
        let contest = Match::record(setup).map_err(|_| Cause::Invalid)?;
        Ok(Self { card, log: Vec::new(), contest, attacks: Default::default(), clock_ms: 0 })
    }

    /// A deed that is refused leaves no trace. No well's clock may pass `until_ms`.
    pub fn enter(&mut self, deed: Deed, until_ms: u64) -> Result<(), Cause> {
        let was_over = self.contest.is_round_over();
        match deed {
            Deed::NextRound => {
                self.contest.next_round().then_some(()).ok_or(Cause::Invalid)?;
                self.attacks.fill(Vec::new());
                self.clock_ms = 0;
            }
            Deed::Play(seat, ref news) if self.is_playing(seat) => {
                let rows = self.attacks[seat as usize].iter().sum();
                let allowance =
                    Allowance { rows, until_ms: until_ms.min(LONGEST_ROUND_MS), may_win: false };
                for (target, rows) in self.contest.record_news(seat, news, allowance)? {
                    self.attacks[target as usize].push(rows);
                }
            }
            Deed::Out(seat) if self.is_playing(seat) => {
                self.contest.knock_out(seat, &mut |_, _| ())
            }
            Deed::Forfeit(seat, cause) if self.contest.well(seat).is_some() => {
                self.contest.forfeit(seat, cause);
            }
            _ => return Err(Cause::Invalid),
        }
        if !was_over && self.contest.is_round_over() {
            self.clock_ms = 0;
        }
        self.log.push(deed);
        Ok(())
    }

    /// Ends it at this machine alone. To anyone who reads the log later, that is a cut.
    pub fn break_off(&mut self, id: MemberId, cause: Cause) {
        let seat = self.seat_of(id).unwrap_or_default();
        if !self.contest.is_over() {
            self.contest.break_off(seat, cause, &mut |_, _| ());
            self.log.push(Deed::Forfeit(seat, Cause::Cut));
        }
    }

    /// The seed of this round, which tells it from every other.
    pub fn deal(&self) -> u32 {
        self.contest.first().game().seed()
    }

    pub fn seats(&self) -> impl Iterator<Item = (Seat, &Member)> {
        Seat::each(&self.card.players)
    }

    pub fn seat_of(&self, id: MemberId) -> Option<Seat> {
        self.seats().find(|(_, player)| player.id == id).map(|(seat, _)| seat)
    }

    /// The people who have not left the match.
    pub fn people(&self) -> impl Iterator<Item = (Seat, &Member)> {
        self.seats()
            .filter(|(seat, player)| !player.is_bot() && self.contest.cause_of(*seat).is_none())
    }

    pub fn is_playing(&self, seat: Seat) -> bool {
        let stands = self.contest.well(seat).is_some_and(|well| well.game().outcome().is_none());
        stands && !self.contest.is_round_over()
    }

    pub fn time_of(&self, seat: Seat) -> u64 {
        self.contest.well(seat).map_or(0, |well| well.game().time_ms())
    }
}
