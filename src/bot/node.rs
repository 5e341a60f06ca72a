//! One position of a search, and what a move makes of it under the game's rules.

use super::evaluation::{Judgement, Situation, Weights};
use super::field::Field;
use super::moves::{Fall, Spot};
use crate::engine::{Chain, Clear, Game, Kind, Rules, Spins, without_rows};

pub const DEATH: i32 = -1_000_000;

#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub field: Field,
    pub held: Option<Kind>,
    /// The place in the queue of the piece to play.
    pub next: usize,
    pub chain: Chain,
    pub incoming: u32,
    /// One bit a row, where they earn a bonus.
    pub grey_rows: u64,
    /// For the clears on the way here.
    pub reward: i32,
    pub value: i32,
    /// Which of the first moves it began with.
    pub first: usize,
}

pub struct Judge<'a> {
    rules: &'a Rules,
    weights: &'a Weights,
    time_ms: u64,
    /// Twice the height from which a stack is feared.
    well_height: u32,
    room: u32,
    pieces_left: usize,
}

impl<'a> Judge<'a> {
    pub fn new(
        game: &'a Game,
        weights: &'a Weights,
        fall: Option<Fall>,
        room: u32,
        pieces_left: usize,
    ) -> Self {
        let rules = game.rules();
        // Where a piece locks as it lands, the stack has to stay under what five taps can cross.
        let is_hurried = |_: &Fall| rules.lock_delay == 0;
        let fallen = fall.filter(is_hurried).map_or(0, |fall| fall.rows_by(4).saturating_sub(5));
        let well_height = rules.height.saturating_sub(2 * fallen);
        Self { rules, weights, time_ms: game.time_ms(), well_height, room, pieces_left }
    }

    #[inline(always)]
    pub fn play(&self, node: &mut Node, kind: Kind, spot: Spot) {
        let Self { rules, weights, .. } = *self;
        let rows = node.field.place_for_rows(spot.cells);
        let lines = rows.count_ones();
        let has_spins = rules.spins != Spins::None;
        let is_perfect = lines > 0 && node.field.stack_height() == 0;
        let clear = node.chain.extend(lines, spot.spin, is_perfect, rules.attack);
        let clear = Clear { digs: node.grey_rows & rows != 0, ..clear };
        if lines > 0 && node.grey_rows != 0 {
            node.grey_rows = without_rows(node.grey_rows, rows);
        }
        let attack = rules.attack.volley(&clear, self.time_ms).iter().sum();
        node.incoming = node.incoming.saturating_sub(attack);
        node.reward +=
            weights.reward(&clear, attack, has_spins && kind == Kind::T, self.pieces_left);
        if self.tops_out(node, spot, lines) {
            node.reward += DEATH;
        }
        let situation = Situation {
            well_height: self.well_height,
            incoming: node.incoming,
            has_spins,
            chain: node.chain,
            surge: node.chain.surge(rules.attack),
            holds_t: node.held == Some(Kind::T),
        };
        let Judgement { worth, risk } = weights.judge(&node.field, situation);
        node.reward += risk;
        node.value = node.reward + worth;
    }

    /// Pieces enter in the middle, so only a stack that is high there ends the game.
    #[inline(always)]
    fn tops_out(&self, node: &Node, spot: Spot, lines: u32) -> bool {
        let (height, width) = (self.rules.height, node.field.width);
        let rising = if lines > 0 { 0 } else { self.rules.rising.capped(node.incoming) };
        let room = self.room.saturating_sub(rising);
        node.field.used()[width / 2 - 2..width / 2 + 2].iter().any(|column| column >> room != 0)
            || spot.cells.iter().all(|cell| cell.1 >= height.max(self.room))
    }
}
