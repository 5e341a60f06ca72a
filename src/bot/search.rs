//! A beam search through the visible pieces and the hold. Its budget is counted in nodes, so the
//! answer is the same on every machine, however the work is sliced.

use serde::Serialize;
use strum::VariantArray;

use super::evaluation::Weights;
use super::field::Field;
use super::moves::{Fall, Moves, Spot, Taps};
use super::node::{DEATH, Judge, Node};
use super::placements::Placement;
use super::reach::Place;
use super::routes::Routes;
use crate::engine::{Action, Cell, Chain, Game, Kind, Piece, Spin};
use crate::order::sort_few;

/// About how many children a node has, with the hold.
const BRANCHING: u32 = 52;

/// The bot's choice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Suggestion {
    /// Where the piece will lock.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Cell[]"))]
    pub cells: [Cell; 4],
    /// The actions that lock it there, with a hold if one is wanted.
    pub actions: Vec<Action>,
}

/// A move of the piece in play, from which the search goes on.
#[derive(Clone, Copy, Debug)]
struct FirstMove {
    spot: Spot,
    follows_hold: bool,
    /// The taps that lead to the spot, if the search plans any.
    taps: Taps,
}

#[derive(Clone, Debug)]
pub struct Search {
    game: Game,
    weights: Weights,
    /// The piece in play, and then the previews.
    queue: Vec<Kind>,
    moves: Vec<Moves>,
    beam_width: usize,
    first_moves: Vec<FirstMove>,
    /// The nodes of one depth that have yet to be expanded, best last, and the best of the next,
    /// best first. Good parents go first, since the children of the rest are then soon turned away.
    parents: Vec<Node>,
    children: Vec<Node>,
    /// The first moves of the deepest beam so far, best first.
    ranking: Vec<usize>,
    depth_left: usize,
    /// That of the best node in the deepest beam so far.
    value: i32,
    /// The only first move that is looked at.
    forced: Option<Spot>,
    /// The first moves that are looked at, if not all are.
    allowed: Option<Vec<Place>>,
    /// With this, a piece goes only where taps can take it in time.
    fall: Option<Fall>,
    /// The rows that the stack may fill in the middle, where pieces enter.
    room: u32,
}

impl Search {
    /// The budget of `suggest()`.
    pub const NODES: u32 = 9000;

    pub fn new(game: &Game, nodes: u32, weights: Weights) -> Self {
        let in_play = game.piece().map(|piece| piece.kind);
        let queue: Vec<_> = in_play.iter().chain(game.previews()).copied().collect();
        // A small budget looks less far ahead, since a beam of one goes astray.
        let depth = queue.len().min((nodes / BRANCHING).max(1).ilog2() as usize + 1);
        let root = Node {
            field: Field::of(game.board()),
            held: game.held(),
            next: 0,
            chain: game.tally().chain,
            incoming: game.incoming_garbage().min(game.rules().height),
            grey_rows: game.bonus_rows(),
            reward: 0,
            value: 0,
            first: 0,
        };
        Self {
            game: game.clone(),
            weights,
            moves: Kind::VARIANTS.iter().map(|&kind| Moves::new(kind, game.rules())).collect(),
            beam_width: (nodes / BRANCHING / (depth as u32).saturating_sub(1).max(1)).max(1)
                as usize,
            queue,
            first_moves: Vec::new(),
            parents: in_play.map(|_| root).into_iter().collect(),
            children: Vec::new(),
            ranking: Vec::new(),
            depth_left: depth,
            value: DEATH,
            forced: None,
            allowed: None,
            fall: None,
            room: game.rules().height - 2,
        }
    }

    /// With the weights that suit the game's rules.
    pub fn usual(game: &Game, nodes: u32) -> Self {
        Self::new(game, nodes, Weights::for_rules(game.rules()))
    }

    /// For a hand with this time between its taps, if the game is fast enough for that to matter.
    pub fn tapping(self, micros_per_tap: Option<u32>) -> Self {
        Self { fall: micros_per_tap.and_then(|micros| Fall::of(&self.game, micros)), ..self }
    }

