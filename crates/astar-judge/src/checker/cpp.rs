//! Checkers in C++, or in C.

use crate::build::program_in;
use crate::cache::hash;
use crate::terminal::{excerpt, short, status};
use crate::workspace::Problem;
use anyhow::{Context, Result, bail};
use std::path::{Path, PathBuf};
use std::process::Command;

pub const EXTENSIONS: [&str; 5] = ["cpp", "cc", "cxx", "c++", "c"];
/// Tried in turn. Luogu's C++14 lets a checker name a global `size`, and Kattis takes newer code.
const STANDARDS: [&str; 3] = ["-std=c++17", "-std=c++14", "-std=gnu++20"];

/// Builds with the compiler that `CXX` names, or else `g++`, and adds `CXXFLAGS`.
pub fn build(problem: Problem, sources: &[PathBuf]) -> Result<PathBuf> {
    let (home, name) = (sources[0].with_file_name(""), short(&sources[0]));
    let compiler = std::env::var("CXX").unwrap_or("g++".into());
    let flags = std::env::var("CXXFLAGS").unwrap_or_default();
    // A backslash is part of a path on Windows.
    let flags = shell_words::split(&if cfg!(windows) { flags.replace('\\', "/") } else { flags })?;
    let command = |standard| {
        let mut command = Command::new(&compiler);
        command.args(["-O2", standard, "-I"]).arg(&home);
        for source in sources {
            let is_c = source.extension().is_some_and(|extension| extension == "c");
            command.args(["-x", if is_c { "c" } else { "c++" }]).arg(source);
        }
        command.args(["-x", "none"]).args(&flags);
        command
    };
    let run = |command: &mut Command| {
        command.output().with_context(|| format!("cannot run {compiler}; CXX can name another"))
    };

    // Only the preprocessor knows every file that goes in, so its output is the key.
    let version = run(Command::new(&compiler).arg("--version"))?.stdout;
    let slot = problem.cache(&format!("checker-{:016x}", hash(sources)));
    let mut keys = Vec::new();
    for standard in STANDARDS {
        let text = run(command(standard).arg("-E"))?;
        // A flag may name a library or an object file.
        let linked = Vec::from_iter(flags.iter().flat_map(std::fs::read));
        let key = hash((text.stdout, text.status.success(), linked, standard, &version, &flags));
        if let Some(folder) = slot.get(key) {
            return Ok(program_in(&folder));
        }
        keys.push(key);
    }

    status("Building", &name);
    let mut errors = Vec::new();
    for (standard, key) in STANDARDS.into_iter().zip(keys) {
        let compile = |folder: &Path| {
            let built = run(command(standard).arg("-o").arg(program_in(folder)))?;
            anyhow::ensure!(
                built.status.success(),
                excerpt(&String::from_utf8_lossy(&built.stderr))
            );
            Ok(())
        };
        match slot.get_or_fill(key, compile) {
            Ok(folder) => return Ok(program_in(&folder)),
            Err(error) => errors.push(error.to_string()),
        }
    }
    let lacks_testlib = errors[0].contains("testlib.h") && !home.join("testlib.h").exists();
    let advice = if lacks_testlib { "; testlib.h goes beside it" } else { "" };
    bail!("{name} does not compile{advice}\n{}", errors[0])
}
