//! The journey: six worlds of eight stages. Players' stars are stored by a stage's id, which is its
//! world and its place there, so stages never change places.

use serde::Serialize;

use super::Measure::{Lines, Pieces, Seconds};
use super::stage::{Stage, stage};
use super::{Mode, Setup};
use crate::error::{Error, Result};

/// Eight stages that bring one new idea, and end in a duel.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct World {
    /// The stars that open it.
    opens_at: u32,
    #[serde(skip)]
    stages: [Stage; 8],
}

/// A stage of the journey.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct StageEntry {
    /// Its world and its place there, such as `2-5`.
    pub id: String,
    /// From 1 to 6.
    pub world: u32,
}

pub static WORLDS: [World; 6] = [
    World { opens_at: 0, stages: SHORE },
    World { opens_at: 8, stages: FOREST },
    World { opens_at: 18, stages: FALLS },
    World { opens_at: 30, stages: CANYON },
    World { opens_at: 44, stages: PEAKS },
    World { opens_at: 60, stages: AURORA },
];

/// Filling rows, and digging through them. Gaps are wide, so that a careless piece still helps.
const SHORE: [Stage; 8] = [
    // Both of the first two pieces fit the top gap as they fall, since the lesson in gestures holds one.
    stage("lines 10", Pieces, 32, 22)
        .on("XXX....XXX XXXXXX.... XXXXXX.... ..XXXXXXXX ..XXXXXXXX")
        .first("IIIO"),
    // Each of the first pieces fills a row or two, if it is steered to the gap.
    stage("pearl", Pieces, 20, 8)
        .on("XXXXXX.... XX....XXXX XXXX..XXXX XXXX..XXXX XXXXXXXX.X")
        .first("IIOLJT"),
    // A sandcastle.
    stage("lines 12", Pieces, 44, 30).on("L..O.O...J L..OOO...J LL.OOO..JJ LL.OOO..JJ"),
    // A first taste of speed, which dropping alone does not survive.
    stage("time 60000", Lines, 6, 11).level(4).on("...SS..... ..SSSS.... .OOOOOOOO."),
    stage("lines 8 in 36", Pieces, 22, 16)
        .on("SS......ZZ SSS....ZZZ JJJ....LLL JJJJ..LLLL IIII..IIII"),
    // A rock pool.
    stage("dig", Pieces, 18, 9).on("X.......XX XX.....XXX XXX...XXXX"),
    stage("lines 14", Seconds, 160, 100).level(2),
    stage("duel", Seconds, 85, 60).level(3).against(1, 0, Some(3500)),
];

/// Fours: keeping a column open, and waiting for the I.
const FOREST: [Stage; 8] = [
    stage("fourfall 2", Pieces, 38, 24)
        .on("SSSSSSSSS. SSSSSSSSS. LLLLLLLLL. LLLLLLLLL.")
        .first("OI"),
    // Two burrows, each as deep as an I is long.
    stage("dig", Pieces, 34, 20)
        .on("XXXXXXX.XX XXXXXXX.XX XXXXXXX.XX XXXXXXX.XX XX.XXXXXXX XX.XXXXXXX XX.XXXXXXX XX.XXXXXXX"),
    // A hollow tree, with its hollow blocked twice.
    stage("pearl", Pieces, 36, 22).level(2).on(
        "...XXXX... XXXX.XXXXX XXXX.XXXXX XXXX.XXXXX X..XXXXXXX XXXXXXX.XX XXXXXXX.XX XXXXXXX.XX XX.XXXXXXX",
    ),
    stage("back-to-back", Pieces, 42, 28).level(2),
    // A row of stumps.
    stage("fourfall 2 in 40", Pieces, 32, 24).on(".SS..SS..S .SS..SS.SS .LL..LLLLL .LLLLLLLLL"),
    stage("fourfall 3", Seconds, 140, 80).level(3),
    // A clearing in the middle.
    stage("fourfall 4", Pieces, 66, 46).level(4).on("SS......SS SSS....SSS LLLL.LLLLL LLLL.LLLLL"),
    stage("duel", Seconds, 85, 60).level(3).against(1, 60, Some(4500)),
];

/// Rising rows.
const FALLS: [Stage; 8] = [
    stage("time 60000", Lines, 9, 15).level(4).rising(1, 7000),
    stage("lines 18", Seconds, 120, 75).level(2).rising(1, 6000),
    stage("time 75000", Lines, 13, 21).level(4).rising(2, 11_000),
    stage("dig 12", Pieces, 75, 48).level(2),
    // Each wave has one hole, and so is a four that waits to be dug out.
    stage("fourfall 3", Seconds, 130, 75).level(2).rising(4, 20_000),
    stage("time 90000", Lines, 20, 30).level(5).rising(1, 4500),
    stage("time 120000", Lines, 30, 44).level(5).rising(3, 11_000),
    stage("duel", Seconds, 120, 75).level(4).rising(1, 12_000).against(2, 50, Some(4000)),
];

