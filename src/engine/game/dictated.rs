//! A game that was played elsewhere. Its tape says what gravity, held keys and garbage did there.

use super::{Game, Loss, Outcome, Phase};
use crate::engine::action::Action;
use crate::engine::event::{Event, Listener};
use crate::engine::piece::Side;
use crate::engine::spin::Spin;

/// What another game made of a lock, which stands in place of what our rules would.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ruling {
    pub spin: Spin,
    /// Its attack, and what was left of that after cancelling.
    pub attack: u32,
    pub sent: u32,
    /// The rows of garbage that still wait after it.
    pub waiting: u32,
    /// The hole of each row that rises, from the top one down.
    pub holes: Vec<u32>,
}

impl Game {
    /// Moves the piece as gravity or a held key does, so no press is counted. False if it cannot move.
    pub fn repeat_move(&mut self, action: Action, times: u32, events: &mut dyn Listener) -> bool {
        let times = times.min(self.board.ceiling() as u32) as i32;
        let mut slide = |side| (0..times).filter(|_| self.shift(side, events)).count() > 0;
        match action {
            Action::Left => slide(Side::Left),
            Action::Right => slide(Side::Right),
            Action::SoftDrop => self.soft_drop(times, events),
            _ => match &mut self.phase {
                Phase::Falling(falling) => falling.drop(times) > 0,
                _ => false,
            },
        }
    }

    /// False if no piece is in play.
    pub fn drop_as_ruled(&mut self, ruling: &Ruling, events: &mut dyn Listener) -> bool {
        let is_in_play = self.drop_to_floor(events);
        if let Phase::Falling(falling) = &mut self.phase {
            falling.spin = ruling.spin;
            self.tally.stats.keys += 1;
            self.lock_by(Some(ruling), events);
        }
        is_in_play
    }

    /// Ends the game as lost, though its well has room. False if it was over already.
    pub fn concede(&mut self, events: &mut dyn Listener) -> bool {
        let is_playing = self.outcome().is_none();
        if is_playing {
            self.end(Outcome::Lost(Loss::Missed), events);
        }
        is_playing
    }

    /// Returns the rows that it sent.
    pub(super) fn attack_as_ruled(&mut self, ruling: &Ruling) -> u32 {
        self.garbage.cancel(self.garbage.incoming().saturating_sub(ruling.waiting));
        self.tally.attack = self.tally.attack.saturating_add(ruling.attack);
        self.tally.sent = self.tally.sent.saturating_add(ruling.sent);
        self.tally.volley = [0, 0, 0, ruling.sent, 0];
        ruling.sent
    }

    /// False if the stack hit the ceiling.
    pub(super) fn raise_as_ruled(&mut self, ruling: &Ruling, events: &mut dyn Listener) -> bool {
        if !ruling.holes.is_empty() {
            events.hear(Event::GarbageRisen { rows: ruling.holes.len() as u32 });
        }
        let width = self.rules.width;
        ruling.holes.iter().all(|&hole| self.board.raise((hole % width) as i32))
    }
}
