//! The one value that comes out of a game: its totals, its rounds, its winner and its rank.

use std::cmp::Reverse;

use serde::Serialize;

use super::score::sole_best;
use super::{Cause, Match, Round, Seat};
use crate::catalog::{Mark, Mode, Player, Ranking, RuleSet, Setup, Standing};
use crate::engine::{Game, Grade, Status};
use crate::order::sort_few;

/// A game or a match so far, summed up. A winner is a place in `seats`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Summary {
    /// The rule set that it began from.
    pub rules: RuleSet,
    /// The mode that was asked for, or practice once the game has been taken over.
    pub mode: Mode,
    /// The setup's name, which is empty if it has none.
    pub name: String,
    /// What its games are compared by. A mode that keeps no records goes by the score.
    pub ranking: Ranking,
    /// What dealt the first round's pieces.
    pub seed: u32,
    /// How it has gone for the first seat. Of a match, it is the whole that has to be won.
    pub status: Status,
    /// The first seat's level now.
    pub level: u32,
    /// The first seat's locks and edits in this round.
    pub turns: u32,
    /// Whether wasted presses were counted.
    pub judges_finesse: bool,
    /// The rounds that win it.
    pub first_to: u32,
    /// Each player, ghosts too, and how they have done.
    pub seats: Vec<SeatSummary>,
    /// Each round up to the one that is being played or watched.
    pub rounds: Vec<RoundSummary>,
    /// The seat that has won the match, or the race against ghosts. A game played alone has none.
    pub winner: Option<usize>,
    /// The table of records that it is played for, however it goes.
    pub prospect: Standing,
    /// The table that it enters if it stops now.
    pub standing: Standing,
}

/// How one seat has done.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct SeatSummary {
    /// Who sits there. A ghost's replay is left out.
    #[cfg_attr(
        target_arch = "wasm32",
        tsify(type = "Player & { kind: PlayerKind; name: string }")
    )]
    pub player: Player,
    /// How it has gone for this seat.
    pub status: Status,
    /// Its figures over all the rounds. A ghost's are those of its whole recording.
    pub totals: Totals,
    /// The rounds that it has won.
    pub wins: u32,
    /// The greater for the better game in this mode. Two wins against the clock differ by their
    /// milliseconds, and two scores by their points.
    pub merit: u64,
    /// How it left the match early, if it did.
    pub forfeit: Option<Cause>,
    /// Its side's rank in a match, from 1: by the rounds won, and then by the wells outlasted.
    pub place: u32,
}

/// A seat's figures over some rounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Totals {
    /// The points.
    pub score: u64,
    /// The lines cleared.
    pub lines: u32,
    /// The pieces locked.
    pub pieces: u32,
    /// The time played.
    pub time_ms: u64,
    /// The rows of attack earned, before any were cancelled.
    pub attack: u32,
    /// The pieces that took more presses than they needed.
    pub finesse_faults: u32,
    /// The clears of four lines.
    pub fourfalls: u32,
    /// The spins that cleared lines.
    pub spins: u32,
    /// The highest that a combo reached.
    pub best_combo: u32,
    /// The level that it reached in the last round.
    pub level: u32,
    /// How much of the goal was done: its deeds, its longest combo, or else the lines.
    pub count: u32,
    /// The grade of the last round, under master's scoring.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub grade: Option<Grade>,
}

/// How one round has gone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct RoundSummary {
    /// Nothing more can happen in it.
    pub is_over: bool,
    /// None while it goes on, and if the last wells topped out together.
    pub winner: Option<usize>,
    /// The places of the seats, from the one that did best.
    pub order: Vec<usize>,
    /// How long it lasted, which is until only one side was left.
    pub time_ms: u64,
}

impl Match {
    /// The match so far, summed up.
    pub fn summary(&self) -> Summary {
        let first = self.first();
        let mode = if first.mode() == Mode::Practice { Mode::Practice } else { self.setup.mode };
        // To deal anew is to choose a seed.
        let seed = self.setup.seed.or(first.is_reseeded().then(|| self.seed()));
        let setup = Setup { mode, seed, ..self.setup() };
        let ranking = setup.ranking_in_force().unwrap_or(Ranking::Score);
        let seats = self.seat_summaries(ranking);
        let is_race_run = self.wells().len() == 1 && seats.len() > 1 && self.is_over();
        let winner = match is_race_run {
            true => sole_best(seats.iter().map(|seat| seat.merit)),
            false => self.winner().map(|seat| seat as usize),
        };
        Summary {
            rules: setup.rules,
            mode,
            name: setup.name.clone(),
            ranking,
            seed: self.seed(),
            status: seats[0].status,
            level: first.game().level(),
            turns: first.turn(),
            judges_finesse: first.game().rules().judges_finesse(),
            first_to: self.first_to(),
            rounds: (0..=self.current).map(|round| self.round_summary(round)).collect(),
            winner,
            prospect: setup.prospect(self.seed()),
            standing: setup.standing(self.seed(), seats[0].mark()),
            seats,
        }
    }

