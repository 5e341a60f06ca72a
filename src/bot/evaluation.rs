//! How good a board is, and how good a clear. Both are sums of features times weights.

use super::field::{Field, MAX_WIDTH};
use crate::engine::{Clear, Spin, column_height};

#[derive(Clone, Copy)]
enum Feature {
    Height,
    /// Squared, from half of the well up.
    Danger,
    /// Between neighbours, leaving out the deepest column.
    Bumps,
    SquaredBumps,
    /// Empty cells under a block.
    Holes,
    /// Blocks over a column's highest hole.
    Cover,
    RowChanges,
    /// Rows that an I in the deepest column would clear.
    ReadyRows,
    WellAtWall,
    /// A T-spin slot that would clear 0, 1 or 2 rows: three weights.
    Slot,
    BackToBack = Self::Slot as isize + 3,
    /// A plain clear of 1 to 4 rows: four weights.
    Clear,
    /// A full T-spin of 1 to 3 rows: three weights.
    Spin = Self::Clear as isize + 4,
    MiniSpin = Self::Spin as isize + 3,
    Attack,
    WastedT,
    HeldT,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weights(pub [i32; Feature::HeldT as usize + 1]);

impl Weights {
    /// As `cargo bench --bench tune` left them, in the order of the features.
    pub const TUNED: Self = Self([
        -11, -59, -12, -12, -291, -36, -40, 68, -53, 125, 594, 476, 154, -123, -142, -131, 261, 71,
        356, 310, -128, 73, -76, 34,
    ]);

    /// For a race, in which a row is a row however it is cleared.
    pub const RACING: Self = {
        let mut weights = Self::TUNED.0;
        let mut place = Feature::ReadyRows as usize;
        while place < weights.len() {
            weights[place] = 0;
            place += 1;
        }
        Self(weights)
    };

    /// The same, with little fear of the top.
    pub(crate) fn calmed(mut self) -> Self {
        self.0[Feature::Danger as usize] /= 10;
        self
    }

    fn of(&self, feature: Feature, step: u32) -> i32 {
        self.0[feature as usize + step as usize]
    }

    pub(crate) fn reward(&self, clear: &Clear, is_t: bool) -> i32 {
        let own = match (clear.spin, clear.lines) {
            (_, 0) => 0,
            (Spin::None, lines) => self.of(Feature::Clear, lines.min(4) - 1),
            (Spin::Full, lines) => self.of(Feature::Spin, lines.min(3) - 1),
            (Spin::Mini, _) => self.of(Feature::MiniSpin, 0),
        };
        let is_wasted = is_t && (clear.spin != Spin::Full || clear.lines == 0);
        own + self.of(Feature::Attack, 0) * clear.attack() as i32
            + self.of(Feature::WastedT, 0) * i32::from(is_wasted)
    }

    pub(crate) fn judge(&self, field: &Field, outlook: Outlook) -> i32 {
        let weigh = |feature, amount: u32| self.of(feature, 0) * amount as i32;
        let tallest = field.stack_height() + outlook.incoming;
        let danger = tallest.saturating_sub(outlook.well_height / 2);
        let mut value = weigh(Feature::Danger, danger * danger)
            + weigh(Feature::BackToBack, outlook.back_to_back.into())
            + weigh(Feature::HeldT, outlook.holds_t.into());

        // A slot that is ready is judged as if it had been used, so its overhang is not a hole.
        let mut field = *field;
        if let Some((lines, after)) = t_slot(&field).filter(|_| outlook.has_spins) {
            value += self.of(Feature::Slot, lines.min(2));
            if lines >= 2 {
                field = after;
            }
        }

        let columns = field.used();
        let mut heights = [0; MAX_WIDTH];
        let (mut well, mut holes, mut cover, mut changes, mut left) = (0, 0, 0, 0, u64::MAX);
        let stack = (1 << field.stack_height()) - 1;
        for (x, &column) in columns.iter().enumerate() {
            heights[x] = column_height(column);
            let gaps = !column & ((1 << heights[x]) - 1);
            if gaps != 0 {
                holes += gaps.count_ones();
                cover += (heights[x] - column_height(gaps)).min(6);
            }
            changes += ((column ^ left) & stack).count_ones();
            left = column;
            well = if heights[x] < heights[well] { x } else { well };
        }
        changes += (!left & stack).count_ones();

        let (mut bumps, mut squared_bumps, mut before, mut beside_well) = (0, 0, None, u64::MAX);
        for x in (0..columns.len()).filter(|&x| x != well) {
            let bump = before.replace(heights[x]).map_or(0, |before| heights[x].abs_diff(before));
            bumps += bump;
            squared_bumps += bump * bump;
            beside_well &= columns[x];
        }
        value
            + weigh(Feature::Height, field.stack_height())
            + weigh(Feature::Bumps, bumps)
            + weigh(Feature::SquaredBumps, squared_bumps)
            + weigh(Feature::Holes, holes)
            + weigh(Feature::Cover, cover)
            + weigh(Feature::RowChanges, changes)
            + weigh(Feature::ReadyRows, (beside_well >> heights[well]).trailing_ones().min(8))
            + weigh(Feature::WellAtWall, (well == 0 || well == columns.len() - 1).into())
    }
}

/// What matters about a position, apart from its blocks.
#[derive(Clone, Copy, Default)]
pub(crate) struct Outlook {
    pub well_height: u32,
    pub incoming: u32,
    pub has_spins: bool,
    pub back_to_back: bool,
    pub holds_t: bool,
}

/// A slot for a T pointing down, under one overhang: the rows that it clears, and what is left.
fn t_slot(field: &Field) -> Option<(u32, Field)> {
    (1..field.width - 1).find_map(|x| {
        let y = [(x - 1, x + 1), (x + 1, x - 1)].into_iter().find_map(|(open, covered)| {
            let y = column_height(field.columns[open]);
            let is_slot = y > 0
                && field.columns[x] >> (y - 1) == 0
                && field.columns[covered] >> (y - 1) & 0b111 == 0b101;
            is_slot.then_some(y)
        })?;
        let mut after = *field;
        Some((after.place([(x - 1, y), (x, y - 1), (x, y), (x + 1, y)]), after))
    })
}
