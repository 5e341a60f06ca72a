//! Sets of queues, in solution-finder's notation: `*p7`, `T,*p4`, `[SZO]p2,*!`, `[^T]p3`.
//!
//! A new line or a `;` begins another set, and `#` a comment. `#Q=[O](I)TJ` is a fumen quiz's queue.

use std::str::FromStr;

use strum::VariantArray;

use super::board_text::{letters, plain, tidy};
use super::limits::Limit;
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

/// Why a text is no pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PatternFault {
    NoPieces,
    Stray(char),
    OpenBracket,
    /// It draws more pieces, or fewer, than the 1 to `most` that its set can give.
    Count {
        most: usize,
    },
}

impl FromStr for Pattern {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        LENGTH.check(text.len().try_into().unwrap_or(u32::MAX))?;
        Self::read(text).map_err(|fault| {
            let start: String = text.chars().take(60).collect();
            let cause = match fault {
                PatternFault::NoPieces => "names no piece".into(),
                PatternFault::Stray(letter) => format!("has a stray \"{letter}\""),
                PatternFault::OpenBracket => "leaves a [ open".into(),
                PatternFault::Count { most } => format!("can only draw 1 to {most} from its set"),
            };
            let found = format!("\"{start}\", which {cause}");
            Error::option("pattern", "like T,*p4 or [SZO]p2,*!", &found)
        })
    }
}

/// A queue as it was typed, in plain letters. A pattern deals one of its queues by `seed`, and
/// what is neither keeps its stray letter for the error that will name it.
pub fn tidy_queue(typed: &str, seed: u32) -> String {
    typed.parse::<Pattern>().map_or_else(|_| tidy(typed), |pattern| pattern.deal(seed))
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

type Read<T> = std::result::Result<T, PatternFault>;

fn read_line(mut rest: &[char]) -> Read<Line> {
    let mut draws = Vec::new();
    while !rest.is_empty() {
        let draw;
        (draw, rest) = read_draw(rest)?;
        draws.push(draw);
    }
    Ok(Line(draws))
}

fn read_draw(text: &[char]) -> Read<(Draw, &[char])> {
    let kinds_in = |letters: &[char]| -> Read<Vec<_>> {
        letters.iter().map(|&it| Kind::from_letter(it).ok_or(PatternFault::Stray(it))).collect()
    };
    let (named, is_inverse, rest) = match text {
        ['*', rest @ ..] => (Vec::new(), true, rest),
        ['[', rest @ ..] => {
            let end = rest.iter().position(|&it| it == ']').ok_or(PatternFault::OpenBracket)?;
            let inverse = rest[..end].strip_prefix(&['^']);
            (kinds_in(inverse.unwrap_or(&rest[..end]))?, inverse.is_some(), &rest[end + 1..])
        }
        _ => (kinds_in(&text[..1])?, false, &text[1..]),
    };
    let from: Vec<_> =
        Kind::VARIANTS.iter().copied().filter(|it| named.contains(it) != is_inverse).collect();
    let (count, rest) = match rest {
        ['!', rest @ ..] => (from.len(), rest),
        ['P', '0'..='9', '0'..='9', ..] => return Err(PatternFault::Count { most: from.len() }),
        ['P', digit @ '0'..='9', rest @ ..] => (*digit as usize - '0' as usize, rest),
        _ => (1, rest),
    };
    match from.len() {
        0 => Err(PatternFault::NoPieces),
        most if count == 0 || count > most => Err(PatternFault::Count { most }),
        _ => Ok((Draw { from, count }, rest)),
    }
}

impl Pattern {
    /// Commas, spaces and capitals make no difference.
    pub fn read(text: &str) -> Read<Self> {
        let plain: String = text.chars().map(plain).collect();
        let sets = plain.lines().flat_map(sets_in).filter(|set| !set.is_empty());
        let lines = sets.map(|set| read_line(&Vec::from_iter(set.chars())));
        let lines = lines.collect::<Read<Vec<_>>>()?;
        if lines.is_empty() { Err(PatternFault::NoPieces) } else { Ok(Self(lines)) }
    }

    pub fn is_too_long(text: &str) -> bool {
        text.len() > LENGTH.max as usize
    }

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
