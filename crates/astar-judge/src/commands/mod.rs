//! One module a command: its arguments, and what it does.

pub mod add;
pub mod bundle;
pub mod import;
pub mod new;
pub mod run;
pub mod show;
pub mod stress;
pub mod test;
pub mod wrong;
