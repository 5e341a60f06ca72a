//! What a puzzle asks for, and its text: `t-spin-double`, `lines 3 in 4`, `shape XX......../XX........`.

use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};

use super::mover::Move;
use crate::bot::Field;
use crate::catalog::board_text::parse_board;
use crate::catalog::limits::Limit;
use crate::engine::Rules;
use crate::error::{Error, Result};

const LENGTH: Limit = Limit::new("The length of goal", 1, 1000);
const LINES: Limit = Limit::new("The number of lines in goal", 1, 100);
pub const MOST_PIECES: u32 = 100;

/// What has to be done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, IntoStaticStr, VariantArray)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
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
    /// Clear every row that has a grey block.
    Dig,
    /// Place all the pieces, and leave no empty cell under a block.
    NoHoles,
    /// Fill exactly some cells. A block outside them misses it.
    Shape,
}

/// An aim, and the pieces that it may take.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Goal {
    /// What has to be done.
    pub aim: Aim,
    /// How many lines, for [`Aim::Lines`].
    pub lines: u32,
    /// The rows to build, for [`Aim::Shape`]. Their colours are only advice.
    pub shape: Vec<String>,
    /// The most pieces that may be placed.
    pub pieces: u32,
    #[serde(skip)]
    pub(super) cells: Field,
}

impl Goal {
    /// `dealt` is the number of pieces that the puzzle has.
    pub(super) fn read(text: &str, dealt: u32, rules: &Rules) -> Result<Self> {
        LENGTH.check(text.len().try_into().unwrap_or(u32::MAX))?;
        let refusal = || {
            let names: Vec<&str> = Aim::VARIANTS.iter().map(Into::into).collect();
            let allowed = format!("one of {}, as in \"lines 2 in 3\"", names.join(", "));
            Error::option("goal", &allowed, &format!("\"{text}\""))
        };
        let number = |word: &str| word.parse::<u32>().map_err(|_| refusal());
        let words: Vec<_> = text.split_ascii_whitespace().collect();
        let (words, pieces) = match words[..] {
            [ref words @ .., "in", pieces] => (words, number(pieces)?),
            _ => (&words[..], dealt),
        };
        let (name, values) = words.split_first().ok_or_else(refusal)?;
        let aim = Aim::VARIANTS.iter().find(|&aim| name.eq_ignore_ascii_case(aim.into()));
        let (aim, lines, shape) = match (aim, values) {
            (Some(Aim::Lines), [lines]) => (Aim::Lines, LINES.check(number(lines)?)?, Vec::new()),
            (Some(Aim::Shape), [rows]) => {
                (Aim::Shape, 0, rows.split('/').map(Into::into).collect())
            }
            (Some(Aim::Lines | Aim::Shape) | None, _) | (_, [_, ..]) => return Err(refusal()),
            (Some(&aim), []) => (aim, 0, Vec::new()),
        };
        Limit::new("The number of pieces in goal", 1, dealt.min(MOST_PIECES)).check(pieces)?;
        let cells = Field::of(&parse_board(&shape, rules.width, rules.height)?);
        Ok(Self { aim, lines, shape, pieces, cells })
    }

    /// Whether the shape has this piece's colour where it lands.
    pub(super) fn is_as_drawn(&self, (kind, spot): Move) -> bool {
        let letter = |(x, y): (usize, u32)| self.shape.iter().rev().nth(y as usize)?.chars().nth(x);
        spot.cells.into_iter().all(|cell| letter(cell) == Some(kind.letter()))
    }
}
