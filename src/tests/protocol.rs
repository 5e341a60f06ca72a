//! The Tetris Bot Protocol: its names for places, and our bot behind it.

use crate::tbp::{Bot, Location, Move, Orientation};
use crate::{Kind, Mode, Options, Position, Seat, Spin, State, Tetris};

fn at(kind: Kind, orientation: Orientation, x: u32, y: u32) -> Move {
    Move { location: Location { kind, orientation, x, y }, spin: Spin::None }
}

fn game(board: &str, queue: &str) -> Tetris {
    let board = board.split_whitespace().map(Into::into).collect();
    Tetris::new(Options { mode: Mode::Zen, board, queue: queue.into(), ..Options::default() })
        .unwrap()
}

fn pieces_in_view(state: &State) -> String {
    state.piece.iter().map(|it| it.kind.letter()).chain(state.queue.chars()).collect()
}

#[test]
fn a_place_is_named_by_the_centre_that_the_protocol_gives_each_piece() {
    use Orientation::*;
    let cases: [(_, &[&str]); 6] = [
        (at(Kind::I, North, 1, 0), &["IIII......"]),
        (at(Kind::I, South, 2, 0), &["IIII......"]),
        (at(Kind::I, East, 9, 2), &[".........I"; 4]),
        (at(Kind::O, North, 0, 0), &["OO........"; 2]),
        (at(Kind::O, South, 1, 1), &["OO........"; 2]),
        (at(Kind::T, West, 9, 1), &[".........T", "........TT", ".........T"]),
    ];
    for (played, board) in cases {
        let mut tetris = game("", &played.location.kind.letter().to_string());
        assert!(tetris.play_move(Seat::First, played), "{played:?}");
        assert_eq!(tetris.state().board, board);
    }
}

#[test]
fn a_move_takes_the_hold_and_the_spin_that_it_needs() {
    let mut tetris = game("XXXX...... XXX...XXXX XXXX.XXXXX", "OT");
    let played = Move { spin: Spin::Full, ..at(Kind::T, Orientation::South, 4, 1) };
    assert!(tetris.play_move(Seat::First, played));
    let State { hold, last_lock, lines, .. } = tetris.state();
    assert_eq!((hold, last_lock.unwrap().spin, lines), (Some(Kind::O), Spin::Full, 2));
}

#[test]
fn an_illegal_move_changes_nothing() {
    let mut tetris = game("XXXXXXXXX. ..XXXXXXXX ..XXXXXXXX", "OTI");
    let before = tetris.replay();
    for (fault, played) in [
        ("in mid-air", at(Kind::O, Orientation::North, 4, 9)),
        ("sealed off", at(Kind::O, Orientation::North, 0, 0)),
        ("through the wall", at(Kind::O, Orientation::North, 9, 3)),
        ("far outside", at(Kind::O, Orientation::North, u32::MAX, u32::MAX)),
        ("not to be had", at(Kind::I, Orientation::North, 4, 3)),
    ] {
        assert!(!tetris.play_move(Seat::First, played), "{fault}");
        assert_eq!(tetris.replay(), before, "{fault}");
    }
}

#[test]
fn our_bot_keeps_step_with_a_game_that_it_is_only_told_of() {
    let mut tetris = game("", "");
    let queue = pieces_in_view(&tetris.state());
    let mut bot = Bot::default();
    bot.start(&Position { queue, ..Position::default() }, 0, false).unwrap();
    for _ in 0..100 {
        let (played, had_held) = (bot.suggest().unwrap(), tetris.state().hold.is_some());
        assert!(tetris.play_move(Seat::First, played));
        bot.play(played).unwrap();
        let state = tetris.state();
        let dealt = if state.hold.is_some() == had_held { 1 } else { 2 };
        for letter in state.queue[state.queue.len() - dealt..].chars() {
            bot.new_piece(Kind::from_letter(letter).unwrap());
        }
    }
    assert!(tetris.state().lines >= 34, "{:?}", tetris.state().board);
    let stray = bot.play(at(Kind::O, Orientation::North, 10, 0)).unwrap_err();
    assert!(stray.to_string().contains("one that can be played"));
}
