//! What a form makes of a board or a queue as it was typed, so that no form needs a reader of its own.

use serde::Serialize;

use crate::catalog::board_text::{letters, parse_board, rows_in, tidy, tidy_rows};
use crate::catalog::limits::{HEIGHT, QUEUE_LENGTH};
use crate::catalog::{Pattern, PatternFault};

/// A text as the engine reads it, or why it cannot.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "is", rename_all = "kebab-case")]
pub enum TypedQueue {
    /// One queue, in plain letters. It may be empty.
    Queue {
        text: String,
    },
    /// Several queues. The text is as it was typed.
    Pattern {
        text: String,
        queues: u32,
    },
    StrayLetter {
        found: String,
    },
    OpenBracket,
    /// It draws more pieces from a set than the set has.
    BadCount {
        most: usize,
    },
    NoPieces,
    TooLong,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "is", rename_all = "kebab-case")]
pub enum TypedBoard {
    Board { rows: Vec<String> },
    BadRow { found: String },
}

pub fn read_queue(typed: &str) -> TypedQueue {
    if Pattern::is_too_long(typed) {
        return TypedQueue::TooLong;
    }
    match Pattern::read(typed) {
        _ if tidy(typed).is_empty() => TypedQueue::Queue { text: String::new() },
        Ok(pattern) if pattern.length() > QUEUE_LENGTH.max as usize => TypedQueue::TooLong,
        Ok(pattern) if pattern.size() == 1 => {
            TypedQueue::Queue { text: letters(&pattern.queue(0)) }
        }
        Ok(pattern) => TypedQueue::Pattern { text: typed.trim().into(), queues: pattern.size() },
        Err(PatternFault::Stray(letter)) => TypedQueue::StrayLetter { found: letter.into() },
        Err(PatternFault::OpenBracket) => TypedQueue::OpenBracket,
        Err(PatternFault::Count { most }) => TypedQueue::BadCount { most },
        Err(PatternFault::NoPieces) => TypedQueue::NoPieces,
    }
}

/// The rows of a board ten wide.
pub fn read_board(typed: &str) -> TypedBoard {
    match rows_in(typed).find(|&row| parse_board(&[row.into()], 10, HEIGHT.min).is_err()) {
        Some(row) => TypedBoard::BadRow { found: row.chars().take(40).collect() },
        None => TypedBoard::Board { rows: tidy_rows(&[typed.into()]) },
    }
}
