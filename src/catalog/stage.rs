//! A short way to write down a game with a goal and stars, for the journey and the daily.

use super::{Custom, Measure, Mode, Player, Setup, StarMarks};
use crate::engine::GarbageFeed;

#[derive(Clone, Copy)]
pub struct Stage {
    goal: &'static str,
    stars: StarMarks,
    /// Rows from the top down, with spaces between them.
    board: &'static str,
    queue: &'static str,
    level: u32,
    width: Option<u32>,
    lock_delay: Option<u32>,
    garbage: Option<GarbageFeed>,
    fade_ms: Option<u32>,
    rival: Option<Rival>,
}

#[derive(Clone, Copy)]
struct Rival {
    skill: u32,
    attack: u32,
    /// A row rises under the rival alone at this interval, so that even a gentle player can win.
    burden_ms: Option<u32>,
}

/// A goal, and the marks for two and for three stars.
pub const fn stage(goal: &'static str, by: Measure, two: u32, three: u32) -> Stage {
    Stage {
        goal,
        stars: StarMarks { by, two, three },
        board: "",
        queue: "",
        level: 1,
        width: None,
        lock_delay: None,
        garbage: None,
        fade_ms: None,
        rival: None,
    }
}

impl Stage {
    pub const fn on(self, board: &'static str) -> Self {
        Self { board, ..self }
    }

    pub const fn first(self, queue: &'static str) -> Self {
        Self { queue, ..self }
    }

    pub const fn level(self, level: u32) -> Self {
        Self { level, ..self }
    }

    pub const fn wide(self, width: u32) -> Self {
        Self { width: Some(width), ..self }
    }

    /// A piece may rest for two seconds, which leaves a learner the time to turn it into a slot.
    pub const fn patient(self) -> Self {
        Self { lock_delay: Some(2000), ..self }
    }

    pub const fn rising(self, rows: u32, every_ms: u32) -> Self {
        Self { garbage: Some(GarbageFeed { rows, every_ms, at_once: false }), ..self }
    }

    pub const fn fading(self, ms: u32) -> Self {
        Self { fade_ms: Some(ms), ..self }
    }

    /// A bot that sends this percentage of its attacks.
    pub const fn against(self, skill: u32, attack: u32, burden_ms: Option<u32>) -> Self {
        Self { rival: Some(Rival { skill, attack, burden_ms }), ..self }
    }

    pub fn setup(&self, mode: Mode, seed: u32) -> Setup {
        let seats = self.rival.map(|Rival { skill, attack, burden_ms }| {
            let garbage =
                burden_ms.map(|every_ms| GarbageFeed { rows: 1, every_ms, at_once: false });
            vec![Player::default(), Player { attack, garbage, ..Player::bot(skill) }]
        });
        Setup {
            mode,
            seed: Some(seed),
            goal: Some(self.goal.into()),
            stars: Some(self.stars),
            board: self.board.split_whitespace().map(Into::into).collect(),
            queue: self.queue.into(),
            level: Some(self.level),
            custom: Custom { width: self.width, lock_delay: self.lock_delay, ..Custom::default() },
            garbage: self.garbage,
            fade: self.fade_ms,
            seats: seats.unwrap_or_default(),
            ..Setup::default()
        }
    }
}
