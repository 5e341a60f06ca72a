//! A move and a frame allocate nothing.

use allocation_counter::measure;
use fourfall::catalog::{Mode, Options, RuleSet};
use fourfall::engine::{Action, Event, Game, Listener};
use fourfall::view::{Font, Paint, Rect, Sprite, Surface, View};
use strum::VariantArray;

struct Nowhere;

impl Surface for Nowhere {
    fn fill(&mut self, _: Rect, _: i32, _: Paint) {}
    fn outline(&mut self, _: Rect, _: i32, _: i32, _: Paint) {}
    fn text(&mut self, _: &str, _: Rect, _: Font, _: Paint) {}
    fn stamp(&mut self, _: Sprite, _: i32, _: i32, _: f32) {}
}

struct Viewer(View);

impl Listener for Viewer {
    fn hear(&mut self, event: Event) {
        self.0.hear(event);
    }
}

#[test]
fn playing_and_painting_allocate_nothing() {
    assert_eq!(measure(|| drop(std::hint::black_box(Box::new(1)))).count_total, 1);
    for &rules in RuleSet::VARIANTS {
        let mut options = Options { rules, mode: Mode::Zen, ..Options::default() };
        options.custom.width = Some(4);
        let mut game = Game::new(options.setup().unwrap(), &mut ());
        let mut viewer = Viewer(View::default());
        let allocations = measure(|| {
            for turn in 0..3000 {
                game.step(Action::from_repr(turn * turn / 7 % 16).unwrap(), &mut viewer);
                viewer.0.advance(&game, 50);
                game.advance(50, &mut viewer);
                viewer.0.draw(&game, &mut Nowhere, 300 + turn as i32 % 600, 600);
            }
        });
        assert!(game.tally().lines > 0);
        assert_eq!(allocations.count_total, 0);
    }
}
