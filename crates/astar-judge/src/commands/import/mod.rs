//! `import`: a new problem from what the Competitive Companion browser extension sends.

mod listen;
mod task;

use super::new::{self, Staged, TEMPLATE};
use crate::terminal::bad;
use crate::workspace::Workspace;
use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::path::PathBuf;
use task::Task;
use toml_edit::value;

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
    let create = |task: &Task, id: &str| {
        new::create(template, id, |staged| fill(staged, task))?;
        task.doubts().iter().for_each(|doubt| anstream::eprintln!("{} {doubt}", bad("check:")));
        anyhow::Ok(())
    };
    if let Some(file) = file {
        let task = File::open(&file).map_err(Into::into).and_then(Task::read);
        let task = task.with_context(|| format!("cannot import {}", file.display()))?;
        return create(&task, &id.unwrap_or(task.id()));
    }
    // A contest comes as a batch, and one problem that exists already should not lose the rest.
    let (mut received, mut failed) = (0, 0);
    for task in listen::tasks(port)? {
        received += 1;
        let id = match &id {
            Some(id) if task.batch.size > 1 => format!("{id}-{received}"),
            id => id.clone().unwrap_or(task.id()),
        };
        if let Err(error) = create(&task, &id) {
            anstream::eprintln!("{} {error:#}", bad("error:"));
            failed += 1;
        }
        if received >= task.batch.size {
            break;
        }
    }
    ensure!(failed == 0, "{failed} of {received} not imported; --id gives another name");
    Ok(())
}

fn fill(staged: Staged, task: &Task) -> Result<()> {
    let settings = &mut staged.manifest["package"]["metadata"]["judge"];
    settings["url"] = value(&task.url);
    for (key, limit) in [("time-limit-ms", task.time_ms()), ("memory-limit-mb", task.memory_mb())] {
        if let Some(limit) = limit {
            settings[key] = value(i64::from(limit));
        }
    }
    let readme = format!("# {}\n\n{}\n", markdown(&task.name), markdown(&task.url));
    fs::write(staged.folder.join("README.md"), readme)?;
    for (sample, number) in task.tests.iter().zip(1..) {
        fs::write(staged.testdata.join(format!("sample-{number}.in")), &sample.input)?;
        fs::write(staged.testdata.join(format!("sample-{number}.out")), &sample.output)?;
    }
    Ok(())
}

/// One line of Markdown that shows just this text.
fn markdown(text: &str) -> String {
    let escape = |c: char| match c {
        _ if c.is_control() => " ".into(),
        _ if "\\`*_[]<>#&|~$".contains(c) => format!("\\{c}"),
        _ => c.to_string(),
    };
    text.chars().map(escape).collect()
}
