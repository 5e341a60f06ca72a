//! The game as marks, for the canvas to paint. A native program draws from `state()` instead.

use arrayvec::ArrayVec;
use strum::VariantArray;

use super::Tetris;
use crate::catalog::limits::COUNTERS;
use crate::catalog::{Counter, Counters, Mode};
use crate::engine::{Event, Listener};
use crate::error::Result;
use crate::replay::Session;
use crate::versus::{Cause, MOST_SEATS, Seat};
use crate::view::{Ink, Layout, Pacer, Picture, Rect, Shown, Style, glow};

struct LineTimes(Vec<u64>);

impl Listener for LineTimes {
    fn hear(&mut self, event: Event) {
        if let Event::Lock(lock) = event {
            (0..lock.clear.lines).for_each(|_| self.0.push(lock.time_ms));
        }
    }
}

impl Tetris {
    pub(crate) fn draw(&self, picture: &mut Picture, width: i32, height: i32) {
        self.audience.view.draw(self.shown_mode(), &self.shown(), picture, (width, height));
    }

    pub(crate) fn layout(&self, width: i32, height: i32) -> Layout {
        self.audience.view.layout(&self.shown(), (width, height))
    }

    pub(crate) fn boxes(&self, width: i32, height: i32) -> Vec<Option<Rect>> {
        self.audience.view.boxes(&self.shown(), (width, height))
    }

    pub(crate) fn hold_box(&self, width: i32, height: i32) -> Option<Rect> {
        let mut picture = Picture::default();
        self.draw(&mut picture, width, height);
        picture.hold
    }

    pub(crate) fn set_gallery(&mut self, is_gallery: bool) {
        self.audience.view.is_gallery = is_gallery;
    }

    pub(crate) fn glow(&self) -> Ink {
        glow(self.game())
    }

    pub(crate) fn set_style(&mut self, style: Style) {
        self.audience.view.style = style;
    }

    /// Those that stand beside the well now.
    pub(crate) fn counters(&self) -> Counters {
        self.audience.view.counters(self.shown_mode(), self.game())
    }

    /// Every counter that has something to show in this game.
    pub(crate) fn counter_choices(&self) -> Vec<Counter> {
        Counter::VARIANTS.iter().copied().filter(|counter| counter.applies(self.game())).collect()
    }

    /// With none, they are the mode's usual ones again.
    pub(crate) fn set_counters(&mut self, counters: &[Counter]) -> Result<()> {
        COUNTERS.check(counters.len().max(1) as u32)?;
        self.audience.view.chosen_counters = counters.iter().copied().collect();
        Ok(())
    }

    /// Shows another game's progress toward the same goal, and the time ahead of it or behind.
    pub(crate) fn race(&mut self, replay: &str) -> Result<()> {
        let mut times = LineTimes(Vec::new());
        Session::from_text(replay)?.play_again(&mut times);
        self.audience.view.pacer = Some(Pacer::new(times.0, self.game()));
        Ok(())
    }

    /// A game with stars has a stage's counters, whatever its mode.
    pub(super) fn shown_mode(&self) -> Mode {
        let has_stars =
            self.session().setup().stars.is_some() && self.game().deciding_goal().is_some();
        if has_stars { Mode::Journey } else { self.session().mode() }
    }

    fn shown(&self) -> ArrayVec<Shown<'_>, MOST_SEATS> {
        let has_opponent = self.seats.well(Seat::Second).is_some();
        let is_group = self.seats.well(Seat::Third).is_some();
        let shown = Seat::each(self.seats.seats()).map(|(seat, (player, well))| {
            let rivals = self.seats.rivals_of(seat);
            let is_target_chosen = self.seats.chosen_target_of(seat).is_some();
            // A sight that goes round has moved on since the last attack.
            let last_target = if is_target_chosen { rivals.first() } else { rivals.last() };
            Shown {
                game: well.game(),
                name: &player.name,
                skill: player.bot_skill(),
                is_played_here: self.seats.is_played_here(seat),
                attacks: has_opponent && self.seats.well(seat).is_some(),
                target: rivals.first().map(|&seat| seat as usize),
                last_target: last_target.map(|&seat| seat as usize),
                is_target_chosen,
                team: player.team,
                has_left: self.seats.cause_of(seat).is_some_and(|cause| cause != Cause::Cut),
                wins: if is_group { self.seats.wins_of(seat) } else { 0 },
            }
        });
        shown.collect()
    }
}
