//! The cases in `testdata/<id>`.
//!
//! An input is `NAME.in`, or `NAME.gen`, which holds arguments for the generator. Its answer is
//! `NAME.out` or `NAME.ans`; a generated input may leave that to the brute force.

use crate::build;
use crate::process::{Ending, Run};
use crate::terminal::{excerpt, status};
use crate::verdict::TOOL_LIMITS;
use crate::workspace::Problem;
use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use std::cell::OnceCell;
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use walkdir::WalkDir;

pub const EXTENSIONS: [&str; 4] = ["in", "gen", "out", "ans"];

pub struct Fixture {
    pub name: String,
    /// The input and the answer, or what is wrong with the fixture.
    pub files: Result<[PathBuf; 2]>,
}

/// Every fixture, in the order that a person would list them. To have none is an error.
pub fn list(problem: Problem) -> Result<Vec<Fixture>> {
    let folder = problem.testdata();
    let walk = WalkDir::new(&folder).min_depth(1).follow_links(true).into_iter();
    let visible =
        walk.filter_entry(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let files: Vec<PathBuf> = match folder.exists() {
        true => visible.map_ok(|entry| entry.into_path()).try_collect()?,
        false => Vec::new(),
    };
    let files = files.into_iter().filter(|file| has_extension(file, &EXTENSIONS));
    let groups = files.into_group_map_by(|file| {
        file.strip_prefix(&folder).unwrap_or(file).with_extension("").display().to_string()
    });
    ensure!(!groups.is_empty(), "there is no fixture in testdata/{}", problem.id);

    let maker = Maker { problem, tools: OnceCell::new() };
    let groups = groups.into_iter().sorted_by_key(|(name, _)| natural_order(name));
    Ok(groups.map(|(name, files)| Fixture { files: maker.pair(&name, &files), name }).collect())
}

pub fn has_extension(file: &Path, extensions: &[&str]) -> bool {
    let extension = file.extension().unwrap_or_default();
    extensions.iter().any(|wanted| extension.eq_ignore_ascii_case(wanted))
}

/// Puts `2` before `10`.
fn natural_order(name: &str) -> (String, usize, String) {
    (name.trim_end_matches(|c: char| c.is_ascii_digit()).into(), name.len(), name.into())
}

struct Maker<'a> {
    problem: Problem<'a>,
    /// The generator and the brute force, built when first needed.
    tools: OnceCell<Result<[PathBuf; 2], String>>,
}

impl Maker<'_> {
    fn pair(&self, name: &str, files: &[PathBuf]) -> Result<[PathBuf; 2]> {
        let (inputs, answers): (Vec<_>, Vec<_>) =
            files.iter().cloned().partition(|file| has_extension(file, &["in", "gen"]));
        ensure!(inputs.len() < 2, "it has two inputs; keep one");
        let texts: Vec<_> = answers.iter().map(fs::read).try_collect()?;
        ensure!(texts.iter().all_equal(), "{name}.out and {name}.ans differ; keep one");
        let answer = answers.into_iter().next();
        match (inputs.into_iter().next(), answer) {
            (None, _) => bail!("it has no input: add {name}.in"),
            (Some(recipe), answer) if has_extension(&recipe, &["gen"]) => {
                let folder = self.generate(name, &recipe, answer.is_none())?;
                Ok([folder.join("input"), answer.unwrap_or(folder.join("answer"))])
            }
            (Some(input), Some(answer)) => Ok([input, answer]),
            (Some(_), None) => bail!("it has no answer: add {name}.out or {name}.ans"),
        }
    }

    fn generate(&self, name: &str, recipe: &Path, needs_answer: bool) -> Result<PathBuf> {
        let recipe =
            fs::read_to_string(recipe).with_context(|| format!("cannot read {name}.gen"))?;
        let arguments = recipe.trim_start_matches('\u{feff}').split_whitespace().collect_vec();
        let build = || build::generator_and_brute(self.problem).map_err(|error| error.to_string());
        let tools = self.tools.get_or_init(build);
        let [generator, brute] = tools.clone().map_err(anyhow::Error::msg)?;
        let key = (&arguments, needs_answer, fs::read(&generator)?, fs::read(&brute)?);
        let key = BuildHasherDefault::<DefaultHasher>::new().hash_one(key);
        let slot = format!("case-{}", name.replace(['/', '\\'], "-"));
        build::cached(self.problem, &slot, key, |folder| {
            status("Generating", format!("{} {name}", self.problem.id));
            let input = folder.join("input");
            fs::write(&input, generated(Command::new(generator).args(&arguments))?)?;
            if needs_answer {
                let run = Run::new(&brute, &[], &input, TOOL_LIMITS)?;
                let errors = excerpt(run.errors()?.trim());
                ensure!(run.ending == Ending::Success, "the brute force gave no answer\n{errors}");
                fs::copy(run.output_file(), folder.join("answer"))?;
            }
            Ok(())
        })
    }
}

/// What a generator prints.
pub fn generated(generator: &mut Command) -> Result<Vec<u8>> {
    let output = generator.env("RUST_BACKTRACE", "0").output()?;
    let errors = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "the generator failed\n{}", excerpt(errors.trim()));
    Ok(output.stdout)
}
