//! Sets of queues, in solution-finder's notation: `*p7`, `T,*p4`, `[SZO]p2,*!`, `[^T]p3`.
//!
//! A new line or a `;` begins another set, and `#` a comment. `#Q=[O](I)TJ` is a fumen quiz's queue.

use std::str::FromStr;

use strum::VariantArray;

use crate::catalog::board_text::{letters, plain, tidy};
use crate::catalog::limits::Limit;
use crate::engine::{Dice, Kind, Stream};
use crate::error::{Error, Result};

const LENGTH: Limit = Limit::new("The length of pattern", 1, 100_000);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern(Vec<Line>);

/// For each piece of the queue, how it is drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Line(Vec<Draw>);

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
        let plain: String = text.chars().map(plain).collect();
        let sets = plain.lines().flat_map(sets_in).filter(|set| !set.is_empty());
        let lines = sets.map(|set| read_line(set.as_bytes())).collect::<Option<Vec<_>>>();
        lines.filter(|lines| !lines.is_empty()).map(Self).ok_or_else(|| {
            let start: String = text.chars().take(60).collect();
            Error::option("pattern", "like T,*p4 or [SZO]p2,*!", &format!("\"{start}\""))
        })
    }
}

/// The sets on one line of text, without its comment.
fn sets_in(line: &str) -> Vec<String> {
    let line = tidy(line);
    match line.strip_prefix("#Q=") {
        // A quiz's own comment follows a semicolon.
        Some(quiz) => {
            quiz.split(';').take(1).map(|it| it.replace(['[', ']', '(', ')'], "")).collect()
        }
        None => line.split('#').take(1).flat_map(|it| it.split(';')).map(Into::into).collect(),
    }
}

fn read_line(mut rest: &[u8]) -> Option<Line> {
    let mut draws = Vec::new();
    while !rest.is_empty() {
        let draw;
        (draw, rest) = read_draw(rest)?;
        draws.push(draw);
    }
    Some(Line(draws))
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
        self.0.iter().fold(0, |size, line| size.saturating_add(line.size()))
    }

    /// The pieces in its longest queue.
    pub fn length(&self) -> usize {
        self.0.iter().map(|line| line.0.iter().map(|draw| draw.count).sum()).max().unwrap_or(0)
    }

    /// One of its queues, counted from 0.
    pub fn queue(&self, number: u32) -> Vec<Kind> {
        let (line, mut number) = self.line_of(number);
        line.draw(|choices| {
            let choice = number as usize % choices;
            number /= choices as u32;
            choice
        })
    }

    /// One of its queues, by chance.
    pub fn deal(&self, seed: u32) -> String {
        let mut dice = Dice::new(seed, Stream::Puzzles);
        let number = if self.0.len() > 1 { dice.below(self.size() as usize) as u32 } else { 0 };
        letters(&self.line_of(number).0.draw(|choices| dice.below(choices)))
    }

    /// The line that has this queue, and the queue's number in it.
    fn line_of(&self, mut number: u32) -> (&Line, u32) {
        for line in &self.0 {
            match number.checked_sub(line.size()) {
                Some(later) => number = later,
                None => return (line, number),
            }
        }
        (&self.0[0], 0)
    }
}

impl Line {
    fn size(&self) -> u32 {
        let choices = self.0.iter().flat_map(|it| (0..it.count).map(|drawn| it.from.len() - drawn));
        choices.fold(1, |size, choices| size.saturating_mul(choices as u32))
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
