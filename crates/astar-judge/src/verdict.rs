//! The verdict on one program for one case.

use crate::checker::{Checker, Ruling};
use crate::compare::without_marks;
use crate::fixtures;
use crate::package::Flags;
use crate::process::{Ending, Job, Limits, Run, cannot_read};
use crate::settings::Settings;
use crate::workspace::Problem;
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use std::fs;
use std::path::Path;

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
    checker: Option<Checker>,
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
    pub fn new(problem: Problem) -> Result<Self> {
        let settings = problem.settings()?;
        ensure!(
            !settings.interactive,
            "{} is interactive, and only fixed inputs can be judged; `run` lets you play the judge",
            problem.id
        );
        let (checker, limits) = (Checker::of(problem)?, settings.limits());
        Ok(Self { settings, checker, limits })
    }

    /// With no answer, any output is accepted.
    pub fn judge(
        &self,
        program: &Path,
        input: &Path,
        answer: Option<&Path>,
        flags: &Flags,
    ) -> Result<Judgement> {
        let run = solution_job(&self.settings, program, Some(input), self.limits).run()?;
        let (verdict, cause) = match &run.ending {
            Ending::OutOfTime => (Verdict::TimeLimit, String::new()),
            Ending::OutOfMemory => (Verdict::MemoryLimit, String::new()),
            Ending::Flooded => {
                (Verdict::WrongAnswer, format!("over {} MB of output", self.limits.output >> 20))
            }
            Ending::Failure { in_words, .. } => (Verdict::RuntimeError, in_words.clone()),
            Ending::Success => match self.rule(&run, input, answer, flags)? {
                Ruling { is_accepted: true, message } => (Verdict::Accepted, message),
                Ruling { message, .. } => (Verdict::WrongAnswer, message),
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

    fn rule(
        &self,
        run: &Run,
        input: &Path,
        answer: Option<&Path>,
        flags: &Flags,
    ) -> Result<Ruling> {
        if let (Some(name), None) = (&self.settings.output_file, &run.named_output) {
            let fault = format!("the output belongs in {name:?}, which was not written");
            return Ok(Ruling::of(Some(fault)));
        }
        let Some(answer) = answer else { return Ok(Ruling::of(None)) };
        let flags = self.settings.with_package_flags(flags);
        if let Some(checker) = &self.checker {
            let (files, limits) =
                ([input, &run.output_file(), answer], self.settings.tool_limits(10, 2));
            return checker.check(files, &flags.unwrap_or_default(), limits);
        }
        let answer = fs::read(answer).with_context(|| cannot_read(answer))?;
        let comparison = self.settings.comparison(&flags)?;
        Ok(Ruling::of(comparison.difference(without_marks(&answer), &run.output()?)))
    }
}
