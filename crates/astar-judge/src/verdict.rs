//! The verdict on one program for one case.

use crate::compare::without_marks;
use crate::process::{Ending, Job, Limits, Run, cannot_read};
use crate::settings::Settings;
use crate::terminal::excerpt;
use crate::workspace::Problem;
use crate::{fixtures, tools};
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use std::fs;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::RuntimeError => "RE",
        }
    }
}

pub struct Judgement {
    pub verdict: Verdict,
    /// What the user should know, ready to be shown.
    pub detail: String,
    pub run: Run,
}

/// One problem's limits and checker.
pub struct Judge {
    pub settings: Settings,
    pub checker: Option<PathBuf>,
    limits: Limits,
}

/// Gives a solution its input where the problem puts it: in a named file, or on standard input.
pub fn solution_job<'a>(
    settings: &'a Settings,
    program: &'a Path,
    input: Option<&'a Path>,
    limits: Limits,
) -> Job<'a> {
    let input_file = input.zip(settings.input_file.as_deref());
    let (stdin, output_file) =
        (input.filter(|_| input_file.is_none()), settings.output_file.as_deref());
    Job { stdin, input_file, output_file, ..Job::new(program, limits) }
}

impl Judge {
    pub fn new(problem: Problem, time_factor: NonZeroU32) -> Result<Self> {
        let settings = problem.settings()?;
        ensure!(
            !settings.interactive,
            "{} is interactive, and only fixed inputs can be judged; `run` lets you play the judge",
            problem.id
        );
        let (checker, limits) = (tools::checker(problem)?, settings.limits(time_factor));
        Ok(Self { settings, checker, limits })
    }

    /// With no answer, any output is accepted.
    pub fn judge(&self, program: &Path, input: &Path, answer: Option<&Path>) -> Result<Judgement> {
        let run = solution_job(&self.settings, program, Some(input), self.limits).run()?;
        let (verdict, cause) = match &run.ending {
            Ending::OutOfTime => (Verdict::TimeLimit, String::new()),
            Ending::OutOfMemory => (Verdict::MemoryLimit, String::new()),
            Ending::Flooded => {
                (Verdict::WrongAnswer, format!("over {} MB of output", self.limits.output >> 20))
            }
            Ending::Failure { in_words, .. } => (Verdict::RuntimeError, in_words.clone()),
            Ending::Success => match self.fault(&run, input, answer)? {
                Some(fault) => (Verdict::WrongAnswer, fault),
                None => (Verdict::Accepted, String::new()),
            },
        };
        let errors = run.errors();
        let mut lines = vec![cause];
        match verdict {
            // `judge_io` writes this. It costs no verdict, but it may mean a misread input.
            Verdict::Accepted => lines
                .extend(errors.lines().rfind(|l| l.contains(": left unread: ")).map(Into::into)),
            Verdict::WrongAnswer if !errors.is_empty() => {
                lines.push(format!("standard error:\n{errors}"))
            }
            Verdict::RuntimeError => lines.push(errors),
            _ => {}
        }
        if matches!(verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
            lines.extend(self.surprise_in(input)?);
        }
        let detail = lines.iter().filter(|line| !line.is_empty()).join("\n");
        Ok(Judgement { verdict, detail, run })
    }

    /// What a solution may not have expected of its input.
    fn surprise_in(&self, input: &Path) -> Result<Option<String>> {
        if fixtures::first_bytes(input)? == "\u{feff}".as_bytes() {
            return Ok(Some("(the input starts with a byte-order mark)".into()));
        }
        let name = self.settings.input_file.as_ref();
        Ok(name.map(|name| format!("(the input is in {name:?}, and standard input is empty)")))
    }

    fn fault(&self, run: &Run, input: &Path, answer: Option<&Path>) -> Result<Option<String>> {
        if let (Some(name), None) = (&self.settings.output_file, &run.named_output) {
            return Ok(Some(format!("the output belongs in {name:?}, which was not written")));
        }
        let Some(answer) = answer else { return Ok(None) };
        if let Some(checker) = &self.checker {
            return self.ask(checker, input, &run.output_file(), answer);
        }
        let answer = fs::read(answer).with_context(|| cannot_read(answer))?;
        Ok(self.settings.comparison().difference(without_marks(&answer), &run.output()?))
    }

    /// Runs a checker, whose exit codes are testlib's.
    fn ask(
        &self,
        checker: &Path,
        input: &Path,
        output: &Path,
        answer: &Path,
    ) -> Result<Option<String>> {
        let folder = tempfile::tempdir()?;
        let [clean_input, clean_answer] = ["input", "answer"].map(|name| folder.path().join(name));
        for (file, copy) in [(input, &clean_input), (answer, &clean_answer)] {
            fs::write(copy, without_marks(&fs::read(file).with_context(|| cannot_read(file))?))?;
        }
        let job = Job::new(checker, self.settings.tool_limits(10, 2));
        let arguments = [&clean_input, output, &clean_answer].map(Into::into).into();
        let check = Job { arguments, stdin: Some(&clean_input), ..job }.run()?;
        let kind = match check.ending {
            Ending::Success => return Ok(None),
            // A wrong answer, a wrong format, extra output, and an output that ends early.
            Ending::Failure { code: Some(1 | 2 | 4 | 8), .. } => "",
            Ending::Failure { code: Some(7), .. } => "partial points: ",
            _ => return Err(check.blame("checker")),
        };
        let printed = excerpt(&String::from_utf8_lossy(&check.output()?));
        Ok(Some(format!("{kind}{}\n{printed}", check.errors()).trim().into()))
    }
}
