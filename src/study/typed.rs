//! What a form makes of a board or a queue as it was typed, so that no form needs a reader of its own.

use serde::Serialize;

use super::Pattern;
use crate::catalog::board_text::{letters, parse_board, parse_queue, tidy, tidy_rows};
use crate::catalog::limits::{HEIGHT, QUEUE_LENGTH};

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
    BadPattern,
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
    let plain = tidy(typed);
    match typed.parse::<Pattern>() {
        _ if plain.is_empty() => TypedQueue::Queue { text: plain },
        Ok(pattern) if pattern.length() > QUEUE_LENGTH.max as usize => TypedQueue::TooLong,
        Ok(pattern) if pattern.size() == 1 => {
            TypedQueue::Queue { text: letters(&pattern.queue(0)) }
        }
        Ok(pattern) => TypedQueue::Pattern { text: typed.trim().into(), queues: pattern.size() },
        Err(_) if plain.contains(['*', '[', '#', ';']) => TypedQueue::BadPattern,
        Err(_) => match plain.chars().find(|letter| parse_queue(&letter.to_string()).is_err()) {
            Some(letter) => TypedQueue::StrayLetter { found: letter.into() },
            None => TypedQueue::TooLong,
        },
    }
}

/// The rows of a board ten wide.
pub fn read_board(typed: &str) -> TypedBoard {
    let rows = tidy_rows(&[typed.into()]);
    match rows.chunks(1).find(|row| parse_board(row, 10, HEIGHT.min).is_err()) {
        Some(row) => TypedBoard::BadRow { found: row[0].chars().take(40).collect() },
        None => TypedBoard::Board { rows },
    }
}
