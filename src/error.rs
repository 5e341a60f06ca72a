//! Bad input, described for the person who has to correct it.

use serde::Serialize;

/// The part of an error that programs may rely on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Code {
    UnknownOption,
    InvalidOption,
    UnknownAction,
    InvalidTime,
    InvalidContext,
    NoRandomness,
    NotPractice,
    NotAReplay,
    ReplayCut,
    ReplayAltered,
    ReplayNewer,
    ReplayTooLong,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub code: Code,
    pub message: String,
}

impl Error {
    /// An error that says what `subject` must be, and what it was.
    pub fn expected(code: Code, subject: &str, allowed: &str, found: &str) -> Self {
        let message = format!("{subject} must be {allowed}, not {found}.");
        Self { code, message }
    }

    pub fn option(name: &str, allowed: &str, found: &str) -> Self {
        Self::expected(Code::InvalidOption, name, allowed, found)
    }
}

pub type Result<T> = std::result::Result<T, Error>;
