//! A problem's generator, brute force and bundle, ready to run on many threads.

use crate::build;
use crate::process::{Ending, Job};
use crate::terminal::{excerpt, indented};
use crate::tools::{self, Tool};
use crate::verdict::{Judge, Verdict};
use crate::workspace::Problem;
use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use std::env::consts::EXE_EXTENSION;
use std::fs;
use std::io::Write;
use std::num::NonZeroU32;
use std::path::PathBuf;
use tempfile::{NamedTempFile, TempDir};

pub struct Rig {
    generator: PathBuf,
    brute: PathBuf,
    solution: PathBuf,
    judge: Judge,
    scratch: TempDir,
}

/// What the generator makes an input from.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Recipe {
    pub seed: u64,
    pub size: u64,
    /// The generator's choices, where smaller is simpler. With none, it draws them from the seed.
    pub tape: Option<Vec<u64>>,
}

pub struct Case {
    /// With the choices that were made. A generator that keeps no tape leaves that empty.
    pub recipe: Recipe,
    pub input: Vec<u8>,
}

pub enum Trial {
    Passed,
    Failed(Failure),
    /// The brute force passed one of its limits, as this says.
    TooSlow(anyhow::Error),
}

#[derive(Clone)]
pub struct Failure {
    pub verdict: Verdict,
    pub detail: String,
    pub input: Vec<u8>,
    pub answer: Vec<u8>,
    pub output: Vec<u8>,
}

impl Rig {
    pub fn new(problem: Problem, time_factor: NonZeroU32) -> Result<Self> {
        let mut judge = Judge::new(problem, time_factor)?;
        let solution = build::for_testing(problem)?;
        let [generator, brute] = tools::build(problem, [Tool::Generator, Tool::Brute])?;
        // The rig runs copies, because an edit and a `test` meanwhile would replace the programs.
        let scratch = tempfile::tempdir_in(problem.workspace.output("stress", "")?)?;
        let copy = |program: PathBuf, name: &str| {
            let copy = scratch.path().join(name).with_extension(EXE_EXTENSION);
            fs::copy(program, &copy).map(|_| copy)
        };
        judge.checker = judge.checker.map(|checker| copy(checker, "checker")).transpose()?;
        let (generator, brute) = (copy(generator, "generator")?, copy(brute, "brute")?);
        Ok(Self { solution: copy(solution, "solution")?, generator, brute, judge, scratch })
    }

    pub fn generate(&self, Recipe { seed, size, tape }: &Recipe) -> Result<Case> {
        let folder = tempfile::tempdir()?;
        let tape_file = folder.path().join("tape");
        if let Some(tape) = tape {
            fs::write(&tape_file, tape.iter().join(" "))?;
        }
        let arguments = [seed, size].map(|number| number.to_string().into()).into();
        let job = Job::new(&self.generator, self.judge.settings.tool_limits(5, 1));
        let run = Job { arguments, variables: vec![("TAPE", (&tape_file).into())], ..job }.run()?;
        ensure!(
            run.ending == Ending::Success,
            run.blame("generator").context(format!("at seed {seed}, size {size}"))
        );
        let tape = fs::read_to_string(tape_file).unwrap_or_default();
        let tape = Some(tape.split_whitespace().flat_map(str::parse).collect());
        Ok(Case { recipe: Recipe { seed: *seed, size: *size, tape }, input: run.output()? })
    }

    pub fn try_input(&self, input: &[u8]) -> Result<Trial> {
        let (file, settings) = (NamedTempFile::new_in(&self.scratch)?, &self.judge.settings);
        file.as_file().write_all(input)?;
        let brute =
            tools::run_brute(settings, &self.brute, file.path(), settings.tool_limits(5, 1))?;
        match &brute.ending {
            Ending::Success => {}
            Ending::Failure { .. } => bail!(
                "{}\non this input:\n{}",
                brute.blame("brute force"),
                indented(&excerpt(&String::from_utf8_lossy(input))).trim_end()
            ),
            _ => return Ok(Trial::TooSlow(brute.blame("brute force"))),
        }
        let judgement = self.judge.judge(&self.solution, file.path(), &brute.output_file())?;
        Ok(match judgement.verdict {
            Verdict::Accepted => Trial::Passed,
            verdict => Trial::Failed(Failure {
                verdict,
                detail: judgement.detail,
                input: input.into(),
                answer: brute.output()?,
                output: judgement.run.output()?,
            }),
        })
    }
}
