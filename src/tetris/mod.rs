//! [`Tetris`]: the first seat of a match, with its picture, its events and a bot to ask.

mod audience;
mod bots;
mod countdown;
mod history;
mod people;
mod picture;
mod study;

use crate::bot::Search;
use crate::catalog::{Custom, Options};
use crate::engine::{Action, Cell, Event, Game, Handling, Outcome, Stats, sooner};
use crate::error::Result;
use crate::replay::{Entry, Session, Target};
use crate::state::State;
use crate::versus::{FromSeat, Match, Seat};
use audience::Audience;
use countdown::Countdown;

/// One game. The same options and the same calls always give the same game.
///
/// It can be driven by [`step`](Self::step) alone, with [`Action::Fall`] as its gravity. With
/// [`advance`](Self::advance) it also has speeds, held keys and lock delay.
///
/// ```
/// use fourfall::{Action, Status, Tetris};
///
/// let mut tetris = Tetris::default();
/// tetris.step(Action::PressLeft);
/// tetris.advance(500);
/// assert_eq!(tetris.landing().unwrap()[0].0, 0);
///
/// tetris.advance(600_000);
/// assert_eq!(tetris.state().status, Status::Lost);
/// ```
#[derive(Clone, Debug)]
pub struct Tetris {
    seats: Match,
    audience: Audience,
    countdown: Option<Countdown>,
    pondering: Option<Box<Search>>,
    /// The recording that is being chased.
    rival: Option<Box<Session>>,
}

impl Tetris {
    /// A game with its first piece already in play.
    ///
    /// # Errors
    /// If an option is out of range, or the board or the queue has a stray letter.
    ///
    /// ```
    /// use fourfall::{Mode, Options, RuleSet, Tetris};
    ///
    /// let options = Options { rules: RuleSet::Classic, mode: Mode::Marathon, ..Options::default() };
    /// assert!(Tetris::new(Options { level: Some(18), ..options.clone() }).is_ok());
    ///
    /// let error = Tetris::new(Options { level: Some(20), ..options }).unwrap_err();
    /// assert_eq!(error.message, "level must be a whole number from 0 to 19, not 20.");
    /// ```
    pub fn new(options: Options) -> Result<Self> {
        let mut audience = Audience::default();
        let seats = Match::alone(Session::new(options, &mut audience)?);
        Ok(Self { audience, ..seats.into() })
    }

    /// Applies one action now. No time passes, and a refused move changes nothing.
    pub fn step(&mut self, action: Action) {
        self.press(Seat::First, action);
    }

    /// Lets time pass: gravity, key repeat, lock delay and goals. How it is split never matters.
    pub fn advance(&mut self, ms: u64) {
        let ms = self.count(ms);
        self.audience.view.advance(self.seats.first().game(), ms);
        self.seats.run(ms, &mut self.audience.of_match());
        self.move_rival(true);
    }

    /// The points so far.
    pub fn score(&self) -> u64 {
        self.game().tally().score
    }

    /// All that the player can see.
    pub fn state(&self) -> State {
        let opponent = self.opponent().map(|well| Box::new(State::of(well)));
        State { opponent, ..State::of(self.session()) }
    }

    /// Figures for a results screen.
    pub fn stats(&self) -> Stats {
        self.game().stats()
    }

    /// The cells where the piece in play would land.
    pub fn landing(&self) -> Option<[Cell; 4]> {
        self.game().landing().map(|piece| piece.cells())
    }

    /// Whether the rule set has this move at all.
    pub fn allows(&self, action: Action) -> bool {
        self.game().rules().allows(action)
    }

    /// The value in force of every rule that can be overridden.
    pub fn rules(&self) -> Custom {
        (*self.game().rules()).into()
    }

    /// Whether wasted presses are counted, which they are under SRS in a well 10 wide.
    pub fn judges_finesse(&self) -> bool {
        self.game().rules().judges_finesse()
    }

    /// What happened since the last call, in order: the latest 256 events at most.
    pub fn take_events(&mut self) -> Vec<Event> {
        self.audience.take(Seat::First)
    }

    /// How long until there is something new to show; `None` if only input can change it.
    pub fn ms_until_change(&self) -> Option<u64> {
        if let Some(countdown) = &self.countdown {
            return Some(countdown.ms_until_beat());
        }
        let picture = self.audience.view.ms_until_change_in(self.session().mode(), self.game());
        let rival = self.rival.as_deref().filter(|_| self.game().outcome().is_none());
        sooner(
            sooner(picture, self.seats.ms_until_change()),
            rival.and_then(Session::ms_until_played),
        )
    }

    /// Queues garbage, which rises after the next lock that clears nothing.
    ///
    /// # Errors
    /// If it is more than 1,000 rows.
    pub fn receive_garbage(&mut self, rows: u32) -> Result<()> {
        self.apply(&Entry::Garbage(rows))
    }

    /// Credits the held side with `ms` of holding from before the clock started.
    pub fn charge(&mut self, ms: u64) {
        // Any time will do, so this cannot be refused.
        let _ = self.apply(&Entry::Charge(ms));
    }

    /// Replaces the handling, in the middle of a game.
    ///
    /// # Errors
    /// If a value is out of range.
    pub fn set_handling(&mut self, handling: Handling) -> Result<()> {
        self.set_handling_of(Seat::First, handling)
    }

    pub(crate) fn session(&self) -> &Session {
        self.seats.first()
    }

    /// Of a match, it is the whole that has to be won.
    pub(crate) fn is_won(&self) -> bool {
        match self.seats.well(Seat::Second) {
            Some(_) => self.seats.winner() == Some(Seat::First),
            None => self.game().outcome() == Some(Outcome::Won),
        }
    }

    fn opponent(&self) -> Option<&Session> {
        self.seats.well(Seat::Second).or(self.rival.as_deref())
    }

    /// Brings a chased recording to this game's time.
    fn move_rival(&mut self, is_seen: bool) {
        let (now, hear) = (Target::Time(self.game().time_ms()), &mut self.audience.of_match());
        match &mut self.rival {
            Some(rival) if is_seen => rival.seek(now, &mut FromSeat(Seat::Second, hear)),
            Some(rival) => rival.seek(now, &mut ()),
            None => {}
        }
    }

    fn game(&self) -> &Game {
        self.session().game()
    }

    fn press(&mut self, seat: Seat, action: Action) {
        match &mut self.countdown {
            Some(countdown) => countdown.keep(seat, action),
            None => self.seats.press(seat, action, &mut self.audience.of_match()),
        }
    }

    fn set_handling_of(&mut self, seat: Seat, handling: Handling) -> Result<()> {
        Entry::for_handling(handling).iter().try_for_each(|entry| self.apply_to(seat, entry))
    }

    fn apply(&mut self, entry: &Entry) -> Result<()> {
        self.apply_to(Seat::First, entry)
    }

    fn apply_to(&mut self, seat: Seat, entry: &Entry) -> Result<()> {
        self.seats.apply(seat, entry, &mut self.audience.of_match())
    }
}

/// A modern, endless game on seed 0.
impl Default for Tetris {
    fn default() -> Self {
        Self::new(Options::default()).expect("the default options are in range")
    }
}

/// The match as its first seat plays it.
impl From<Match> for Tetris {
    fn from(seats: Match) -> Self {
        Self { seats, audience: Audience::default(), countdown: None, pondering: None, rival: None }
    }
}
