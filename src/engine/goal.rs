//! What a game is played for, and the judge of it. A player's locks and a search's go through the
//! same judge.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::board::{Columns, holes_in, without_rows};
use super::piece::Kind;
use super::scoring::Clear;
use super::spin::Spin;

/// In an unbroken run of perfect clears, each may take this many pieces.
const PIECES_FOR_PERFECT: u32 = 10;

/// Whether a game goes on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// It has not ended.
    #[default]
    Playing,
    /// The goal was reached, or every opponent topped out.
    Won,
    /// The stack topped out, or the goal was missed.
    Lost,
}

/// What has to be done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, IntoStaticStr, VariantArray)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Aim {
    /// Clear some lines, in any way.
    Lines,
    /// Clear four lines with one piece.
    Fourfall,
    /// Clear a line with a mini T-spin.
    TSpinMini,
    /// Clear one line with a full T-spin.
    TSpinSingle,
    /// Clear two lines with a full T-spin.
    TSpinDouble,
    /// Clear three lines with a full T-spin.
    TSpinTriple,
    /// Follow a four-line clear or a spin with another.
    BackToBack,
    /// Leave the well empty.
    PerfectClear,
    /// Clear some rows of garbage, or with no number every row that has a grey block.
    Dig,
    /// Place all the pieces, and leave no empty cell under a block.
    NoHoles,
    /// Fill exactly some cells, of which full rows clear. A block outside them misses it.
    Shape,
    /// Reach a combo, of which the second clear in a row counts 1.
    Combo,
    /// Clear a line with a spin of any piece.
    Spin,
    /// Break a charged chain, under league rules.
    Surge,
    /// Last until the time is up.
    Time,
    /// Clear a line with a T-spin of any kind.
    TSpin,
    /// Clear the lowest row, in which a pearl lies.
    Pearl,
    /// Be the last well standing. The match decides it, and no lock does.
    Duel,
}

impl Aim {
    /// It is one deed, which a goal may ask for several times.
    pub(crate) fn is_deed(self) -> bool {
        use Aim::*;
        self.is_spin() || matches!(self, Fourfall | BackToBack | PerfectClear | Surge)
    }

    pub(crate) fn is_spin(self) -> bool {
        use Aim::*;
        matches!(self, Spin | TSpin | TSpinMini | TSpinSingle | TSpinDouble | TSpinTriple)
    }
}

/// An aim, and the pieces and the time that it may take.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Goal {
    /// What has to be done.
    pub aim: Aim,
    /// How many lines for [`Aim::Lines`], or rows of garbage for [`Aim::Dig`].
    pub lines: u32,
    /// How often a deed such as [`Aim::Fourfall`] is asked for, or the length of an [`Aim::Combo`].
    /// An unbroken goal with no end has 0.
    pub count: u32,
    /// It is missed by any other clear, by the end of its combo, or by ten pieces with no perfect clear.
    pub is_unbroken: bool,
    /// The rows to build, for [`Aim::Shape`]. Their colours are only advice.
    pub shape: Vec<String>,
    /// The most pieces that may be placed, or 0 for any number.
    pub pieces: u32,
    /// When the time is up, or 0 for never.
    pub time_ms: u32,
    #[serde(skip)]
    pub(crate) cells: Columns,
}

/// What has been done toward a goal since it was set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub lines: u32,
    pub pieces: u32,
    /// Of a combo, the longest so far.
    pub deeds: u32,
    pieces_at_deed: u32,
    pub status: Status,
    /// The full rows of a shape that have been built and have cleared, as one bit a row of the shape.
    pub built_rows: u64,
}

impl Goal {
    /// An aim with no limit.
    pub(crate) fn of(aim: Aim) -> Self {
        Self {
            aim,
            lines: 0,
            count: 1,
            is_unbroken: false,
            shape: Vec::new(),
            pieces: 0,
            time_ms: 0,
            cells: Columns::default(),
        }
    }

    /// So many lines, rows of garbage, deeds or milliseconds.
    pub(crate) fn sized(aim: Aim, size: u32) -> Self {
        match aim {
            Aim::Time => Self { time_ms: size, ..Self::of(aim) },
            Aim::Lines | Aim::Dig => Self { lines: size, ..Self::of(aim) },
            _ => Self { count: size, ..Self::of(aim) },
        }
    }

