//! The text of a whole replay: one well alone, or the seats of a match and the wells of its rounds.

use super::{Cause, Feed, Forfeit, MOST_ROUNDS, MOST_SEATS, Match, Round};
use crate::catalog::{Player, PlayerKind, Setup};
use crate::error::Result;
use crate::replay::{
    Budget, PAGE_BYTES, Reader, ReplayPages, Session, Writer, damaged, newer, seal, unseal,
};

/// Two seats, known only by their names. It is no longer written.
const PAIR_VERSION: u32 = 2;
const MATCH_VERSION: u32 = 4;
/// Each seat also has a team and a departure. It is written only where one of them is set.
const GROUP_VERSION: u32 = 5;

type Departures = [Option<Cause>; MOST_SEATS];

impl Match {
    /// Its setup and every well of every round so far, as URL-safe text. Ghosts are left out.
    pub fn replay(&self) -> String {
        seal(&self.body_from(0).0)
    }

    /// The replay from page `first` on. For one seat, it takes no longer in a long game than in a short one.
    pub fn replay_pages(&self, first: usize) -> ReplayPages {
        let (bytes, settled) = self.body_from(first.saturating_mul(PAGE_BYTES));
        ReplayPages::of(&bytes, settled)
    }

    /// The body from one of its bytes on, and how many of those bytes play will leave as they are.
    fn body_from(&self, start: usize) -> (Vec<u8>, usize) {
        if let [alone] = self.wells() {
            return alone.body_from(start);
        }
        let mut body = Vec::new();
        let mut settled = 0;
        let out = &mut Writer(&mut body);
        let seats = self.setup.seats[..self.wells().len()].iter().zip(self.departures);
        let is_group = seats.clone().any(|(player, left)| player.team.is_some() || left.is_some());
        out.number(if is_group { GROUP_VERSION } else { MATCH_VERSION });
        out.number(self.first_to());
        out.number(self.wells().len() as u32);
        for (player, departure) in seats {
            out.number(player.kind as u32);
            out.optional(player.skill);
            out.optional(player.ms_per_piece);
            out.number(player.attack);
            out.text(&player.name);
            if is_group {
                out.optional(player.team);
                out.optional(departure.map(|cause| cause as u32));
            }
        }
        out.optional(self.forfeit.map(|it| it.cause as u32));
        if let Some(forfeit) = self.forfeit {
            out.number(forfeit.by as u32);
        }
        for Round { wells, leads_ms } in &self.rounds[..=self.current] {
            settled = out.0.len();
            leads_ms[1..wells.len()].iter().for_each(|&lead_ms| out.signed(lead_ms));
            wells.iter().for_each(|well| out.bytes(&well.body()));
        }
        (body.split_off(start.min(body.len())), settled.saturating_sub(start))
    }

    /// The match at the end of a replay. Every seat but the first holds its recording until it is
    /// given a feed. The replay of a game played alone has one seat, and any seat shows that game.
    ///
    /// # Errors
    /// If the text is not a replay, or is cut, altered, newer or too long.
    pub fn from_replay(text: &str) -> Result<Self> {
        let body = unseal(text)?;
        let input = &mut Reader::new(&body);
        let budget = &mut Budget::for_bytes(body.len());
        let mut opened = match input.number() {
            version @ (PAIR_VERSION | MATCH_VERSION | GROUP_VERSION) => {
                Self::read(version, input, budget)?
            }
            _ => Self::around(vec![vec![Session::from_body(&body, budget)?].into()]),
        };
        opened.feeds[1..].fill(Feed::recording());
        opened.skip_reports();
        Ok(opened)
    }

    /// A match that has been played already, from each round's wells.
    pub(crate) fn of_wells(
        seats: Vec<Player>,
        first_to: u32,
        rounds: Vec<Vec<Session>>,
    ) -> Result<Self> {
        let mut played = Self::around(rounds.into_iter().map(Round::from).collect());
        played.setup.seats = seats;
        played.setup.first_to = Some(first_to);
        played.setup.check_match().map(|()| played)
    }

    /// The first well's setup stands for the match's.
    fn around(rounds: Vec<Round>) -> Self {
        let setup = rounds[0].wells[0].setup().clone();
        Self::of(Setup { seats: vec![Player::default()], ..setup }, rounds)
    }

    fn read(version: u32, input: &mut Reader, budget: &mut Budget) -> Result<Self> {
        let first_to = Some(input.number());
        let mut departures = Departures::default();
        let mut seats = match version {
            PAIR_VERSION => read_pair(input),
            _ => read_seats(input, version, &mut departures),
        };
        let forfeit = input.optional_variant().map(|cause| {
            let by = input.number();
            Forfeit { by: input.variant(by), cause }
        });
        if input.is_newer {
            return Err(newer());
        }
        let mut rounds = Vec::new();
        while !input.rest.is_empty() && rounds.len() < MOST_ROUNDS {
            let mut leads_ms = [0; MOST_SEATS];
            leads_ms[1..seats.len()].fill_with(|| input.signed());
            let wells = seats.iter().map(|_| Session::from_body(input.bytes(), budget));
            rounds.push(Round { wells: wells.collect::<Result<_>>()?, leads_ms });
        }
        let is_playing = |player: &Player| player.kind != PlayerKind::Ghost;
        let is_whole = input.rest.is_empty() && !input.is_damaged && !rounds.is_empty();
        if !is_whole || !seats.iter().all(is_playing) {
            return Err(damaged());
        }
        let mut opened = Self { forfeit, departures, ..Self::around(rounds) };
        // A player's own rotation system is in the setup of that player's well.
        let rotations = opened.rounds[0].wells.iter().map(|well| well.setup().custom.rotation);
        if rotations.clone().any(|rotation| rotation != opened.setup.custom.rotation) {
            seats.iter_mut().zip(rotations).for_each(|(player, own)| player.rotation = own);
            opened.setup.custom.rotation = None;
        }
        for (player, well) in seats.iter_mut().zip(&opened.rounds[0].wells) {
            player.garbage =
                well.setup().garbage.filter(|_| well.setup().garbage != opened.setup.garbage);
        }
        opened.setup.seats = seats;
        opened.setup.first_to = first_to;
        opened.setup.check_match().map_err(|_| damaged())?;
        Ok(opened)
    }
}

fn read_seats(input: &mut Reader, version: u32, departures: &mut Departures) -> Vec<Player> {
    let count = Some(input.number() as usize).filter(|count| (2..=MOST_SEATS).contains(count));
    let count = input.or_damaged(count, 1);
    let player = |place: usize| {
        let kind = input.number();
        let kind = input.variant(kind);
        let skill = input.optional();
        let ms_per_piece = input.optional();
        let attack = input.number();
        let name = input.text();
        let mut team = None;
        if version == GROUP_VERSION {
            team = input.optional();
            departures[place] = input.optional_variant();
        }
        Player { kind, skill, ms_per_piece, attack, name, team, ..Player::default() }
    };
    (0..count).map(player).collect()
}

fn read_pair(input: &mut Reader) -> Vec<Player> {
    let attacks = [input.number(), input.number()];
    attacks.map(|attack| Player { attack, name: input.text(), ..Player::default() }).into()
}

impl Session {
    /// The game at the end of a replay. Of a match, that is the first seat's in the last round.
    pub(crate) fn from_text(text: &str) -> Result<Self> {
        let mut opened = Match::from_replay(text)?;
        Ok(opened.rounds[opened.current].wells.swap_remove(0))
    }
}
