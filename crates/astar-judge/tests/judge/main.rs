//! The judge, run as users run it.

mod browser;
mod bundle;
mod import;
mod new;
mod scratch;
mod stress;
mod this_workspace;
mod verdicts;
