//! A player's name, which is one short line whatever was typed or sent.

use serde::{Deserialize, Serialize};

const MOST_LETTERS: usize = 16;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Name(pub String);

/// White space, control characters, and marks that could reverse the direction of nearby text.
fn is_unprinted(letter: char) -> bool {
    let turns_text = matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    letter.is_whitespace() || letter.is_control() || turns_text
}

impl From<String> for Name {
    fn from(text: String) -> Self {
        let words = Vec::from_iter(text.split(is_unprinted).filter(|word| !word.is_empty()));
        let line = String::from_iter(words.join(" ").chars().take(MOST_LETTERS));
        Self(line.trim_end().into())
    }
}

impl Name {
    pub fn numbered(&self, number: u32) -> Self {
        format!("{} {number}", String::from_iter(self.0.chars().take(MOST_LETTERS - 3))).into()
    }
}
