//! That game's garbage: what waits, what cancels it, and where its holes are.

use std::collections::VecDeque;

use super::chance::Chance;
use super::damaged;
use super::file::Volley;
use super::options::Options;
use crate::catalog::limits::GARBAGE;
use crate::error::Result;

const WIDTH: usize = 10;

struct Waiting {
    /// Its sender, and its number among that sender's attacks.
    id: (u32, u32),
    rows: u32,
    /// The frame from which it can rise, which is known once the server has confirmed it.
    ripe: u32,
}

/// An attack of ours that its target may not have heard of yet.
struct InFlight {
    target: u32,
    number: u32,
    rows: u32,
}

pub struct Garbage {
    pub targets: Vec<u32>,
    waiting: Vec<Waiting>,
    in_flight: VecDeque<InFlight>,
    attacks_sent: u32,
    /// Of each lock, only the first attack that was not cancelled. The opening goes by this.
    first_rows_sent: u32,
    chance: Chance,
    hole: Option<u32>,
    /// The hole has moved since the last row rose.
    is_hole_new: bool,
}

impl Garbage {
    pub fn new(seed: u32) -> Self {
        Self {
            targets: Vec::new(),
            waiting: Vec::new(),
            in_flight: VecDeque::new(),
            attacks_sent: 0,
            first_rows_sent: 0,
            chance: Chance::new(seed),
            hole: None,
            is_hole_new: false,
        }
    }

    pub fn rows_waiting(&self) -> u32 {
        self.waiting.iter().map(|it| it.rows).sum()
    }

    /// Two attacks that cross on the network cancel each other. Returns the rows that are left.
    pub fn receive(&mut self, volley: &Volley) -> Result<u32> {
        let mut rows = volley.amt;
        self.in_flight.retain_mut(|ours| {
            if ours.target != volley.gameid {
                return true;
            }
            let crossed = if ours.number > volley.ackiid { ours.rows.min(rows) } else { 0 };
            ours.rows -= crossed;
            rows -= crossed;
            ours.number > volley.ackiid && ours.rows > 0
        });
        if rows > GARBAGE.max - self.rows_waiting() {
            return Err(damaged());
        }
        if rows > 0 {
            self.waiting.push(Waiting { id: (volley.gameid, volley.iid), rows, ripe: u32::MAX });
        }
        Ok(rows)
    }

    pub fn confirm(&mut self, volley: &Volley, ripe: u32) {
        if let Some(it) = self.waiting.iter_mut().find(|it| it.id == (volley.gameid, volley.iid)) {
            it.ripe = ripe;
        }
    }

    /// Cancels with one lock's attacks, and sends the rest. Returns the rows that were sent.
    pub fn counter(&mut self, attacks: &[u32], is_opening: bool, options: &Options) -> u32 {
        let mut sent = 0;
        for &attack in attacks {
            let mut rows = attack;
            if sent == 0 {
                let doubles = is_opening && self.rows_waiting() >= self.first_rows_sent;
                rows = self.cancel(attack, options);
                self.cancel(if doubles { attack } else { 0 }, options);
                self.first_rows_sent += rows;
            }
            self.send(rows);
            sent += rows;
        }
        sent
    }

    /// The holes of the rows that rise at a lock which clears nothing, from the top row down.
    pub fn rise(&mut self, frame: u32, options: &Options) -> Vec<u32> {
        self.waiting.sort_by_key(|it| it.ripe);
        let mut holes = Vec::new();
        while holes.len() < options.garbage_cap as usize
            && self.waiting.first().is_some_and(|first| first.ripe <= frame)
        {
            let moves = self.hole.is_none() || self.chance.fraction() < options.messiness_within;
            if moves && !self.is_hole_new {
                self.move_hole();
            }
            holes.extend(self.hole);
            self.is_hole_new = false;
            self.take_row(options);
        }
        holes
    }

    /// Returns what is left of `rows`.
    fn cancel(&mut self, rows: u32, options: &Options) -> u32 {
        let cancelled = rows.min(self.rows_waiting());
        (0..cancelled).for_each(|_| self.take_row(options));
        rows - cancelled
    }

    fn send(&mut self, rows: u32) {
        for &target in self.targets.iter().filter(|_| rows > 0) {
            self.attacks_sent += 1;
            self.in_flight.push_back(InFlight { target, number: self.attacks_sent, rows });
        }
        // An attack is heard of within a second, so the oldest of so many can cross no other.
        self.in_flight.drain(..self.in_flight.len().saturating_sub(100));
    }

    fn take_row(&mut self, options: &Options) {
        self.waiting[0].rows -= 1;
        if self.waiting[0].rows == 0 {
            self.waiting.remove(0);
            if self.chance.fraction() < options.messiness_between {
                self.move_hole();
            }
        }
    }

    fn move_hole(&mut self) {
        self.hole = Some(self.chance.below(WIDTH) as u32);
        self.is_hole_new = true;
    }
}
