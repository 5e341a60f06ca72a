//! `Tetris`, as a Rust program uses it.

use crate::Action::*;
use crate::words::{Figure, Language, Word};
use crate::{Code, Handling, Options, RuleSet, SoftDrop, Tetris};

use super::table::position;

fn game(queue: &str, board: &str) -> Tetris {
    Tetris::new(position(queue, board)).unwrap()
}

#[test]
fn a_game_can_move_to_another_thread() {
    let mut tetris = game("O", "");
    tetris.challenge(1, None).unwrap();
    let played = std::thread::spawn(move || {
        tetris.step(HardDrop);
        tetris.score()
    });
    assert_eq!(played.join().unwrap(), 38);
}

#[test]
fn handling_that_is_out_of_range_is_refused() {
    let handling = Handling { soft_drop_factor: SoftDrop::Factor(0), ..Handling::default() };
    let error = Tetris::new(Options { handling, ..Options::default() }).unwrap_err();
    assert_eq!(error.to_string(), "softDropFactor must be a whole number from 1 to 1000, not 0.");
    let handling = Handling { das: 501, ..Handling::default() };
    assert_eq!(Tetris::default().set_handling(handling).unwrap_err().code, Code::InvalidOption);
}

#[test]
fn options_read_from_json_as_they_do_from_javascript() {
    let json = r#"{ "rules": "classic", "custom": { "gravity": 250 }, "handling": { "softDropFactor": "instant" } }"#;
    let options: Options = serde_json::from_str(json).unwrap();
    assert_eq!(
        (options.rules, options.handling.soft_drop_factor),
        (RuleSet::Classic, SoftDrop::Instant)
    );
    assert_eq!(
        (options.custom.gravity, options.handling.das),
        (Some(crate::Gravity::MsPerRow(250)), 167)
    );
}

#[test]
fn a_countdown_keeps_the_hold_the_last_turn_and_the_side_that_is_still_held() {
    let mut tetris = game("OT", "");
    tetris.count_down();
    let before = tetris.state();
    tetris.step_all(&[RotateCcw, PressRight, PressLeft, RotateCw, HardDrop, Hold, ReleaseRight]);
    let beats = [499, 1, 999].map(|ms| {
        tetris.advance(ms);
        tetris.beat()
    });
    assert_eq!((beats, tetris.state(), tetris.ms_until_change()), ([3, 2, 1], before, Some(1)));
    // Four repeats, with no wait for the first.
    tetris.advance(1 + 3 * 33);
    let (state, piece) = (tetris.state(), tetris.state().piece.unwrap());
    assert_eq!((piece.kind.letter(), piece.rotation, piece.cells[0].0), ('T', 1, 0));
    assert_eq!((state.pieces, state.time_ms, tetris.beat()), (0, 99, 0));
    assert_eq!(Tetris::from_replay(&tetris.replay()).unwrap().state(), state);
}

#[test]
fn the_upcoming_pieces_run_to_the_end_of_the_queue_or_of_the_bag() {
    assert_eq!(game("TIOLJSZTTI", "").upcoming(), "TIOLJSZTTI");
    let mut tetris = Tetris::default();
    tetris.step(HardDrop);
    let upcoming = tetris.upcoming();
    let dealt = super::table::dealt(Options::default(), 14);
    assert_eq!(upcoming, dealt[1..]);
}

#[test]
fn a_translation_has_any_length_and_its_own_order_and_marks() {
    let long = "{1} Reihen wurden bisher auf der Stufe {0} abgeräumt";
    let words = |key: &&str| match *key {
        "canvas.levelAndLines" => Some(long.into()),
        "canvas.thousandsMark" => Some(".".into()),
        _ => None,
    };
    let german = Language(Word::KEYS.iter().map(words).collect());
    let phrase = Word::LevelAndLines.with_both(Figure::Count(3), Figure::Count(1234));
    let mut said = String::new();
    for phrase in [phrase, Word::Hold.into()] {
        german.write(&phrase, &[], &mut said).unwrap();
    }
    assert_eq!(said, "1.234 Reihen wurden bisher auf der Stufe 3 abgeräumtHOLD");
    assert_eq!(phrase.to_string(), "Level 3 · Lines 1,234");
}

#[test]
fn a_refusal_that_players_see_has_a_key() {
    assert_eq!(Tetris::from_replay("FF").unwrap_err().key(), Some(("refusal.cut", "")));
    assert_eq!(Tetris::default().undo().unwrap_err().key(), None);
}
