//! Checked input and buffered output for online judges.
//!
//! ```no_run
//! fn main() -> std::process::ExitCode {
//!     judge_io::run(|input, output| {
//!         let side: u64 = input.number("the side", 1..=1000)?;
//!         input.end()?;
//!         output.line(side * side);
//!         Ok(())
//!     })
//! }
//! ```

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod input;

pub use input::Input;
use std::fmt::{self, Display, Write as _};
use std::io::{self, Write as _};
use std::process::ExitCode;

/// Why there is no answer. `?` makes one from any error, and `.into()` from a string.
pub type Error = Box<dyn std::error::Error>;

/// A value, or why there is no answer.
pub type Result<T = ()> = std::result::Result<T, Error>;

/// The answer so far. `write!` and `writeln!` work on it, and cannot fail.
#[derive(Default)]
pub struct Output(String);

impl Output {
    /// Adds a value and a newline.
    pub fn line(&mut self, value: impl Display) {
        let _ = write!(self.0, "{value}");
        self.0.push('\n');
    }

    /// What `write!` calls.
    pub fn write_fmt(&mut self, text: fmt::Arguments) {
        let _ = self.0.write_fmt(text);
    }
}

/// Runs `solve` on all of standard input, then prints its output.
///
/// An error becomes one line on standard error and exit status 1.
pub fn run(solve: impl FnOnce(&mut Input, &mut Output) -> Result) -> ExitCode {
    let mut output = Output::default();
    let solved = Input::read(io::stdin()).and_then(|mut input| solve(&mut input, &mut output));
    let printed = io::stdout().write_all(output.0.as_bytes());
    let Err(error) = solved.and(printed.map_err(Error::from)) else { return ExitCode::SUCCESS };
    eprintln!("{error}");
    ExitCode::FAILURE
}
