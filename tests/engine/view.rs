//! The picture, recorded as a list of what was painted.

use fourfall::catalog::{Custom, Mode, Options};
use fourfall::view::{Font, Ink, Paint, Race, Rect, Sprite, Surface, View};
use proptest::prelude::*;

use crate::properties::{options, play, seeded};
use crate::table::*;

#[derive(Debug, Default, PartialEq)]
struct Picture {
    shapes: Vec<(Rect, Paint)>,
    words: Vec<String>,
    blocks: Vec<(Rect, Sprite, f32)>,
}

impl Surface for Picture {
    fn fill(&mut self, rect: Rect, _: i32, paint: Paint) {
        self.shapes.push((rect, paint));
    }

    fn outline(&mut self, rect: Rect, _: i32, _: i32, paint: Paint) {
        self.shapes.push((rect, paint));
    }

    fn text(&mut self, text: &str, _: Rect, _: Font, _: Paint) {
        self.words.push(text.into());
    }

    fn stamp(&mut self, sprite: Sprite, x: i32, y: i32, opacity: f32) {
        self.blocks.push((Rect::new(x, y, sprite.size, sprite.size), sprite, opacity));
    }
}

impl Picture {
    fn uses(&self, ink: Ink) -> bool {
        self.shapes.iter().any(|(_, paint)| paint.ink == ink)
    }
}

struct Screen {
    table: Table,
    view: View,
}

impl Screen {
    fn new(table: Table) -> Self {
        Self { table, view: View::default() }
    }

    fn wait(&mut self, ms: u64) -> &mut Self {
        self.hear();
        self.view.advance(&self.table, ms);
        self.table.wait(ms);
        self.hear()
    }

    fn play(&mut self, moves: &str) -> &mut Self {
        self.table.play(moves);
        self.hear()
    }

    fn hear(&mut self) -> &mut Self {
        self.table.events.drain(..).for_each(|event| self.view.hear(event));
        self
    }

    fn picture_at(&self, width: i32, height: i32) -> Picture {
        let mut picture = Picture::default();
        self.view.draw(&self.table, &mut picture, width, height);
        picture
    }

    fn picture(&self) -> Picture {
        self.picture_at(800, 700)
    }
}

#[test]
fn a_clear_is_named_and_scored_beside_the_well_for_a_while() {
    let mut screen = Screen::new(modern("T", "XXXX...... XXX...XXXX XXXX.XXXXX"));
    let words = screen.wait(1).play("CDC!").picture().words.join("|");
    assert!(words.contains("T-spin|Double|+1,200|SCORE|1,218"), "{words}");
    assert!(!screen.wait(2000).picture().words.join("|").contains("T-spin"));
}

#[test]
fn a_hard_drop_leaves_a_brief_trail_and_glint() {
    let mut screen = Screen::new(modern("T", ""));
    let picture = screen.wait(1).play("!").picture();
    assert!(picture.uses(Ink::T) && picture.uses(Ink::Shine));
    let picture = screen.wait(200).picture();
    assert!(!picture.uses(Ink::T) && !picture.uses(Ink::Shine));
}

#[test]
fn no_effect_is_left_frozen_where_time_never_passes() {
    let picture = Screen::new(modern("T", "")).play("!").picture();
    assert!(!picture.uses(Ink::T) && !picture.uses(Ink::Shine));
}

#[test]
fn a_resting_piece_dims_as_its_time_runs_out() {
    let mut screen = Screen::new(modern("T", ""));
    screen.play("D");
    let opacity = [0, 250, 240].map(|ms| screen.wait(ms).picture().blocks.last().unwrap().2);
    assert!(opacity[0] == 1.0 && opacity[1] < 1.0 && opacity[2] < opacity[1]);
}

#[test]
fn the_rim_warms_near_the_top() {
    let is_warm =
        |rows| Screen::new(modern("", &"X......... ".repeat(rows))).picture().uses(Ink::Danger);
    assert_eq!([is_warm(14), is_warm(15)], [false, true]);
}

#[test]
fn with_gravity_off_only_input_changes_the_picture() {
    let screen = Screen::new(start(weightless(Options::default())));
    assert_eq!(screen.view.ms_until_change(&screen.table), None);
}

#[test]
fn a_canvas_of_any_size_can_be_painted() {
    let custom = Custom { width: Some(16), height: Some(30), ..Custom::default() };
    let screen = Screen::new(start(Options { custom, ..Options::default() }));
    for (width, height) in [(0, 0), (1, 32_767), (32_767, 1), (32_767, 32_767)] {
        assert!(screen.picture_at(width, height).uses(Ink::Well));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_piece_is_always_seen_whole(
        options in options(), play in play(), (width, height) in (240..2000, 320..2000),
    ) {
        let mut screen = Screen::new(start(options));
        for (action, ms) in play {
            screen.table.act(action);
            let picture = screen.wait(ms).picture_at(width, height);
            let shown = if screen.table.piece().is_some() { 4 } else { 0 };
            for (at, ..) in picture.blocks.iter().rev().take(shown) {
                prop_assert!(at.x >= 0 && at.y >= 0 && at.right() <= width && at.bottom() <= height);
            }
        }
    }

    #[test]
    fn the_picture_stays_still_for_as_long_as_it_says(options in options(), play in play()) {
        let mut screen = Screen::new(start(options));
        screen.wait(1);
        for (action, ms) in play {
            screen.table.act(action);
            let before = screen.wait(ms).picture();
            let still = screen.view.ms_until_change(&screen.table).map_or(5000, |due| due - 1);
            prop_assert_eq!(screen.wait(still).picture(), before);
        }
    }
}

#[test]
fn a_race_shows_the_time_ahead_or_behind() {
    let custom = Custom { width: Some(4), ..Custom::default() };
    let mut screen =
        Screen::new(start(Options { mode: Mode::Sprint, custom, ..position("II", "") }));
    screen.view.race = Some(Race::new(vec![2500, 3000], &screen.table));
    assert!(screen.wait(1000).play("!").picture().words.contains(&"1.5 s ahead".into()));
    assert!(screen.wait(2300).play("!").picture().words.contains(&"0.3 s behind".into()));
}
