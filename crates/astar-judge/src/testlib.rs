//! Checkers in C++, as problem setters write them with testlib.

use crate::build;
use crate::process::cannot_read;
use crate::terminal::{excerpt, short, status};
use crate::workspace::Problem;
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use std::env::consts::EXE_EXTENSION;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Builds with the compiler that `CXX` names, or else `g++`, and adds `CXXFLAGS`.
pub fn build(problem: Problem, source: &Path) -> Result<PathBuf> {
    let compiler = std::env::var("CXX").unwrap_or("g++".into());
    let flags = shell_words::split(&std::env::var("CXXFLAGS").unwrap_or_default())?;
    let home = source.with_file_name("");
    let text = fs::read(source).with_context(|| cannot_read(source))?;
    let neighbours = fs::read_dir(&home)?.flatten().map(|entry| entry.path()).sorted();
    let headers =
        neighbours.filter(|file| file.extension().is_some_and(|e| e == "h" || e == "hpp"));
    let key = build::hash((text, headers.flat_map(fs::read).collect_vec(), &compiler, &flags));

    let program = |folder: &Path| folder.join("checker").with_extension(EXE_EXTENSION);
    let folder = build::cached(problem, "checker", key, |folder| {
        status("Building", short(source));
        let mut command = Command::new(&compiler);
        command.args(["-O2", "-std=c++17", "-I"]).arg(&home).arg(source).args(&flags);
        let built = command.arg("-o").arg(program(folder)).output();
        let built =
            built.with_context(|| format!("cannot run {compiler}; CXX can name another"))?;
        let errors = String::from_utf8_lossy(&built.stderr);
        let advice =
            if home.join("testlib.h").exists() { "" } else { "; testlib.h goes beside it" };
        ensure!(
            built.status.success(),
            "the checker does not compile{advice}\n{}",
            excerpt(&errors)
        );
        Ok(())
    })?;
    Ok(program(&folder))
}
