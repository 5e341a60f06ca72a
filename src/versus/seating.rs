//! Fills the seats of a match, from a setup or one at a time.

use super::ghost::Ghost;
use super::link::Link;
use super::trade::{FromSeat, Hear};
use super::{Feed, Hands, MOST_SEATS, Match, Phase, Round, Seat};
use crate::catalog::{Options, Player, PlayerKind, Setup};
use crate::error::{Error, Result};
use crate::replay::Session;

impl Match {
    /// The match that a setup describes.
    ///
    /// # Errors
    /// If a value is out of range, or the seats are not ones that can play together.
    ///
    /// ```
    /// use fourfall::{Match, Mode, Player, Setup};
    ///
    /// let seats = vec![Player::bot(5), Player::default(), Player::default()];
    /// let mut contest = Match::from_setup(Setup { mode: Mode::Versus, seats, ..Setup::default() })?;
    /// contest.advance(600_000);
    /// assert_eq!(contest.summary().winner, Some(0));
    /// # Ok::<(), fourfall::Error>(())
    /// ```
    pub fn from_setup(setup: Setup) -> Result<Self> {
        let seed = setup.seed.unwrap_or(0);
        Self::dealt(setup, seed, &mut |_, _| ())
    }

    /// Two people, of whom the first to win `first_to` rounds wins the match.
    ///
    /// # Errors
    /// If an option is out of range, or `first_to` is not from 1 to 50.
    pub fn new(options: Options, first_to: u32) -> Result<Self> {
        let seats = vec![Player::default(); 2];
        let first_to = Some(first_to);
        Self::from_setup(Setup { seats, first_to, ..options.into() })
    }

    /// The match at the end of a replay, with the seats of the setup that it began from, so that
    /// it can go on. The setup also says whether its seed was chosen, which decides if it ranks.
    ///
    /// # Errors
    /// If the replay cannot be opened, or the seats are not ones that can play together.
    pub fn resume(replay: &str, setup: Setup) -> Result<Self> {
        setup.check_match()?;
        let mut resumed = Self::from_replay(replay)?;
        let own = &mut resumed.setup;
        own.seed = setup.seed.and(own.seed);
        own.first_to = setup.first_to.or(own.first_to);
        if setup.mode.played_as() == own.mode {
            own.mode = setup.mode;
        }
        for (seat, player) in Seat::each(setup.seats.clone()) {
            let well = resumed.well(seat).cloned().unwrap_or_else(|| resumed.first().twin());
            match player.kind {
                PlayerKind::Ghost => resumed.add_ghost(Ghost::new(player)?)?,
                // The other machine is gone, so its seat keeps its recording.
                PlayerKind::Remote => resumed.sit(seat, player, well, Feed::recording()),
                _ => resumed.sit(seat, player, well, Feed::at(seat as usize, &setup.seats)?),
            }
        }
        resumed.skip_reports();
        Ok(resumed)
    }

    /// The setup that it began from, with the seed that was dealt and the seats that it has now.
    pub fn setup(&self) -> Setup {
        let seats = self.seats().map(|(player, _)| player.clone()).collect();
        Setup { seed: Some(self.seed()), seats, ..self.setup.clone() }
    }

    /// From now on, `feed` moves this seat.
    pub fn feed(&mut self, seat: Seat, feed: Feed) {
        self.feeds[seat as usize] = feed;
    }

    /// Gives every bot this pace, the one that plays for the first seat too.
    pub(crate) fn pace_bots(&mut self, ms_per_piece: u32) {
        let bots = self.setup.seats.iter_mut().filter(|player| player.kind == PlayerKind::Bot);
        bots.for_each(|bot| bot.ms_per_piece = Some(ms_per_piece));
        self.feeds
            .iter_mut()
            .filter_map(Feed::hands)
            .for_each(|it| it.ms_per_piece = Some(ms_per_piece));
    }

    /// Those of the bot that moves this seat, if one does.
    pub(crate) fn hands(&mut self, seat: Seat) -> Option<&mut Hands> {
        self.feeds[seat as usize].hands()
    }

