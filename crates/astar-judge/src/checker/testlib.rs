//! Testlib's way: `checker INPUT OUTPUT ANSWER`, with the verdict in the exit code.

use super::{Files, Ruling};
use crate::process::{Ending, Job, Limits};
use crate::terminal::excerpt;
use anyhow::Result;
use std::path::Path;

pub fn ask(checker: &Path, files: &Files, limits: Limits) -> Result<Ruling> {
    let arguments = [files.input, files.output, files.answer].map(Into::into).into();
    let check = Job { arguments, stdin: Some(files.input), ..Job::new(checker, limits) }.run()?;
    let said = check.errors();
    let kind = match check.ending {
        // `_pc(n)` exits with n, which may be any other verdict's code.
        Ending::Success | Ending::Failure { code: Some(_), .. }
            if after(&said, "partially correct (").is_some() =>
        {
            ""
        }
        Ending::Success => return Ok(Ruling::of(None)),
        // A wrong answer, a wrong format, extra output, and an output that ends early.
        Ending::Failure { code: Some(1 | 2 | 4 | 8), .. } => "",
        Ending::Failure { code: Some(7), .. } if has_full_points(&said) => {
            return Ok(Ruling::of(None));
        }
        Ending::Failure { code: Some(7), .. } => "partial points: ",
        _ => return Err(check.blame("checker")),
    };
    let printed = excerpt(&String::from_utf8_lossy(&check.output()?));
    Ok(Ruling::of(Some(format!("{kind}{said}\n{printed}").trim().into())))
}

/// As on Hydro, what `quitp` gives is a share of the test's points, or a percentage if it is above 1.
fn has_full_points(said: &str) -> bool {
    let points = after(said, "points ").and_then(|rest| rest.split(' ').next()?.parse().ok());
    points.is_some_and(|points| [1.0, 100.0].contains(&points))
}

/// The rest of the last line that starts so.
fn after<'a>(text: &'a str, start: &str) -> Option<&'a str> {
    text.lines().rev().find_map(|line| line.strip_prefix(start))
}
