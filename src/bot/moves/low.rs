//! The places of an SRS piece that comes from high above a low stack, which is nearly every piece
//! of a search. Each rotation's places are one [`Lanes`].
//!
//! The code is written once and compiled for each piece, with its loops laid out in full. Every
//! cell and kick is then a constant, and a move is a shuffle and a shift.

use super::lanes::{COLUMNS, Cells, Lanes, TOP};
use super::shape::{Shape, Turning};
use super::{Moves, OPEN_AIR, Spot};
use crate::bot::field::Field;
use crate::engine::RotationSystem::{Srs, SrsPlus};
use crate::engine::{Kind, Piece, Spin, Spins};

/// A turn's tests span three rows, so one that ends under this stack was tried wholly under `TOP`.
const TALLEST: u32 = TOP - 2;

/// Repeats `$body` for each of the values, which a loop would leave to the compiler's choice.
macro_rules! unrolled {
    ($name:ident in [$($value:literal),*] $body:block) => {
        $({ let $name: usize = $value; $body })*
    };
}

struct Reach {
    free: [Lanes; 4],
    reached: [Lanes; 4],
}

impl Moves {
    /// Whether this method applies.
    #[inline(always)]
    pub(super) fn is_low(&self, field: &Field, start: &Piece) -> bool {
        // wasm has no shuffle of sixteen lanes, so there this is 260 KB of code that gains little.
        if cfg!(target_arch = "wasm32") {
            return false;
        }
        let height = field.stack_height();
        // No cell lies more than two rows under its piece's origin, which is quicker to read.
        let is_in_the_open = start.origin.1 - 2 >= (height + OPEN_AIR) as i32
            || self.place_of(start).2 >= height + OPEN_AIR;
        is_in_the_open && height <= TALLEST && field.width <= COLUMNS && self.system.is_srs()
    }

    /// Explores, and gives `read` the shapes and their places.
    #[inline(always)]
    fn explore_low<T>(&self, field: &Field, read: impl Fn(&[Shape; 4], Reach) -> T) -> T {
        let blocks = Lanes::of(&field.columns);
        macro_rules! compiled_for {
            ($system:expr, $kind:expr) => {{
                let shapes = &const { Shape::all($system, $kind) };
                read(shapes, self.explore_as(shapes, blocks))
            }};
        }
        match self.kind {
            Kind::I if self.system == SrsPlus => compiled_for!(SrsPlus, Kind::I),
            Kind::I => compiled_for!(Srs, Kind::I),
            Kind::J => compiled_for!(Srs, Kind::J),
            Kind::L => compiled_for!(Srs, Kind::L),
            Kind::O => compiled_for!(Srs, Kind::O),
            Kind::S => compiled_for!(Srs, Kind::S),
            Kind::T => compiled_for!(Srs, Kind::T),
            Kind::Z => compiled_for!(Srs, Kind::Z),
        }
    }

    #[inline(always)]
    fn explore_as(&self, shapes: &[Shape; 4], blocks: Lanes) -> Reach {
        let mut free = [Lanes::ZERO; 4];
        let mut reached = [Lanes::ZERO; 4];
        unrolled!(rotation in [0, 1, 2, 3] {
            if shapes[rotation].twin == rotation {
                let places = self.places[rotation];
                let blocked = blocked(shapes[rotation].cells, blocks);
                free[rotation] = places & !blocked;
                reached[rotation] = places & !blocked.shadow();
            }
        });
        // All rotations slide together, and three steps at a time, since a branch costs more than a step.
        loop {
            let mut entered = Lanes::ZERO;
            unrolled!(rotation in [0, 1, 2, 3] {
                if shapes[rotation].twin == rotation {
                    let before = stepped(stepped(reached[rotation], free[rotation]), free[rotation]);
                    reached[rotation] = stepped(before, free[rotation]);
                    entered |= reached[rotation] ^ before;
                }
            });
            if entered.is_empty() {
                break;
            }
        }
        let mut missing = Lanes::ZERO;
        unrolled!(rotation in [0, 1, 2, 3] {
            let twin = shapes[rotation].twin;
            free[rotation] = free[twin];
            reached[rotation] = reached[twin];
            missing |= free[rotation] ^ reached[rotation];
        });
        // What is left can be entered only by a turn, and each such entry may lead to another.
        let mut is_growing = self.turns > 0 && !missing.is_empty();
        while std::mem::take(&mut is_growing) {
            unrolled!(to in [0, 1, 2, 3] {
                let missing = free[to] & !reached[to];
                if !missing.is_empty() {
                    let mut entered = reached[to];
                    unrolled!(turn in [0, 1, 2] {
                        if turn < self.turns {
                            let (from, turning) = Shape::turn_into(shapes, to, turn);
                            turning.land(reached[from], free[to], |_, it| entered |= it);
                        }
                    });
                    if !(entered & missing).is_empty() {
                        reached[to] = slid(entered, free[to]);
                        is_growing = true;
                    }
                }
            });
        }
        Reach { free, reached }
    }

