//! Says why one move is worse than another, by the plainest difference between their boards.

use serde::Serialize;
use strum::VariantArray;

use crate::bot::{Field, Spot, Surface};
use crate::engine::{Game, Kind, Scoring, Spin, Spins, column_height, without_rows};

/// Only an I fills a gap of one column that is this deep.
const PIT_ROWS: u32 = 3;

/// What was wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantArray)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Reason {
    /// It ended the game, and another move would not have.
    ToppedOut,
    /// The well could have been cleared.
    MissedPerfect,
    /// Four lines could have been cleared.
    MissedFourfall,
    /// A T-spin could have cleared `count` lines.
    MissedSpin,
    /// It covered `column`, where `count` rows of garbage were open.
    BlockedDig,
    /// It covered `column`, where `count` rows were ready to clear.
    BlockedWell,
    /// It spoiled a slot for a T-spin double.
    SpoiledSlot,
    /// It cleared nothing after `count` clears in a row, and another move would have.
    BrokeCombo,
    /// Its plain clear ended a run of `count` fours and spins.
    BrokeChain,
    /// It roofed over `count` empty cells, the most of them in `column`.
    CoveredGap,
    /// Another move would have opened `count` rows of garbage in `column`.
    MissedDig,
    /// `count` lines could have been cleared, which is more than it did.
    MissedClear,
    /// It added blocks over the highest hole, which is in `column`.
    BuriedHole,
    /// It spent `count` rows on a small clear, where large ones are worth more.
    SmallClear,
    /// Another move would have made a slot for a T-spin double.
    MissedSlot,
    /// It left a second gap that only an I fills: in `column`, and `count` rows deep.
    DeepPit,
    /// It played a T with no spin, where the T could have been held.
    WastedT,
    /// It made the stack `count` rows higher than it had to be.
    BuiltHigh,
    /// It left steep steps, of which one of `count` rows is beside `column`.
    RoughSurface,
    /// It left no good place for the pieces that could be seen.
    PoorFit,
    /// In a race, it took `count` presses too many.
    WastedPresses,
}

impl Reason {
    /// Whether it names no one thing on the board.
    pub(super) fn is_vague(self) -> bool {
        matches!(self, Self::RoughSurface | Self::PoorFit)
    }

    /// Whether it blames the stack's shape, which a player may have had a plan for.
    pub(super) fn is_about_shape(self) -> bool {
        self.is_vague()
            || matches!(self, Self::MissedSlot | Self::DeepPit | Self::WastedT | Self::BuiltHigh)
    }
}

pub struct Finding {
    pub reason: Reason,
    pub column: u32,
    pub count: u32,
}

/// A board after a move, or before any.
struct Outcome {
    field: Field,
    /// One bit a row.
    grey_rows: u64,
    lines: u32,
    spin: Spin,
}

impl Outcome {
    fn after(&self, spot: Spot) -> Self {
        let mut field = self.field;
        let rows = field.place_for_rows(spot.cells);
        let spin = if rows != 0 { spot.spin } else { Spin::None };
        Self {
            field,
            grey_rows: without_rows(self.grey_rows, rows),
            lines: rows.count_ones(),
            spin,
        }
    }

    /// The deepest column, the rows that lack only that one, and how many of those are garbage.
    fn well(&self) -> (usize, u32, u32) {
        let surface = Surface::of(self.field.used());
        let well = surface.well();
        let ready = surface.ready_rows(well);
        (well, ready, (self.grey_rows >> self.height(well)).trailing_ones().min(ready))
    }

    fn height(&self, x: usize) -> u32 {
        self.field.used().get(x).map_or(u32::MAX, |&column| column_height(column))
    }

    fn holes(&self, x: usize) -> u32 {
        self.height(x) - self.field.columns[x].count_ones()
    }

    /// The rows from the floor to a column's highest hole, with that one.
    fn hole_height(&self, x: usize) -> u32 {
        column_height(!self.field.columns[x] & ((1 << self.height(x)) - 1))
    }

    /// How far a column stands above the lower of its neighbours.
    fn step(&self, x: usize) -> u32 {
        self.height(x).saturating_sub(self.height(x.wrapping_sub(1)).min(self.height(x + 1)))
    }

    /// How far a column lies below both of its neighbours.
    fn depth(&self, x: usize) -> u32 {
        self.height(x.wrapping_sub(1)).min(self.height(x + 1)).saturating_sub(self.height(x))
    }

    fn pits(&self) -> usize {
        (0..self.field.width).filter(|&x| self.depth(x) >= PIT_ROWS).count()
    }

    fn bumps(&self) -> u32 {
        (1..self.field.width).map(|x| self.height(x).abs_diff(self.height(x - 1))).sum()
    }

