//! What is done to a game by others than its player: an opponent, the editor, or the review.

use std::rc::Rc;

use super::{Game, Loss, Outcome, Phase};
use crate::engine::board::Board;
use crate::engine::event::Listener;
use crate::engine::garbage::Garbage;
use crate::engine::gravity::{FallTimer, Gravity};
use crate::engine::piece::Kind;
use crate::engine::randomizer::Dealer;
use crate::engine::rules::{Levels, Rules};

impl Game {
    /// False if the game was over already.
    pub fn win(&mut self, events: &mut dyn Listener) -> bool {
        let is_playing = self.outcome().is_none();
        if is_playing {
            self.end(Outcome::Won, events);
        }
        is_playing
    }

    /// Fixes the speed, and drops any goal but a puzzle's. A game that its goal had ended goes on.
    /// With `waits`, a resting piece waits for the player.
    pub fn practise(
        &mut self,
        gravity: Gravity,
        level: Option<u32>,
        waits: bool,
        events: &mut dyn Listener,
    ) {
        self.starting_level = level.unwrap_or(self.starting_level);
        self.level = self.starting_level;
        self.goal.take_if(|_| self.rules.ends_with_goal);
        self.rules = Rules {
            gravity,
            waits_for_player: waits,
            ends_with_goal: false,
            garbage: None,
            fade_ms: None,
            levels: Levels::Fixed,
            forgiving: false,
            ..self.rules
        };
        match &mut self.phase {
            Phase::Falling(falling) => {
                falling.fall = FallTimer::default();
                falling.follow(&self.rules);
            }
            Phase::Over(Outcome::Won | Outcome::Lost(Loss::Missed)) => {
                self.bring_next_piece(events)
            }
            _ => {}
        }
        self.settle(events);
    }

    /// Deals anew all that the player cannot see: the pieces after the previews, and the holes to come.
    pub fn reseed(&mut self, seed: u32) {
        self.dealer.reseed(seed, self.previews().len());
        self.garbage.reseed(seed);
    }

    pub fn ripen_garbage(&mut self) {
        self.garbage.ripen();
    }

    pub fn forget_garbage(&mut self) {
        self.garbage.cancel(self.garbage.incoming());
    }

    /// Deals no piece after the queue that it was given.
    pub fn end_with_queue(&mut self) {
        self.dealer.end_with_script();
    }

    /// Starts the piece afresh on another board. An empty `queue` keeps the pieces as they are.
    pub fn edit(
        &mut self,
        board: Board,
        queue: Rc<[Kind]>,
        hold: Option<Kind>,
        events: &mut dyn Listener,
    ) {
        let kept = self.piece().filter(|_| queue.is_empty()).map(|piece| piece.kind);
        if !queue.is_empty() {
            self.dealer = Dealer::new(self.rules.randomizer, self.seed, &queue);
        }
        self.board = board;
        self.goal = None;
        self.garbage = Garbage::new(0, self.seed, self.rules.rising);
        self.held = hold.filter(|_| self.rules.hold);
        self.has_swapped = false;
        let kind = kept.unwrap_or_else(|| self.deal());
        self.spawn(kind, events);
        self.settle(events);
    }
}