    pub(super) fn count_low(&self, field: &Field) -> u32 {
        self.explore_low(
            field,
            #[inline(always)]
            |shapes, reach| {
                let mut count = 0;
                reach.each_rest(shapes, |_, rests| count += rests.len());
                count
            },
        )
    }

    pub(super) fn each_low_spot(&self, field: &Field, visit: &mut dyn FnMut(Spot)) {
        let reach = &self.explore_low(field, |_, reach| reach);
        reach.each_rest(&self.shapes, |rotation, rests| {
            let [a, b, c, d] = self.shapes[rotation].cells;
            let mut by_spin = match self.has_corners {
                true => self.spins_low(reach, field, rotation, rests),
                false => [rests, Lanes::ZERO, Lanes::ZERO],
            };
            if self.spins == Spins::All {
                let free = reach.free[rotation];
                let wedged =
                    by_spin[0] & !(free.moved(0, -1) | free.moved(-1, 0) | free.moved(1, 0));
                by_spin[0] &= !wedged;
                by_spin[1] |= wedged;
            }
            for (places, spin) in by_spin.into_iter().zip([Spin::None, Spin::Mini, Spin::Full]) {
                places.each(|x, y| {
                    let at = |(dx, dy)| (x + dx, y + dy);
                    visit(Spot { cells: [at(a), at(b), at(c), at(d)], spin });
                });
            }
        });
    }

    /// Those of a T's `rests` that can be entered with no spin, with a mini and with a full one.
    fn spins_low(&self, reach: &Reach, field: &Field, rotation: usize, rests: Lanes) -> [Lanes; 3] {
        let open = Lanes::columns(field.width) & !Lanes::of(&field.columns);
        let filled = |(dx, dy): (i32, i32)| !open.moved(-dx, -dy);
        let [[a, b], [c, d]] = self.shapes[rotation].corners().map(|pair| pair.map(filled));
        let faced = a & b;
        let cornered = rests & (a & b & (c | d) | c & d & (a | b));
        let own = reach.reached[rotation];
        let slid_into = own.moved(-1, 0) | own.moved(1, 0) | own.moved(0, -1);
        let mut spins = [rests & (!cornered | slid_into), Lanes::ZERO, Lanes::ZERO];
        for (from, turning) in self.turns_into(rotation).filter(|_| !cornered.is_empty()) {
            turning.land(reach.reached[from], reach.free[rotation], |test, landed| {
                for (is_faced, places) in [(true, faced), (false, !faced)] {
                    let is_full = is_faced || self.spins.promotes(turning.turn, test, rotation);
                    let spin = Spin::of_three_corners(is_full) as usize;
                    spins[spin] |= landed & cornered & places;
                }
            });
        }
        spins
    }
}

impl Reach {
    /// The resting places of each rotation. Twins count as one.
    #[inline(always)]
    fn each_rest(&self, shapes: &[Shape], mut visit: impl FnMut(usize, Lanes)) {
        for (rotation, shape) in shapes.iter().enumerate() {
            if shape.twin == rotation {
                let reached = self.reached[rotation] | self.reached[shape.last_twin];
                visit(rotation, reached & !self.free[rotation].moved(0, 1));
            }
        }
    }
}

impl Turning {
    /// Turns from all of `places` at once, and gives what each test has placed.
    #[inline(always)]
    fn land(&self, places: Lanes, free: Lanes, mut visit: impl FnMut(usize, Lanes)) {
        let mut unturned = places;
        unrolled!(test in [0, 1, 2, 3, 4, 5] {
            if let Some(&(dx, dy)) = self.tests().get(test) {
                visit(test, unturned.moved(dx, dy) & free);
                unturned &= !free.moved(-dx, -dy);
            }
        });
    }
}

/// The places at which one of `cells` lies on a block.
#[inline(always)]
fn blocked(cells: [(usize, u32); 4], blocks: Lanes) -> Lanes {
    let mut places = Lanes::ZERO;
    unrolled!(cell in [0, 1, 2, 3] {
        let (dx, dy) = cells[cell];
        places |= blocks.moved(-(dx as i32), -(dy as i32));
    });
    places
}

/// `reached`, and where one fall or slide leads from it.
#[inline(always)]
fn stepped(reached: Lanes, free: Lanes) -> Lanes {
    reached | (reached.moved(-1, 0) | reached.moved(1, 0) | reached.moved(0, -1)) & free
}

/// `reached`, and all that falls and slides lead to from it.
#[inline(always)]
fn slid(mut reached: Lanes, free: Lanes) -> Lanes {
    loop {
        let before = reached;
        reached = stepped(before, free);
        if (reached ^ before).is_empty() {
            return reached;
        }
    }
}
