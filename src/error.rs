//! Bad input, described for the person who has to correct it.

use std::fmt;

use serde::Serialize;

use crate::words::Refusal;

const DETAIL: &str = "{detail}";
const LONGEST_DETAIL: usize = 160;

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
    /// Another game's file has a version or a rule that is not known here.
    ImportUnsupported,
    /// A round of another game's file does not come to the file's own totals.
    ImportDiffers,
    /// A replay is no fair result of the challenge that it was handed in for.
    UnfairResult,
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

    /// A refusal with what it names, cut short if that is long, in the place of its `{detail}`.
    pub(crate) fn naming(code: Code, cause: Refusal, detail: &str) -> Self {
        let detail = &detail[..detail.floor_char_boundary(LONGEST_DETAIL)];
        Self { code, message: Refusal::ENGLISH[cause as usize].replace(DETAIL, detail) }
    }

    /// Where the catalogue has this message, and its detail. Those that only a programmer can cause
    /// have no key.
    pub(crate) fn key(&self) -> Option<(&'static str, &str)> {
        Refusal::KEYS.iter().zip(Refusal::ENGLISH).find_map(|(&key, english)| {
            let (before, after) = english.split_once(DETAIL).unwrap_or((english, ""));
            Some((key, self.message.strip_prefix(before)?.strip_suffix(after)?))
        })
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
