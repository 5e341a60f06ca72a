//! The count before a timed game, and what becomes of the keys that are pressed during it.

use super::trade::Hear;
use super::{Flow, MOST_SEATS, Match, Seat};
use crate::engine::Action::{self, *};
use crate::replay::Entry;

const BEATS: u64 = 3;
const BEAT_MS: u64 = 500;

#[derive(Clone, Debug)]
pub(super) struct Countdown {
    ms_left: u64,
    /// Each seat's actions for its first piece, in order, each with the time that was left at its press.
    kept: [Vec<(Action, u64)>; MOST_SEATS],
}

impl Countdown {
    /// Keeps the buttons that stay held, a hold, and the last turn. Nothing else is carried over.
    pub fn keep(&mut self, seat: Seat, action: Action) {
        let kept = &mut self.kept[seat as usize];
        let replaced: &[Action] = match action {
            RotateCw | RotateCcw | Rotate180 => &[RotateCw, RotateCcw, Rotate180],
            ReleaseLeft => &[PressLeft],
            ReleaseRight => &[PressRight],
            ReleaseDown => &[PressDown],
            _ => &[],
        };
        kept.retain(|(kept, _)| !replaced.contains(kept));
        let place = match action {
            _ if kept.iter().any(|(kept, _)| *kept == action) => return,
            // The hold goes first, so that the rest applies to the piece that it brings.
            Hold => 0,
            RotateCw | RotateCcw | Rotate180 | PressLeft | PressRight | PressDown => kept.len(),
            _ => return,
        };
        kept.insert(place, (action, self.ms_left));
    }
}

impl Match {
    pub(crate) fn count_down(&mut self, hear: Hear) {
        self.release_all(hear);
        self.countdown =
            Some(Countdown { ms_left: BEATS * BEAT_MS, kept: Default::default() }.into());
        self.report(Flow::Beat { count: self.beat() });
    }

    pub(crate) fn beat(&self) -> u32 {
        self.countdown.as_ref().map_or(0, |it| it.ms_left.div_ceil(BEAT_MS) as u32)
    }

    pub(crate) fn ms_until_beat(&self) -> Option<u64> {
        self.countdown.as_ref().map(|it| (it.ms_left - 1) % BEAT_MS + 1)
    }

    /// Lets go of the buttons of everyone at this device, and ends any countdown.
    pub(crate) fn release_all(&mut self, hear: Hear) {
        self.countdown = None;
        for &seat in &Seat::ALL[..self.wells().len()] {
            if seat == Seat::First || self.is_played_here(seat) {
                let releases = self.wells()[seat as usize].game().releases();
                releases.for_each(|release| self.press(seat, release, hear));
                // It has no value that could be out of range.
                let _ = self.apply(seat, &Entry::HoldTurn(None), hear);
            }
        }
    }

    /// Spends `ms` on the countdown, and returns what is left for the game.
    pub(crate) fn count(&mut self, ms: u64, hear: Hear) -> u64 {
        let (beat_before, Some(countdown)) = (self.beat(), &mut self.countdown) else { return ms };
        let spent = ms.min(countdown.ms_left);
        countdown.ms_left -= spent;
        if self.beat() != beat_before {
            self.report(Flow::Beat { count: self.beat() });
        }
        let Some(ended) = self.countdown.take_if(|it| it.ms_left == 0) else { return 0 };
        for (seat, kept) in Seat::each(ended.kept) {
            for (action, held_ms) in kept {
                self.press(seat, action, hear);
                if matches!(action, PressLeft | PressRight) {
                    // Any time will do, so this cannot be refused.
                    let _ = self.apply(seat, &Entry::Charge(held_ms), hear);
                }
            }
        }
        ms - spent
    }
}
