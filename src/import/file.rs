//! The parts of a TETR.IO file that matter here, under that game's own names.

use rustc_hash::FxHashMap;
use serde::Deserialize;
use serde_json::error::Category;
use serde_json::value::RawValue;

use super::damaged;
use crate::error::{Code, Error, Result};
use crate::words::Refusal;

const FILE_VERSION: &str = "1";

/// An object whose values have not been read yet.
pub type Fields<'a> = FxHashMap<String, &'a RawValue>;

/// One player's part in one round.
#[derive(Deserialize)]
pub struct Entrant<'a> {
    pub id: String,
    pub username: String,
    #[serde(borrow)]
    pub replay: Recording<'a>,
}

#[derive(Deserialize)]
pub struct Recording<'a> {
    #[serde(borrow)]
    pub options: Fields<'a>,
    pub events: Vec<Event<'a>>,
    pub results: Results,
}

#[derive(Deserialize)]
pub struct Results {
    pub stats: Totals,
    pub gameoverreason: Option<String>,
}

#[derive(Deserialize)]
pub struct Totals {
    pub piecesplaced: u32,
    pub lines: u32,
    pub garbage: GarbageTotals,
}

#[derive(Deserialize)]
pub struct GarbageTotals {
    pub attack: u32,
}

#[derive(Deserialize)]
pub struct Event<'a> {
    pub frame: u32,
    pub r#type: &'a str,
    /// Its shape depends on the type.
    #[serde(borrow)]
    pub data: &'a RawValue,
}

#[derive(Deserialize)]
pub struct KeyEvent<'a> {
    pub key: &'a str,
    /// From 0 up to 1.
    pub subframe: f64,
    /// The key was down before the round began.
    #[serde(default)]
    pub hoisted: bool,
}

/// Rows from another player.
#[derive(Deserialize)]
pub struct Volley {
    /// The sender.
    pub gameid: u32,
    /// Its number among the sender's attacks.
    pub iid: u32,
    /// The last of our attacks that the sender had heard of.
    pub ackiid: u32,
    pub amt: u32,
}

impl Recording<'_> {
    pub fn last_frame(&self) -> u32 {
        self.events.iter().map(|event| event.frame).max().unwrap_or(0)
    }
}

pub fn parse<'a, T: Deserialize<'a>>(value: &'a RawValue) -> Result<T> {
    serde_json::from_str(value.get()).map_err(|_| damaged())
}

pub fn field<'a, T: Deserialize<'a>>(fields: &Fields<'a>, name: &str) -> Result<T> {
    parse(fields.get(name).ok_or_else(damaged)?)
}

/// The file's rounds. A game that was played alone is one round of one player.
pub fn read(text: &str) -> Result<Vec<Vec<Entrant<'_>>>> {
    let foreign = || Error::refusal(Code::NotAReplay, Refusal::ImportForeign);
    let file: Fields = serde_json::from_str(text).map_err(|error| match error.classify() {
        Category::Eof if !text.trim().is_empty() => Error::refusal(Code::ReplayCut, Refusal::Cut),
        _ => foreign(),
    })?;
    let (Some(version), Some(replay)) = (file.get("version"), file.get("replay")) else {
        let is_old = file.contains_key("endcontext") && file.contains_key("data");
        return Err(if is_old { unknown_version(old_version(text)) } else { foreign() });
    };
    if version.get() != FILE_VERSION {
        return Err(unknown_version(version.get()));
    }
    if let Some(rounds) = parse::<Fields>(replay)?.get("rounds") {
        return parse(rounds);
    }
    let users: Vec<Fields> = field(&file, "users").unwrap_or_default();
    let username = users.first().and_then(|user| field(user, "username").ok()).unwrap_or_default();
    Ok(vec![vec![Entrant { id: String::new(), username, replay: parse(replay)? }]])
}

pub fn unknown_version(version: &str) -> Error {
    Error::naming(Code::ImportUnsupported, Refusal::ImportVersion, version)
}

/// An old file has its version only deep among its events, in one of several places.
fn old_version(text: &str) -> &str {
    let after = text.split_once("\"version\":").map_or("", |(_, after)| after.trim_start());
    after.split(|letter: char| !letter.is_ascii_digit()).next().unwrap_or_default()
}
