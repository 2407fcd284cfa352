//! What the rows of one problem share.

use super::Placing;
use std::time::Duration;

/// No more of a state's text is shown.
const MOST_CHARACTERS: usize = 160;

/// How a problem's rows are recorded and drawn.
pub struct Style<'a, S, L> {
    pub text: Box<dyn Fn(&S) -> String + 'a>,
    pub label: fn(&L) -> String,
    pub placing: Option<Placing<S>>,
    /// A search is stopped after this many expansions, or ten times as many successors.
    pub limit: u64,
    /// It is also stopped after this long, since its states may grow without limit.
    pub time: Duration,
}

/// A search that expands this many states has blown up.
pub const LIMIT: u64 = 3_000_000;

impl<'a, S, L> Style<'a, S, L> {
    pub fn new(
        text: impl Fn(&S) -> String + 'a,
        label: fn(&L) -> String,
        placing: Option<Placing<S>>,
    ) -> Self {
        Self { text: Box::new(text), label, placing, limit: LIMIT, time: Duration::from_secs(2) }
    }
}

pub fn shortened(mut text: String) -> String {
    if let Some((end, _)) = text.char_indices().nth(MOST_CHARACTERS) {
        text.replace_range(end.., "…");
    }
    text
}
