//! What happened lately, and how long ago. Painting reads this to add its brief effects.

use super::Style;
use crate::engine::{Cell, Event, Kind, Lock, Spin, sooner};

const TRAIL_MS: u64 = 130;
const GLINT_MS: u64 = 130;
const VOLLEY_MS: u64 = 450;
/// The rows of a clear flare for this long. Its sparks last longer.
pub const FLARE_MS: u64 = 170;
const COUNT_MS: u64 = 500;
const CALLOUT_MS: u64 = 1800;
const CALLOUT_FADE_MS: u64 = 200;

#[derive(Clone, Copy, Debug)]
pub struct Trail {
    pub kind: Kind,
    pub cells: [Cell; 4],
    pub rows: i32,
}

#[derive(Clone, Copy, Debug)]
pub struct Callout {
    pub lock: Lock,
    pub new_level: Option<u32>,
}

/// Something that shows for a while, and fades in the last `fade_ms` of it.
#[derive(Clone, Copy, Debug)]
pub struct Brief<T> {
    pub subject: T,
    ms_left: u64,
    fade_ms: u64,
}

impl<T> Brief<T> {
    fn fading(subject: T, ms: u64) -> Option<Self> {
        Some(Self { subject, ms_left: ms, fade_ms: ms })
    }

    pub fn age_ms(&self) -> u64 {
        self.fade_ms.saturating_sub(self.ms_left)
    }

    /// From 1 down to 0.
    pub fn strength(&self) -> f32 {
        if self.ms_left < self.fade_ms { self.ms_left as f32 / self.fade_ms as f32 } else { 1.0 }
    }
}

/// How great a deed a lock was, from 0 to 12. Its reward is in proportion.
pub fn power_of(Lock { clear, .. }: &Lock) -> i32 {
    match (clear.perfect, clear.spin, clear.lines) {
        (true, ..) => 12,
        (_, Spin::Full, 1..) | (_, _, 4..) => 6,
        (_, Spin::Mini | Spin::Full, _) => 4,
        (_, _, lines) => lines as i32,
    }
}

fn age<T>(effect: &mut Option<Brief<T>>, ms: u64) {
    effect.take_if(|brief| {
        brief.ms_left = brief.ms_left.saturating_sub(ms);
        brief.ms_left == 0
    });
}

fn ms_until_fade<T>(effect: &Option<Brief<T>>) -> Option<u64> {
    effect.as_ref().map(|brief| brief.ms_left.saturating_sub(brief.fade_ms))
}

#[derive(Clone, Debug, Default)]
pub struct Effects {
    pub trail: Option<Brief<Trail>>,
    pub glint: Option<Brief<[Cell; 4]>>,
    pub burst: Option<Brief<Lock>>,
    /// The rows of an attack that is on its way.
    pub volley: Option<Brief<u32>>,
    pub callout: Option<Brief<Callout>>,
    /// Points that the score is still counting up to.
    pub count: Option<Brief<u64>>,
    /// A shell that never lets time pass would leave every effect frozen on the screen.
    has_clock: bool,
    now_ms: u64,
}

impl Effects {
    /// None at all, on the same clock.
    pub fn blank(&self) -> Self {
        Self { has_clock: self.has_clock, now_ms: self.now_ms, ..Self::default() }
    }

    /// The points that the score has yet to count up.
    pub fn uncounted(&self) -> u64 {
        self.count.map_or(0, |it| it.subject * it.ms_left * it.ms_left / (COUNT_MS * COUNT_MS))
    }

    pub fn hear(&mut self, event: Event, style: Style) {
        let animated = style.effects && self.has_clock;
        match event {
            Event::HardDrop { kind, cells, rows } if animated => {
                self.trail = Brief::fading(Trail { kind, cells, rows }, TRAIL_MS);
            }
            // This follows the clear that earned it.
            Event::LevelUp { level } => {
                if let Some(callout) = &mut self.callout {
                    callout.subject.new_level = Some(level);
                }
            }
            Event::Lock(lock) => self.hear_lock(lock, animated, !style.is_layered),
            Event::End { .. } => self.count = None,
            _ => {}
        }
    }

    fn hear_lock(&mut self, lock: Lock, animated: bool, has_sparks: bool) {
        // A long `advance` reports locks that are already old.
        let age_ms = self.now_ms.saturating_sub(lock.time_ms);
        if lock.clear.lines > 0 || lock.clear.spin != Spin::None {
            let fade_ms = if animated { CALLOUT_FADE_MS } else { 0 };
            let subject = Callout { lock, new_level: None };
            self.callout = Some(Brief { subject, ms_left: CALLOUT_MS, fade_ms });
            age(&mut self.callout, age_ms);
        } else if !self.has_clock {
            self.callout = None;
        }
        if animated && lock.clear.lines > 0 {
            let sparks_ms = 200 + 70 * power_of(&lock) as u64;
            self.burst = Brief::fading(lock, if has_sparks { sparks_ms } else { FLARE_MS });
            self.count = Brief::fading(lock.points, COUNT_MS);
            age(&mut self.count, age_ms);
            self.volley = Brief::fading(lock.sent, VOLLEY_MS).filter(|_| lock.sent > 0);
            age(&mut self.burst, age_ms);
            age(&mut self.volley, age_ms);
        } else if animated {
            self.glint = Brief::fading(lock.cells, GLINT_MS);
            age(&mut self.glint, age_ms);
        }
    }

    pub fn advance(&mut self, from_ms: u64, ms: u64) {
        self.has_clock = true;
        self.now_ms = from_ms + ms;
        age(&mut self.trail, ms);
        age(&mut self.glint, ms);
        age(&mut self.burst, ms);
        age(&mut self.volley, ms);
        age(&mut self.callout, ms);
        age(&mut self.count, ms);
    }

    pub fn ms_until_change(&self) -> Option<u64> {
        let waits = [
            ms_until_fade(&self.trail),
            ms_until_fade(&self.glint),
            ms_until_fade(&self.burst),
            ms_until_fade(&self.volley),
            ms_until_fade(&self.callout),
            ms_until_fade(&self.count),
        ];
        waits.into_iter().fold(None, sooner).map(|wait| wait.max(1))
    }
}
