//! The picture, read from its marks.

use crate::catalog::{Custom, Mode, Options};
use crate::view::{Damage, Ink, Layout, Mark, Pacer, Picture, Rect, Shape, View};
use proptest::prelude::*;

use super::properties::{options, play, seeded};
use super::table::*;

fn words(picture: &Picture) -> String {
    let text = |mark: &Mark| match mark.shape {
        Shape::Text { text, .. } => Some(text.to_string()),
        _ => None,
    };
    picture.marks.iter().filter_map(text).collect::<Vec<_>>().join("|")
}

/// The last one painted comes first.
fn blocks(picture: &Picture) -> impl Iterator<Item = &Mark> {
    picture.marks.iter().rev().filter(|mark| matches!(mark.shape, Shape::Block(_)))
}

fn uses(picture: &Picture, ink: Ink) -> bool {
    let is_plain = |mark: &&Mark| matches!(mark.shape, Shape::Fill { .. } | Shape::Outline { .. });
    picture.marks.iter().filter(is_plain).any(|mark| mark.paint.ink == ink)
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
        self.table.events.drain(..).for_each(|event| self.view.hear(0, event));
        self
    }

    fn picture_at(&self, width: i32, height: i32) -> Picture {
        let mut picture = Picture::default();
        self.view.draw(Mode::default(), &[shown(&self.table)], &mut picture, (width, height));
        picture
    }

    fn picture(&self) -> Picture {
        self.picture_at(800, 700)
    }
}

#[test]
fn a_clear_is_named_beside_the_well_for_a_while_and_its_score_counts_up() {
    let mut screen = Screen::new(modern("T", "XXXX...... XXX...XXXX XXXX.XXXXX"));
    let shown = words(&screen.wait(1).play("CDC!").picture());
    assert!(shown.contains("T-spin|Double|+1,200|SCORE|18|"), "{shown}");
    for (wait_ms, score) in [(250, "SCORE|918|"), (250, "SCORE|1,218|")] {
        let shown = words(&screen.wait(wait_ms).picture());
        assert!(shown.contains("T-spin|Double|+1,200") && shown.contains(score), "{shown}");
    }
    assert!(!words(&screen.wait(2000).picture()).contains("T-spin"));
}

#[test]
fn a_fading_stack_goes_out_and_a_clear_lights_it_again() {
    let board = vec!["XXX....XXX".into(), "XXXXXXXXX.".into()];
    let setup = crate::Setup { board, queue: "IO".into(), fade: Some(900), ..Default::default() };
    let mut tetris = crate::Tetris::new(setup).unwrap();
    let greys = |tetris: &crate::Tetris| {
        let mut picture = Picture::default();
        tetris.draw(&mut picture, 800, 700);
        blocks(&picture).find(|mark| mark.paint.ink == Ink::Grey).unwrap().paint.opacity
    };
    let lit = greys(&tetris);
    tetris.advance(900);
    let dark = greys(&tetris);
    tetris.step(crate::Action::HardDrop);
    assert_eq!([lit, dark, greys(&tetris)], [1.0, 0.0, 1.0]);
}

#[test]
fn a_new_level_is_named_under_the_clear_that_earned_it() {
    let mut screen = Screen::new(modern("III", &"XXXXX.XXXX ".repeat(13)));
    let mut clear = || words(&screen.wait(1).play("C!").picture());
    let named = [clear(), clear(), clear()].map(|shown| shown.contains("|LEVEL 2|"));
    assert_eq!(named, [false, false, true]);
}

#[test]
fn a_shift_damages_only_the_piece_and_its_ghost() {
    let mut screen = Screen::new(modern("T", ""));
    let (before, mut damage) = (screen.picture(), Damage::default());
    damage.measure(&before, &before);
    assert_eq!(damage.patches, []);
    damage.measure(&before, &screen.play("L").picture());
    let cell = Layout::fit(&screen.table, 800, 700).cell;
    let sizes = damage.patches.iter().map(|patch| (patch.width / cell, patch.height / cell));
    assert_eq!(sizes.collect::<Vec<_>>(), [(4, 2), (4, 2)]);
}

#[test]
fn a_hard_drop_leaves_a_brief_trail_and_glint() {
    let mut screen = Screen::new(modern("T", ""));
    let picture = screen.wait(1).play("!").picture();
    assert!(uses(&picture, Ink::T) && uses(&picture, Ink::Shine));
    let picture = screen.wait(200).picture();
    assert!(!uses(&picture, Ink::T) && !uses(&picture, Ink::Shine));
}

