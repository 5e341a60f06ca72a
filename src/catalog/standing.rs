//! Which table of records a game competes in, or why it competes in none.

use serde::Serialize;

use super::limits::ATTACK;
use super::{Custom, Mark, Mode, Objective, Player, PlayerKind, Ranking, RuleSet, Setup};
use crate::engine::{RotationSystem, Status};

/// Games that can fairly be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Table {
    /// Their rule set.
    pub rules: RuleSet,
    /// Their mode.
    pub mode: Mode,
    /// The size of the goal or the skill of the bot, where the mode has a choice.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<u32>,
    /// A daily's date, such as 20261225.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub day: Option<u32>,
    /// Under classic rules, the level that they began at, in a mode that speeds up.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start_level: Option<u32>,
    /// The fingerprint of a named setup, whose games are compared only with each other.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub setup_id: Option<u32>,
}

/// What keeps a game out of the records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Unranked {
    /// The mode keeps no records, or none of a game with these seats.
    Mode,
    /// A rule was changed, garbage was fed, or a seat had a handicap.
    Rules,
    /// A bot was given a pace, so that it was not the bot of its skill.
    Pace,
    /// The seed was chosen, so the pieces may have been known.
    Seed,
    /// It began from a given board, queue or hold.
    Position,
    /// The level was raised in a mode that has one speed, or under master's rules.
    Level,
    /// The goal is not one that the menu offers.
    Goal,
    /// A time, or a number of pieces, counts only if the game was won.
    Unfinished,
    /// It has nothing of what it is ranked by.
    Scoreless,
}

/// Where a game stands among the records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    /// It competes in this table.
    Table(Table),
    /// It competes in none.
    Unranked(Unranked),
}

impl Setup {
    /// Where a game on this setup and `seed` will compete, if it is played well enough.
    pub(crate) fn prospect(&self, seed: u32) -> Standing {
        let mode = self.mode;
        let row = self.mode.row();
        let is_raised = self.level.is_some_and(|level| level != self.rules.levels().min);
        let is_set_up = !self.board.is_empty() || !self.queue.is_empty() || self.hold.is_some();
        let is_offered = match self.goal {
            None => true,
            Some(Objective::Size(size)) => mode.variants(self.rules).contains(&size),
            Some(Objective::Text(_)) => false,
        };
        let is_named = !self.name.is_empty();
        let is_nameless_drill = mode == Mode::Drill && !is_named;
        // Master's score and grade need the whole climb.
        let may_be_raised = row.speeds_up && self.rules != RuleSet::Master;
        let bars = [
            (
                Unranked::Mode,
                row.ranking.is_none() || !self.has_ranked_seats() || is_nameless_drill,
            ),
            (Unranked::Rules, !is_named && self.bends_rules()),
            (Unranked::Pace, self.seats.iter().any(|player| player.ms_per_piece.is_some())),
            (Unranked::Seed, self.seed.is_some()),
            (Unranked::Position, !is_named && is_set_up),
            (Unranked::Level, !is_named && is_raised && !may_be_raised),
            (Unranked::Goal, !is_named && !is_offered),
        ];
        let is_by_level = self.rules == RuleSet::Classic && row.speeds_up && !is_named;
        match bars.into_iter().find(|(_, applies)| *applies) {
            Some((reason, _)) => Standing::Unranked(reason),
            None => Standing::Table(Table {
                rules: self.rules,
                mode,
                goal: self.variant().or(mode.usual_variant()),
                day: row.daily_of.map(|_| seed),
                start_level: is_by_level.then(|| self.level.unwrap_or(0)),
                setup_id: is_named.then(|| self.fingerprint()),
            }),
        }
    }

    /// Where it competes if it stops at `mark`. A score counts even if the game is given up.
    pub(crate) fn standing(&self, seed: u32, mark: Mark) -> Standing {
        match (self.prospect(seed), self.ranking_in_force()) {
            (Standing::Table(_), Some(Ranking::Time | Ranking::Pieces))
                if mark.status != Status::Won =>
            {
                Standing::Unranked(Unranked::Unfinished)
            }
            (Standing::Table(_), Some(Ranking::Score | Ranking::Grade)) if mark.score == 0 => {
                Standing::Unranked(Unranked::Scoreless)
            }
            (Standing::Table(_), Some(Ranking::Count)) if mark.count == 0 => {
                Standing::Unranked(Unranked::Scoreless)
            }
            (standing, _) => standing,
        }
    }

    /// The skill of the bot or the size of the goal, if the setup chooses one.
    fn variant(&self) -> Option<u32> {
        match self.goal {
            Some(Objective::Size(size)) => Some(size),
            _ => self.seats.get(1).and_then(Player::bot_skill),
        }
    }

    /// A person alone, or in versus against one bot. Another person is no measure.
    fn has_ranked_seats(&self) -> bool {
        let kinds = self.seats.iter().map(|player| player.kind);
        let playing: Vec<_> = kinds.filter(|&kind| kind != PlayerKind::Ghost).collect();
        match playing[..] {
            [] | [PlayerKind::Person] => !self.mode.row().has_opponent(),
            [PlayerKind::Person, PlayerKind::Bot] => self.mode.row().has_opponent(),
            _ => false,
        }
    }

    fn bends_rules(&self) -> bool {
        // SRS+ only evens out the I's kicks, so players choose it as they choose their handling.
        let fair = (self.rules == RuleSet::Modern).then_some(RotationSystem::SrsPlus);
        let is_bent = |rotation: Option<_>| rotation.is_some() && rotation != fair;
        let is_handicapped =
            |it: &Player| it.attack != ATTACK.max || it.garbage.is_some() || is_bent(it.rotation);
        Custom { rotation: None, ..self.custom } != Custom::default()
            || is_bent(self.custom.rotation)
            || self.garbage.is_some()
            || self.fade.is_some()
            || self.seats.iter().any(is_handicapped)
    }
}
