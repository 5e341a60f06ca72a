//! Machines in one room, joined by a seeded queue with lag, cuts and pages that sleep.

use std::collections::{BTreeMap, VecDeque};

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::bot::{Weights, suggest};
use crate::room::{Arrival, Introduction, Outlook, Room, RoomTerms, Wish};
use crate::{Action, Seat, Status, Summary, Tetris};

pub const TICK_MS: u64 = 100;

pub struct Machine {
    pub room: Room,
    pub game: Option<Tetris>,
    /// What it would store of each match that it had a seat in, by the match's seed.
    pub kept: BTreeMap<u32, Summary>,
    /// It places this many pieces well in each round, and then drops them where they come.
    pub stamina: u32,
    pub is_idle: bool,
    pub has_left: bool,
    pub bytes_heard: usize,
    /// Until then it runs no code, as a page in another app does not.
    wakes_ms: u64,
    last_ms: u64,
    inbox: VecDeque<(u64, usize, Vec<u8>)>,
}

pub struct Party {
    pub machines: Vec<Machine>,
    pub terms: RoomTerms,
    pub lag_ms: u32,
    /// The pairs that are connected, the lower place first.
    links: Vec<(usize, usize)>,
    dice: Pcg32,
    now_ms: u64,
}

impl Party {
    pub fn new(seed: u32, terms: RoomTerms) -> Self {
        let dice = Pcg32::new(seed.into(), 1);
        Self { machines: Vec::new(), terms, lag_ms: 0, links: Vec::new(), dice, now_ms: 0 }
    }

    /// So many people, all in the first one's room.
    pub fn of(people: usize, terms: RoomTerms) -> Self {
        let mut party = Self::new(1, terms);
        for _ in 0..people {
            party.arrive();
        }
        party.wait(2000);
        party
    }

    pub fn roll(&mut self, sides: u32) -> u32 {
        self.dice.next_u32() % sides
    }

    /// A machine that reaches all the others. Its id is its place, and so is its name.
    pub fn arrive(&mut self) -> usize {
        self.arrive_as(self.machines.len() as u32)
    }

    pub fn arrive_as(&mut self, id: u32) -> usize {
        let (place, seed) = (self.machines.len(), self.dice.next_u32());
        let introduction = Introduction { name: id.to_string().into(), ..Introduction::default() };
        let arrival = Arrival { id, seed, is_founder: id == 0, introduction, terms: self.terms };
        self.machines.push(Machine {
            room: Room::new(arrival),
            game: None,
            kept: BTreeMap::new(),
            stamina: 0,
            is_idle: false,
            has_left: false,
            bytes_heard: 0,
            wakes_ms: 0,
            last_ms: self.now_ms,
            inbox: VecDeque::new(),
        });
        self.reconnect(place);
        place
    }

    pub fn reconnect(&mut self, one: usize) {
        for other in 0..self.machines.len() {
            let pair = (one.min(other), one.max(other));
            let is_there = |place: usize| !self.machines[place].has_left;
            if one != other && is_there(one) && is_there(other) && !self.links.contains(&pair) {
                self.links.push(pair);
                self.machines[one].room.connect(&other.to_string());
                self.machines[other].room.connect(&one.to_string());
            }
        }
    }

    /// Neither end is told, and what was on its way is lost.
    pub fn cut_between(&mut self, one: usize, other: usize) {
        self.links.retain(|&pair| pair != (one.min(other), one.max(other)));
        self.machines[one].inbox.retain(|letter| letter.1 != other);
        self.machines[other].inbox.retain(|letter| letter.1 != one);
    }

    pub fn cut(&mut self, one: usize) {
        (0..self.machines.len()).for_each(|other| self.cut_between(one, other));
    }

    pub fn suspend(&mut self, place: usize, ms: u64) {
        self.machines[place].wakes_ms = self.now_ms + ms;
    }

    pub fn leave(&mut self, place: usize) {
        let machine = &mut self.machines[place];
        machine.room.leave();
        machine.sync();
        self.post(place);
        self.machines[place].has_left = true;
    }

    pub fn wish(&mut self, place: usize, wish: Wish) {
        self.machines[place].room.wish(wish);
    }

