//! Move generation, against a plain flood fill over the engine's own moves.

use std::collections::HashSet;

use fourfall::bench::{Board, Field, Rules, Search, Tile, Turn, Weights, parse_queue, perft};
use fourfall::{Kind, Options, RuleSet};

use crate::best_rates;
use crate::play::{new_game, play_piece};

fn flood_perft(board: &Board, queue: &[Kind], rules: &Rules) -> u64 {
    let Some((&kind, rest)) = queue.split_first() else { return 1 };
    let mut stack = vec![rules.at_spawn(kind).moved(0, -1)];
    let mut resting = HashSet::new();
    let mut seen = [[[false; 44]; 14]; 4];
    while let Some(piece) = stack.pop() {
        let turn = |turn| fourfall::bench::turned(piece, turn, board, rules);
        let slide = |dx, dy| Some(piece.moved(dx, dy)).filter(|moved| board.fits(moved));
        let fallen = slide(0, -1);
        if fallen.is_none() {
            resting.insert(piece.cells());
        }
        let moves =
            [fallen, slide(-1, 0), slide(1, 0), turn(Turn::Clockwise), turn(Turn::Anticlockwise)];
        for next in moves.into_iter().flatten() {
            let (x, y) = (next.origin.0 + 2, next.origin.1 + 2);
            if !std::mem::replace(&mut seen[next.rotation][x as usize][y as usize], true) {
                stack.push(next);
            }
        }
    }
    if rest.is_empty() {
        return resting.len() as u64;
    }
    let count_after = |cells: &[(i32, i32); 4]| {
        let mut next = board.clone();
        cells.iter().for_each(|&cell| next.fill(cell, Tile::Grey));
        next.clear_full_rows();
        flood_perft(&next, rest, rules)
    };
    resting.iter().map(count_after).sum()
}

pub fn run() {
    let game = new_game(0);
    let queue = parse_queue("IOLJSZ").unwrap();
    let counted = |nodes: u64, expected: u64| {
        assert_eq!(nodes, expected);
        nodes
    };
    let [fast, plain] = best_rates([
        &|| counted(perft(&Field::of(game.board()), &queue, game.rules()), 67_002_200),
        &|| counted(flood_perft(game.board(), &queue[..4], game.rules()), 188_374),
    ]);
    println!(
        "Perft: {:.1} million nodes a second at depth 6, {:.0} × the flood fill's {:.2} million at depth 4",
        fast / 1e6,
        fast / plain,
        plain / 1e6
    );
}

/// The same number of nodes for each of 200 pieces, under each rule set with its own weights.
pub fn nodes() {
    let play = |rules| {
        let mut game = fourfall::bench::game(Options { rules, ..Options::default() });
        let weights = Weights::for_rules(game.rules());
        for _ in 0..200 {
            play_piece(&mut game, Search::NODES, weights);
        }
        200 * u64::from(Search::NODES)
    };
    let [modern, league] = best_rates([&|| play(RuleSet::Modern), &|| play(RuleSet::League)]);
    println!(
        "Search: {:.1} million modern nodes a second; a league node costs {:.2} × as much",
        modern / 1e6,
        modern / league
    );
}