    /// For a position whose earlier clears were made in another program's game.
    pub(crate) fn after(mut self, chain: Chain) -> Self {
        self.parents.iter_mut().for_each(|root| root.chain = chain);
        self
    }

    /// As in another program's game, it is not told of garbage until that has risen.
    #[cfg(feature = "bench")]
    pub fn unwarned(mut self) -> Self {
        self.parents.iter_mut().for_each(|root| root.incoming = 0);
        self
    }

    /// Searches to the end, from one first move or from all. Returns the best and its value.
    pub(crate) fn appraise(&mut self, forced: Option<Spot>) -> Option<((Kind, Spot), i32)> {
        self.forced = forced;
        self.think(u32::MAX);
        let (spot, holds) = self.choices().next()?;
        let kind =
            if holds { self.game.held().or(self.queue.get(1).copied())? } else { self.queue[0] };
        Some(((kind, spot), self.value))
    }

    pub(super) fn allow_only(&mut self, places: Vec<Place>) {
        self.allowed = Some(places);
    }

    /// Allows only a first move into these cells, with any spin and from the hold or not.
    pub(crate) fn allow_cells(&mut self, cells: [Cell; 4]) {
        let ways =
            Spin::VARIANTS.iter().flat_map(|&spin| [(cells, spin, false), (cells, spin, true)]);
        self.allow_only(ways.collect());
    }

    /// It fears only a stack that really ends the game, and keeps no rows in hand.
    pub(crate) fn daring(self) -> Self {
        Self { room: self.game.rules().at_spawn(Kind::T).bounds().bottom as u32, ..self }
    }

    /// For a player who can see only this many pieces, with the one in play.
    pub(crate) fn seeing(mut self, pieces: usize) -> Self {
        self.queue.truncate(pieces);
        self.depth_left = self.depth_left.min(pieces);
        self
    }

    pub fn is_for(&self, game: &Game) -> bool {
        self.game == *game
    }

    /// Looks at about `nodes` more nodes. True once the search is complete.
    pub fn think(&mut self, nodes: u32) -> bool {
        for _ in 0..nodes.div_ceil(BRANCHING) {
            let Some(parent) = self.parents.pop() else { break };
            self.expand(&parent);
            if self.parents.is_empty() && !self.children.is_empty() {
                self.ranking = self.children.iter().map(|child| child.first).collect();
                self.value = self.children[0].value;
                self.depth_left -= 1;
                if self.depth_left > 0 {
                    std::mem::swap(&mut self.parents, &mut self.children);
                    self.parents.reverse();
                }
            }
        }
        self.parents.is_empty()
    }

    /// How many of the pieces it has yet to place.
    pub(crate) fn depth_left(&self) -> usize {
        self.depth_left
    }

    /// The first moves that survived, best first, each with whether it follows a hold.
    pub(crate) fn choices(&self) -> impl Iterator<Item = (Spot, bool)> {
        self.ranked().map(|first| (first.spot, first.follows_hold))
    }

    /// A first move that is not the search's own choice, for any `rank` above 0. No two are the same.
    pub(crate) fn opening(&self, rank: usize) -> Option<(Spot, bool)> {
        let best = *self.ranking.first().filter(|_| rank > 0)?;
        let moves = self.first_moves.iter().enumerate();
        let others = moves.filter(|(place, it)| *place != best && !it.follows_hold);
        let mut spots: Vec<Spot> = others.map(|(_, it)| it.spot).collect();
        // The flattest moves leave the least to mend, so they come first.
        sort_few(&mut spots, |spot| spot.cells.iter().map(|cell| cell.1).sum::<u32>());
        spots.get(rank - 1).map(|&spot| (spot, false))
    }

    /// The taps of the best first move, and whether they follow a hold.
    pub fn taps(&self) -> Option<(Taps, bool)> {
        self.ranked().next().map(|first| (first.taps, first.follows_hold))
    }

