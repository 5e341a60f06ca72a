//! What a program that searches is given: the boards of all moves, and a future that it cannot see.

use proptest::prelude::*;
use strum::VariantArray;

use super::properties::seeded;
use crate::{Action, Mode, Options, RuleSet, Setup, Standing, Tetris, Unranked};

fn rows_of(tetris: &Tetris) -> Vec<u16> {
    let state = tetris.state();
    let bits =
        |row: &String| row.bytes().rfold(0, |bits, cell| bits << 1 | u16::from(cell != b'.'));
    let mut rows = Vec::from_iter(state.board.iter().rev().map(bits));
    rows.resize(state.height as usize, 0);
    rows
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_move_leaves_the_board_the_lines_and_the_attack_that_it_promised(
        seed in any::<u32>(),
        rules in prop::sample::select(RuleSet::VARIANTS),
        width in prop::sample::select(&[4, 10, 16][..]),
        keys in prop::collection::vec((0..13usize, 0..200u64), 0..40),
    ) {
        let mut options = Options { rules, seed, ..Options::default() };
        options.custom.width = Some(width);
        let mut tetris = Tetris::new(options).unwrap();
        for (key, ms) in keys {
            match key {
                0 | 7 => tetris.step_all(&tetris.suggest()),
                _ => tetris.step(Action::from_repr(key).unwrap()),
            }
            tetris.advance(ms);
        }
        let (moves, before) = (tetris.moves(), tetris.state());
        let mut swapped = tetris.clone();
        swapped.release_all();
        swapped.step(Action::Hold);
        let after_hold = if tetris.session().game().can_hold() { swapped.placements().len() } else { 0 };
        prop_assert_eq!(moves.count, tetris.placements().len() + after_hold);
        for (index, board) in moves.boards.chunks(before.height as usize).enumerate() {
            let mut played = tetris.clone();
            played.place(index).unwrap();
            let after = played.state();
            let gained = (after.lines - before.lines, after.attack - before.attack);
            prop_assert_eq!(rows_of(&played), board);
            prop_assert_eq!(gained, (moves.lines[index].into(), moves.attack[index].into()));
        }
    }
}

#[test]
fn a_move_that_is_not_there_is_refused_and_changes_nothing() {
    let mut tetris = Tetris::new(Options { queue: "OO".into(), ..Options::default() }).unwrap();
    let before = tetris.replay();
    let error = tetris.place(18).unwrap_err();
    assert_eq!(error.message, "index must be under 18, the number of moves, not 18.");
    assert_eq!(tetris.replay(), before);
}

#[test]
fn a_reseeded_game_keeps_what_was_seen_deals_the_rest_anew_and_replays_exactly() {
    let tetris = Tetris::new(Setup { mode: Mode::Marathon, ..Setup::default() }).unwrap();
    let futures = [1, 1, 2, 3, 4].map(|seed| {
        let mut copy = tetris.clone();
        copy.reseed(seed);
        assert_eq!(copy.state(), tetris.state());
        assert_eq!(copy.summary().prospect, Standing::Unranked(Unranked::Seed));
        (0..9).for_each(|_| copy.place(0).unwrap_or_default());
        assert_eq!(Tetris::from_replay(&copy.replay()).unwrap().state(), copy.state());
        copy.state().queue
    });
    assert!(futures[0] == futures[1] && futures[2..].iter().all(|it| *it != futures[0]));
}
