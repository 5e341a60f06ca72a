//! The bot's five skills, and what a player can expect of each.

use serde::Serialize;

use super::search::Search;
use crate::engine::Attack;

#[derive(Clone, Copy, Debug)]
pub struct Skill {
    pub nodes: u32,
    /// From the end of its thinking to its first key, when it has no pace to keep.
    pub pause_ms: u64,
    pub key_ms: u64,
}

/// From a beginner's match to an expert's.
pub const SKILLS: [Skill; 5] = [
    Skill { nodes: 50, pause_ms: 1700, key_ms: 280 },
    Skill { nodes: 300, pause_ms: 900, key_ms: 150 },
    Skill { nodes: 1500, pause_ms: 450, key_ms: 90 },
    Skill { nodes: 4000, pause_ms: 200, key_ms: 50 },
    Skill { nodes: Search::NODES, pause_ms: 20, key_ms: 30 },
];

/// How one skill plays against an equal. `cargo bench -F bench --bench native -- ladder` measures it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Rung {
    /// Its own pace, when it is given none.
    pub ms_per_piece: u32,
    /// The rows that it attacks for with a hundred pieces, at any pace.
    pub attack: u32,
}

/// Each skill's rung, from the lowest, under one way of attacking. Chains by levels get the league's.
pub fn ladder(attack: Attack) -> [Rung; 5] {
    let measured = match attack {
        Attack::Modern => [(2933, 31), (1572, 48), (881, 70), (492, 84), (300, 80)],
        Attack::League | Attack::Levels => {
            [(2937, 17), (1568, 40), (883, 77), (499, 103), (306, 103)]
        }
    };
    measured.map(|(ms_per_piece, attack)| Rung { ms_per_piece, attack })
}
