//! A challenge is one setup on one seed. A result counts only if its replay is a fair game of it.

use crate::catalog::{Mode, Setup};
use crate::engine::{Action, Status};
use crate::error::{Code, Error, Result};
use crate::replay::{Entry, Session};
use crate::versus::{Match, SeatSummary};
use crate::words::Refusal;

/// No hand drops this many pieces within this many milliseconds. The best sprinters keep up 8 a second.
const BURSTS: [(usize, u64); 2] = [(10, 400), (30, 2400)];

/// A game that is the same for all who play it, and the judge of their results.
///
/// ```
/// use fourfall::{Challenge, Mode, Setup, Status, Tetris};
///
/// let unplayed = Tetris::new(Setup { mode: Mode::Sprint, seed: Some(7), ..Setup::default() })?;
/// let challenge = Challenge::of_replay(&unplayed.replay())?;
/// let mut tetris = Tetris::new(challenge.setup())?;
/// tetris.autoplay(4)?;
/// tetris.advance(120_000);
/// assert_eq!(challenge.judge(&tetris.replay())?.status, Status::Won);
/// # Ok::<(), fourfall::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Challenge {
    unplayed: Session,
}

impl Challenge {
    /// The challenge that a game is of. The replay may be a challenge's code, or anybody's result.
    ///
    /// # Errors
    /// If the replay cannot be opened, or is a match, a stage, or of a mode that keeps no records.
    pub fn of_replay(text: &str) -> Result<Self> {
        let played = Match::from_replay(text)?;
        let game = played.first();
        let setup = game.setup().for_anyone();
        let is_ranked = setup.ranking_in_force().is_some() && game.mode() != Mode::Practice;
        let is_alone = played.wells().len() == 1 && !setup.mode.row().has_opponent();
        if !is_ranked || !is_alone || setup.stars.is_some() {
            return Err(Error::refusal(Code::InvalidOption, Refusal::NoChallenge));
        }
        Ok(Self { unplayed: game.twin_on(setup) })
    }

    /// The replay of its game before the first move. Every result of it gives the same code.
    pub fn code(&self) -> String {
        self.unplayed.text()
    }

    /// What to play. Each player adds their own handling.
    pub fn setup(&self) -> Setup {
        self.unplayed.setup().clone()
    }

    /// Plays a result again, and says how it did. A bot that keeps a human pace passes too.
    ///
    /// # Errors
    /// If the replay cannot be opened, is of another game, has not ended, or is past any hand.
    pub fn judge(&self, replay: &str) -> Result<SeatSummary> {
        let played = Match::from_replay(replay)?;
        let game = played.first();
        let is_same = played.wells().len() == 1
            && game.setup().for_anyone() == *self.unplayed.setup()
            && game.game().revision() >= self.unplayed.game().revision();
        let faults = [
            (!is_same, Refusal::OtherChallenge),
            (!game.entries().all(|(entry, _)| is_a_players(&entry)), Refusal::NotPlayed),
            (game.game().status() == Status::Playing, Refusal::Unfinished),
            (is_too_fast(game), Refusal::TooFast),
        ];
        match faults.into_iter().find(|(applies, _)| *applies) {
            Some((_, cause)) => Err(Error::refusal(Code::UnfairResult, cause)),
            None => Ok(played.summary().seats.swap_remove(0)),
        }
    }
}

/// Whether someone who plays alone can put this on a tape.
fn is_a_players(entry: &Entry) -> bool {
    use Entry::*;
    matches!(entry, Step(_) | Charge(_) | Handling(_) | KeepCharge(_) | HoldTurn(_) | Wait)
}

fn is_too_fast(game: &Session) -> bool {
    let drops = game.entries().filter(|(entry, _)| *entry == Entry::Step(Action::HardDrop));
    let times: Vec<_> = drops.map(|(_, time_ms)| time_ms).collect();
    BURSTS.iter().any(|&(count, ms)| times.windows(count).any(|run| run[count - 1] - run[0] < ms))
}