    pub fn outlook(&self, place: usize) -> Outlook {
        self.machines[place].room.outlook()
    }

    pub fn present(&self) -> Vec<usize> {
        (0..self.machines.len()).filter(|&place| !self.machines[place].has_left).collect()
    }

    /// Everyone presses Ready, and a match begins in which nobody moves yet.
    pub fn begin(&mut self) {
        for place in self.present() {
            self.wish(place, Wish::Ready(self.outlook(place).roll.edition));
            self.machines[place].is_idle = true;
        }
        self.wait(1500);
    }

    pub fn top_out(&mut self, place: usize) {
        let game = self.machines[place].game.as_mut().unwrap();
        (0..30).for_each(|_| game.step(Action::HardDrop));
        self.wait(1500);
    }

    pub fn summary(&self, place: usize) -> Summary {
        self.machines[place].game.as_ref().unwrap().summary()
    }

    /// The names of those whom a machine holds to have won its last match. None is no result.
    pub fn winners(&self, place: usize) -> Vec<String> {
        assert_ne!(self.summary(place).status, Status::Playing, "machine {place}");
        winners_of(&self.summary(place))
    }

    pub fn wait(&mut self, ms: u64) {
        (0..ms / TICK_MS).for_each(|_| self.tick());
    }

    /// Each machine that is awake plays on, reads what has come, and sends what it has to.
    pub fn tick(&mut self) {
        self.now_ms += TICK_MS;
        for place in self.present() {
            let (moves, now_ms) = (self.roll(4) > 0, self.now_ms);
            let machine = &mut self.machines[place];
            if now_ms < machine.wakes_ms {
                continue;
            }
            let ms = now_ms - std::mem::replace(&mut machine.last_ms, now_ms);
            machine.room.advance(ms);
            machine.play(ms, moves);
            while let Some((_, from, bytes)) = machine.inbox.pop_front_if(|it| it.0 <= now_ms) {
                machine.bytes_heard += bytes.len();
                assert!(machine.room.receive(&from.to_string(), &bytes), "{from} is honest");
            }
            machine.sync();
            self.post(place);
        }
    }

    /// Jitter delays a letter, and those behind it, but never changes their order.
    fn post(&mut self, from: usize) {
        for letter in self.machines[from].room.take_letters() {
            let to: usize = letter.to.parse().unwrap();
            let lag_ms = self.lag_ms - self.roll(self.lag_ms / 2 + 1);
            if self.links.contains(&(from.min(to), from.max(to))) {
                self.machines[to].inbox.push_back((
                    self.now_ms + u64::from(lag_ms),
                    from,
                    letter.bytes,
                ));
            }
        }
    }
}

impl Machine {
    fn play(&mut self, ms: u64, moves: bool) {
        let has_seat = self.room.outlook().bout.is_some_and(|bout| bout.has_seat);
        let Some(tetris) = &mut self.game else { return };
        tetris.advance(ms);
        let game = tetris.session().game();
        if has_seat && moves && !self.is_idle {
            let actions = match game.tally().pieces < self.stamina {
                true => suggest(game, 40, Weights::for_rules(game.rules())),
                false => vec![Action::HardDrop],
            };
            tetris.step_all(&actions);
        }
    }

    /// As the page does it.
    fn sync(&mut self) {
        let Some(bout) = self.room.outlook().bout else { return };
        for _ in 0..2 {
            let tetris = self.game.get_or_insert_with(|| self.room.game().unwrap());
            self.room.sync(tetris);
            let (contest, _) = tetris.parts();
            let (seed, is_over) = (contest.seed(), contest.is_over());
            if is_over && contest.player(Seat::First).kind == crate::PlayerKind::Person {
                self.kept.insert(seed, contest.summary());
            }
            if seed == bout.seed {
                break;
            }
            self.game = None;
        }
    }
}

pub fn winners_of(summary: &Summary) -> Vec<String> {
    let winners = summary.seats.iter().filter(|seat| seat.status == Status::Won);
    let mut names = Vec::from_iter(winners.map(|seat| seat.player.name.clone()));
    names.sort();
    names
}
