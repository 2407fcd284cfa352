//! `import`: a new problem from what the Competitive Companion browser extension sends.

mod id;
mod listen;
mod task;

use super::new::{self, Staged, TEMPLATE};
use crate::terminal::bad;
use crate::workspace::{Problem, Workspace};
use anyhow::{Context, Result, bail, ensure};
use std::fs::{self, File};
use std::path::PathBuf;
use task::Task;
use toml_edit::{DocumentMut, value};

#[derive(clap::Args)]
pub struct Arguments {
    /// Read the extension's JSON from this file, instead of waiting for it
    file: Option<PathBuf>,
    /// The new problem's name; taken from its URL if left out
    #[arg(long)]
    id: Option<String>,
    /// Wait on this port of 127.0.0.1, instead of 10043 or 27121
    #[arg(long, conflicts_with = "file")]
    port: Option<u16>,
}

pub fn execute(workspace: &Workspace, Arguments { file, id, port }: Arguments) -> Result<()> {
    let template = workspace.problem(TEMPLATE)?;
    if let Some(file) = file {
        let task = File::open(&file).map_err(Into::into).and_then(Task::read);
        let task = task.with_context(|| format!("cannot import {}", file.display()))?;
        return create(template, &task, id, &[]).map(drop);
    }
    // A contest comes as a batch, and one problem that exists already should not lose the rest.
    let (mut received, mut made) = (0, Vec::new());
    for task in listen::tasks(port)? {
        received += 1;
        let numbered = |id| if task.batch.size > 1 { format!("{id}-{received}") } else { id };
        match create(template, &task, id.clone().map(numbered), &made) {
            Ok(id) => made.push(id),
            Err(error) => anstream::eprintln!("{} {error:#}", bad("error:")),
        }
        if received >= task.batch.size {
            break;
        }
    }
    let failed = received - made.len();
    ensure!(failed == 0, "{failed} of {received} not imported; --id gives another name");
    Ok(())
}

/// Gives the new problem's id. `siblings` are the ids of those that came with it.
fn create(
    template: Problem,
    task: &Task,
    id: Option<String>,
    siblings: &[String],
) -> Result<String> {
    let id = match id {
        Some(id) => id.to_ascii_lowercase(),
        None => free_id(template.workspace, task, siblings)?,
    };
    new::create(template, &id, |staged| fill(staged, task))?;
    task.doubts().iter().for_each(|doubt| anstream::eprintln!("{} {id}: {doubt}", bad("check:")));
    Ok(id)
}

/// Numbers the id if another problem has it, and refuses a problem that was imported before.
fn free_id(workspace: &Workspace, task: &Task, siblings: &[String]) -> Result<String> {
    let first = id::suggest(&task.url, &task.name);
    for id in [first.clone()].into_iter().chain((2..1000).map(|n| format!("{first}-{n}"))) {
        if new::check_id(workspace, &id).is_ok() {
            return Ok(id);
        }
        let is_repeat = !siblings.contains(&id) && holds(workspace, &id, task) == Some(true);
        ensure!(!is_repeat, "problems/{id} exists already");
    }
    bail!("no id like {first} is free")
}

/// Whether the problem that has the task's id is the task. Only another title shows that it is not.
fn holds(workspace: &Workspace, id: &str, task: &Task) -> Option<bool> {
    let manifest = fs::read_to_string(workspace.path("problems", id).join("Cargo.toml")).ok()?;
    let manifest: DocumentMut = manifest.parse().ok()?;
    let setting = |key| manifest.get("package")?.get("metadata")?.get("judge")?.get(key)?.as_str();
    Some(setting("title").is_none_or(|title| title == task.name))
}

fn fill(staged: Staged, task: &Task) -> Result<()> {
    let settings = crate::settings::table(staged.manifest);
    settings["title"] = value(&task.name);
    settings["url"] = value(&task.url);
    for (key, limit) in [("time-limit-ms", task.time_ms()), ("memory-limit-mb", task.memory_mb())] {
        if let Some(limit) = limit {
            settings[key] = value(i64::from(limit));
        }
    }
    if task.compares_tokens() {
        settings["compare"] = value("tokens");
    }
    if task.ignores_case() {
        settings["ignore-case"] = value(true);
    }
    if task.interactive {
        settings["interactive"] = value(true);
    }
    for (key, name) in ["input-file", "output-file"].into_iter().zip(task.files()) {
        if let Some(name) = name {
            settings[key] = value(name);
        }
    }
    if task.files() != [None; 2] {
        let [input, output] = task.files().map(|name| name.unwrap_or("-"));
        let call = format!("judge_io::run_on_files({input:?}, {output:?}, ");
        let main = staged.folder.join("src/main.rs");
        fs::write(&main, fs::read_to_string(&main)?.replace("judge_io::run(", &call))?;
    }
    for name in ["sample.in", "sample.out"] {
        File::create(staged.testdata.join(name))?;
    }
    for (sample, number) in task.tests.iter().zip(1..) {
        let name = if number == 1 { "sample".into() } else { format!("sample-{number}") };
        fs::write(staged.testdata.join(format!("{name}.in")), &sample.input)?;
        fs::write(staged.testdata.join(format!("{name}.out")), &sample.output)?;
    }
    Ok(())
}
