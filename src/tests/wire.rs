//! Two matches joined by a seeded queue, with lag, jitter, cuts, and sides that sleep or give up.

use std::collections::VecDeque;

use crate::{Action, Cause, Event, Forfeit, Match, Mode, Options, Seat, Status, Terms};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

const TICK_MS: u64 = 50;
/// In so narrow a well, any keys clear lines and attack.
const WIDTH: u32 = 4;

enum Message {
    Tape(Vec<u8>),
    Ready,
    Go,
    Stop(Forfeit),
}

pub struct Side {
    pub contest: Match,
    /// Its own state and its copy of the other's, at the end of each round that it finished.
    pub finished: Vec<crate::State>,
    /// The rows that it has been attacked with, before the handicap.
    pub rows_heard: u32,
    sent: [u32; 2],
    inbox: VecDeque<(u64, Message)>,
    is_ready: [bool; 2],
    has_said_go: bool,
    has_stopped: bool,
    /// Until then it runs no code, as a page in another app does not.
    wakes_ms: u64,
    slept_ms: u64,
}

pub struct Wire {
    pub sides: [Side; 2],
    pub is_cut: bool,
    dice: Pcg32,
    now_ms: u64,
    lag_ms: u32,
    jitter_ms: u32,
}

pub fn linked(seed: u32, terms: Terms) -> Match {
    let mut options = Options { mode: Mode::Versus, seed, ..Options::default() };
    options.custom.width = Some(WIDTH);
    let mut contest = Match::new(options.clone(), 1).unwrap();
    contest.set_terms(terms).unwrap();
    contest.link(options).unwrap();
    contest
}

impl Wire {
    pub fn new(seed: u32) -> Self {
        let mut dice = Pcg32::new(seed.into(), 1);
        let shares = [100, [100, 100, 75, 50][seed as usize % 4]];
        let side = |me: usize| {
            let (attack, opponent_attack) = (shares[me], shares[1 - me]);
            let terms = Terms { first_to: 2, attack, opponent_attack, ..Terms::default() };
            Side {
                contest: linked(seed, terms),
                finished: Vec::new(),
                rows_heard: 0,
                sent: [0; 2],
                inbox: VecDeque::new(),
                is_ready: [false; 2],
                has_said_go: false,
                has_stopped: false,
                wakes_ms: 0,
                slept_ms: 0,
            }
        };
        let lag_ms = dice.next_u32() % 501;
        let jitter_ms = dice.next_u32() % (501 - lag_ms);
        Self { sides: [side(0), side(1)], is_cut: false, dice, now_ms: 0, lag_ms, jitter_ms }
    }

    pub fn roll(&mut self, sides: u32) -> u32 {
        self.dice.next_u32() % sides
    }

    pub fn suspend(&mut self, side: usize, ms: u32) {
        self.sides[side].wakes_ms = self.now_ms + u64::from(ms);
    }

    pub fn is_between_rounds(&self, side: usize) -> bool {
        self.sides[side].is_ready[0] && !self.sides[side].has_said_go
    }

    /// Both press a key, hear what has arrived, and tell what they did.
    pub fn tick(&mut self) {
        self.now_ms += TICK_MS;
        for me in 0..2 {
            let (split, key) = (u64::from(self.roll(TICK_MS as u32)), self.roll(22));
            let side = &mut self.sides[me];
            if self.now_ms < side.wakes_ms {
                side.slept_ms += TICK_MS;
                continue;
            }
            let slept_ms = std::mem::take(&mut side.slept_ms);
            side.play(|it| it.advance(slept_ms + split));
            if !side.is_ready[0] {
                let action = Action::from_repr(key as usize).unwrap_or(Action::HardDrop);
                side.play(|it| it.step(Seat::First, action));
            }
            side.play(|it| it.advance(TICK_MS - split));
            self.speak(me);
            while let Some((_, message)) =
                self.sides[me].inbox.pop_front_if(|it| it.0 <= self.now_ms)
            {
                match message {
                    Message::Tape(tape) => self.sides[me].play(|it| it.hear(&tape)),
                    Message::Ready => self.sides[me].is_ready[1] = true,
                    Message::Go => self.sides[me].begin_round(),
                    Message::Stop(Forfeit { by, cause }) => {
                        self.sides[me].contest.forfeit(by.other(), cause);
                    }
                }
                self.speak(me);
            }
        }
    }

    fn speak(&mut self, me: usize) {
        let board = self.sides[me].contest.scoreboard();
        if !self.sides[me].is_ready[0] && board.forfeit.is_none() {
            let tape = self.sides[me].contest.tell();
            self.send(me, Message::Tape(tape));
            if board.is_round_over {
                self.send(me, Message::Ready);
                let side = &mut self.sides[me];
                side.is_ready[0] = true;
                side.finished.push(side.contest.state(Seat::First));
            }
        }
        let side = &mut self.sides[me];
        if side.is_ready == [true; 2] && !std::mem::replace(&mut side.has_said_go, true) {
            self.send(me, Message::Go);
        }
        if let Some(forfeit) = board.forfeit
            && !std::mem::replace(&mut self.sides[me].has_stopped, true)
        {
            self.send(me, Message::Stop(forfeit));
        }
    }

    /// Jitter delays a message, and those behind it, but never changes their order.
    fn send(&mut self, from: usize, message: Message) {
        let delay_ms = self.lag_ms + self.roll(self.jitter_ms + 1);
        if !self.is_cut {
            self.sides[1 - from].inbox.push_back((self.now_ms + u64::from(delay_ms), message));
        }
    }
}

impl Side {
    pub fn give_up(&mut self) {
        self.contest.forfeit(Seat::First, Cause::Left);
    }

    fn begin_round(&mut self) {
        if self.contest.next_round() {
            self.is_ready = [false; 2];
            self.sent = [0; 2];
            self.has_said_go = false;
        }
    }

    fn play(&mut self, act: impl FnOnce(&mut Match) -> Vec<(Seat, Event)>) {
        let events = act(&mut self.contest);
        for &(seat, event) in &events {
            if let Event::Lock(lock) = event {
                self.sent[seat as usize] += lock.sent;
                self.rows_heard += if seat == Seat::Second { lock.sent } else { 0 };
            }
        }
        if events.iter().any(|(_, event)| matches!(event, Event::Lock(_))) {
            self.check_rows();
        }
    }

    /// The rows that were sent to this well have been cancelled, have risen, or are waiting.
    fn check_rows(&self) {
        let state = self.contest.state(Seat::First);
        if state.status == Status::Playing {
            let cells = state.board.concat().replace('.', "").len() as u32;
            let risen = (cells + WIDTH * state.lines - 4 * state.pieces) / (WIDTH - 1);
            let sent = self.sent[1] * self.contest.scoreboard().terms.opponent_attack / 100;
            assert_eq!(sent, state.attack - self.sent[0] + risen + state.incoming);
        }
    }
}
