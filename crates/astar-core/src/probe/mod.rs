//! Records a search through its observer, runs other verbs on the same closures, and checks the
//! promises that they make. It serves the judge and the lab. The bundler sets `cfg(one_file)`, so no
//! bundle holds any of it.
//!
//! The judge compiles a solution once more, under `cfg(probed)`, and then each verb hands itself
//! over to `hooks`. The values of `probed` say what that program can do:
//!
//! | Value | Meaning |
//! |---|---|
//! | `"checked"` | It gives a second opinion on each search |
//! | `"shown"` | It can record one search for `compare` and `show` |
//! | `"unnamed"` | It asks for no `Debug`, and so cannot name a state |

mod arena;
mod cells;
mod changes;
mod ending;
#[cfg(probed)]
pub(crate) mod hooks;
mod json;
mod opinion;
mod patience;
mod placing;
mod recorder;
mod row;
mod style;
mod subject;
mod terrain;
mod trace;

pub use arena::Arena;
pub use changes::Changes;
pub use ending::numbers;
pub use json::Json;
pub use opinion::Opinion;
pub use patience::Patience;
pub use placing::Placing;
pub use row::{Row, timed};
pub use style::{LIMIT, Style};
pub use subject::Subject;
pub use terrain::{Contents, Terrain};
pub use trace::{Chart, Node, Order, Trace};
