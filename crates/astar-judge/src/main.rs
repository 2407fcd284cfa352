//! The command behind the justfile. It serves the workspace that it is run in, and knows no
//! problem by name.

#![forbid(unsafe_code)]

mod build;
mod cache;
mod cargo;
mod checker;
mod commands;
mod compare;
mod fixtures;
mod folders;
mod lab;
mod opinion;
mod package;
mod probe;
mod process;
mod settings;
mod terminal;
mod tools;
mod verdict;
mod workspace;

use anyhow::Result;
use clap::Parser;
use commands::{add, bundle, import, new, run, show, stress, test, wrong};
use process::{janitor, launcher};
use std::num::NonZeroU32;
use std::process::ExitCode;
use workspace::Workspace;

/// Judges, bundles, creates and stress-tests the problems of this workspace.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Judge bundles on their fixtures
    #[command(alias = "test-all")]
    Test(test::Arguments),
    /// Run a solution on a file or on standard input, and show its time and memory
    Run(run::Arguments),
    /// Write target/submit/<ID>.rs, the file to submit
    Bundle(bundle::Arguments),
    /// Start a problem from the template or from another problem
    New(new::Arguments),
    /// Start a problem from Competitive Companion
    Import(import::Arguments),
    /// Give a problem a generator, a brute force, a checker or a lab to fill in
    Add(add::Arguments),
    /// Hunt for the smallest input on which the brute force or a plain search shows a fault
    Stress(stress::Arguments),
    /// Check that the fixtures reject the known-wrong solutions
    Wrong(wrong::Arguments),
    /// Count the work of the solution's search, and of other methods on the same closures
    Compare(show::Arguments),
    /// Write target/show/<ID>.html, a page that steps through those searches
    Show(show::Arguments),
}

impl Command {
    fn time_factor(&self) -> NonZeroU32 {
        match self {
            Self::Test(test::Arguments { timing, .. })
            | Self::Bundle(bundle::Arguments { timing, .. })
            | Self::Stress(stress::Arguments { timing, .. })
            | Self::Wrong(wrong::Arguments { timing, .. })
            | Self::Compare(show::Arguments { timing, .. })
            | Self::Show(show::Arguments { timing, .. }) => timing.time_factor,
            Self::Run(_) | Self::New(_) | Self::Import(_) | Self::Add(_) => NonZeroU32::MIN,
        }
    }
}

fn execute(command: Command) -> Result<()> {
    let workspace = &Workspace::find(command.time_factor())?;
    match command {
        Command::Test(arguments) => test::execute(workspace, arguments),
        Command::Run(arguments) => run::execute(workspace, arguments),
        Command::Bundle(arguments) => bundle::execute(workspace, arguments),
        Command::New(arguments) => new::execute(workspace, arguments),
        Command::Import(arguments) => import::execute(workspace, arguments),
        Command::Add(arguments) => add::execute(workspace, arguments),
        Command::Stress(arguments) => stress::execute(workspace, arguments),
        Command::Wrong(arguments) => wrong::execute(workspace, arguments),
        Command::Compare(arguments) => show::compare(workspace, arguments),
        Command::Show(arguments) => show::show(workspace, arguments),
    }
}

fn main() -> ExitCode {
    let outcome = match std::env::args_os().skip(1).collect::<Vec<_>>().split_first() {
        Some((verb, arguments)) if verb == launcher::VERB => launcher::main(arguments),
        Some((verb, [])) if verb == janitor::VERB => janitor::main(),
        _ => execute(Command::parse()),
    };
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    anstream::eprintln!("{} {error:#}", terminal::bad("error:"));
    ExitCode::FAILURE
}
