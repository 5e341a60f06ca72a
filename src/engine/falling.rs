//! The piece in play, with all that lasts as long as it does. Every move of it goes through here.

use super::board::Board;
use super::finesse::Presses;
use super::gravity::{FallTimer, Pace};
use super::lock::LockTimer;
use super::piece::{Kind, Piece, Side, Turn};
use super::rules::Rules;
use super::spin::Spin;
use super::timing::{Machine, Push, sooner};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Falling {
    pub piece: Piece,
    pub spin: Spin,
    pub presses: Presses,
    /// The rows of the soft drop that is going on.
    pub soft_rows: i32,
    /// The rows of all of its soft drops.
    pub dropped_rows: i32,
    pub fall: FallTimer,
    /// `None` where a refused fall locks instead.
    pub lock: Option<LockTimer>,
    /// Ticks until Down pushes it a row.
    pub push: Option<u64>,
    /// Ticks between the pushes after that.
    push_interval: u8,
    /// A push that is refused locks it, whatever is left of its lock delay.
    push_locks: bool,
    /// How often Down has pushed it since it was pressed, whether it moved or not.
    pub pushes: i32,
    /// The tick of the last press of a side, and where the piece was before it. Any other move forgets this.
    pub before_press: Option<(u64, Piece)>,
    /// The rows that it can fall.
    pub clearance: i32,
}

impl Falling {
    pub fn new(piece: Piece, rules: &Rules, board: &Board) -> Self {
        let delay = rules.timing.tick.count_in(rules.lock_delay.into()).max(1);
        let mut falling = Self {
            piece,
            spin: Spin::None,
            presses: Presses::default(),
            soft_rows: 0,
            dropped_rows: 0,
            fall: FallTimer::default(),
            lock: (rules.lock_delay > 0).then(|| LockTimer::new(delay, rules.lock_reset)),
            push: None,
            push_interval: 0,
            push_locks: rules.timing.machine == Some(Machine::Arcade),
            pushes: 0,
            before_press: None,
            clearance: 0,
        };
        falling.follow(rules);
        falling.move_to(piece, board.drop_distance(&piece));
        falling
    }

    /// Stops or starts its lock timer, as the rules say.
    pub fn follow(&mut self, rules: &Rules) {
        if let Some(lock) = &mut self.lock {
            lock.set_stopped(rules.waits_for_player);
        }
    }

    pub fn is_resting(&self) -> bool {
        self.clearance == 0
    }

    /// Whether it has a lock delay to wait for when it lands.
    pub fn may_rest(&self) -> bool {
        self.lock.is_some() && !(self.push_locks && self.push.is_some())
    }

    pub fn is_out_of_time(&self) -> bool {
        self.lock.is_some_and(|lock| lock.ticks_left() == Some(0))
    }

    #[inline]
    pub fn shifted(&self, side: Side, board: &Board) -> Option<Piece> {
        Some(self.piece.moved(side as i32, 0)).filter(|piece| board.fits(piece))
    }

    pub fn shift(&mut self, side: Side, board: &Board) -> bool {
        let Some(shifted) = self.shifted(side, board) else { return false };
        self.restart_lock();
        self.move_to(shifted, board.drop_distance(&shifted));
        true
    }

    pub fn turn(&mut self, turn: Turn, rules: &Rules, board: &Board) -> bool {
        let may_rise = !self.is_out_of_time();
        let Some((turned, test)) = rules.rotation.turn(self.piece, turn, board, may_rise) else {
            return false;
        };
        if turned.kind != Kind::O {
            self.restart_lock();
        }
        self.move_to(turned, board.drop_distance(&turned));
        self.presses.add_turn(turn);
        self.spin = Spin::after(turn, test, &turned, board, rules);
        true
    }

    /// Moves down by `rows` at most, and returns how many it moved.
    pub fn descend(&mut self, rows: i32) -> i32 {
        let rows = rows.min(self.clearance);
        if rows > 0 {
            self.move_to(self.piece.moved(0, -rows), self.clearance - rows);
        }
        rows
    }

    /// Descends at the player's wish, so gravity starts its row afresh.
    pub fn drop(&mut self, rows: i32) -> i32 {
        let rows = self.descend(rows);
        if rows > 0 {
            self.fall = FallTimer::default();
        }
        rows
    }

    pub fn start_pushing(&mut self, push: Push) {
        self.push = Some(push.first.into());
        self.push_interval = push.next;
        self.fall.hover = 0;
    }

    pub fn stop_pushing(&mut self) {
        self.push = None;
        self.pushes = 0;
        self.soft_rows = 0;
    }

    /// Ticks until it falls or locks by itself.
    pub fn ticks_until_due(&self, pace: Option<Pace>) -> Option<u64> {
        match self.lock {
            Some(lock) if self.is_resting() && self.may_rest() => lock.ticks_left(),
            _ => sooner(pace.map(|pace| self.fall.ticks_until_row(pace)), self.push),
        }
    }

    /// Runs its timers for no longer than `ticks_until_due`, and returns the rows that fall due.
    pub fn elapse(&mut self, ticks: u64, pace: Option<Pace>) -> i32 {
        let resting = self.is_resting() && self.may_rest();
        if let Some(lock) = &mut self.lock {
            lock.elapse(ticks, resting);
            if resting {
                // Otherwise a piece slid off a ledge would drop a row at once.
                self.fall = FallTimer::default();
                return 0;
            }
        }
        let rows = pace.map_or(0, |pace| self.fall.elapse(ticks, pace));
        self.push = self.push.map(|wait| wait - ticks);
        if self.push != Some(0) {
            return rows;
        }
        self.push = Some(self.push_interval.into());
        self.pushes += 1;
        self.fall = FallTimer::default();
        rows.max(1)
    }

    fn restart_lock(&mut self) {
        if let Some(lock) = &mut self.lock {
            lock.restart();
        }
    }

    #[inline]
    pub fn move_to(&mut self, piece: Piece, clearance: i32) {
        self.piece = piece;
        self.before_press = None;
        self.spin = Spin::None;
        self.clearance = clearance;
        if let Some(lock) = &mut self.lock {
            lock.arrive(piece.bounds().bottom, clearance == 0);
        }
    }
}
