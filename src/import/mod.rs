//! Turns a TETR.IO replay file into a replay of ours.
//!
//! Such a file holds key events, and not placements. So `well` plays them frame by frame under that
//! game's rules, with `keys`, `garbage`, `attack` and `chance`, and writes down what came of each.
//! `file` is the file's shape, and `options` reads its rules. `transcript` makes a tape of the result.

mod attack;
mod chance;
mod file;
mod garbage;
mod keys;
mod options;
mod transcript;
mod well;

use serde::Serialize;

use crate::catalog::Player;
use crate::catalog::limits::{NAME_BYTES, ROUND};
use crate::engine::{Handling, Status};
use crate::error::{Code, Error, Result};
use crate::replay::{Session, damaged};
use crate::versus::{MOST_SEATS, Match};
use crate::words::Refusal;
use file::Entrant;
use options::Options;

const MOST_BYTES: usize = 50_000_000;
/// Twenty hours, over all the players and rounds of a file.
const MOST_FRAMES: u64 = 20 * 60 * 60 * 60;

/// What a file comes to.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Imported {
    /// The whole match, as a replay of ours.
    pub replay: String,
    /// Each seat's handling, as near as whole milliseconds come to it.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Handling[]"))]
    pub handlings: Vec<Handling>,
}

/// The text of a TETR.IO replay file, as a replay of ours. The seats are in the order of its first round.
///
/// # Errors
/// If it is no such file, is over 50 MB, or has a version or a rule that is not known here. Also
/// if a round does not end with the file's own pieces, lines and attack.
pub fn import_replay(text: &str) -> Result<String> {
    import(text).map(|imported| imported.replay)
}

pub(crate) fn import(text: &str) -> Result<Imported> {
    if text.len() > MOST_BYTES {
        return Err(Error::refusal(Code::ReplayTooLong, Refusal::ImportTooLarge));
    }
    let rounds = file::read(text.trim_start_matches('\u{feff}'))?;
    let frames: u64 = rounds.iter().flatten().map(|it| u64::from(it.replay.last_frame())).sum();
    if frames > MOST_FRAMES || rounds.len() > ROUND.max as usize {
        return Err(too_long());
    }
    let entrants = rounds.first().filter(|first| !first.is_empty()).ok_or_else(damaged)?;
    let wells = rounds.iter().zip(1..).map(|(round, number)| {
        in_seats(round, entrants)?.into_iter().map(|it| transcribe(it, number)).collect()
    });
    let wells: Vec<Vec<Session>> = wells.collect::<Result<_>>()?;
    let wins = |seat: usize| {
        wells.iter().filter(|round| round[seat].game().status() == Status::Won).count() as u32
    };
    let first_to = (0..entrants.len()).map(wins).fold(1, u32::max);
    let players = entrants.iter().map(player).collect();
    let handling = |it: &Entrant| Ok(Options::read(&it.replay.options)?.handling.as_ours());
    Ok(Imported {
        replay: Match::of_wells(players, first_to, wells).map_err(|_| too_long())?.replay(),
        handlings: entrants.iter().map(handling).collect::<Result<_>>()?,
    })
}

/// A round's players in the order of `first`, since a file lists each round's winner first.
fn in_seats<'a>(round: &'a [Entrant], first: &[Entrant]) -> Result<Vec<&'a Entrant<'a>>> {
    if round.len() > MOST_SEATS {
        return Err(Error::refusal(Code::ImportUnsupported, Refusal::ImportCrowded));
    }
    let same = |player: &Entrant| round.iter().find(|it| it.id == player.id);
    let seated = first.iter().map(same).collect::<Option<Vec<_>>>();
    seated
        .filter(|seated| seated.len() == round.len())
        .ok_or_else(|| Error::refusal(Code::ImportUnsupported, Refusal::ImportCrowded))
}

/// One player's round, if our own engine ends it with the file's totals.
fn transcribe(entrant: &Entrant, round: u32) -> Result<Session> {
    let options = Options::read(&entrant.replay.options)?;
    let session = well::play(&entrant.replay, &options)?.into_session(&options)?;
    let ours = session.game().tally();
    let theirs = &entrant.replay.results.stats;
    let totals = [
        ("pieces", ours.pieces, theirs.piecesplaced),
        ("lines", ours.lines, theirs.lines),
        ("attack", ours.attack, theirs.garbage.attack),
    ];
    match totals.into_iter().find(|(_, ours, theirs)| ours != theirs) {
        None => Ok(session),
        Some((total, ours, theirs)) => {
            let detail = format!("{round} ({}, {total}: {ours} ≠ {theirs})", player(entrant).name);
            Err(Error::naming(Code::ImportDiffers, Refusal::ImportDiffers, &detail))
        }
    }
}

fn player(Entrant { username, .. }: &Entrant) -> Player {
    let name = username[..username.floor_char_boundary(NAME_BYTES.max as usize)].into();
    Player { name, ..Player::default() }
}

fn too_long() -> Error {
    Error::refusal(Code::ReplayTooLong, Refusal::ImportTooLong)
}
