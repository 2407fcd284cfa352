//! The judge, run as users run it.

mod browser;
mod bundle;
mod cache;
mod checkers;
mod fixtures;
mod import;
mod manual;
mod new;
mod opinion;
mod packages;
mod run;
mod scratch;
mod show;
mod stress;
mod this_workspace;
mod verdicts;
