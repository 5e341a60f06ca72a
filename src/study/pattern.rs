//! Sets of queues, in solution-finder's notation: `*p7`, `T,*p4`, `[SZO]p2,*!`, `[^T]p3`.

use std::str::FromStr;

use strum::VariantArray;

use crate::catalog::board_text::letters;
use crate::catalog::limits::Limit;
use crate::engine::{Dice, Kind, Stream};
use crate::error::{Error, Result};

const LENGTH: Limit = Limit::new("The length of pattern", 1, 200);

/// For each piece of the queue, how it is drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern(Vec<Draw>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Draw {
    from: Vec<Kind>,
    count: usize,
}

impl FromStr for Pattern {
    type Err = Error;

    /// Commas, spaces and capitals make no difference.
    fn from_str(text: &str) -> Result<Self> {
        LENGTH.check(text.len().try_into().unwrap_or(u32::MAX))?;
        let mut tidy = text.as_bytes().to_ascii_uppercase();
        tidy.retain(|byte| !byte.is_ascii_whitespace() && *byte != b',');
        let (mut rest, mut draws) = (&tidy[..], Vec::new());
        while !rest.is_empty() || draws.is_empty() {
            let draw;
            (draw, rest) = read_draw(rest).ok_or_else(|| {
                Error::option("pattern", "like T,*p4 or [SZO]p2,*!", &format!("\"{text}\""))
            })?;
            draws.push(draw);
        }
        Ok(Self(draws))
    }
}

fn read_draw(text: &[u8]) -> Option<(Draw, &[u8])> {
    let kinds_in = |letters: &[u8]| -> Option<Vec<_>> {
        letters.iter().map(|&letter| Kind::from_letter(letter.into())).collect()
    };
    let (named, is_inverse, rest) = match text {
        [b'*', rest @ ..] => (Vec::new(), true, rest),
        [b'[', rest @ ..] => {
            let end = rest.iter().position(|&byte| byte == b']')?;
            let inverse = rest[..end].strip_prefix(b"^");
            (kinds_in(inverse.unwrap_or(&rest[..end]))?, inverse.is_some(), &rest[end + 1..])
        }
        _ => (kinds_in(text.get(..1)?)?, false, &text[1..]),
    };
    let from: Vec<_> =
        Kind::VARIANTS.iter().copied().filter(|it| named.contains(it) != is_inverse).collect();
    let (count, rest) = match rest {
        [b'!', rest @ ..] => (from.len(), rest),
        [b'P', digit @ b'1'..=b'7', rest @ ..] => (usize::from(digit - b'0'), rest),
        _ => (1, rest),
    };
    (1..=from.len()).contains(&count).then_some((Draw { from, count }, rest))
}

impl Pattern {
    /// How many queues it stands for. It stops at `u32::MAX`.
    pub fn size(&self) -> u32 {
        let choices = self.0.iter().flat_map(|it| (0..it.count).map(|drawn| it.from.len() - drawn));
        choices.fold(1, |size, choices| size.saturating_mul(choices as u32))
    }

    /// One of its queues, counted from 0.
    pub fn queue(&self, mut number: u32) -> Vec<Kind> {
        self.draw(|choices| {
            let choice = number as usize % choices;
            number /= choices as u32;
            choice
        })
    }

    /// One of its queues, by chance.
    pub fn deal(&self, seed: u32) -> String {
        let mut dice = Dice::new(seed, Stream::Puzzles);
        letters(&self.draw(|choices| dice.below(choices)))
    }

    fn draw(&self, mut choose: impl FnMut(usize) -> usize) -> Vec<Kind> {
        let mut queue = Vec::new();
        for Draw { from, count } in &self.0 {
            let mut left = from.clone();
            queue.extend((0..*count).map(|_| left.remove(choose(left.len()))));
        }
        queue
    }
}
