//! The fewest actions that take the piece in play to a resting place.

use crate::engine::{Action, Cell, Game, Piece, Spin, Turn};

const MOVES: [Action; 7] = [
    Action::RotateCw,
    Action::RotateCcw,
    Action::Rotate180,
    Action::Left,
    Action::Right,
    Action::SonicDrop,
    Action::SoftDrop,
];

struct Stop {
    piece: Piece,
    spin: Spin,
    /// The stop before it, and the action from there.
    from: Option<(usize, Action)>,
}

/// A breadth-first search that goes only as far as it is asked to.
pub struct Routes<'a> {
    game: &'a Game,
    stops: Vec<Stop>,
    expanded: usize,
    /// By spin, rotation and x, a bit for each y.
    seen: [[[u64; 16]; 4]; 3],
}

impl<'a> Routes<'a> {
    pub fn new(game: &'a Game) -> Self {
        let mut routes = Self { game, stops: Vec::new(), expanded: 0, seen: Default::default() };
        if let Some(piece) = game.piece() {
            routes.add(Stop { piece, spin: game.spin(), from: None });
        }
        routes
    }

    /// Actions that end with the piece locked on `cells`.
    pub fn to(&mut self, cells: [Cell; 4], spin: Spin) -> Option<Vec<Action>> {
        for index in 0.. {
            while index == self.stops.len() && self.expanded < index {
                self.expand();
            }
            let stop = self.stops.get(index)?;
            let rows = self.game.board().drop_distance(&stop.piece);
            let landing = (
                stop.piece.moved(0, -rows).cells(),
                if rows == 0 { stop.spin } else { Spin::None },
            );
            if landing == (cells, spin) {
                return Some(self.actions(index, rows));
            }
        }
        None
    }

    fn actions(&self, index: usize, rows: i32) -> Vec<Action> {
        let back =
            std::iter::successors(self.stops[index].from, |&(before, _)| self.stops[before].from);
        let mut actions: Vec<_> =
            back.map(|(_, action)| action).chain(self.game.releases().rev()).collect();
        actions.reverse();
        if self.game.can_hard_drop() {
            actions.push(Action::HardDrop);
        } else {
            actions.extend((0..rows).map(|_| Action::SoftDrop).chain([Action::Fall]));
        }
        actions
    }

    fn expand(&mut self) {
        let (index, board, rules) = (self.expanded, self.game.board(), self.game.rules());
        let piece = self.stops[index].piece;
        self.expanded += 1;
        let slid = |dx, dy| {
            Some((piece.moved(dx, dy), Spin::None)).filter(|it| it.0 != piece && board.fits(&it.0))
        };
        let turned = |turn| {
            let (turned, test) = rules.rotation.turn(piece, turn, board, true)?;
            Some((turned, Spin::after(turn, test, &turned, board, rules)))
        };
        for action in MOVES.into_iter().filter(|&action| rules.allows(action)) {
            let next = match action {
                Action::RotateCw => turned(Turn::Clockwise),
                Action::RotateCcw => turned(Turn::Anticlockwise),
                Action::Rotate180 => turned(Turn::Half),
                Action::Left => slid(-1, 0),
                Action::Right => slid(1, 0),
                Action::SonicDrop => slid(0, -board.drop_distance(&piece)),
                _ => slid(0, -1),
            };
            if let Some((piece, spin)) = next {
                self.add(Stop { piece, spin, from: Some((index, action)) });
            }
        }
    }

    fn add(&mut self, stop: Stop) {
        let bounds = stop.piece.bounds();
        let seen = &mut self.seen[stop.spin as usize][stop.piece.rotation][bounds.left as usize];
        if *seen >> bounds.bottom & 1 == 0 {
            *seen |= 1 << bounds.bottom;
            self.stops.push(stop);
        }
    }
}
