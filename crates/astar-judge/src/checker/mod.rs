//! Programs that judge an output, where several are right.

mod cpp;
mod testlib;
mod validator;

use crate::compare::without_marks;
use crate::fixtures::has_extension;
use crate::process::{Limits, cannot_read};
use crate::tools::{self, Tool};
use crate::workspace::Problem;
use anyhow::{Context, Result};
use std::fs;
use std::path::{Path, PathBuf};
use validator::Validator;

pub use validator::FOLDERS as VALIDATOR_FOLDERS;

const CPP_CHECKER: &str = "tools/checker.cpp";

pub enum Checker {
    Testlib(PathBuf),
    /// A package's. Each must accept.
    Validators(Vec<Validator>),
}

/// Whether an output is right, and what the user should know.
pub struct Ruling {
    pub is_accepted: bool,
    pub message: String,
}

/// What a checker is given.
struct Files<'a> {
    input: &'a Path,
    output: &'a Path,
    answer: &'a Path,
}

impl Checker {
    /// The problem's own, built, if it has one.
    pub fn of(problem: Problem) -> Result<Option<Self>> {
        let name = match problem.settings()?.checker {
            Some(name) => name,
            None if problem.folder().join(CPP_CHECKER).exists() => CPP_CHECKER.into(),
            None if tools::wire_if_new(problem, Tool::Checker)? => Tool::Checker.name().into(),
            None => return Ok(validator::build_all(problem)?.map(Self::Validators)),
        };
        let program = if has_extension(Path::new(&name), &cpp::EXTENSIONS) {
            cpp::build(problem, &[problem.folder().join(name)])
        } else if name == Tool::Checker.name() {
            tools::build(problem, Tool::Checker)
        } else {
            tools::build_target(problem, &name)
        };
        Ok(Some(Self::Testlib(program?)))
    }

    /// Only validators take `flags`.
    pub fn check(
        &self,
        [input, output, answer]: [&Path; 3],
        flags: &[String],
        limits: Limits,
    ) -> Result<Ruling> {
        let folder = tempfile::tempdir()?;
        let [clean_input, clean_answer] = ["input", "answer"].map(|name| folder.path().join(name));
        for (file, copy) in [(input, &clean_input), (answer, &clean_answer)] {
            fs::write(copy, without_marks(&fs::read(file).with_context(|| cannot_read(file))?))?;
        }
        let files = Files { input: &clean_input, output, answer: &clean_answer };
        match self {
            Self::Testlib(program) => testlib::ask(program, &files, limits),
            Self::Validators(validators) => validator::ask_all(validators, &files, flags, limits),
        }
    }
}

impl Ruling {
    /// An output is right if it has no fault.
    pub fn of(fault: Option<String>) -> Self {
        Self { is_accepted: fault.is_none(), message: fault.unwrap_or_default() }
    }
}
