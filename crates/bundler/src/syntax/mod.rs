//! As much of Rust's syntax as bundling needs: tokens, items, conditions and macros.
//!
//! Function bodies stay flat lists of tokens. So the inside of a macro reads like any other code,
//! and a large library takes milliseconds. Nothing here rejects bad syntax; the compiler does.

mod attributes;
mod expand;
mod imports;
mod items;
mod tokens;

pub use attributes::Conditions;
pub use expand::Rules;
pub use imports::Import;
pub use items::{Item, ItemKind};
pub use tokens::{TokenKind, Tokens};
