//! What the library's calls turn into under `cfg(probed)`.

mod channel;
mod grids;
mod routes;
mod show;
mod verbs;

pub use channel::Turn;
pub use grids::{note_grid, note_map, note_walk};
pub use routes::{note_next_route, note_routes};
pub use show::show_solver;

// Code that is behind a false constant is not compiled, which makes a second opinion much quicker.
#[cfg(probed = "shown")]
pub const CAN_SHOW: bool = true;
#[cfg(not(probed = "shown"))]
pub const CAN_SHOW: bool = false;

#[cfg(not(probed = "unnamed"))]
pub use std::fmt::Debug as Shown;
#[cfg(probed = "unnamed")]
pub use std::marker::Sized as Shown;

#[cfg(not(probed = "unnamed"))]
fn text<T: Shown>(value: &T) -> String {
    format!("{value:?}")
}

#[cfg(probed = "unnamed")]
fn text<T>(_: &T) -> String {
    "a state".into()
}

/// Begins a verb that takes a promise, and returns from it by `$probe` if that is checked or shown.
macro_rules! checked {
    ($watcher:ident, $probe:expr) => {
        let turn = $crate::probe::hooks::Turn::begin(true);
        if turn.is_probed {
            return $watcher::hand_over(|| $probe);
        }
    };
}

/// The same for any other verb, which has nothing to check.
macro_rules! plain {
    ($watcher:ident, $probe:expr) => {
        $crate::probe::hooks::plain!($watcher::hand_over(|| $probe));
    };
    ($probe:expr) => {
        let turn = $crate::probe::hooks::Turn::begin(false);
        if $crate::probe::hooks::CAN_SHOW && turn.is_probed {
            return $probe;
        }
    };
}

pub(crate) use {checked, plain};
