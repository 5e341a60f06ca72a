//! Picks the mistakes that are worth a look.

use std::cmp::Reverse;

use super::grade::MISTAKE_FROM;
use super::{GradedMove, Mistake, Reason};

const MOST_CARDS: usize = 6;
/// Of mistakes closer than this, the later are mostly the same trouble again.
const LEAST_APART: u32 = 4;
/// The move that began the trouble may come this long before the stack shows it.
const LEAD_PIECES: usize = 8;
/// A stack this near the top is in trouble already.
const DANGER_ROWS: u32 = 6;

/// A mistake teaches more if its reason can be pointed at.
fn weight(mistake: &Mistake) -> u32 {
    if mistake.reason.is_vague() { mistake.cost / 2 } else { mistake.cost }
}

/// The cards, worst first, and the turning point. `mistakes` has the costliest first.
pub fn pick(
    moves: &[GradedMove],
    mistakes: &[Mistake],
    is_lost: bool,
    well_height: u32,
) -> (Vec<u32>, Option<u32>) {
    // The first move from which the stack never again came down to this height.
    let above_for_good =
        |rows| moves.iter().rposition(|it| it.height <= rows).map_or(0, |it| it + 1);
    let doomed = above_for_good(well_height - DANGER_ROWS) as u32;
    let has_topped_out = is_lost && (doomed as usize) < moves.len();
    let is_in_time = |it: &&Mistake| !has_topped_out || it.piece <= doomed;
    let mut about_places: Vec<_> =
        mistakes.iter().filter(|it| it.reason != Reason::WastedPresses).collect();
    about_places.sort_by_key(|it| Reverse(weight(it)));
    let about_places = about_places.into_iter();

    let climb = above_for_good(well_height / 2).saturating_sub(LEAD_PIECES) as u32;
    let suspects = about_places.clone().filter(is_in_time).filter(|it| it.piece >= climb);
    let grave = suspects
        .filter(|it| has_topped_out && it.cost >= MISTAKE_FROM && it.reason != Reason::ToppedOut);
    // The same fault costs more on a higher stack, and that is the doing of the moves before it.
    let blame = |it: &&Mistake| 1000 * weight(it) / (it.board.len() as u32 + DANGER_ROWS).pow(2);
    let turning_point = grave.max_by_key(blame);

    let mut cards: Vec<u32> = Vec::new();
    for mistake in turning_point.into_iter().chain(about_places.clone().filter(is_in_time)) {
        let is_apart = cards.iter().all(|piece| piece.abs_diff(mistake.piece) >= LEAST_APART);
        if is_apart && cards.len() < MOST_CARDS {
            cards.push(mistake.piece);
        }
    }
    if cards.is_empty() {
        cards.extend(about_places.map(|it| it.piece).next());
    }
    cards.sort_by_key(|&piece| Reverse(moves[piece as usize].grade));
    (cards, turning_point.map(|it| it.piece))
}
