//! Recordings that run beside the match on its clock. They trade nothing, and are not in its replay.

use super::trade::{FromSeat, Hear};
use super::{Match, Seat};
use crate::catalog::limits::SEATS;
use crate::catalog::{Player, PlayerKind, Ranking};
use crate::engine::Game;
use crate::error::Result;
use crate::replay::{Session, Target};

#[derive(Clone, Debug)]
pub(super) struct Ghost {
    pub player: Player,
    pub well: Session,
    /// The game at the end of the recording, which is what there is to beat.
    pub finish: Game,
}

impl Ghost {
    pub fn new(player: Player) -> Result<Self> {
        let well = Session::from_text(player.replay.as_deref().unwrap_or_default())?;
        Ok(Self { player, finish: well.game().clone(), well })
    }
}

impl Match {
    /// Makes this replay the only ghost.
    pub(crate) fn chase(&mut self, replay: &str) -> Result<()> {
        let kind = PlayerKind::Ghost;
        let replay = Some(replay.into());
        let ghost = Ghost::new(Player { kind, replay, ..Player::default() })?;
        self.ghosts.clear();
        self.add_ghost(ghost)
    }

    /// How far the first seat is ahead of the first ghost: in rows where the quicker wins, and
    /// otherwise in points.
    pub(crate) fn lead(&self) -> Option<i64> {
        let ranking = self.setup.ranking_in_force().unwrap_or(Ranking::Score);
        let ghost = self.ghosts.first()?;
        Some(ranking.progress(self.first().game()) - ranking.progress(ghost.well.game()))
    }

    pub(super) fn add_ghost(&mut self, ghost: Ghost) -> Result<()> {
        SEATS.check(self.seats().count() as u32 + 1)?;
        self.ghosts.push(ghost);
        self.move_ghosts(&mut |_, _| ());
        Ok(())
    }

    /// Brings each to the first well's time.
    pub(super) fn move_ghosts(&mut self, hear: Hear) {
        let now = self.first().game().time_ms();
        let seats = &Seat::ALL[self.wells().len()..];
        for (ghost, &seat) in self.ghosts.iter_mut().zip(seats) {
            ghost.well.seek(Target::Time(now), &mut FromSeat(seat, hear));
        }
    }
}
