//! The oddities of master's arcade rules, which let a player prepare a piece before it comes.

use super::{Game, Phase};
use crate::engine::action::Action;
use crate::engine::piece::{Piece, Turn};
use crate::engine::timing::Machine;

impl Game {
    pub fn is_arcade(&self) -> bool {
        self.rules.timing.machine == Some(Machine::Arcade)
    }

    /// Notes which turn's button is down, so that each new piece enters turned. False if that is
    /// nothing new, or if the rules have no use for it.
    pub fn hold_turn(&mut self, action: Option<Action>) -> bool {
        if !self.is_arcade() || self.outcome().is_some() {
            return false;
        }
        let before = self.buttons;
        self.buttons.turn = action.filter(|&it| self.rules.allows(it)).and_then(Action::turn);
        self.buttons.early_turn = None;
        self.buttons != before
    }

    /// A turn that is pressed between pieces is kept for the next. False if refused.
    pub(super) fn turn_early(&mut self, turn: Turn) -> bool {
        self.is_arcade() && self.buttons.early_turn.replace(turn) != Some(turn)
    }

    /// A new piece takes the turn that is held, if that fits with no kick.
    pub(super) fn turned_on_entry(&mut self, piece: Piece) -> Piece {
        let turn = self.buttons.early_turn.take().or(self.buttons.turn);
        match turn.and_then(|turn| self.rules.rotation.turn(piece, turn, &self.board, true)) {
            Some((turned, 0)) => turned,
            _ => piece,
        }
    }

    /// A new piece has its first frame's fall before it can move, and a held Down goes on.
    pub(super) fn enter_arcade(&mut self) {
        let pace = self.pace();
        let push = self.rules.timing.push.filter(|_| self.buttons.down);
        let Phase::Falling(falling) = &mut self.phase else { return };
        let rows = pace.map_or(0, |pace| falling.fall.elapse(1, pace));
        falling.descend(rows);
        if let Some(push) = push {
            falling.start_pushing(push);
        }
    }
}
