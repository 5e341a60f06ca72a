//! Looks for moves that meet a goal: among the likeliest few at first, and at last among them all.

use rustc_hash::FxHashSet;

use super::attempt::Attempt;
use super::hand::{Hand, KeptHand};
use super::mover::{Move, Mover};
use crate::bot::{Situation, Weights};
use crate::engine::{Aim, Game, Goal, Kind, Rules, Status};

/// More than any board's shape is worth, so that digging comes first.
const GREY_ROW_COST: i32 = 600;
/// A solution is easier to follow where it takes the pieces as they come.
const HOLD_COST: i32 = 300;

pub enum Finding {
    Found(Vec<Move>),
    Impossible,
    /// The budget ran out first.
    Unknown,
}

/// A move, and where it leads.
#[derive(Clone, Copy)]
struct Branch {
    made: Option<Move>,
    attempt: Attempt,
    hand: KeptHand,
    /// The moves before it.
    depth: usize,
}

/// A depth-first search that looks at one position for each `step`, so it can share a thread.
pub struct Planner {
    goal: Goal,
    rules: Rules,
    queue: Vec<Kind>,
    root: Branch,
    mover: Mover,
    /// The moves that may still be tried.
    pub nodes: u32,
    /// How many of a position's moves are followed up, and whether any were left out.
    width: usize,
    was_cut: bool,
    seen: FxHashSet<(Vec<u64>, [u64; 5])>,
    /// Those that have yet to be followed up, the likeliest last.
    branches: Vec<Branch>,
    /// The moves to the position that was looked at last.
    path: Vec<Move>,
}

impl Planner {
    pub fn new(game: &Game, goal: Goal, attempt: Attempt, nodes: u32) -> Self {
        let rules = *game.rules();
        let queue = game.foresee(attempt.pieces_left as usize);
        let root = Branch { made: None, attempt, hand: Hand::of(game, &queue).keep(), depth: 0 };
        let mover = Mover::new(&rules);
        let seen = FxHashSet::default();
        let branches = vec![root];
        let path = Vec::new();
        Self {
            goal,
            rules,
            queue,
            root,
            mover,
            nodes,
            width: 1,
            was_cut: false,
            seen,
            branches,
            path,
        }
    }

    /// `None` until the search has ended.
    pub fn step(&mut self) -> Option<Finding> {
        if self.nodes == 0 {
            return Some(Finding::Unknown);
        }
        let Some(branch) = self.branches.pop() else { return self.widen() };
        self.path.truncate(branch.depth);
        self.path.extend(branch.made);
        let last = self.expand(&branch)?;
        Some(Finding::Found([&self.path[..], &[last]].concat()))
    }

    /// Begins again with more moves from each position, unless none was left out.
    fn widen(&mut self) -> Option<Finding> {
        if !std::mem::take(&mut self.was_cut) {
            return Some(Finding::Impossible);
        }
        self.width *= 3;
        self.seen.clear();
        self.branches.push(self.root);
        None
    }

    /// Returns a move that meets the goal, or else keeps the likeliest moves for later.
    fn expand(&mut self, Branch { attempt, hand, .. }: &Branch) -> Option<Move> {
        let hand = hand.on(&self.queue);
        let pieces = attempt.pieces_left;
        let chain = u64::from(match self.goal.aim {
            Aim::Combo => attempt.chain.clears_in_a_row,
            Aim::Surge => attempt.chain.links,
            _ => attempt.chain.back_to_back().into(),
        });
        let built = attempt.progress.built_rows;
        let rest = [hand.key(pieces.min(19)), pieces.into(), attempt.grey_rows, chain, built];
        if !self.seen.insert((attempt.field.used().into(), rest)) {
            return None;
        }
        let mut children = Vec::new();
        for (holds, (kind, rest)) in (0..).zip(hand.choices()) {
            for spot in self.mover.spots(&attempt.field, kind, self.rules.height) {
                let mut next = *attempt;
                next.place((kind, spot), &self.goal);
                self.nodes = self.nodes.saturating_sub(1);
                match next.progress.status {
                    Status::Won => return Some((kind, spot)),
                    Status::Playing if self.is_in_reach(&next, rest) => {
                        let promise = self.promise(&next, (kind, spot)) - holds * HOLD_COST;
                        let made = Some((kind, spot));
                        let depth = self.path.len();
                        children.push((
                            promise,
                            Branch { made, attempt: next, hand: rest.keep(), depth },
                        ));
                    }
                    _ => {}
                }
            }
        }
        let mut order: Vec<_> = children.iter().collect();
        order.sort_by_key(|child| -child.0);
        self.was_cut |= order.len() > self.width;
        self.branches.extend(order.into_iter().take(self.width).rev().map(|child| child.1));
        None
    }

    /// False only where the goal is sure to be missed: too few blocks are left, or no piece that it needs.
    fn is_in_reach(&self, attempt: &Attempt, hand: Hand) -> bool {
        let (lines, needed) = match self.goal.aim {
            Aim::Lines => (self.goal.lines - attempt.progress.lines, None),
            Aim::Fourfall => (4, Some(Kind::I)),
            Aim::TSpinMini | Aim::TSpinSingle => (1, Some(Kind::T)),
            Aim::TSpinDouble => (2, Some(Kind::T)),
            Aim::TSpinTriple => (3, Some(Kind::T)),
            Aim::PerfectClear => (attempt.field.stack_height(), None),
            _ => (0, None),
        };
        let columns = attempt.field.used();
        let gaps_in = |y: u32| columns.iter().filter(|&column| column >> y & 1 == 0).count();
        let rows = 0..attempt.field.stack_height();
        let cells = if self.goal.aim == Aim::Dig {
            rows.filter(|y| attempt.grey_rows >> y & 1 == 1).map(gaps_in).sum()
        } else {
            let mut gaps: Vec<_> = rows.map(gaps_in).collect();
            gaps.sort();
            gaps.resize(lines as usize, columns.len());
            gaps.iter().sum::<usize>()
        };
        cells <= 4 * attempt.pieces_left as usize
            && needed.is_none_or(|kind| hand.within(attempt.pieces_left).any(|it| it == kind))
    }

    fn promise(&self, attempt: &Attempt, made: Move) -> i32 {
        let situation = Situation { well_height: u32::MAX, ..Situation::default() };
        match self.goal.aim {
            Aim::Dig => {
                let rows = attempt.grey_rows.count_ones() as i32;
                Weights::RACING.judge(&attempt.field, situation).worth - GREY_ROW_COST * rows
            }
            Aim::Shape => 2 * HOLD_COST * i32::from(is_as_drawn(&self.goal, made)),
            Aim::Lines | Aim::PerfectClear | Aim::NoHoles => {
                Weights::RACING.judge(&attempt.field, situation).worth
            }
            _ => {
                Weights::TUNED
                    .judge(&attempt.field, Situation { has_spins: true, ..situation })
                    .worth
            }
        }
    }
}

/// Whether the goal's shape has this piece's colour where it lands.
fn is_as_drawn(goal: &Goal, (kind, spot): Move) -> bool {
    let letter = |(x, y): (usize, u32)| goal.shape.iter().rev().nth(y as usize)?.chars().nth(x);
    spot.cells.into_iter().all(|cell| letter(cell) == Some(kind.letter()))
}
