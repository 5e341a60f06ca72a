//! Tries two moves out: the bot plays on from each, through futures that the player could not rule out.

use crate::bot::{Weights, suggest};
use crate::engine::{Action, Game, Status};

const FUTURES: u32 = 8;
const PIECES: u32 = 12;
const NODES: u32 = 700;
/// A smaller lead is as likely to be luck.
const LEAST_LEAD_ROWS: i64 = 2;

/// Whether one move's actions do better than another's, in every future that is tried.
pub fn is_surely_better(
    game: &Game,
    better: &[Action],
    played: &[Action],
    weights: Weights,
) -> bool {
    (0..FUTURES).all(|seed| {
        let mut future = game.clone();
        future.reseed(seed);
        future.ripen_garbage();
        let (pieces, rows) = standing(future.clone(), played, weights);
        standing(future, better, weights) >= (pieces, rows + LEAST_LEAD_ROWS)
    })
}

/// The pieces that the bot survives, and then the rows that it has sent, less those that it is left with.
fn standing(mut game: Game, first: &[Action], weights: Weights) -> (u32, i64) {
    for piece in 0..PIECES {
        game.skip_delay();
        let actions = if piece == 0 { first.into() } else { suggest(&game, NODES, weights) };
        game.play(&actions);
        if game.status() == Status::Lost {
            return (piece, 0);
        }
    }
    let rows = game.board().stack_height() as u32 + game.incoming_garbage();
    (PIECES, i64::from(game.tally().sent) - i64::from(rows))
}