    /// The best choice that can be played. With none, the piece is locked where it lands.
    pub fn suggestion(&self) -> Option<Suggestion> {
        let chosen = self.choices().find_map(|(spot, holds)| {
            let mut game = self.game.clone();
            let mut prelude = Vec::new();
            if holds {
                prelude.extend(game.releases().chain([Action::Hold]));
                game.play(&prelude);
            }
            let Placement { cells, actions, .. } =
                Placement::reach(spot, &mut Routes::new(&game), &game)?;
            prelude.extend(actions);
            Some(Suggestion { cells, actions: prelude })
        });
        chosen.or_else(|| {
            let piece = self.game.piece()?;
            let landing = self.game.landing()?;
            let falls = piece.origin.1 - landing.origin.1 + 1;
            let actions = self.game.releases().chain((0..falls).map(|_| Action::Fall)).collect();
            Some(Suggestion { cells: landing.cells(), actions })
        })
    }

    fn ranked(&self) -> impl Iterator<Item = FirstMove> {
        self.ranking.iter().map(|&first| self.first_moves[first])
    }

    fn expand(&mut self, parent: &Node) {
        let is_root = self.ranking.is_empty();
        let rules = *self.game.rules();
        let dealt = |offset| self.queue.get(parent.next + offset).copied();
        let current = dealt(0);
        let swapped = parent.held.or(dealt(1));
        let may_hold = if is_root { self.game.can_hold() } else { rules.hold };
        if let Some(kind) = current {
            let in_play =
                self.game.piece().filter(|_| is_root).map(|piece| (piece, self.game.spin()));
            let start = in_play.unwrap_or((rules.at_spawn(kind), Spin::None));
            self.branch(
                &Node { next: parent.next + 1, ..*parent },
                start,
                is_root.then_some(false),
            );
        }
        if let Some(kind) = swapped.filter(|_| may_hold && swapped != current) {
            let next = parent.next + 1 + usize::from(parent.held.is_none());
            let start = (rules.at_spawn(kind), Spin::None);
            self.branch(&Node { held: current, next, ..*parent }, start, is_root.then_some(true));
        }
    }

    /// Adds a child for each resting place of `piece`. At the root, `holds` says how it was got.
    fn branch(&mut self, parent: &Node, (piece, spin): (Piece, Spin), holds: Option<bool>) {
        let Self { game, weights, first_moves, children, forced, allowed, .. } = self;
        let is_told = holds.is_some() && (forced.is_some() || allowed.is_some());
        let judge = Judge::new(game, weights, self.fall, self.room, self.depth_left);
        let mut visit = |spot: Spot, taps| {
            let mut child = *parent;
            if let Some(holds) = holds {
                let lacks =
                    |places: &Vec<_>| !places.contains(&(spot.engine_cells(), spot.spin, holds));
                if forced.is_some_and(|forced| forced != spot)
                    || allowed.as_ref().is_some_and(lacks)
                {
                    return;
                }
                child.first = first_moves.len();
                first_moves.push(FirstMove { spot, follows_hold: holds, taps });
            }
            judge.play(&mut child, piece.kind, spot);
            keep_if_among_best(children, child, self.beam_width);
        };
        let moves = &self.moves[piece.kind as usize];
        match self.fall.filter(|_| !is_told) {
            Some(fall) => {
                moves.each_tapped(&parent.field, (&piece, holds != Some(false)), fall, &mut visit)
            }
            None => moves
                .each_spot(&parent.field, &piece, spin, &mut |spot| visit(spot, Taps::default())),
        }
    }
}

/// The actions of a whole search's choice. Empty between pieces.
pub fn suggest(game: &Game, nodes: u32, weights: Weights) -> Vec<Action> {
    let mut search = Search::new(game, nodes, weights);
    search.think(u32::MAX);
    search.suggestion().map(|found| found.actions).unwrap_or_default()
}

fn keep_if_among_best(best: &mut Vec<Node>, node: Node, most: usize) {
    if best.get(most - 1).is_some_and(|worst| worst.value >= node.value) {
        return;
    }
    let place = best.partition_point(|other| other.value > node.value);
    // Two orders of the same moves meet in the same position.
    let mut equals = best[place..].iter().take_while(|other| other.value == node.value);
    if !equals.any(|other| other.field == node.field && other.held == node.held) {
        best.truncate(most - 1);
        best.insert(place, node);
    }
}
