//! A headless agent: it scores the board that each move leaves, and plays the best.

use fourfall::{Options, Result, Tetris};

/// Lower is better. A covered gap costs most, then a ragged surface and height.
fn cost_of(rows: &[u16]) -> u32 {
    let mut above = 0_u16;
    let mut cost = 0;
    for row in rows.iter().rev() {
        cost += 8 * (above & !row).count_ones();
        above |= row;
        cost += above.count_ones() + ((above ^ (above >> 1)) & 0x1ff).count_ones();
    }
    cost
}

fn play(pieces: u32) -> Result<Tetris> {
    let mut tetris = Tetris::new(Options { seed: 1, ..Options::default() })?;
    let height = tetris.state().height as usize;
    for _ in 0..pieces {
        let moves = tetris.moves();
        let best = moves.boards.chunks(height).enumerate().min_by_key(|(_, rows)| cost_of(rows));
        tetris.place(best.map_or(0, |(index, _)| index))?;
    }
    Ok(tetris)
}

fn main() -> Result<()> {
    println!("{} lines", play(500)?.state().lines);
    Ok(())
}

#[test]
fn it_clears_nearly_all_that_500_pieces_can() {
    assert!(play(500).unwrap().state().lines >= 190);
}
