//! Reads a setting that is either a number or one of a few names.

use std::fmt;

use serde::de::{Deserializer, Error, Unexpected, Visitor};

pub enum NumberOrName {
    Number(u32),
    /// Its place among the names.
    Name(usize),
}

impl NumberOrName {
    pub fn read<'de, D: Deserializer<'de>>(input: D, names: &[&str]) -> Result<Self, D::Error> {
        input.deserialize_any(Names(names))
    }
}

struct Names<'a>(&'a [&'a str]);

impl Visitor<'_> for Names<'_> {
    type Value = NumberOrName;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "one of {}", self.0.join(", "))
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<NumberOrName, E> {
        let wrong = |_| E::invalid_value(Unexpected::Unsigned(number), &self);
        number.try_into().map(NumberOrName::Number).map_err(wrong)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<NumberOrName, E> {
        let place = self.0.iter().position(|name| *name == text);
        place.map(NumberOrName::Name).ok_or_else(|| E::invalid_value(Unexpected::Str(text), &self))
    }
}
