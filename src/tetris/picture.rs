//! The game as marks, for the canvas to paint. A native program draws from `state()` instead.

use super::Tetris;
use crate::engine::{Event, Listener};
use crate::error::Result;
use crate::replay::Session;
use crate::view::{Ink, Layout, Picture, Race, Style, glow};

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
        let (mode, size) = (self.session().mode(), (width, height));
        let opponent = self.opponent().map(Session::game);
        self.audience.view.draw_mode(mode, self.game(), opponent, picture, size);
    }

    pub(crate) fn layout(&self, width: i32, height: i32) -> Layout {
        self.audience.view.layout(self.game(), self.opponent().is_some(), (width, height))
    }

    pub(crate) fn glow(&self) -> Ink {
        glow(self.game())
    }

    pub(crate) fn set_style(&mut self, style: Style) {
        self.audience.view.style = style;
    }

    /// Shows another game's progress toward the same goal, and the time ahead of it or behind.
    pub(crate) fn race(&mut self, replay: &str) -> Result<()> {
        let mut times = LineTimes(Vec::new());
        Session::from_text(replay)?.play_again(&mut times);
        self.audience.view.race = Some(Race::new(times.0, self.game()));
        Ok(())
    }
}
