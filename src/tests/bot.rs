//! Move generation, the search, and versus play.

use std::collections::{BTreeSet, HashSet};

use crate::bot::{Field, Moves, Search, Weights, perft, placements, suggest};
use crate::catalog::board_text::parse_queue;
use crate::catalog::{Custom, Mode, Options, RuleSet};
use crate::engine::{Action, Cell, Game, Outcome, RotationSystem, Spin};
use crate::{Status, Tetris};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use strum::VariantArray;

use super::properties::{options, play, seeded};
use super::table::*;

#[test]
fn perft_matches_the_published_counts() {
    let table = modern("", "");
    for (letters, counts) in
        [("IOLJ", [17, 153, 5266, 188_374]), ("TIOL", [34, 600, 5578, 201_082])]
    {
        let queue = parse_queue(letters).unwrap();
        assert_eq!(
            [1, 2, 3, 4].map(|depth| perft(
                &Field::of(table.board()),
                &queue[..depth],
                table.rules()
            )),
            counts
        );
    }
}

type Locks = BTreeSet<([Cell; 4], u8)>;

/// Every lock that single steps of the real game can lead to.
fn flood_fill(game: &Game) -> Locks {
    use Action::*;
    let (mut locks, mut seen, mut stack) = (Locks::new(), HashSet::new(), vec![game.clone()]);
    while let Some(here) = stack.pop() {
        for action in [Left, Right, RotateCw, RotateCcw, Rotate180, Fall] {
            let mut next = here.clone();
            next.step(action, &mut ());
            match (next.last_lock(), next.piece()) {
                (Some(lock), _) => _ = locks.insert((lock.cells, lock.clear.spin as u8)),
                (_, Some(piece))
                    if seen.insert((piece.cells(), piece.rotation, next.spin() as u8)) =>
                {
                    stack.push(next)
                }
                _ => {}
            }
        }
    }
    locks
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn placements_are_those_of_a_flood_fill(
        rules in select(&[RuleSet::Modern, RuleSet::League, RuleSet::League, RuleSet::Classic][..]),
        rotation in select(RotationSystem::VARIANTS),
        rotate_180 in any::<bool>(),
        columns in vec((0..22usize, any::<[u32; 2]>()), 4..=16),
        most in 0..22usize,
        piece in "[IJLOSZ]|[JLSZ]|T",
        moves in "[LRCAvD]{0,4}",
    ) {
        let cell = |&(height, [a, b]): &(usize, [u32; 2]), y: usize| if y < height.min(most) && (a | b >> 1 & a >> 9) >> y & 1 == 1 { 'X' } else { '.' };
        let board = (0..22).rev().map(|y| columns.iter().map(|column| cell(column, y)).collect()).collect();
        let custom = Custom { width: Some(columns.len() as u32), rotation: Some(rotation), rotate_180: Some(rotate_180), ..Custom::default() };
        let mut table = start(Options { rules, board, queue: piece, custom, ..Options::default() });
        let expected = flood_fill(table.play(&moves));
        let found: Vec<_> = placements(&table).iter().map(|it| (it.cells, it.spin as u8)).collect();
        prop_assert_eq!((found.len(), &found.into_iter().collect()), (expected.len(), &expected));

        // `placements` drops what it cannot play, so the generator's own count is checked too.
        let mut spots = 0;
        if let Some(piece) = table.piece() {
            Moves::new(piece.kind, table.rules()).each_spot(&Field::of(table.board()), &piece, table.spin(), &mut |_| spots += 1);
        }
        prop_assert_eq!(spots, expected.len());
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn at_any_moment_the_actions_lock_the_piece_where_they_say(options in options(), play in play()) {
        let mut table = start(Options { mode: Mode::Zen, ..options });
        play.into_iter().for_each(|(action, ms)| _ = table.act(action).wait(ms));
        let found = placements(&table);
        let fits = table.piece().is_some_and(|piece| table.board().fits(&piece));
        prop_assert!(!fits || !found.is_empty());
        let play_out = |actions: &[Action]| {
            let mut trial = table.clone();
            actions.iter().for_each(|&action| _ = trial.act(action));
            trial
        };
        for placement in found {
            let trial = play_out(&placement.actions);
            prop_assert_eq!((trial.pieces(), trial.lock().cells, trial.lock().clear.spin), (table.pieces() + 1, placement.cells, placement.spin));
        }
        prop_assert!(!fits || play_out(&suggest(&table, 300, Weights::TUNED)).pieces() == table.pieces() + 1);
    }
}

#[test]
fn the_bot_takes_a_t_spin_and_a_four_line_clear() {
    let cases = [
        ("TOOOOO", "XXXX...... XXX...XXXX XXXX.XXXXX".into(), Spin::Full, 2),
        ("ISZSZS", "XXXXXXXXX. ".repeat(13), Spin::None, 4),
    ];
    for (queue, board, spin, lines) in cases {
        let mut table = start(Options {
            custom: Custom { hold: Some(false), ..Custom::default() },
            ..position(queue, &board)
        });
        suggest(&table, Search::NODES, Weights::TUNED)
            .into_iter()
            .for_each(|action| _ = table.act(action));
        assert_eq!((table.lock().clear.spin, table.lock().clear.lines), (spin, lines));
    }
}

#[test]
fn hidden_pieces_and_slicing_never_change_the_choice() {
    let choice = |hidden: &str, slice| {
        let mut search = Search::new(
            &modern(&format!("SZLJOT{hidden}"), "XX..XXXX.."),
            Search::NODES,
            Weights::TUNED,
        );
        while !search.think(slice) {}
        search.suggestion().unwrap()
    };
    for (hidden, slice) in [("SSSS", 1), ("TTTT", 500), ("OZOZ", 777)] {
        assert_eq!(choice(hidden, slice), choice("IIII", u32::MAX));
    }
}

#[test]
fn in_versus_garbage_is_traded_the_stronger_bot_wins_and_both_games_replay() {
    let mut whole =
        Tetris::new(Options { mode: Mode::Versus, seed: 1, ..Options::default() }).unwrap();
    whole.autoplay(3).unwrap();
    whole.challenge(1, None).unwrap();
    let mut sliced = whole.clone();
    whole.advance(600_000);
    (0..40_000).for_each(|_| sliced.advance(15));
    let state = whole.state();
    assert_eq!((state.status, whole.session().game()), (Status::Won, sliced.session().game()));
    assert!(state.opponent.as_ref().unwrap().board.concat().contains('X'));
    let copy = Tetris::from_replay(&whole.replay()).unwrap();
    assert_eq!((copy.session().game(), &copy.state()), (whole.session().game(), &state));
    let opponent = Tetris::from_replay(&whole.opponent_replay().unwrap()).unwrap();
    assert_eq!(opponent.state(), *state.opponent.unwrap());
}
