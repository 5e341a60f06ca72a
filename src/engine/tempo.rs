//! Pieces placed over time, in a fixed number of spans that lengthen as the game goes on.

use serde::Serialize;

const SPANS: usize = 24;

/// The pieces placed in each span of a game. The spans lengthen as it goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Tempo {
    /// The length of a span.
    pub span_ms: u64,
    /// A count for each span, from the start.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number[]"))]
    pub pieces: [u32; SPANS],
}

impl Default for Tempo {
    fn default() -> Self {
        Self { span_ms: 1000, pieces: [0; SPANS] }
    }
}

impl Tempo {
    pub(super) fn count_piece(&mut self, time_ms: u64) {
        while time_ms >= self.span_ms * SPANS as u64 {
            self.span_ms *= 2;
            for span in 0..SPANS {
                let pieces = std::mem::take(&mut self.pieces[span]);
                self.pieces[span / 2] += pieces;
            }
        }
        self.pieces[(time_ms / self.span_ms) as usize] += 1;
    }
}
