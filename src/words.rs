//! The words that players see, by key. `build.rs` reads them from the English catalogue.
//!
//! A [`Word`] is for the canvas, and a [`Refusal`] says why a replay cannot be opened.

use std::fmt::{self, Display, Formatter, Write};

include!(concat!(env!("OUT_DIR"), "/words.rs"));

/// A translation, in the order of [`Word::KEYS`]. Whatever it lacks is said in English.
#[derive(Clone, Debug, Default)]
pub struct Language(pub Vec<Option<String>>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Count(u64),
    Tenths(u64),
    Hundredths(u64),
    Seconds(u64),
    /// Milliseconds, shown as 1:02.48.
    Clock(u64),
    /// The name of the player at this place.
    Name(usize),
    /// The same in every language, as a grade is.
    Sign(&'static str),
}

/// Something to say, not yet in any language. It is a plain value, so a frame allocates nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase {
    /// With none, the first figure stands alone.
    word: Option<Word>,
    /// These take the places of `{0}` and `{1}`.
    figures: Option<[Figure; 2]>,
}

impl Word {
    pub fn with(self, figure: Figure) -> Phrase {
        self.with_both(figure, figure)
    }

    pub fn with_both(self, first: Figure, second: Figure) -> Phrase {
        Phrase { word: Some(self), figures: Some([first, second]) }
    }
}

impl From<Word> for Phrase {
    fn from(word: Word) -> Self {
        Self { word: Some(word), figures: None }
    }
}

impl From<Figure> for Phrase {
    fn from(figure: Figure) -> Self {
        Self { word: None, figures: Some([figure; 2]) }
    }
}

impl Display for Phrase {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        Language::default().write(self, &[], out)
    }
}

impl Language {
    pub fn write(&self, phrase: &Phrase, names: &[String], out: &mut dyn Write) -> fmt::Result {
        let mut rest = phrase.word.map_or("{0}", |word| self.text(word)).chars();
        loop {
            if let [b'{', place @ (b'0' | b'1'), b'}', ..] = rest.as_str().as_bytes()
                && let Some(figures) = phrase.figures
            {
                self.write_figure(figures[usize::from(place - b'0')], names, out)?;
                rest.nth(2);
            } else if let Some(letter) = rest.next() {
                out.write_char(letter)?;
            } else {
                return Ok(());
            }
        }
    }

    fn text(&self, word: Word) -> &str {
        let translated = self.0.get(word as usize).and_then(Option::as_deref);
        translated.unwrap_or(Word::ENGLISH[word as usize])
    }

    fn write_figure(&self, figure: Figure, names: &[String], out: &mut dyn Write) -> fmt::Result {
        match figure {
            Figure::Count(count @ ..1000) => write!(out, "{count}"),
            Figure::Count(count) => {
                self.write_figure(Figure::Count(count / 1000), names, out)?;
                write!(out, "{}{:03}", self.text(Word::ThousandsMark), count % 1000)
            }
            Figure::Tenths(tenths) => {
                write!(out, "{}{}{}", tenths / 10, self.text(Word::DecimalMark), tenths % 10)
            }
            Figure::Hundredths(hundredths) => {
                self.write_figure(Figure::Tenths(hundredths / 10), names, out)?;
                write!(out, "{}", hundredths % 10)
            }
            Figure::Clock(ms) => {
                write!(out, "{}:{}", ms / 60_000, ms / 10_000 % 6)?;
                self.write_figure(Figure::Hundredths(ms / 10 % 1000), names, out)
            }
            Figure::Name(place) => out.write_str(names.get(place).map_or("", String::as_str)),
            Figure::Sign(sign) => out.write_str(sign),
            Figure::Seconds(seconds) => write!(out, "{}:{:02}", seconds / 60, seconds % 60),
        }
    }
}
