//! A problem's generator and bundle, and what that is held against, ready to run on many threads.

use crate::build;
use crate::opinion::Opinion;
use crate::probe::Probe;
use crate::process::{Ending, Job};
use crate::terminal::{excerpt, indented};
use crate::tools::{self, Tool};
use crate::verdict::{Judge, Judgement, Verdict};
use crate::workspace::Problem;
use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;
use tempfile::NamedTempFile;

pub struct Rig {
    generator: PathBuf,
    solution: PathBuf,
    pub examiner: Examiner,
    judge: Judge,
}

/// What the solution is held against.
pub enum Examiner {
    Brute(PathBuf),
    /// A plain search on its own closures, which has this long on each input.
    Probe(Probe, Duration, Mutex<Opinion>),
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
    /// `None` for a fault that only the second opinion shows.
    pub verdict: Option<Verdict>,
    pub detail: String,
    pub input: Vec<u8>,
    /// The brute force's answer and the solution's output, if there is a brute force.
    pub outputs: Option<[Vec<u8>; 2]>,
}

impl Rig {
    pub fn new(problem: Problem, examiner: Examiner) -> Result<Self> {
        let (judge, solution) = (Judge::new(problem)?, build::for_testing(problem)?);
        Ok(Self { generator: tools::build(problem, Tool::Generator)?, solution, examiner, judge })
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
        let file = NamedTempFile::new()?;
        file.as_file().write_all(input)?;
        let (probe, budget, opinion) = match &self.examiner {
            Examiner::Brute(brute) => return self.against_brute(brute, input, file.path()),
            Examiner::Probe(probe, budget, opinion) => (probe, *budget, opinion),
        };
        let failed = |verdict, detail| {
            Trial::Failed(Failure { verdict, detail, input: input.into(), outputs: None })
        };
        let lines = probe.check(&self.judge.settings, file.path(), budget)?;
        if let Some(fault) = opinion.lock().unwrap().add(&lines) {
            return Ok(failed(None, fault + "."));
        }
        let Judgement { verdict, detail, .. } =
            self.judge.judge(&self.solution, file.path(), None, &None)?;
        Ok(if verdict == Verdict::Accepted { Trial::Passed } else { failed(Some(verdict), detail) })
    }

    fn against_brute(&self, brute: &Path, input: &[u8], file: &Path) -> Result<Trial> {
        let settings = &self.judge.settings;
        let brute = tools::run_brute(settings, brute, file, settings.tool_limits(5, 1))?;
        match &brute.ending {
            Ending::Success => {}
            Ending::Failure { .. } => bail!(
                "{}\non this input:\n{}",
                brute.blame("brute force"),
                indented(&excerpt(&String::from_utf8_lossy(input))).trim_end()
            ),
            _ => return Ok(Trial::TooSlow(brute.blame("brute force"))),
        }
        let judgement =
            self.judge.judge(&self.solution, file, Some(&brute.output_file()), &None)?;
        Ok(match judgement.verdict {
            Verdict::Accepted => Trial::Passed,
            verdict => Trial::Failed(Failure {
                verdict: Some(verdict),
                detail: judgement.detail,
                input: input.into(),
                outputs: Some([brute.output()?, judgement.run.output()?]),
            }),
        })
    }
}
