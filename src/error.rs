//! Bad input, described for the person who has to correct it.

use std::fmt;

use serde::Serialize;

use crate::words::Refusal;

/// The part of an error that programs may rely on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Code {
    /// A key that does not exist.
    UnknownOption,
    /// A value of the wrong type or out of range.
    InvalidOption,
    /// A number that is no action's.
    UnknownAction,
    /// A negative, fractional or endless time.
    InvalidTime,
    /// Anything but a 2D canvas context.
    InvalidContext,
    /// No seed was given, and the platform has no random numbers.
    NoRandomness,
    /// Only a practice game can be edited or undone.
    NotPractice,
    /// The text holds no replay.
    NotAReplay,
    /// The end of the replay is missing.
    ReplayCut,
    /// The replay does not match its checksum, or cannot have been played.
    ReplayAltered,
    /// The replay is from a later version.
    ReplayNewer,
    /// The replay is past a limit.
    ReplayTooLong,
}

/// Input that was refused. Whatever it was given to is as it was before.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// The kind of fault.
    pub code: Code,
    /// In English: the cause, and what is allowed.
    pub message: String,
}

impl Error {
    /// An error that says what `subject` must be, and what it was.
    pub(crate) fn expected(code: Code, subject: &str, allowed: &str, found: &str) -> Self {
        let message = format!("{subject} must be {allowed}, not {found}.");
        Self { code, message }
    }

    pub(crate) fn option(name: &str, allowed: &str, found: &str) -> Self {
        Self::expected(Code::InvalidOption, name, allowed, found)
    }

    pub(crate) fn refusal(code: Code, cause: Refusal) -> Self {
        Self { code, message: Refusal::ENGLISH[cause as usize].into() }
    }

    /// Where the catalogue has this message. Those that only a programmer can cause have no key.
    pub(crate) fn key(&self) -> Option<&'static str> {
        let place = Refusal::ENGLISH.iter().position(|english| *english == self.message)?;
        Some(Refusal::KEYS[place])
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// A value, or the reason why the input for it was refused.
pub type Result<T> = std::result::Result<T, Error>;