    fn has_slot(&self) -> bool {
        let mut tried = self.field;
        Surface::of(self.field.used()).t_slot().is_some_and(|slot| tried.place(slot) >= 2)
    }

    fn is_plain_clear(&self) -> bool {
        (1..4).contains(&self.lines) && self.spin == Spin::None
    }
}

impl Finding {
    /// Without `counts_style`, no kind of clear is worth more than another.
    pub fn between(
        game: &Game,
        played: (Kind, Spot),
        better: (Kind, Spot),
        counts_style: bool,
    ) -> Self {
        let field = Field::of(game.board());
        let chain = game.tally().chain;
        let before =
            Outcome { field, grey_rows: game.board().grey_rows(), lines: 0, spin: Spin::None };
        let own = before.after(played.1);
        let best = before.after(better.1);
        let spins = counts_style && game.rules().spins != Spins::None;
        let chains = counts_style && game.rules().scoring == Scoring::Modern;
        // The column in which the move did worst by some measure, and by how much.
        let worst = |measure: fn(&Outcome, usize) -> u32| {
            let excess =
                |x| measure(&own, x).saturating_sub(measure(&before, x).max(measure(&best, x)));
            (0..field.width).map(|x| (excess(x), x)).max().unwrap_or_default()
        };
        let (roofed, gap) = worst(Outcome::holes);
        // Only the highest holes are being dug for, so blocks on any other are no fault.
        let next_hole = (0..field.width).map(|x| before.hole_height(x)).max().unwrap_or(0);
        let is_dug_for =
            |&&(x, _): &&(usize, u32)| next_hole > 0 && before.hole_height(x) == next_hole;
        let buries = |spot: Spot| spot.cells.iter().filter(is_dug_for).count();
        let hole = played.1.cells.iter().find(is_dug_for).map_or(0, |cell| cell.0);
        let (steepened, tower) = worst(Outcome::step);
        let (deepened, pit) = worst(Outcome::depth);
        let (well, ready, open_garbage) = before.well();
        let (opening, _, opened) = best.well();
        let is_blocked =
            before.holes(well) + ready <= own.holes(well) && best.holes(well) <= before.holes(well);
        let new_holes = own.field.holes().saturating_sub(field.holes());
        let higher = own.field.stack_height().saturating_sub(best.field.stack_height());
        let is_chain_lost = chain.back_to_back() && chain.surge(game.rules().attack) == 0;
        let missed_spin = best.spin == Spin::Full && own.spin != Spin::Full;

        use Reason::*;
        #[rustfmt::skip]
        let findings = [
            (MissedFourfall, 0, 4, counts_style && best.lines >= 4 && own.lines < 4),
            (MissedPerfect, 0, 0, chains && best.field.stack_height() == 0 && higher > 0),
            (MissedSpin, 0, best.lines, spins && missed_spin),
            (BlockedDig, well, open_garbage, is_blocked && open_garbage > 1),
            (BlockedWell, well, ready, is_blocked && ready > 1),
            (SpoiledSlot, 0, 0, spins && own.spin == Spin::None && before.has_slot() && !own.has_slot() && best.has_slot()),
            (BrokeCombo, 0, chain.clears_in_a_row, chain.combo() > 0 && own.lines == 0 && best.lines > 0),
            (BrokeChain, 0, chain.links, chains && is_chain_lost && own.is_plain_clear() && !best.is_plain_clear()),
            (CoveredGap, gap, new_holes, roofed > 0 && new_holes > 0 && own.field.holes() > best.field.holes()),
            (MissedDig, opening, opened, opened > 0 && open_garbage == 0 && own.well().2 == 0),
            (MissedClear, 0, best.lines, best.lines > own.lines),
            (BuriedHole, hole, 0, own.lines == 0 && buries(played.1) > 2 * buries(better.1)),
            (SmallClear, 0, own.lines, counts_style && own.is_plain_clear() && own.lines > best.lines),
            (MissedSlot, 0, 0, spins && best.has_slot() && !before.has_slot() && !own.has_slot()),
            (DeepPit, pit, own.depth(pit), deepened > 0 && own.depth(pit) >= PIT_ROWS && own.pits() > best.pits().max(1)),
            (WastedT, 0, 0, spins && played.0 == Kind::T && better.0 != Kind::T && own.spin == Spin::None),
            (BuiltHigh, 0, higher, higher > 1),
            (RoughSurface, tower, own.step(tower), steepened > 0 && own.step(tower) > 1 && own.bumps() > best.bumps()),
        ];
        let (reason, column, count, _) =
            findings.into_iter().find(|it| it.3).unwrap_or((PoorFit, 0, 0, true));
        Self { reason, column: column as u32, count }
    }
}