    /// The rows of garbage that it brings into the well.
    pub(crate) fn rows_to_dig(&self) -> u32 {
        if self.aim == Aim::Dig { self.lines } else { 0 }
    }

    pub(crate) fn deadline_ms(&self) -> Option<u64> {
        (self.time_ms > 0).then_some(self.time_ms.into())
    }
}

impl Progress {
    /// Judges a lock by its clear and the stack that it left. A goal that is decided stays so.
    pub fn count_lock(
        &mut self,
        goal: &Goal,
        (kind, clear): (Kind, &Clear),
        cleared_rows: u64,
        stack: &Columns,
        is_dug: bool,
    ) {
        if self.status != Status::Playing {
            return;
        }
        self.lines += clear.lines;
        self.pieces += 1;
        let shape = (goal.aim == Aim::Shape).then(|| self.shape_after(goal, cleared_rows));
        let is_last_piece = self.pieces == goal.pieces;
        let is_spin_of = |lines| clear.spin == Spin::Full && clear.lines == lines;
        let is_met = match goal.aim {
            Aim::Lines => self.lines >= goal.lines,
            Aim::Fourfall => clear.lines >= 4,
            Aim::TSpinMini => kind == Kind::T && clear.spin == Spin::Mini && clear.lines > 0,
            Aim::TSpinSingle => is_spin_of(1),
            Aim::TSpinDouble => is_spin_of(2),
            Aim::TSpinTriple => is_spin_of(3),
            Aim::BackToBack => clear.back_to_back,
            Aim::PerfectClear => clear.perfect,
            Aim::Dig => is_dug,
            Aim::NoHoles => is_last_piece && holes_in(stack) == 0,
            Aim::Shape => Some(*stack) == shape,
            Aim::TSpin => kind == Kind::T && clear.spin != Spin::None && clear.lines > 0,
            Aim::Spin => clear.spin != Spin::None && clear.lines > 0,
            Aim::Surge => clear.surge > 0,
            Aim::Combo => clear.combo > self.deeds,
            Aim::Pearl => cleared_rows & 1 == 1,
            Aim::Time | Aim::Duel => false,
        };
        if is_met {
            self.deeds += 1;
            self.pieces_at_deed = self.pieces;
        }
        let is_broken = goal.is_unbroken && !is_met && self.is_broken_by(clear, goal.aim);
        if is_met && self.deeds == goal.count {
            self.status = Status::Won;
        } else if is_last_piece || is_broken || shape.is_some_and(|shape| strays(stack, &shape)) {
            self.status = Status::Lost;
        }
    }

    /// For a lock that has not added to the run.
    fn is_broken_by(&self, clear: &Clear, aim: Aim) -> bool {
        match aim {
            Aim::Combo => clear.lines == 0 && self.lines > 0,
            Aim::PerfectClear => self.pieces - self.pieces_at_deed >= PIECES_FOR_PERFECT,
            _ => clear.lines > 0,
        }
    }

    /// What is left of the shape once these rows of the well have cleared too.
    fn shape_after(&mut self, goal: &Goal, cleared_rows: u64) -> Columns {
        let is_full =
            |y: usize| goal.shape.iter().rev().nth(y).is_some_and(|row| !row.contains('.'));
        let built = self.built_rows;
        let left = (0..goal.shape.len()).filter(|y| built >> y & 1 == 0);
        for (in_well, in_shape) in left.enumerate() {
            self.built_rows |=
                u64::from(cleared_rows >> in_well & 1 == 1 && is_full(in_shape)) << in_shape;
        }
        goal.cells.map(|column| without_rows(column, self.built_rows))
    }

    /// The time is up, which meets a goal of lasting and misses any other.
    pub fn run_out(&mut self, goal: &Goal) {
        if self.status == Status::Playing {
            self.status = if goal.aim == Aim::Time { Status::Won } else { Status::Lost };
        }
    }
}

fn strays(stack: &Columns, shape: &Columns) -> bool {
    stack.iter().zip(shape).any(|(column, wanted)| column & !wanted != 0)
}
