//! A replay in pages, so that saving a long game again writes only its end.

use base64::Engine;
use serde::{Deserialize, Serialize};

use super::envelope::{BASE64, decode};
use super::{damaged, seal};
use crate::error::Result;

/// A multiple of three, so that the pages' base64 can be joined as it is.
pub const PAGE_BYTES: usize = 768;

/// The body of a replay as text, from the start of some page to its end.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ReplayPages {
    /// Whole pages. They stay as they are while the game goes on, unless a move is taken back.
    pub pages: Vec<String>,
    /// All that follows them.
    pub rest: String,
}

impl ReplayPages {
    /// Of `bytes`, the first `settled` will not change.
    pub(crate) fn of(bytes: &[u8], settled: usize) -> Self {
        let (whole, rest) = bytes.split_at(settled - settled % PAGE_BYTES);
        let pages = whole.chunks(PAGE_BYTES).map(|page| BASE64.encode(page)).collect();
        Self { pages, rest: BASE64.encode(rest) }
    }

    /// The replay, if these are all of its pages.
    ///
    /// # Errors
    /// If a page is not text that was written as one.
    pub fn join(&self) -> Result<String> {
        let body = decode((self.pages.concat() + &self.rest).as_bytes());
        if body.is_empty() { Err(damaged()) } else { Ok(seal(&body)) }
    }
}
