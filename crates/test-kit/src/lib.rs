//! What a problem's generator, checker and tests are written with. None of it enters a bundle.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod generator;
mod program;

pub use generator::{Generator, generate};
pub use program::Program;
use std::process::ExitCode;

/// The `main` of a checker, which is run as `checker INPUT OUTPUT ANSWER`.
///
/// `judge` gets those three files' text, and says what is wrong with the output.
pub fn check(judge: impl FnOnce(&str, &str, &str) -> Result<(), String>) -> ExitCode {
    let read = |place| {
        let path = std::env::args_os().nth(place).expect("usage: checker INPUT OUTPUT ANSWER");
        String::from_utf8_lossy(&std::fs::read(path).expect("a readable file"))
            .replace('\u{feff}', "")
    };
    let Err(fault) = judge(&read(1), &read(2), &read(3)) else { return ExitCode::SUCCESS };
    eprintln!("{fault}");
    ExitCode::FAILURE
}