#[test]
fn no_effect_is_left_frozen_where_time_never_passes() {
    let picture = Screen::new(modern("T", "")).play("!").picture();
    assert!(!uses(&picture, Ink::T) && !uses(&picture, Ink::Shine));
}

#[test]
fn a_resting_piece_dims_as_its_time_runs_out() {
    let mut screen = Screen::new(modern("T", ""));
    screen.play("D");
    let opacity =
        [0, 250, 240].map(|ms| blocks(&screen.wait(ms).picture()).next().unwrap().paint.opacity);
    assert!(opacity[0] == 1.0 && opacity[1] < 1.0 && opacity[2] < opacity[1]);
}

#[test]
fn the_rim_warms_near_the_top() {
    let is_warm =
        |rows| uses(&Screen::new(modern("", &"X......... ".repeat(rows))).picture(), Ink::Danger);
    assert_eq!([is_warm(14), is_warm(15)], [false, true]);
}

#[test]
fn with_gravity_off_only_input_changes_the_picture() {
    let screen = Screen::new(start(weightless(Options::default())));
    assert_eq!(screen.view.ms_until_change(Mode::default(), &screen.table, 1), None);
}

#[test]
fn the_level_over_a_narrow_well_is_not_squeezed() {
    let custom = Custom { width: Some(4), ..Custom::default() };
    let picture = Screen::new(start(Options { custom, ..Options::default() })).picture_at(390, 780);
    let letters = picture.marks.iter().find_map(|mark| match mark.shape {
        Shape::Text { text, font } if text.to_string() == "Level 1 · Lines 0" => {
            Some(mark.rect.width / font.size)
        }
        _ => None,
    });
    assert!(letters >= Some(8), "there is room for {letters:?} square letters");
}

#[test]
fn a_canvas_of_any_size_can_be_painted() {
    let custom = Custom { width: Some(16), height: Some(30), ..Custom::default() };
    let screen = Screen::new(start(Options { custom, ..Options::default() }));
    for (width, height) in [(0, 0), (1, 32_767), (32_767, 1), (32_767, 32_767)] {
        assert!(uses(&screen.picture_at(width, height), Ink::Well));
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
            for Mark { rect: at, .. } in blocks(&picture).take(shown) {
                prop_assert!(at.x >= 0 && at.y >= 0 && at.right() <= width && at.bottom() <= height);
            }
        }
    }

    #[test]
    fn no_pixel_changes_outside_the_damage(options in options(), play in play()) {
        let mut screen = Screen::new(start(options));
        let (mut before, mut damage) = (screen.picture(), Damage::default());
        for (action, ms) in play.into_iter().take(20) {
            screen.table.act(action);
            let now = screen.wait(ms).picture();
            damage.measure(&before, &now);
            for mark in before.marks.iter().chain(&now.marks) {
                let pixel = Rect { width: 1, height: 1, ..mark.extent() };
                let is_over = |mark: &&Mark| mark.extent().touches(pixel);
                let is_same = before.marks.iter().filter(is_over).eq(now.marks.iter().filter(is_over));
                prop_assert!(is_same || damage.patches.iter().any(|patch| patch.touches(pixel)));
            }
            before = now;
        }
    }

    #[test]
    fn a_canvas_cut_to_its_widest_loses_nothing(options in options(), height in 300..2000) {
        let table = start(options);
        for seats in [&[shown(&table)][..], &[shown(&table); 2]] {
            let whole = View::default().layout(seats, (9000, height));
            let cut = View::default().layout(seats, (height * whole.widest / 100, height));
            prop_assert_eq!((cut.cell, cut.is_narrow), (whole.cell, false));
        }
    }

    #[test]
    fn the_picture_stays_still_for_as_long_as_it_says(options in options(), play in play()) {
        let mut screen = Screen::new(start(options));
        screen.wait(1);
        for (action, ms) in play {
            screen.table.act(action);
            let before = screen.wait(ms).picture();
            let still = screen.view.ms_until_change(Mode::default(), &screen.table, 1).map_or(5000, |due| due - 1);
            prop_assert_eq!(screen.wait(still).picture(), before);
        }
    }
}

#[test]
fn a_pacer_shows_the_time_ahead_or_behind() {
    let custom = Custom { width: Some(4), ..Custom::default() };
    let mut screen =
        Screen::new(start(Options { mode: Mode::Sprint, custom, ..position("II", "") }));
    screen.view.pacer = Some(Pacer::new(vec![2500, 3000], &screen.table));
    assert!(words(&screen.wait(1000).play("!").picture()).contains("|1.5 s ahead|"));
    assert!(words(&screen.wait(2300).play("!").picture()).contains("|0.3 s behind|"));
}