/// Narrow wells, and the combos that they make easy.
const CANYON: [Stage; 8] = [
    stage("lines 22", Seconds, 110, 65).wide(6).level(2),
    stage("combo 4", Pieces, 24, 10).on(
        "LLL....LLL LLL....LLL ZZZZ...ZZZ ZZZZ...ZZZ LLLL...LLL LLLL...LLL ZZZZ...ZZZ ZZZZ..ZZZZ",
    ),
    stage("lines 30", Pieces, 38, 34).wide(4).level(2),
    // A cliff.
    stage("combo 6", Pieces, 30, 12).level(2).on(
        "LLLLLLL... LLLLLLL... ZZZZZZZ... ZZZZZZZ... OOOOOOO... OOOOOOO... LLLLLLL... LLLLLLL... ZZZZZZZ... ZZZZZZZ... OOOOOOOO..",
    ),
    stage("pearl", Pieces, 36, 22)
        .wide(6)
        .level(3)
        .on("XX..XX X.XXXX XXXX.X .XXXXX XXX.XX XXXXX. X.XXXX XXX.XX .XXXXX XXXX.X"),
    stage("perfect-clear 3", Pieces, 40, 20).wide(4),
    // The four-wide, with the three blocks that keep it going.
    stage("combo 9", Pieces, 40, 14).level(2).on(
        "LLL....LLL LLL....LLL ZZZ....ZZZ ZZZ....ZZZ OOO....OOO OOO....OOO LLL....LLL LLL....LLL ZZZ....ZZZ ZZZ....ZZZ OOO....OOO OOOLLL.OOO",
    ),
    stage("duel", Seconds, 120, 75).wide(7).level(4).against(2, 50, Some(5000)),
];

/// T-spins.
const PEAKS: [Stage; 8] = [
    // Three slots are ready, one under the other, and the last waits for a T from the bag.
    stage("t-spin 3", Pieces, 24, 12)
        .on("IIII...... III...IIII IIII.IIIII JJJJJJ..JJ JJJJJ...JJ JJJJJJ.JJJ LLLLLL...L LLLLLLL.LL")
        .first("TT").patient(),
    // The slot lacks its roof.
    stage("t-spin-double 2", Pieces, 40, 22).on("II...IIIII JJJ.JJJJJJ").first("OT").patient(),
    // An avalanche.
    stage("lines 25", Seconds, 120, 75).level(8),
    stage("t-spin 3", Pieces, 56, 32).patient(),
    // The cave under the snow holds a triple.
    stage("back-to-back 3", Pieces, 56, 34)
        .on("II........ I......... J.JJJJJJJJ J..JJJJJJJ J.JJJJJJJJ")
        .first("T").patient(),
    stage("pearl in 45", Pieces, 36, 26)
        .level(4)
        .on("....XX.... ...XXXX... ..XXXXXX.. .XXXXXXXX. XXXX.XXXXX XX.XXXXXXX XXXXXXX.XX X.XXXXXXXX XXXXX.XXXX"),
    stage("t-spin-double 4", Pieces, 80, 50).level(3).patient(),
    stage("duel", Seconds, 140, 90).level(5).against(3, 50, Some(4000)),
];

/// A stack that fades until the next clear, with all that came before.
const AURORA: [Stage; 8] = [
    stage("lines 12", Seconds, 110, 65).fading(20_000),
    stage("pearl", Pieces, 45, 28)
        .fading(15_000)
        .on("XXX..XXXXX XXXXXX..XX .XXXXXXXXX .XXXXXXXXX XXXXX.XXXX XXXXXXXX.X XX.XXXXXXX"),
    stage("fourfall 3", Pieces, 64, 43).level(2).fading(25_000),
    stage("lines 25", Seconds, 110, 65).wide(6).level(3).fading(5000),
    stage("time 90000", Lines, 18, 28).level(4).rising(1, 6000).fading(10_000),
    stage("t-spin 3", Pieces, 56, 32).level(2).fading(20_000).patient(),
    stage("lines 30", Seconds, 150, 95).level(7).fading(4000),
    stage("duel", Seconds, 160, 100).level(5).fading(20_000).against(3, 100, Some(5000)),
];

/// Every stage of the journey, in order.
///
/// ```
/// let first = &fourfall::stages()[0];
/// let tetris = fourfall::Tetris::from_stage(&first.id)?;
/// assert_eq!(tetris.verdict()?.unwrap().stars, 0);
/// # Ok::<(), fourfall::Error>(())
/// ```
pub fn stages() -> Vec<StageEntry> {
    each_stage().map(|(entry, _)| entry).collect()
}

fn each_stage() -> impl Iterator<Item = (StageEntry, &'static Stage)> {
    (1..).zip(&WORLDS).flat_map(|(world, World { stages, .. })| {
        let entry = move |place| StageEntry { id: format!("{world}-{place}"), world };
        (1..).map(entry).zip(stages)
    })
}

impl Setup {
    /// A stage of the journey. It deals the same pieces at every try, so it can be learnt.
    ///
    /// # Errors
    /// If no stage has this id.
    pub fn stage(id: &str) -> Result<Self> {
        let found = (1..).zip(each_stage()).find(|(_, (entry, _))| entry.id == id);
        let unknown =
            || Error::option("id", "that of a stage, such as 2-5", &format!("\"{id:.40}\""));
        found.map(|(seed, (_, stage))| stage.setup(Mode::Journey, seed)).ok_or_else(unknown)
    }
}
