//! A move and a frame allocate nothing.

use crate::catalog::{Mode, Options, RuleSet};
use crate::engine::{Action, Event, Game, Listener};
use crate::view::{Picture, View};
use allocation_counter::measure;
use strum::VariantArray;

use super::table::shown;

struct Viewer(View);

impl Listener for Viewer {
    fn hear(&mut self, event: Event) {
        self.0.hear(0, event);
    }
}

#[test]
fn playing_and_painting_allocate_nothing() {
    assert_eq!(measure(|| drop(std::hint::black_box(Box::new(1)))).count_total, 1);
    for &rules in RuleSet::VARIANTS {
        let mut options = Options { rules, mode: Mode::Zen, ..Options::default() };
        options.custom.width = Some(4);
        let mut game = Game::new(crate::Setup::from(options).start().unwrap(), &mut ());
        let mut viewer = Viewer(View::default());
        let mut picture = Picture { marks: Vec::with_capacity(500), ..Picture::default() };
        let allocations = measure(|| {
            for turn in 0..3000 {
                game.step(Action::from_repr(turn * turn / 7 % 16).unwrap(), &mut viewer);
                viewer.0.advance(&game, 50);
                game.advance(50, &mut viewer);
                picture.marks.clear();
                let size = (300 + turn as i32 % 600, 600);
                viewer.0.draw(Mode::Zen, &[shown(&game)], &mut picture, size);
            }
        });
        assert!(game.tally().lines > 0);
        assert_eq!(allocations.count_total, 0);
    }
}

#[test]
fn a_fresh_game_takes_under_four_kilobytes() {
    let mut kept = None;
    let allocations = measure(|| kept = Some(Box::new(crate::Tetris::default())));
    assert!((1000..4096).contains(&allocations.bytes_current), "{allocations:?}");
}
