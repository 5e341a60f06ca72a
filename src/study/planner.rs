//! Looks for moves that meet a goal: among the likeliest few at first, and at last among them all.

use rustc_hash::FxHashSet;

use super::attempt::Attempt;
use super::hand::Hand;
use super::mover::{Move, Mover};
use crate::bot::{Outlook, Weights};
use crate::engine::{Aim, Goal, Kind, Rules, Status};

/// More than any board's shape is worth, so that digging comes first.
const GREY_ROW_COST: i32 = 600;
/// A solution is easier to follow where it takes the pieces as they come.
const HOLD_COST: i32 = 300;

pub enum Plan {
    Found(Vec<Move>),
    Impossible,
    /// The budget ran out first.
    Unknown,
}

/// `nodes` is the number of moves that may be tried.
pub fn plan(goal: &Goal, start: &Attempt, hand: Hand, rules: &Rules, nodes: u32) -> Plan {
    let mover = Mover::new(rules);
    let seen = FxHashSet::default();
    let mut planner = Planner { goal, rules, mover, nodes, width: 1, was_cut: true, seen };
    while std::mem::take(&mut planner.was_cut) {
        if let Some(mut moves) = planner.search(start, hand) {
            moves.reverse();
            return Plan::Found(moves);
        }
        if planner.nodes == 0 {
            return Plan::Unknown;
        }
        planner.width *= 3;
        planner.seen.clear();
    }
    Plan::Impossible
}

struct Planner<'a> {
    goal: &'a Goal,
    rules: &'a Rules,
    mover: Mover,
    nodes: u32,
    /// How many of a position's moves are followed up, and whether any were left out.
    width: usize,
    was_cut: bool,
    seen: FxHashSet<(Vec<u64>, [u64; 4])>,
}

impl Planner<'_> {
    /// The moves, last first.
    fn search(&mut self, attempt: &Attempt, hand: Hand) -> Option<Vec<Move>> {
        let (pieces, chain) = (attempt.pieces_left, attempt.chain.back_to_back);
        let rest = [hand.key(pieces.min(19)), pieces.into(), attempt.grey_rows, chain.into()];
        if self.nodes == 0 || !self.seen.insert((attempt.field.used().into(), rest)) {
            return None;
        }
        let mut children = Vec::new();
        for (holds, (kind, rest)) in (0..).zip(hand.choices()) {
            for spot in self.mover.spots(&attempt.field, kind, self.rules.height) {
                let mut next = *attempt;
                next.place(spot, self.goal);
                self.nodes = self.nodes.saturating_sub(1);
                match next.progress.status {
                    Status::Won => return Some(vec![(kind, spot)]),
                    Status::Playing if self.is_in_reach(&next, rest) => {
                        let promise = self.promise(&next, (kind, spot)) - holds * HOLD_COST;
                        children.push((promise, (kind, spot), next, rest));
                    }
                    _ => {}
                }
            }
        }
        let mut order: Vec<_> = children.iter().collect();
        order.sort_by_key(|child| -child.0);
        self.was_cut |= order.len() > self.width;
        order.into_iter().take(self.width).find_map(|(_, made, next, rest)| {
            let mut moves = self.search(next, *rest)?;
            moves.push(*made);
            Some(moves)
        })
    }

    /// False only where the goal is sure to be missed: too few blocks are left, or no piece that it needs.
    fn is_in_reach(&self, attempt: &Attempt, hand: Hand) -> bool {
        let (lines, needed) = match self.goal.aim {
            Aim::Lines => (self.goal.lines - attempt.progress.lines, None),
            Aim::Fourfall => (4, Some(Kind::I)),
            Aim::TSpinMini | Aim::TSpinSingle => (1, Some(Kind::T)),
            Aim::TSpinDouble => (2, Some(Kind::T)),
            Aim::TSpinTriple => (3, Some(Kind::T)),
            _ => (0, None),
        };
        let columns = attempt.field.used();
        let gaps_in = |y: u32| columns.iter().filter(|&column| column >> y & 1 == 0).count();
        let rows = 0..attempt.field.stack_height();
        let cells = if self.goal.aim == Aim::Dig {
            rows.filter(|y| attempt.grey_rows >> y & 1 == 1).map(gaps_in).sum()
        } else {
            let mut gaps: Vec<_> = rows.map(gaps_in).collect();
            gaps.sort_unstable();
            gaps.resize(lines as usize, columns.len());
            gaps.iter().sum::<usize>()
        };
        cells <= 4 * attempt.pieces_left as usize
            && needed.is_none_or(|kind| hand.within(attempt.pieces_left).any(|it| it == kind))
    }

    fn promise(&self, attempt: &Attempt, made: Move) -> i32 {
        let outlook = Outlook { well_height: u32::MAX, ..Outlook::default() };
        match self.goal.aim {
            Aim::Dig => {
                let rows = attempt.grey_rows.count_ones() as i32;
                Weights::RACING.judge(&attempt.field, outlook).worth - GREY_ROW_COST * rows
            }
            Aim::Shape => 2 * HOLD_COST * i32::from(is_as_drawn(self.goal, made)),
            Aim::Lines | Aim::PerfectClear | Aim::NoHoles => {
                Weights::RACING.judge(&attempt.field, outlook).worth
            }
            _ => Weights::TUNED.judge(&attempt.field, Outlook { has_spins: true, ..outlook }).worth,
        }
    }
}

/// Whether the goal's shape has this piece's colour where it lands.
fn is_as_drawn(goal: &Goal, (kind, spot): Move) -> bool {
    let letter = |(x, y): (usize, u32)| goal.shape.iter().rev().nth(y as usize)?.chars().nth(x);
    spot.cells.into_iter().all(|cell| letter(cell) == Some(kind.letter()))
}
