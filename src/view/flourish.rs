//! The brief effects in the well: a drop's trail, a lock's glint, and a clear's burst.

use strum::VariantArray;

use super::effects::{Brief, FLARE_MS, Trail, power_of};
use super::tile::body;
use super::{Ink, Picture, Rect, Scene};
use crate::engine::{Kind, Lock};

const TRAIL_ROWS: i32 = 6;

impl Scene<'_> {
    pub(super) fn draw_trail(&self, picture: &mut Picture) {
        let Some(trail) = &self.effects.trail else { return };
        let Trail { kind, cells, rows } = trail.subject;
        let length = rows.min(TRAIL_ROWS);
        for (x, y) in cells.into_iter().filter(|&(x, y)| !cells.contains(&(x, y + 1))) {
            for above in 1..=length {
                let nearness = (length + 1 - above) as f32 / length as f32;
                let paint = Ink::from(kind).at(0.35 * nearness * trail.strength());
                picture.fill(self.layout.cell_at((x, y + above)), 0, paint);
            }
        }
    }

    pub(super) fn draw_glint(&self, picture: &mut Picture) {
        let Some(glint) = &self.effects.glint else { return };
        for cell in glint.subject {
            let (block, radius) = body(self.layout.cell_at(cell));
            picture.fill(block, radius, Ink::Shine.at(0.55 * glint.strength()));
        }
    }

    /// Each cleared row flares and thins away, and its sparks fly further for a greater deed.
    pub(super) fn draw_burst(&self, picture: &mut Picture, burst: &Brief<Lock>) {
        let board = self.game.board();
        let lock = &burst.subject;
        let left = burst.strength();
        let power = power_of(lock);
        let cell = self.layout.cell as f32;
        let age = 1.0 - left;
        // However long the sparks last, the rows are soon out of the way.
        let heat = (1.0 - burst.age_ms() as f32 / FLARE_MS as f32).max(0.0);
        let side = (cell * (0.3 * heat + 0.42 * left)) as i32;
        let flight = cell * power as f32 * (1.0 - left * left) * (1.0 - heat);
        let fall = cell * power as f32 * age * age * 0.4;
        let sparks = if self.style.is_layered {
            0
        } else if lock.clear.perfect {
            3
        } else {
            1
        };
        for y in (0..board.ceiling()).filter(|y| lock.cleared_rows >> y & 1 == 1) {
            if heat > 0.0 {
                let row = self.layout.cell_at((0, y));
                let height = (0.8 * cell * heat) as i32;
                let band = Rect { y: row.centre().1 - height / 2, height, ..self.layout.well };
                picture.fill(band, 0, Ink::from(lock.kind).into());
                picture.fill(band.inset(height / 6), 0, Ink::Shine.at(0.85));
            }
            for (x, spark) in (0..board.width() * sparks).map(|n| (n / sparks, n)) {
                let luck = ((spark * 31 + y * 17 + 5) as u32).pow(2).wrapping_mul(0x9E37_79B9);
                let share = |shift: u32| f32::from((luck >> shift) as u8) / 255.0;
                let (middle_x, middle_y) = self.layout.cell_at((x, y)).centre();
                let across = (flight * (share(24) - 0.5) * 0.7) as i32;
                let down = (fall - flight * share(16) * share(16)) as i32;
                let at =
                    Rect::new(middle_x + across - side / 2, middle_y + down - side / 2, side, side);
                let is_confetti = power > 3 && luck >> 13 & 1 == 0;
                let confetti = Kind::VARIANTS[(luck >> 14) as usize % 7];
                // Forty rounded corners a frame are slow to paint, and too brief to be missed.
                picture.fill(
                    at,
                    0,
                    Ink::from(if is_confetti { confetti } else { lock.kind }).into(),
                );
            }
        }
    }
}
