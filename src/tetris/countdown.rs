//! The count before a timed game, and what becomes of the keys that are pressed during it.

use super::Tetris;
use crate::engine::Action::{self, *};
use crate::replay::Entry;
use crate::versus::Seat;

const BEATS: u64 = 3;
const BEAT_MS: u64 = 500;

#[derive(Clone, Debug)]
pub struct Countdown {
    ms_left: u64,
    /// Each seat's actions for its first piece, in order, each with the time that was left at its press.
    kept: [Vec<(Action, u64)>; 2],
}

impl Countdown {
    pub fn ms_until_beat(&self) -> u64 {
        (self.ms_left - 1) % BEAT_MS + 1
    }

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

impl Tetris {
    /// Lets go of every button, and holds the clock for three beats of half a second. A side that
    /// is held meanwhile charges, and a turn or a hold applies when the count ends.
    ///
    /// ```
    /// use fourfall::{Action, Tetris};
    ///
    /// let mut tetris = Tetris::default();
    /// tetris.count_down();
    /// tetris.step(Action::Hold);
    /// tetris.advance(1000);
    /// assert_eq!((tetris.beat(), tetris.state().hold), (1, None));
    /// tetris.advance(600);
    /// assert!(tetris.state().hold.is_some() && tetris.state().time_ms == 100);
    /// ```
    pub fn count_down(&mut self) {
        self.release_all();
        self.countdown = Some(Countdown { ms_left: BEATS * BEAT_MS, kept: Default::default() });
    }

    /// The number that a countdown shows, or 0 if there is none.
    pub fn beat(&self) -> u32 {
        self.countdown.as_ref().map_or(0, |it| it.ms_left.div_ceil(BEAT_MS) as u32)
    }

    /// Lets go of every button without moving the piece, and ends any countdown. A pause does this.
    pub fn release_all(&mut self) {
        self.countdown = None;
        let players = 1 + usize::from(self.audience.view.is_shared);
        for &seat in &Seat::BOTH[..players] {
            let releases = self.seats.well(seat).map(|well| well.game().releases());
            releases.into_iter().flatten().for_each(|release| self.press(seat, release));
        }
    }

    /// Spends `ms` on the countdown, and returns what is left for the game.
    pub(super) fn count(&mut self, ms: u64) -> u64 {
        let Some(mut countdown) = self.countdown.take() else { return ms };
        if ms < countdown.ms_left {
            countdown.ms_left -= ms;
            self.countdown = Some(countdown);
            return 0;
        }
        for seat in Seat::BOTH {
            for &(action, held_ms) in &countdown.kept[seat as usize] {
                self.press(seat, action);
                if matches!(action, PressLeft | PressRight) {
                    // Any time will do, so this cannot be refused.
                    let _ = self.apply_to(seat, &Entry::Charge(held_ms));
                }
            }
        }
        ms - countdown.ms_left
    }
}
