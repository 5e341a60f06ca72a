//! Recorded games that a bot takes part in: as their player, or as the opponent.

use crate::bot::{Pilot, Skill};
use crate::engine::{Listener, Outcome, sooner};
use crate::replay::{Entry, Session};

/// A second game, which trades garbage with the first until one of them tops out.
#[derive(Clone, Debug)]
pub struct Opponent {
    pub session: Session,
    pilot: Pilot,
    /// The rows that have been passed on so far: from the player, and to them.
    delivered: [u32; 2],
}

#[derive(Clone, Debug, Default)]
pub struct Bots {
    /// Plays the first game in the player's place.
    pub stand_in: Option<Pilot>,
    pub opponent: Option<Opponent>,
}

impl Opponent {
    pub fn new(skill: Skill, session: Session, player: &Session) -> Self {
        let delivered = [player, &session].map(|side| side.game().tally().sent);
        Self { session, pilot: Pilot::new(skill), delivered }
    }
}

impl Bots {
    /// Lets time pass in both games, which stop together whenever anything falls due.
    pub fn advance(&mut self, player: &mut Session, mut ms: u64, events: &mut dyn Listener) {
        loop {
            self.trade(player, events);
            if ms == 0 || player.game().outcome().is_some() {
                return;
            }
            let due = sooner(self.ms_until_due(player), player.game().ms_until_change());
            let slice = due.map_or(ms, |due| due.min(ms));
            ms -= slice;
            run(player, self.stand_in.as_mut(), slice, events);
            if let Some(opponent) = &mut self.opponent {
                run(&mut opponent.session, Some(&mut opponent.pilot), slice, &mut ());
            }
        }
    }

    pub fn ms_until_due(&self, player: &Session) -> Option<u64> {
        let stand_in = self.stand_in.as_ref().and_then(|pilot| pilot.ms_until_due(player.game()));
        let opponent = self.opponent.as_ref().and_then(|opponent| {
            let game = opponent.session.game();
            sooner(opponent.pilot.ms_until_due(game), game.ms_until_change())
        });
        sooner(stand_in, opponent).filter(|_| player.game().outcome().is_none())
    }

    fn trade(&mut self, player: &mut Session, events: &mut dyn Listener) {
        if let Some(Opponent { session, delivered, .. }) = &mut self.opponent {
            deliver(player, session, &mut delivered[0], &mut ());
            deliver(session, player, &mut delivered[1], events);
        }
    }
}

// None of the entries here can be out of range, so their results are dropped.

fn run(session: &mut Session, pilot: Option<&mut Pilot>, ms: u64, events: &mut dyn Listener) {
    session.advance(ms, events);
    if let Some(action) = pilot.and_then(|pilot| pilot.act(session.game())) {
        let _ = session.apply(&Entry::Step(action), events);
    }
}

fn deliver(from: &Session, to: &mut Session, delivered: &mut u32, events: &mut dyn Listener) {
    let sent = from.game().tally().sent;
    // An undo or a seek can take back what was sent.
    let rows = sent.saturating_sub(std::mem::replace(delivered, sent));
    let _ = to.apply(&Entry::Garbage(rows), events);
    if matches!(from.game().outcome(), Some(Outcome::Lost(_))) {
        let _ = to.apply(&Entry::Win, events);
    }
}
