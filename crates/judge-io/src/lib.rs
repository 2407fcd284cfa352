//! Checked input and buffered output for online judges.
//!
//! ```no_run
//! fn main() -> std::process::ExitCode {
//!     judge_io::run(|input, output| {
//!         let (count, factor): (usize, i64) = input.get()?;
//!         let numbers: Vec<i64> = input.list(count)?;
//!         output.list(numbers.iter().map(|number| number * factor));
//!         Ok(())
//!     })
//! }
//! ```
//!
//! | Need | Call |
//! |---|---|
//! | A number, a character, a word, or a tuple or an array of them | [`Input::get`] |
//! | Many of those | [`Input::list`] |
//! | A number that must lie in a range, such as a vertex | [`Input::number`] |
//! | A grid of characters | [`Input::grid`], [`Input::grid_of`]; or [`Input::rows`] for sizes that are `usize` |
//! | …with spaces as cells, or with no size given | [`Input::grid_with_spaces`], [`Input::unsized_grid`] |
//! | A grid of numbers | [`Input::number_grid`] |
//! | A line, or the numbers in one | [`Input::line`], [`Input::numbers`] |
//! | Whatever stands between blank lines | [`Input::block`] |
//! | A board of distinct tiles | [`Input::permutation`] |
//! | Cases until the end of the input | [`Input::case`], [`Input::at_end`] |
//! | To print a value | [`Output::line`], `writeln!` |
//! | To print many | [`Output::list`], [`Output::lines`], [`Output::join`], [`Output::columns`] |

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod input;
mod output;

pub use input::{Input, Value};
pub use output::{Output, Print};
use std::fs::File;
use std::io::Read;
use std::process::ExitCode;

/// Why there is no answer. `?` makes one from any error, and `.into()` from a string.
pub type Error = Box<dyn std::error::Error>;

/// A value, or why there is no answer.
pub type Result<T = ()> = std::result::Result<T, Error>;

/// Runs `solve` on all of standard input, and prints its output.
///
/// An error becomes one line on standard error and exit status 1. Data that `solve` leaves unread
/// is no error, since judges' files often carry some: the status is 0, and standard error gets one
/// line such as `line 7: left unread: "extra"`. The exception is in [`Input::end`].
///
/// It reads all the input first, and prints in large pieces. So inside it, std's `stdin` has nothing
/// left, `println!` jumps ahead of `output`, and `process::exit` loses `output`: write `return Ok(())`.
/// The judge refuses a solution that mixes these.
pub fn run(solve: impl FnOnce(&mut Input, &mut Output) -> Result) -> ExitCode {
    exit_code(answer(std::io::stdin(), Output::default(), solve))
}

/// As [`run`], for a task that names its files. The name `-` means the standard stream.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     judge_io::run_on_files("sum.in", "sum.out", |input, output| {
///         let (a, b): (i64, i64) = input.get()?;
///         output.line(a + b);
///         Ok(())
///     })
/// }
/// ```
pub fn run_on_files(
    input: &str,
    output: &str,
    solve: impl FnOnce(&mut Input, &mut Output) -> Result,
) -> ExitCode {
    let open_and_answer = || {
        let source: Box<dyn Read> = match input {
            "-" => Box::new(std::io::stdin()),
            _ => Box::new(File::open(input).map_err(|error| format!("{input}: {error}"))?),
        };
        let output = match output {
            "-" => Output::default(),
            _ => Output::to(File::create(output).map_err(|error| format!("{output}: {error}"))?),
        };
        answer(source, output, solve)
    };
    exit_code(open_and_answer())
}

fn answer(
    source: impl Read,
    mut output: Output,
    solve: impl FnOnce(&mut Input, &mut Output) -> Result,
) -> Result {
    let mut input = Input::read(source)?;
    let solved = solve(&mut input, &mut output);
    if solved.is_ok() {
        // After a surplus tile, the answer is to a board that was misread, so it is not printed.
        input.end()?;
        if let Some(note) = input.unread() {
            eprintln!("{note}");
        }
    }
    solved.and(output.flush())
}

fn exit_code(result: Result) -> ExitCode {
    let Err(error) = result else { return ExitCode::SUCCESS };
    eprintln!("{error}");
    ExitCode::FAILURE
}
