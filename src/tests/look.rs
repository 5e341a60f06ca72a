//! What a whole `Tetris` shows: joined pieces, each mode's counters, rewards, and two wells.

use crate::view::{Ink, Mark, Picture, Rect, Shape, Skin, Style};
use crate::{Action, Custom, Mode, Options, Tetris};

fn game(mode: Mode, queue: &str, board: &[&str]) -> Tetris {
    let board = board.iter().map(|&row| row.into()).collect();
    let mut tetris =
        Tetris::new(Options { mode, queue: queue.into(), board, ..Options::default() }).unwrap();
    tetris.advance(0);
    tetris
}

fn marks(tetris: &Tetris, (width, height): (i32, i32)) -> Vec<Mark> {
    let mut picture = Picture::default();
    tetris.draw(&mut picture, width, height);
    picture.marks
}

fn words(tetris: &Tetris, size: (i32, i32)) -> String {
    let text = |mark: Mark| match mark.shape {
        Shape::Text { text, .. } => Some(text.to_string()),
        _ => None,
    };
    marks(tetris, size).into_iter().filter_map(text).collect::<Vec<_>>().join("|")
}

const DESK: (i32, i32) = (1280, 720);
const PHONE: (i32, i32) = (390, 844);

/// For each block of the floor's row, from the left: whether it joins the next to its right, and above.
fn floor_joins(tetris: &Tetris) -> Vec<(bool, bool)> {
    let floor = tetris.layout(DESK.0, DESK.1).well.bottom();
    let joins = |mark: Mark| match mark.shape {
        Shape::Block(sprite) if mark.rect.bottom() == floor && !sprite.is_ghost => {
            Some((sprite.joins.has((1, 0)), sprite.joins.has((0, 1))))
        }
        _ => None,
    };
    marks(tetris, DESK).into_iter().filter_map(joins).collect()
}

#[test]
fn a_piece_stays_whole_and_apart_from_its_like() {
    let mut tetris = game(Mode::Practice, "OOI", &[]);
    tetris.step_all(&[Action::HardDrop, Action::Right, Action::Right, Action::HardDrop]);
    assert_eq!(floor_joins(&tetris), [(true, true), (false, true), (true, true), (false, true)]);
    tetris.set_style(Style { skin: Skin::Tiles, ..Style::default() });
    assert_eq!(floor_joins(&tetris), [(false, false); 4]);
}

#[test]
fn a_clear_cuts_a_piece_and_garbage_joins_only_along_its_row() {
    let mut tetris = game(Mode::Practice, "OOI", &["XXXX..XXXX", "XX........", "XX..XX...."]);
    tetris.step_all(&[Action::HardDrop, Action::HardDrop]);
    assert_eq!(tetris.state().board[..3], ["....OO....", "....OO....", "XX..OO...."]);
    let board = tetris.session().game().board();
    assert_eq!([1, 2].map(|y| board.joins((4, y), (0, 1))), [false, true]);
    assert_eq!(floor_joins(&tetris)[..2], [(true, false), (false, false)]);
}

#[test]
fn each_mode_shows_the_counters_that_matter_to_it() {
    let shown = |mode| {
        let mut tetris = game(mode, "O", &[]);
        tetris.advance(1239);
        tetris.step(Action::HardDrop);
        words(&tetris, DESK)
    };
    assert!(shown(Mode::Sprint).ends_with("|TIME|0:01.23|PIECES|1|PIECES/S|0.81"));
    assert!(shown(Mode::Marathon).ends_with("|SCORE|36|LEVEL|1|LINES|0"));
    assert!(shown(Mode::Versus).ends_with("|PIECES/S|0.81|ATTACK/MIN|0.0"));
}

#[test]
fn a_race_asks_to_be_painted_for_each_hundredth() {
    let mut tetris = game(Mode::Sprint, "O", &[]);
    tetris.advance(1003);
    assert_eq!(tetris.ms_until_change(), Some(7));
}

#[test]
fn a_greater_clear_bursts_further_and_for_longer() {
    let burst = |rows: &[&str]| {
        let mut tetris = game(Mode::Practice, "IO", rows);
        tetris.step_all(&[Action::RotateCw, Action::HardDrop]);
        let is_spark =
            |mark: &Mark| mark.shape == Shape::Fill { radius: 0 } && mark.paint == Ink::I.into();
        let frames = (0..100).map_while(|_| {
            tetris.advance(20);
            marks(&tetris, DESK).into_iter().filter(is_spark).map(|it| it.rect).reduce(Rect::joined)
        });
        frames.fold((0, 0), |(count, most), reach| (count + 1, most.max(reach.area())))
    };
    let (full, gap) = ("XXXXX.XXXX", ".XXXX.XXXX");
    let [single, four, perfect] =
        [&[full][..], &[gap, full, full, full, full], &[full; 4]].map(burst);
    assert!(single.0 > 0 && single.0 < four.0 && four.0 < perfect.0);
    assert!(single.1 < four.1 && four.1 < perfect.1);
}

#[test]
fn the_glow_follows_the_level_until_there_is_danger() {
    let at = |level| Tetris::new(Options { level: Some(level), ..Options::default() }).unwrap();
    assert_ne!(at(1).glow(), at(2).glow());
    assert_eq!(game(Mode::Endless, "", &["X........."; 15]).glow(), Ink::Danger);
}

#[test]
fn a_match_has_two_named_wells_of_one_size_but_on_a_phone_the_own_stays_large() {
    let mut tetris = game(Mode::Versus, "IO", &["XXXXX.XXXX"; 5]);
    tetris.challenge(3, None).unwrap();
    tetris.step_all(&[Action::RotateCw, Action::HardDrop]);
    let widths = |size| {
        let wells = marks(&tetris, size).into_iter().filter(|it| it.paint == Ink::Well.into());
        wells.map(|well| well.rect.width).collect::<Vec<_>>()
    };
    for size in [DESK, PHONE] {
        let shown = words(&tetris, size);
        assert!(["You", "Bot, level 3", "4 sent"].iter().all(|it| shown.contains(it)), "{shown}");
    }
    assert_eq!(widths(DESK)[0], widths(DESK)[1]);
    assert!(widths(PHONE)[0] > 270 && widths(PHONE)[1] < 90);
}

#[test]
fn on_a_phone_the_well_can_fill_the_width_and_no_words_touch_a_new_piece() {
    for fills_width in [false, true] {
        let mut tetris = game(Mode::Endless, "T", &[]);
        tetris.set_style(Style { fills_width, ..Style::default() });
        let well = tetris.layout(PHONE.0, PHONE.1).well;
        assert_eq!(well.width >= 350, fills_width);
        let entry = Rect { y: well.y - well.width / 10, ..well };
        let is_text = |mark: &Mark| matches!(mark.shape, Shape::Text { .. });
        assert!(
            marks(&tetris, PHONE).into_iter().filter(is_text).all(|it| !it.rect.touches(entry))
        );
    }
}

#[test]
fn a_slim_well_keeps_its_column() {
    let custom = Custom { width: Some(4), ..Custom::default() };
    let mut tetris = Tetris::new(Options { custom, ..Options::default() }).unwrap();
    tetris.set_style(Style { fills_width: true, ..Style::default() });
    assert!(words(&tetris, (200, 900)).contains("NEXT"));
}
