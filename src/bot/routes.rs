//! The fewest actions that take the piece in play to a resting place.

use std::iter::successors;

use super::hint::Press;
use crate::engine::{Action, Cell, Game, Piece, Spin, Turn};

/// Of two routes of one length, the one whose presses stand earlier here is found.
pub(super) const PRESSES: [Press; 9] = [
    Press::tap(Action::RotateCw),
    Press::tap(Action::RotateCcw),
    Press::tap(Action::Rotate180),
    Press::tap(Action::Left),
    Press::tap(Action::Right),
    Press::tap(Action::SonicDrop),
    Press::tap(Action::SoftDrop),
    Press::held(Action::Left),
    Press::held(Action::Right),
];

struct Stop {
    piece: Piece,
    spin: Spin,
    /// The stop before it, and the press from there.
    from: Option<(usize, Press)>,
}

/// A breadth-first search that goes only as far as it is asked to.
pub struct Routes<'a> {
    game: &'a Game,
    /// A side can be held to the wall. That takes time, which a list of actions does not have.
    may_hold: bool,
    stops: Vec<Stop>,
    expanded: usize,
    /// By spin, rotation and x, a bit for each y.
    seen: [[[u64; 16]; 4]; 3],
}

impl<'a> Routes<'a> {
    pub fn new(game: &'a Game) -> Self {
        let mut routes = Self {
            game,
            may_hold: false,
            stops: Vec::new(),
            expanded: 0,
            seen: Default::default(),
        };
        if let Some(piece) = game.piece() {
            routes.add(Stop { piece, spin: game.spin(), from: None });
        }
        routes
    }

    pub fn by_hand(game: &'a Game) -> Self {
        Self { may_hold: true, ..Self::new(game) }
    }

    /// Actions that end with the piece locked on `cells`.
    pub fn to(&mut self, cells: [Cell; 4], spin: Spin) -> Option<Vec<Action>> {
        let (presses, rows) = self.presses_to(cells, spin)?;
        let mut actions: Vec<_> =
            self.game.releases().chain(presses.iter().map(|press| press.action)).collect();
        if self.game.can_hard_drop() {
            actions.push(Action::HardDrop);
        } else {
            actions.extend((0..rows).map(|_| Action::SoftDrop).chain([Action::Fall]));
        }
        Some(actions)
    }

    /// The presses that bring the piece over `cells`, and the rows that it then has to fall.
    pub fn presses_to(&mut self, cells: [Cell; 4], spin: Spin) -> Option<(Vec<Press>, i32)> {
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
                let back = successors(stop.from, |&(before, _)| self.stops[before].from);
                let mut presses: Vec<_> = back.map(|(_, press)| press).collect();
                presses.reverse();
                return Some((presses, rows));
            }
        }
        None
    }

    fn expand(&mut self) {
        let index = self.expanded;
        let board = self.game.board();
        let rules = self.game.rules();
        let piece = self.stops[index].piece;
        self.expanded += 1;
        let slid = |dx, dy| {
            Some((piece.moved(dx, dy), Spin::None)).filter(|it| it.0 != piece && board.fits(&it.0))
        };
        let turned = |turn| {
            let (turned, test) = rules.rotation.turn(piece, turn, board, true)?;
            Some((turned, Spin::after(turn, test, &turned, board, rules)))
        };
        let to_wall = |dx| {
            let steps = (1..).take_while(|steps| board.fits(&piece.moved(steps * dx, 0))).last()?;
            slid(steps * dx, 0)
        };
        for press in PRESSES.into_iter().filter(|press| rules.allows(press.action)) {
            let next = match press.action {
                _ if press.is_held && !self.may_hold => None,
                Action::Left if press.is_held => to_wall(-1),
                Action::Right if press.is_held => to_wall(1),
                Action::RotateCw => turned(Turn::Clockwise),
                Action::RotateCcw => turned(Turn::Anticlockwise),
                Action::Rotate180 => turned(Turn::Half),
                Action::Left => slid(-1, 0),
                Action::Right => slid(1, 0),
                Action::SonicDrop => slid(0, -board.drop_distance(&piece)),
                _ => slid(0, -1),
            };
            if let Some((piece, spin)) = next {
                self.add(Stop { piece, spin, from: Some((index, press)) });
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
