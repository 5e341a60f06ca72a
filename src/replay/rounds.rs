//! The text of a whole replay: one well alone, or the rounds of a match with two wells each.

use super::playback::Budget;
use super::session::Session;
use super::wire::{Reader, Writer};
use super::{damaged, seal, unseal};
use crate::error::Result;

/// A well alone is version 1, which every release can open.
const MATCH_VERSION: u32 = 2;
pub const MOST_ROUNDS: usize = 200;

/// One well, or two that are played side by side.
#[derive(Clone, Debug)]
pub struct Round {
    pub wells: Vec<Session>,
    /// How far the first well's clock is ahead of the second's, which may have joined at any time.
    pub lead_ms: i64,
}

impl From<Vec<Session>> for Round {
    fn from(wells: Vec<Session>) -> Self {
        Self { wells, lead_ms: 0 }
    }
}

/// `first_to` is the number of rounds that win the match.
pub fn write_rounds(first_to: u32, rounds: &[Round]) -> String {
    if let [Round { wells, .. }] = rounds
        && let [alone] = &wells[..]
    {
        return alone.text();
    }
    let mut body = Vec::new();
    let out = &mut Writer(&mut body);
    out.number(MATCH_VERSION);
    out.number(first_to);
    for round in rounds {
        out.signed(round.lead_ms);
        round.wells.iter().for_each(|well| out.bytes(&well.body()));
    }
    seal(&body)
}

/// The rounds that win it, and at least one round, with every well at its end.
pub fn read_rounds(text: &str) -> Result<(u32, Vec<Round>)> {
    let body = unseal(text)?;
    let (mut input, budget) = (Reader::new(&body), &mut Budget::for_bytes(body.len()));
    if input.number() != MATCH_VERSION {
        return Ok((1, vec![vec![Session::from_body(&body, budget)?].into()]));
    }
    let (first_to, mut rounds) = (input.number(), Vec::new());
    while !input.rest.is_empty() && rounds.len() < MOST_ROUNDS {
        let lead_ms = input.signed();
        let mut well = || Session::from_body(input.bytes(), budget);
        rounds.push(Round { wells: vec![well()?, well()?], lead_ms });
    }
    let is_sound = input.rest.is_empty() && first_to > 0 && !rounds.is_empty();
    is_sound.then_some((first_to, rounds)).ok_or_else(damaged)
}

impl Session {
    /// The game at the end of a replay. Of a match, that is the first seat's in the last round.
    pub fn from_text(text: &str) -> Result<Self> {
        let (_, mut rounds) = read_rounds(text)?;
        rounds.pop().and_then(|round| round.wells.into_iter().next()).ok_or_else(damaged)
    }

    /// This well's game so far.
    pub fn text(&self) -> String {
        seal(&self.body())
    }
}
