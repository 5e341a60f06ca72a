//! The text of a whole replay: one well alone, or the rounds of a match with two wells each.

use super::{Feed, Forfeit, MOST_ROUNDS, Match, Round, Seat, Terms};
use crate::error::Result;
use crate::replay::{Budget, Reader, Session, Writer, damaged, seal, unseal};

/// A well alone is version 1, which every release can open.
const MATCH_VERSION: u32 = 2;

impl Match {
    /// Both wells in every round so far, as URL-safe text.
    pub fn replay(&self) -> String {
        if let [alone] = self.wells() {
            return alone.text();
        }
        let mut body = Vec::new();
        let out = &mut Writer(&mut body);
        out.number(MATCH_VERSION);
        self.terms.write(out);
        out.optional(self.forfeit.map(|it| it.cause as u32));
        self.forfeit.inspect(|it| out.number(it.by as u32));
        for round in &self.rounds[..=self.current] {
            out.signed(round.lead_ms);
            round.wells.iter().for_each(|well| out.bytes(&well.body()));
        }
        seal(&body)
    }

    /// The match at the end of a replay. Its second seat holds its recording until it is given a
    /// feed. The replay of a game played alone has no second seat, and either seat shows that game.
    ///
    /// # Errors
    /// If the text is not a replay, or is cut, altered, newer or too long.
    pub fn from_replay(text: &str) -> Result<Self> {
        let body = unseal(text)?;
        let (input, budget) = (&mut Reader::new(&body), &mut Budget::for_bytes(body.len()));
        let mut opened = match input.number() {
            MATCH_VERSION => Self::read(input, budget)?,
            _ => Self::alone(Session::from_body(&body, budget)?),
        };
        opened.feed(Seat::Second, Feed::recording());
        Ok(opened)
    }

    fn read(input: &mut Reader, budget: &mut Budget) -> Result<Self> {
        let terms = Terms::read(input);
        let forfeit = input.optional_variant().map(|cause| {
            let by = input.number();
            Forfeit { by: input.variant(by), cause }
        });
        let mut rounds = Vec::new();
        while !input.rest.is_empty() && rounds.len() < MOST_ROUNDS {
            let lead_ms = input.signed();
            let mut well = || Session::from_body(input.bytes(), budget);
            rounds.push(Round { wells: vec![well()?, well()?], lead_ms });
        }
        let is_sound = input.rest.is_empty() && !input.is_damaged && terms.check().is_ok();
        (is_sound && !rounds.is_empty())
            .then(|| Self { terms, forfeit, ..Self::of(rounds) })
            .ok_or_else(damaged)
    }
}

impl Session {
    /// The game at the end of a replay. Of a match, that is the first seat's in the last round.
    pub(crate) fn from_text(text: &str) -> Result<Self> {
        let mut opened = Match::from_replay(text)?;
        Ok(opened.rounds[opened.current].wells.swap_remove(0))
    }
}
