//! The judge, run as users run it.

mod browser;
mod bundle;
mod checkers;
mod fixtures;
mod import;
mod manual;
mod new;
mod run;
mod scratch;
mod stress;
mod this_workspace;
mod verdicts;
