//! Boards and queues as text. A board's rows run from the top down to the floor.
//!
//! Every board and queue that enters the game is read here, so all take what people really type.

use std::rc::Rc;

use super::limits::{Limit, QUEUE_LENGTH};
use crate::engine::{Board, Kind, Tile};
use crate::error::{Error, Result};

/// Capitals in ASCII. An input method for Chinese or Japanese types the wide forms of letters and signs.
pub fn plain(letter: char) -> char {
    let narrow = match letter {
        '！'..='～' => char::from_u32(letter as u32 - '！' as u32 + '!' as u32).unwrap_or(letter),
        '、' => ',',
        '。' => '.',
        _ => letter,
    };
    narrow.to_ascii_uppercase()
}

/// Text that is copied from a page or a chat can bring these: soft hyphens, joiners, marks of direction.
fn is_unseen(letter: char) -> bool {
    matches!(u32::from(letter), 0xad | 0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x2069 | 0xfeff)
}

/// Pieces or a row of cells, without what people put between them, and with `.` for fumen's `_`.
pub fn tidy(typed: &str) -> String {
    let is_filler = |letter: char| letter.is_whitespace() || letter == ',' || is_unseen(letter);
    let letters = typed.chars().map(plain).filter(|&letter| !is_filler(letter));
    letters.map(|letter| if letter == '_' { '.' } else { letter }).collect()
}

/// The rows of a text as they were typed, with `/` or white space between them.
pub fn rows_in(typed: &str) -> impl Iterator<Item = &str> {
    typed.split(|it: char| it.is_whitespace() || plain(it) == '/')
}

/// A row may hold several. Other tools write a grey block as `G` or `#`.
pub fn tidy_rows(rows: &[String]) -> Vec<String> {
    let rows = rows.iter().flat_map(|row| rows_in(row)).map(tidy);
    rows.filter(|row| !row.is_empty()).map(|row| row.replace(['G', '#'], "X")).collect()
}

pub fn parse_board(rows: &[String], width: u32, height: u32) -> Result<Board> {
    let mut board = Board::new(width, height);
    let rows = tidy_rows(rows);
    Limit::new("The number of rows in board", 0, board.ceiling() as u32).check(rows.len() as u32)?;
    for (index, row) in rows.iter().enumerate() {
        let name = format!("Row {} of board", index + 1);
        let length = row.chars().count();
        if length != width as usize {
            return Err(Error::option(&name, &format!("{width} cells wide"), &length.to_string()));
        }
        let y = (rows.len() - 1 - index) as i32;
        for (x, letter) in (0..).zip(row.chars()) {
            match (letter, Kind::from_letter(letter)) {
                ('.', _) => {}
                ('X', _) => board.fill((x, y), Tile::Grey),
                (_, Some(kind)) => board.fill((x, y), Tile::Piece(kind)),
                (_, None) => return Err(stray(&name, "made of . X I J L O S T Z", letter)),
            }
        }
    }
    Ok(board)
}

pub fn board_rows(board: &Board) -> Vec<String> {
    let letter = |cell| match board.tile(cell) {
        None => '.',
        Some(Tile::Grey) => 'X',
        Some(Tile::Piece(kind)) => kind.letter(),
    };
    let row = |y| (0..board.width()).map(|x| letter((x, y))).collect();
    (0..board.stack_height()).rev().map(row).collect()
}

pub fn parse_queue(typed: &str) -> Result<Rc<[Kind]>> {
    let letters = tidy(typed);
    QUEUE_LENGTH.check(letters.chars().count() as u32)?;
    let kind = |letter| {
        Kind::from_letter(letter).ok_or_else(|| stray("queue", "made of I J L O S T Z", letter))
    };
    letters.chars().map(kind).collect()
}

pub fn letters(kinds: &[Kind]) -> String {
    kinds.iter().map(|kind| kind.letter()).collect()
}

fn stray(name: &str, allowed: &str, letter: char) -> Error {
    Error::option(name, allowed, &format!("\"{letter}\""))
}
