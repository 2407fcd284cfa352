//! Temporary folders that go however the judge ends, even by Ctrl-C or a kill.
//!
//! The *janitor* is a copy of this program that Ctrl-C does not reach. It reads folders' names from a
//! pipe, which closes when the judge ends, and then deletes the folders that are left.

use super::system;
use anyhow::{Context, Result};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{ChildStdin, Command, Stdio};
use std::sync::Mutex;
use std::time::Duration;
use tempfile::TempDir;

/// The first argument of a janitor.
pub const VERB: &str = "janitor";

pub fn folder_in(parent: &Path) -> Result<TempDir> {
    static PIPE: Mutex<Option<ChildStdin>> = Mutex::new(None);
    let mut pipe = PIPE.lock().unwrap();
    let pipe = match &mut *pipe {
        Some(pipe) => pipe,
        none => none.insert(start()?),
    };
    let folder = tempfile::tempdir_in(parent)?;
    pipe.write_all(&serde_json::to_vec(folder.path())?)?;
    Ok(folder)
}

fn start() -> Result<ChildStdin> {
    let mut janitor = Command::new(system::this_program()?);
    // On Windows nobody can delete a program's current folder.
    janitor.arg(VERB).current_dir(std::env::temp_dir());
    janitor.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    system::detach(&mut janitor);
    janitor.spawn()?.stdin.context("the janitor has no pipe")
}

pub fn main() -> Result<()> {
    let names = serde_json::Deserializer::from_reader(io::stdin()).into_iter();
    let mut folders: Vec<PathBuf> = names.map_while(Result::ok).collect();
    // The programs that the judge started may take a moment to let go of their files.
    for _ in 0..100 {
        folders.retain(|folder| std::fs::remove_dir_all(folder).is_err() && folder.exists());
        if folders.is_empty() {
            break;
        }
        std::thread::sleep(Duration::from_millis(50));
    }
    Ok(())
}
