//! The methods of [`Tetris`] that ask the bot, or give it a seat.

use super::Tetris;
use crate::bot::{Hint, Placement, Search, Spot, Suggestion, Weights, placements, suggest};
use crate::catalog::limits::{MS_PER_PIECE, interval_of};
use crate::engine::{Action, Spin};
use crate::error::Result;
use crate::study::steps;
use crate::tbp::{Dealing, Move};
use crate::versus::{Feed, Seat};

const PONDER_NODES: u32 = 1500;

impl Tetris {
    /// Every place where the piece in play can come to rest, with the actions that lock it there.
    ///
    /// ```
    /// use fourfall::{Options, Tetris};
    ///
    /// let tetris = Tetris::new(Options { queue: "O".into(), ..Options::default() })?;
    /// assert_eq!(tetris.placements().len(), 9);
    /// # Ok::<(), fourfall::Error>(())
    /// ```
    pub fn placements(&self) -> Vec<Placement> {
        placements(self.game())
    }

    /// The bot's choice, as actions that end with the piece locked. Empty between pieces.
    ///
    /// ```
    /// let mut tetris = fourfall::Tetris::default();
    /// while tetris.state().lines == 0 {
    ///     tetris.suggest().into_iter().for_each(|action| tetris.step(action));
    /// }
    /// ```
    pub fn suggest(&self) -> Vec<Action> {
        suggest(self.game(), Search::NODES, Weights::for_rules(self.game().rules()))
    }

    /// Does a slice of the work of [`suggest`](Self::suggest), and returns `None` until it is done.
    pub fn ponder(&mut self) -> Option<Suggestion> {
        let game = self.seats.first().game();
        self.pondering.take_if(|search| !search.is_for(game));
        let search =
            self.pondering.get_or_insert_with(|| Box::new(Search::usual(game, Search::NODES)));
        search.think(PONDER_NODES).then(|| search.suggestion()).flatten()
    }

    /// As [`ponder`](Self::ponder), but with the fewest presses that a person needs, and
    /// only to a place that their [tap rate](Self::set_tap_rate) can reach while the piece falls.
    pub fn hint(&mut self) -> Option<Hint> {
        self.ponder().map(|suggestion| {
            Hint::following(suggestion, self.game()).in_time(self.game(), self.hands.micros_per_tap)
        })
    }

    /// From now on, the bot plays this game as time advances.
    ///
    /// # Errors
    /// If `skill` is not from 1 to 5.
    pub fn autoplay(&mut self, skill: u32) -> Result<()> {
        self.seats.feed(Seat::First, Feed::bot_with(skill, self.hands)?);
        Ok(())
    }

    /// Sets the pace of this game's bots, apart from their skill, and of those that it seats later.
    ///
    /// # Errors
    /// If it is not from 0.3 to 6.
    ///
    /// ```
    /// let mut tetris = fourfall::Tetris::default();
    /// tetris.autoplay(5)?;
    /// tetris.set_bot_pace(2.0)?;
    /// tetris.advance(10_100);
    /// assert_eq!(tetris.state().pieces, 20);
    /// # Ok::<(), fourfall::Error>(())
    /// ```
    pub fn set_bot_pace(&mut self, pieces_per_second: f64) -> Result<()> {
        let micros = interval_of("piecesPerSecond", pieces_per_second, (0.3, 6.0))?;
        let ms = MS_PER_PIECE.nearest((micros + 500) / 1000);
        self.hands.ms_per_piece = Some(ms);
        self.seats.pace_bots(ms);
        Ok(())
    }

    /// Says how many times a second a person taps. Where pieces fall fast, hints, the review and
    /// [`autoplay`](Self::autoplay) then keep to the places that such taps reach. Hints assume 8.
    ///
    /// # Errors
    /// If it is not from 1 to 60.
    pub fn set_tap_rate(&mut self, hertz: f64) -> Result<()> {
        self.hands.micros_per_tap = Some(interval_of("hertz", hertz, (1.0, 60.0))?);
        if let Some(hands) = self.seats.hands(Seat::First) {
            hands.micros_per_tap = self.hands.micros_per_tap;
        }
        Ok(())
    }

    /// Plays another bot's move in a seat's well, with a hold if it needs one. False if it is illegal.
    ///
    /// Games differ on what counts as a spin, so a place that cannot have the one asked for is played
    /// with the best that it can have.
    pub fn play_move(&mut self, seat: Seat, played: Move) -> bool {
        let route = |spin| {
            let moves = [(played.location.kind, Spot { spin, ..played.spot()? })];
            steps(self.seats.well(seat)?.game(), &moves)?.pop()
        };
        let found = [played.spin, Spin::Full, Spin::Mini, Spin::None].into_iter().find_map(route);
        found
            .map(|step| step.actions.into_iter().for_each(|action| self.step_seat(seat, action)))
            .is_some()
    }

    /// What the bot protocol tells of a seat's randomizer, if there is such a seat.
    pub fn dealing(&self, seat: Seat) -> Option<Dealing> {
        self.seats.well(seat).map(|well| Dealing::of(well.game()))
    }
}
