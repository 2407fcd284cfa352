//! A problem's generator, brute force and bundle, ready to run.

use crate::build;
use crate::fixtures::generated;
use crate::process::{Ending, Limits, Run};
use crate::terminal::{excerpt, indented};
use crate::verdict::{Judge, TOOL_LIMITS, Verdict};
use crate::workspace::Problem;
use anyhow::{Result, bail};
use itertools::Itertools;
use std::fs;
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

const BRUTE_LIMITS: Limits = Limits { time: Duration::from_secs(5), ..TOOL_LIMITS };

pub struct Rig {
    generator: PathBuf,
    brute: PathBuf,
    solution: PathBuf,
    judge: Judge,
    scratch: tempfile::TempDir,
}

pub struct Case {
    pub seed: u64,
    pub size: u64,
    /// The generator's choices, where smaller is simpler. Empty if it keeps none.
    pub tape: Vec<u64>,
    pub input: Vec<u8>,
}

pub enum Trial {
    Passed,
    Failed(Failure),
    /// The brute force ran out of time or memory.
    TooSlow,
}

pub struct Failure {
    pub verdict: Verdict,
    pub detail: String,
    pub input: Vec<u8>,
    pub answer: String,
    pub output: String,
}

impl Rig {
    pub fn new(problem: Problem, time_factor: NonZeroU32) -> Result<Self> {
        let solution = build::bundle(problem)?.program;
        let [generator, brute] = build::generator_and_brute(problem)?;
        Ok(Self {
            solution,
            generator,
            brute,
            judge: Judge::new(problem, time_factor)?,
            scratch: tempfile::tempdir()?,
        })
    }

    /// Runs the generator, which plays `tape` back if there is one.
    pub fn generate(&self, seed: u64, size: u64, tape: Option<&[u64]>) -> Result<Case> {
        let tape_file = self.scratch.path().join("tape");
        match tape {
            Some(tape) => fs::write(&tape_file, tape.iter().join(" "))?,
            None => drop(fs::remove_file(&tape_file)),
        }
        let mut generator = Command::new(&self.generator);
        generator.args([seed, size].map(|number| number.to_string())).env("TAPE", &tape_file);
        let input = generated(&mut generator)?;
        let tape = fs::read_to_string(tape_file).unwrap_or_default();
        Ok(Case { seed, size, tape: tape.split_whitespace().flat_map(str::parse).collect(), input })
    }

    pub fn try_input(&self, input: &[u8]) -> Result<Trial> {
        let file = self.scratch.path().join("input");
        fs::write(&file, input)?;
        let brute = Run::new(&self.brute, &[], &file, BRUTE_LIMITS)?;
        match &brute.ending {
            Ending::Success => {}
            Ending::Failure(status) => bail!(
                "the brute force failed with {status}\n{}on this input:\n{}",
                indented(&excerpt(brute.errors()?.trim())),
                indented(&excerpt(&String::from_utf8_lossy(input))).trim_end()
            ),
            _ => return Ok(Trial::TooSlow),
        }
        let judgement = self.judge.judge(&self.solution, &file, &brute.output_file())?;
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
