//! The pieces that are still to be played, and the choice that the hold gives among them.

use arrayvec::ArrayVec;

use crate::engine::{Game, Kind};

/// A hand that borrows no queue, so that a search can keep it between its steps.
#[derive(Clone, Copy)]
pub struct KeptHand {
    hand: Hand<'static>,
    pieces_left: usize,
}

impl KeptHand {
    /// `queue` is the one that the first hand of the search had.
    pub fn on(self, queue: &[Kind]) -> Hand<'_> {
        Hand { queue: &queue[queue.len() - self.pieces_left..], ..self.hand }
    }
}

#[derive(Clone, Copy)]
pub struct Hand<'a> {
    held: Option<Kind>,
    /// The piece in play, and those after it.
    queue: &'a [Kind],
    has_hold: bool,
    /// The hold has been used on the piece in play.
    has_swapped: bool,
}

impl<'a> Hand<'a> {
    pub fn new(queue: &'a [Kind], has_hold: bool) -> Self {
        Self { held: None, queue, has_hold, has_swapped: false }
    }

    pub fn of(game: &Game, queue: &'a [Kind]) -> Self {
        let has_swapped = game.piece().is_some() && !game.can_hold();
        Self { held: game.held(), queue, has_hold: game.rules().hold, has_swapped }
    }

    pub fn keep(self) -> KeptHand {
        let Self { held, queue, has_hold, has_swapped } = self;
        KeptHand {
            hand: Hand { held, queue: &[], has_hold, has_swapped },
            pieces_left: queue.len(),
        }
    }

    /// Each piece that can be played now, with the hand that it leaves.
    pub fn choices(self) -> ArrayVec<(Kind, Self), 2> {
        let current = self.queue.first().copied();
        let after = |held, dealt| {
            let queue = self.queue.get(dealt..).unwrap_or_default();
            Self { held, queue, has_swapped: false, ..self }
        };
        let swapped = self.held.or(self.queue.get(1).copied());
        let swapped = swapped.filter(|_| self.has_hold && !self.has_swapped && swapped != current);
        let dealt = if self.held.is_some() { 1 } else { 2 };
        let choices = [(current, after(self.held, 1)), (swapped, after(current, dealt))];
        choices.into_iter().filter_map(|(kind, rest)| Some((kind?, rest))).collect()
    }

    /// The pieces that the next `count` moves can choose from, in order.
    pub fn within(self, count: u32) -> impl Iterator<Item = Kind> {
        let pieces = self.held.into_iter().chain(self.queue.iter().copied());
        pieces.take(count as usize + usize::from(self.has_hold))
    }

    /// Equal for two hands that give the same choices over `count` moves, which is 19 at most.
    pub fn key(self, count: u32) -> u64 {
        self.within(count).fold(self.has_swapped.into(), |key, kind| key << 3 | (kind as u64 + 1))
    }
}
