//! [`Tetris`]: the first seat of a match, with its picture, its events and a bot to ask.

mod audience;
mod bots;
mod history;
mod pair;
mod picture;
mod programs;
mod seats;
mod study;

use crate::bot::Search;
use crate::catalog::{Custom, Setup};
use crate::engine::{Action, Cell, Event, Game, Handling, Stats, sooner};
use crate::error::Result;
use crate::replay::{Entry, Session};
use crate::state::State;
use crate::versus::{Hands, Match, Seat, Summary};
use audience::Audience;

/// One game. The same setup and the same calls always give the same game.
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
    pondering: Option<Box<Search>>,
    /// For the bots that it is yet to seat, and for its advice.
    hands: Hands,
}

impl Tetris {
    /// A game with its first piece already in play, from a [`Setup`] or from
    /// [`Options`](crate::Options).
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
    /// let error = Tetris::new(Options { level: Some(30), ..options }).unwrap_err();
    /// assert_eq!(error.message, "level must be a whole number from 0 to 29, not 30.");
    /// ```
    pub fn new(setup: impl Into<Setup>) -> Result<Self> {
        let setup: Setup = setup.into();
        let seed = setup.seed.unwrap_or(0);
        Self::dealt(setup, seed)
    }

    /// `seed` is the setup's own, or one that was drawn because it has none.
    pub(crate) fn dealt(setup: Setup, seed: u32) -> Result<Self> {
        let mut audience = Audience::default();
        let seats = Match::dealt(setup, seed, &mut audience.listen())?;
        Ok(Self { audience, ..seats.into() })
    }

    /// Applies one action now. No time passes, and a refused move changes nothing.
    pub fn step(&mut self, action: Action) {
        self.step_seat(Seat::First, action);
    }

    /// Says which turn's button is down, or that none is. Under master's rules each new piece enters
    /// with that turn, and other rules ignore it. It turns no piece that is in play.
    pub fn hold_turn(&mut self, seat: Seat, turn: Option<Action>) {
        // An action has no value that could be out of range.
        let _ = self.seats.apply(seat, &Entry::HoldTurn(turn), &mut self.audience.listen());
    }

    /// Lets time pass: gravity, key repeat, lock delay and goals. How it is split never matters.
    pub fn advance(&mut self, ms: u64) {
        let ms = self.seats.count(ms, &mut self.audience.listen());
        self.audience.view.advance(self.seats.first().game(), ms);
        self.seats.run(ms, &mut self.audience.listen());
    }

    /// The points so far.
    pub fn score(&self) -> u64 {
        self.game().tally().score
    }

    /// All that the player can see.
    pub fn state(&self) -> State {
        self.seats.state(Seat::First)
    }

    /// The setup that it began from, with the seed that was dealt and the seats that it has now.
    pub fn setup(&self) -> Setup {
        self.seats.setup()
    }

    /// The game or the match so far, summed up.
    pub fn summary(&self) -> Summary {
        self.seats.summary()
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
        self.seats.ms_until_beat().or_else(|| {
            let mode = self.shown_mode();
            let seats = self.seats.seats().count();
            let picture = self.audience.view.ms_until_change(mode, self.game(), seats);
            sooner(picture, self.seats.ms_until_change())
        })
    }

    /// Lets go of every button, and holds the clock for three beats of half a second. A side that
    /// is held meanwhile charges, and a turn or a hold applies when the count ends.
    ///
    /// ```
    /// use fourfall::{Action, Tetris};
    ///
    /// let mut tetris = Tetris::default();
    /// tetris.count_down();
    /// tetris.step(Action::Hold);
    /// tetris.advance(1000);
    /// assert_eq!((tetris.beat(), tetris.state().hold), (1, None));
    /// tetris.advance(600);
    /// assert!(tetris.state().hold.is_some() && tetris.state().time_ms == 100);
    /// ```
    pub fn count_down(&mut self) {
        self.seats.count_down(&mut self.audience.listen());
    }

    /// The number that a countdown shows, or 0 if there is none.
    pub fn beat(&self) -> u32 {
        self.seats.beat()
    }

    /// Lets go of every button without moving the piece, and ends any countdown. A pause does this.
    pub fn release_all(&mut self) {
        self.seats.release_all(&mut self.audience.listen());
    }

    /// Queues garbage, which rises after a lock that clears nothing, once the rules let it.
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
        self.set_seat_handling(Seat::First, handling)
    }

    /// Its match, and the way to tell its audience what is done to that.
    pub(crate) fn parts(&mut self) -> (&mut Match, impl FnMut(Seat, Event)) {
        (&mut self.seats, self.audience.listen())
    }

    pub(crate) fn session(&self) -> &Session {
        self.seats.first()
    }

    fn game(&self) -> &Game {
        self.session().game()
    }

    fn apply(&mut self, entry: &Entry) -> Result<()> {
        self.seats.apply(Seat::First, entry, &mut self.audience.listen())
    }
}

/// A modern, endless game on seed 0.
impl Default for Tetris {
    fn default() -> Self {
        Self::new(Setup::default()).expect("the default setup is in range")
    }
}

/// The match as its first seat plays it.
impl From<Match> for Tetris {
    fn from(seats: Match) -> Self {
        Self { seats, audience: Audience::default(), pondering: None, hands: Hands::default() }
    }
}
