//! Names from the first release that nothing here uses any more. Programs may, so they stay.

use crate::bot::{Pilot, Skill};
use crate::catalog::{Mode, RuleSet};
use crate::engine::{Game, Listener, sooner};
use crate::replay::Session;
use crate::versus::{self, Keys, Seat, Sitting, Source};
use crate::view::{Layout, Picture, View};

#[doc(hidden)]
impl Mode {
    pub const SPEEDING_UP: &[Self] = &[Self::Endless, Self::Marathon];
}

#[doc(hidden)]
impl RuleSet {
    pub fn revision(self) -> u32 {
        self.rules().revision()
    }
}

#[doc(hidden)]
impl Layout {
    pub fn fit_versus(game: &Game, width: i32, height: i32) -> Self {
        Self::fit_beside(game, (width, height), false)
    }
}

#[doc(hidden)]
impl View {
    pub fn draw(&self, game: &Game, picture: &mut Picture, width: i32, height: i32) {
        self.draw_mode(Mode::default(), game, None, picture, (width, height));
    }

    pub fn ms_until_change(&self, game: &Game) -> Option<u64> {
        self.ms_until_change_in(Mode::default(), game)
    }

    pub fn draw_versus(
        &self,
        game: &Game,
        opponent: &Game,
        picture: &mut Picture,
        width: i32,
        height: i32,
    ) {
        self.draw_mode(Mode::Versus, game, Some(opponent), picture, (width, height));
    }
}

#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct Opponent {
    pub session: Session,
    pilot: Pilot,
    /// The caller steps the wells itself, so their attacks are found by what they had sent before.
    delivered: [u32; 2],
}

#[doc(hidden)]
#[derive(Clone, Debug, Default)]
pub struct Bots {
    pub stand_in: Option<Pilot>,
    pub opponent: Option<Opponent>,
}

#[doc(hidden)]
impl Opponent {
    pub fn new(skill: Skill, session: Session, player: &Session) -> Self {
        Self { delivered: sent(player, &session), session, pilot: Pilot::new(skill) }
    }
}

#[doc(hidden)]
impl Bots {
    pub fn advance(&mut self, player: &mut Session, ms: u64, events: &mut dyn Listener) {
        let hear = &mut |seat, event| {
            if seat == Seat::First {
                events.hear(event);
            }
        };
        let source: &mut dyn Source = match &mut self.stand_in {
            Some(pilot) => pilot,
            None => &mut Keys,
        };
        let first = Sitting { well: player, source, share: 100 };
        let Some(Opponent { session, pilot, delivered }) = &mut self.opponent else {
            return versus::advance(&mut [first], ms, hear);
        };
        let seats = &mut [first, Sitting { well: session, source: pilot, share: 100 }];
        versus::hand_over(seats, *delivered, hear);
        versus::advance(seats, ms, hear);
        *delivered = sent(player, session);
    }

    pub fn ms_until_due(&self, player: &Session) -> Option<u64> {
        let stand_in = self.stand_in.as_ref().and_then(|pilot| pilot.ms_until_due(player.game()));
        let opponent =
            self.opponent.as_ref().and_then(|it| Source::ms_until_due(&it.pilot, &it.session));
        sooner(stand_in, opponent).filter(|_| player.game().outcome().is_none())
    }
}

fn sent(player: &Session, opponent: &Session) -> [u32; 2] {
    [player, opponent].map(|side| side.game().tally().sent)
}