    /// Puts the recording of a game in a seat, from its start. It attacks as it did, and takes no
    /// garbage but what it took when it was played.
    ///
    /// # Errors
    /// If the replay cannot be opened.
    pub fn feed_recording(&mut self, seat: Seat, replay: &str) -> Result<()> {
        let mut well = Session::from_text(replay)?;
        well.rewind();
        self.sit(seat, self.player(seat), well, Feed::recording());
        Ok(())
    }

    /// `seed` is the setup's own, or one that was drawn because it has none.
    pub(crate) fn dealt(setup: Setup, seed: u32, hear: Hear) -> Result<Self> {
        let count = setup.seats.len();
        let link = match setup.seats.iter().position(|player| player.kind == PlayerKind::Remote) {
            None => Link::None,
            Some(1) if count == 2 => Link::Pair(Box::default()),
            Some(place) => {
                let given = format!("in seat {} of {count}", place + 1);
                return Err(Error::option("A remote player", "the second of two", &given));
            }
        };
        Ok(Self { link, ..Self::set_out(setup, seed, hear)? })
    }

    pub(super) fn set_out(setup: Setup, seed: u32, hear: Hear) -> Result<Self> {
        let mut setup = setup.with_own_rules();
        setup.check_match()?;
        if setup.seats.is_empty() {
            setup.seats = vec![Player::default()];
        }
        let ghosts = setup.seats.extract_if(.., |player| player.kind == PlayerKind::Ghost);
        let ghosts = ghosts.map(Ghost::new).collect::<Result<_>>()?;
        let well =
            |(seat, player)| Session::new(setup.for_well(player, seed), &mut FromSeat(seat, hear));
        let wells = Seat::each(&setup.seats).map(well).collect::<Result<Vec<_>>>()?;
        let mut dealt = Self { ghosts, ..Self::of(setup, vec![wells.into()]) };
        for place in 0..dealt.setup.seats.len() {
            dealt.feeds[place] = Feed::at(place, &dealt.setup.seats)?;
        }
        dealt.move_ghosts(&mut |_, _| ());
        dealt.report_phase();
        Ok(dealt)
    }

    pub(super) fn of(setup: Setup, rounds: Vec<Round>) -> Self {
        let current = rounds.len() - 1;
        let phase = Phase::Playing;
        Self {
            setup,
            rounds,
            current,
            feeds: Default::default(),
            ghosts: Vec::new(),
            link: Link::default(),
            forfeit: None,
            departures: [None; MOST_SEATS],
            countdown: None,
            phase,
            flow: Vec::new(),
        }
    }

    /// That of the first round.
    pub(crate) fn seed(&self) -> u32 {
        self.rounds[0].wells[0].game().seed()
    }

    pub(crate) fn player(&self, seat: Seat) -> Player {
        self.setup.seats.get(seat as usize).cloned().unwrap_or_default()
    }

    /// Whether a person at this device plays the seat now. In a replay, nobody does.
    pub(crate) fn is_played_here(&self, seat: Seat) -> bool {
        let is_person = |player: &Player| player.kind == PlayerKind::Person;
        self.well(seat).is_some()
            && is_person(&self.setup.seats[seat as usize])
            && self.feeds[seat as usize].0.is_live()
    }

    /// Gives a seat to a player, with a well of its own. A seat past the last becomes the next one.
    pub(crate) fn sit(&mut self, seat: Seat, player: Player, well: Session, feed: Feed) {
        let wells = &mut self.rounds[self.current].wells;
        let place = wells.len().min(seat as usize);
        put(wells, place, well);
        put(&mut self.setup.seats, place, player);
        self.feeds[place] = feed;
        self.ghosts.truncate(super::MOST_SEATS - self.wells().len());
        self.play_on(|_| ());
    }
}

pub(super) fn put<T>(list: &mut Vec<T>, place: usize, item: T) {
    match list.get_mut(place) {
        Some(slot) => *slot = item,
        None => list.push(item),
    }
}
