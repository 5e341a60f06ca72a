//! Makes a puzzle backwards: from the board as it should end, pieces are lifted off the top.

use strum::VariantArray;

use crate::bot::Field;
use crate::engine::{Dice, Kind, RotationSystem, column_height};

pub const WIDTH: usize = 10;

/// Slots for a T, from the floor up. The columns beside one are filled to at least its `lines`.
pub const DOUBLE: &[&str] = &["X.X", "...", "X.."];
pub const TRIPLE: &[&str] = &["X.XX", "X..X", "X.XX", "X...", "XX.."];

pub fn filled_to(mut height: impl FnMut(usize) -> usize) -> Field {
    let columns = std::array::from_fn(|x| if x < WIDTH { (1 << height(x)) - 1 } else { 0 });
    Field { columns, width: WIDTH }
}

/// A stack of uneven height, with a slot somewhere in it.
pub fn around_slot(slot: &[&str], lines: usize, dice: &mut Dice) -> Field {
    let left = dice.below(WIDTH + 1 - slot[0].len());
    let mut extra = 1;
    let mut field = filled_to(|x| {
        extra = (extra + dice.below(3)).clamp(1, 3) - 1;
        // The roof rests on the stack at its left.
        if x + 1 == left { slot.len() } else { lines + extra }
    });
    for x in 0..slot[0].len() {
        let bit = |(y, row): (usize, &&str)| u64::from(row.as_bytes()[x] == b'X') << y;
        field.columns[left + x] = slot.iter().enumerate().map(bit).sum();
    }
    if dice.below(2) == 0 {
        field.columns[..WIDTH].reverse();
    }
    field
}

/// Lifts off a piece that a straight drop would put back, of a kind that is not among `used`.
pub fn lift(field: &mut Field, used: &[Kind], dice: &mut Dice) -> Option<Kind> {
    let mut found = Vec::new();
    for &kind in Kind::VARIANTS.iter().filter(|kind| !used.contains(kind)) {
        for (rotation, x) in (0..4).flat_map(|it| (0..WIDTH as i32).map(move |x| (it, x))) {
            let piece = RotationSystem::Srs.rotated(kind, rotation, (x, 0));
            let lifts = (0..field.stack_height() as i32).map(|y| piece.moved(0, y).cells());
            found.extend(lifts.filter_map(|cells| Some((kind, without(field, cells)?))));
        }
    }
    let kind;
    (kind, *field) = *found.get(dice.below(found.len()))?;
    Some(kind)
}

fn without(field: &Field, cells: [(i32, i32); 4]) -> Option<Field> {
    let mut rest = *field;
    for (x, y) in cells {
        let column = rest.columns.get_mut(x as usize)?;
        let bit = 1_u64.checked_shl(y as u32)?;
        *column = (*column & bit != 0).then_some(*column ^ bit)?;
    }
    let rises = cells.map(|(x, y)| y - column_height(rest.columns[x as usize]) as i32);
    (rises.into_iter().min() == Some(0)).then_some(rest)
}

pub fn rows_of(field: &Field) -> Vec<String> {
    let letter = |column: &u64, y| if column >> y & 1 == 1 { 'X' } else { '.' };
    let row = |y| field.used().iter().map(|column| letter(column, y)).collect();
    (0..field.stack_height()).rev().map(row).collect()
}