    fn seat_summaries(&self, ranking: Ranking) -> Vec<SeatSummary> {
        let rounds = &self.rounds[..=self.current];
        let summarise = |(seat, (player, _)): (Seat, (&Player, _))| {
            let ghost = (seat as usize).checked_sub(self.wells().len()).map(|it| &self.ghosts[it]);
            let wells = rounds.iter().filter_map(|round| round.wells.get(seat as usize));
            let games = wells.map(|well| well.game()).chain(ghost.map(|ghost| &ghost.finish));
            let mut summary = SeatSummary {
                player: Player { replay: None, ..player.clone() },
                status: ghost.map_or_else(|| self.status_of(seat), |ghost| ghost.finish.status()),
                totals: games.fold(Totals::default(), Totals::with),
                wins: self.wins_of(seat),
                merit: 0,
                forfeit: self.cause_of(seat),
                place: self.place_of(seat),
            };
            summary.merit = ranking.merit(summary.mark());
            summary
        };
        Seat::each(self.seats()).map(summarise).collect()
    }

    fn round_summary(&self, place: usize) -> RoundSummary {
        let round = &self.rounds[place];
        let merits: Vec<_> = round.merits().collect();
        let mut order: Vec<usize> = (0..merits.len()).collect();
        sort_few(&mut order, |&seat| Reverse(merits[seat]));
        let side_of = |place: usize| self.side_of(Seat::ALL[place]);
        let rival = order.iter().find(|&&seat| side_of(seat) != side_of(order[0]));
        let last_two = order.first().into_iter().chain(rival);
        let last_two = last_two.map(|&seat| round.wells[seat].game().time_ms());
        RoundSummary {
            is_over: place < self.current || self.is_round_over(),
            winner: self.winner_of(place),
            time_ms: last_two.min().unwrap_or(0),
            order,
        }
    }

    pub(crate) fn place_of(&self, seat: Seat) -> u32 {
        let seats = || Seat::ALL[..self.wells().len()].iter().copied();
        let outlasted = |seat: Seat, round: &Round| {
            let own = round.merits().nth(seat as usize);
            round.merits().filter(|&merit| Some(merit) < own).count()
        };
        let rounds = || self.rounds[..=self.current].iter();
        let record = |seat| {
            let outlasted: usize = rounds().map(|round| outlasted(seat, round)).sum();
            (self.has_won(seat), self.cause_of(seat).is_none(), self.wins_of(seat), outlasted)
        };
        let side = |seat| seats().filter(move |&it| self.side_of(it) == self.side_of(seat));
        let best = |seat| side(seat).map(record).max();
        let own = best(seat);
        1 + seats().filter(|&it| side(it).next() == Some(it) && best(it) > own).count() as u32
    }

    pub(crate) fn has_won(&self, seat: Seat) -> bool {
        let is_on_side = |winner| self.side_of(winner) == self.side_of(seat);
        self.winner()
            .is_some_and(|it| it == seat || is_on_side(it) && self.cause_of(seat).is_none())
    }

    fn status_of(&self, seat: Seat) -> Status {
        match self.wells() {
            _ if !self.is_over() => Status::Playing,
            [alone] if alone.game().status() == Status::Won => Status::Won,
            _ if self.has_won(seat) => Status::Won,
            _ => Status::Lost,
        }
    }
}

impl SeatSummary {
    pub(crate) fn mark(&self) -> Mark {
        let Totals { score, lines, time_ms, pieces, level, count, grade, .. } = self.totals;
        let status = self.status;
        let ranking = None;
        Mark { status, score, lines, time_ms, pieces, level, count, grade, ranking }
    }
}

impl Totals {
    fn with(self, game: &Game) -> Self {
        let tally = game.tally();
        Self {
            score: self.score + tally.score,
            lines: self.lines + tally.lines,
            pieces: self.pieces + tally.pieces,
            time_ms: (self.time_ms + game.time_ms()).min(Game::MAX_TIME_MS),
            attack: self.attack + tally.attack,
            finesse_faults: self.finesse_faults + tally.finesse_faults,
            fourfalls: self.fourfalls + tally.stats.clears[3],
            spins: self.spins + tally.stats.spins,
            best_combo: self.best_combo.max(tally.stats.best_combo),
            level: game.level(),
            count: self.count + game.count(),
            grade: game.grade(),
        }
    }
}
