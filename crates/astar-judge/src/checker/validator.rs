//! The output validators of a Kattis or ICPC package.
//!
//! Each is run as `validator INPUT ANSWER FEEDBACK_DIR FLAGS… < OUTPUT`, and exits with 42 or 43.

use super::{Files, Ruling, cpp};
use crate::build;
use crate::cache::hash;
use crate::fixtures::{has_extension, is_litter};
use crate::folders::{copy_folder, listing};
use crate::process::{Ending, Job, Limits};
use crate::terminal::{excerpt, short, status};
use crate::workspace::Problem;
use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The first is one program, and the second holds any number.
pub const FOLDERS: [&str; 2] = ["output_validator", "output_validators"];
const ACCEPTED: i32 = 42;
const WRONG_ANSWER: i32 = 43;

pub enum Validator {
    Built(PathBuf),
    Python(PathBuf),
}

/// `None` if the problem needs no validator.
pub fn build_all(problem: Problem) -> Result<Option<Vec<Validator>>> {
    let mut validators = Vec::new();
    for folder in FOLDERS.map(|name| problem.folder().join(name)) {
        let mut inside = listing(&folder);
        inside.retain(|path| !path.ends_with("__pycache__") && !is_litter(&file_name(path)));
        let is_one = folder.ends_with(FOLDERS[0]) && inside.iter().any(|path| is_source(path));
        inside.retain(|path| path.is_dir() || is_source(path));
        ensure!(!folder.exists() || !inside.is_empty(), unknown_language(&folder));
        for program in if is_one { vec![folder] } else { inside } {
            validators.push(build(problem, &program)?);
        }
    }
    let is_needed = problem.settings()?.package.is_some_and(|package| package.has_validator);
    ensure!(
        !is_needed || !validators.is_empty(),
        "problem.yaml asks for a validator; copy the package's {} to problems/{}",
        FOLDERS[1],
        problem.id
    );
    Ok(Some(validators).filter(|validators| !validators.is_empty()))
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

fn is_script(file: &Path) -> bool {
    file.is_file() && (file.ends_with("build") || file.ends_with("run"))
}

fn is_source(file: &Path) -> bool {
    is_script(file) || has_extension(file, &cpp::EXTENSIONS) || has_extension(file, &["py", "rs"])
}

fn unknown_language(program: &Path) -> String {
    format!("{} holds no program in C++, C, Python 3 or Rust, and no `run` script", short(program))
}

/// A program is a file or a folder.
fn build(problem: Problem, program: &Path) -> Result<Validator> {
    let files = if program.is_dir() { listing(program) } else { vec![program.into()] };
    let in_language = |extensions: &[&str]| {
        let is_wanted =
            |file: &&PathBuf| has_extension(file, extensions) && !is_litter(&file_name(file));
        files.iter().filter(is_wanted).cloned().collect_vec()
    };
    let main = |extension| match &in_language(&[extension])[..] {
        [only] => Some(only.clone()),
        all => {
            all.iter().find(|file| file_name(file).trim_matches('_').starts_with("main")).cloned()
        }
    };
    let sources = in_language(&cpp::EXTENSIONS);
    if program.is_dir() && files.iter().any(|file| is_script(file)) {
        by_script(problem, program)
    } else if !sources.is_empty() {
        cpp::build(problem, &sources).map(Validator::Built)
    } else if let Some(root) = main("rs") {
        build::tool(problem, &format!("validator-{:x}", hash(&root)), &root).map(Validator::Built)
    } else {
        main("py").map(Validator::Python).with_context(|| unknown_language(program))
    }
}

/// Nothing tells what a script reads, so it is not cached.
fn by_script(problem: Problem, folder: &Path) -> Result<Validator> {
    ensure!(cfg!(unix), "{} is built and run by shell scripts, which need Unix", short(folder));
    status("Building", short(folder));
    let copy = problem.workspace.cache.new_folder()?;
    copy_folder(folder, &copy)?;
    // A zip loses the right to run a file.
    let steps = "if [ -f build ]; then chmod +x build && ./build; fi && chmod +x run";
    let built = Command::new("sh").args(["-c", steps]).current_dir(&copy).output()?;
    let errors = excerpt(&String::from_utf8_lossy(&built.stderr));
    ensure!(built.status.success(), "{} does not build\n{errors}", short(folder));
    Ok(Validator::Built(copy.join("run")))
}

pub fn ask_all(
    all: &[Validator],
    files: &Files,
    flags: &[String],
    limits: Limits,
) -> Result<Ruling> {
    let mut ruling = Ruling::of(None);
    for validator in all {
        ruling = validator.ask(files, flags, limits)?;
        if !ruling.is_accepted {
            break;
        }
    }
    Ok(ruling)
}

impl Validator {
    fn ask(&self, files: &Files, flags: &[String], limits: Limits) -> Result<Ruling> {
        let feedback = tempfile::tempdir()?;
        let mut job = Job { stdin: Some(files.output), ..self.job(limits) };
        // Validators add a file's name to the folder's with no separator of their own.
        job.arguments
            .extend([files.input, files.answer, &feedback.path().join("")].map(Into::into));
        job.arguments.extend(flags.iter().map_into());
        let check = job.run()?;

        let read = |name| std::fs::read(feedback.path().join(name)).ok();
        let text = |name| read(name).map(|text| excerpt(String::from_utf8_lossy(&text).trim()));
        let score = text("score.txt").map(|score| format!("score {score}"));
        let message = [text("judgemessage.txt"), text("teammessage.txt"), score];
        let message = message.into_iter().flatten().join("\n").trim().to_string();
        match check.ending {
            _ if read("nextpass.in").is_some() => {
                bail!("the validator asks for a second pass, and only one can be judged")
            }
            Ending::Failure { code: Some(ACCEPTED), .. } => {
                Ok(Ruling { is_accepted: true, message })
            }
            Ending::Failure { code: Some(WRONG_ANSWER), .. } => {
                Ok(Ruling::of(Some(format!("{message}\n{}", check.errors()).trim().into())))
            }
            Ending::Success => bail!("the validator exited with 0, not 42 or 43\n{message}"),
            _ => bail!("{}\n{message}", check.blame("validator")),
        }
    }

    fn job(&self, limits: Limits) -> Job<'_> {
        match self {
            Self::Built(program) => Job::new(program, limits),
            Self::Python(main) => {
                let python = Path::new(if cfg!(windows) { "python" } else { "python3" });
                Job { arguments: vec!["-B".into(), main.into()], ..Job::new(python, limits) }
            }
        }
    }
}
