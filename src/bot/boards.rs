//! The board that each move leaves, for programs that search. No route is worked out until one is played.

use super::field::Field;
use super::moves::{Moves, Spot};
use super::placements::Placement;
use super::routes::Routes;
use crate::engine::{Action, Clear, Game};

/// What each placement leaves, first without the hold and then with it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Boards {
    /// How many placements there are. [`place`](crate::Tetris::place) takes a number under this.
    pub count: usize,
    /// For each, the well's `height` rows from the floor up, in which bit x is column x. Full rows
    /// are gone, and no garbage has risen yet.
    pub boards: Vec<u16>,
    /// The lines that each clears.
    pub lines: Vec<u8>,
    /// The rows of attack that each earns, before any are cancelled.
    pub attack: Vec<u16>,
}

/// Visits each placement with the game that it is made in, and the actions that lead to that game.
fn each_move(game: &Game, mut visit: impl FnMut(&Game, &[Action], Spot)) {
    let mut visit_all = |game: &Game, prelude: &[Action]| {
        let Some(piece) = game.piece() else { return };
        // Only a piece that is out of time can lock before its route ends.
        let mut routes = game.is_out_of_time().then(|| Routes::new(game));
        Moves::new(piece.kind, game.rules()).each_spot(
            &Field::of(game.board()),
            &piece,
            game.spin(),
            &mut |spot| {
                if routes
                    .as_mut()
                    .is_none_or(|routes| Placement::reach(spot, routes, game).is_some())
                {
                    visit(game, prelude, spot);
                }
            },
        );
    };
    visit_all(game, &[]);
    if game.can_hold() {
        let mut swapped = game.clone();
        let prelude = Vec::from_iter(game.releases().chain([Action::Hold]));
        swapped.play(&prelude);
        visit_all(&swapped, &prelude);
    }
}

pub fn boards(game: &Game) -> Boards {
    let board = game.board();
    let attack = game.rules().attack;
    let row_at =
        |y| board.columns().iter().rfold(0, |row, column| row << 1 | (column >> y & 1) as u16);
    let before = Vec::from_iter((0..board.ceiling()).map(row_at));
    let full = u16::MAX >> (u16::BITS - game.rules().width);
    let grey_rows = game.bonus_rows();
    let mut found = Boards::default();
    let mut rows = Vec::new();
    each_move(game, |_, _, spot| {
        rows.clone_from(&before);
        spot.cells.iter().for_each(|&(x, y)| rows[y as usize] |= 1 << x);
        let digs =
            spot.cells.iter().any(|&(_, y)| rows[y as usize] == full && grey_rows >> y & 1 == 1);
        rows.retain(|&row| row != full);
        let lines = (before.len() - rows.len()) as u32;
        let is_perfect = lines > 0 && rows.iter().all(|&row| row == 0);
        let mut chain = game.tally().chain;
        let clear = chain.extend(lines, spot.spin, is_perfect, attack);
        let volley = attack.volley(&Clear { digs, ..clear }, game.time_ms());
        rows.resize(board.height() as usize, 0);
        found.boards.extend_from_slice(&rows);
        found.lines.push(lines as u8);
        found.attack.push(volley.iter().sum::<u32>().try_into().unwrap_or(u16::MAX));
        found.count += 1;
    });
    found
}

/// The actions that play the placement with this number. If there is none, the error is their count.
pub fn route_to(index: usize, game: &Game) -> Result<Vec<Action>, usize> {
    let mut count = 0;
    let mut route = None;
    each_move(game, |game, prelude, spot| {
        if count == index {
            let placement = Placement::reach(spot, &mut Routes::new(game), game);
            route = placement.map(|it| [prelude, &it.actions].concat());
        }
        count += 1;
    });
    route.ok_or(count)
}
