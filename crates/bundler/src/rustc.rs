//! The compiler, run as Luogu runs it: on one file, alone in a folder.

use anyhow::{Context, Result, ensure};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel, DiagnosticSpan};
use std::ffi::OsStr;
use std::ops::Range;
use std::path::Path;
use std::process::Command;

const FILE: &str = "main.rs";
const LUOGU_FLAGS: [&str; 6] = ["--edition", "2024", "-W", "warnings", "-C", "opt-level=2"];

/// The compiler that the variable `RUSTC` names, or else the one on the path.
pub struct Rustc {
    /// The system that it builds for, such as `x86_64-unknown-linux-gnu`.
    pub host: String,
    pub(crate) version: String,
}

impl Rustc {
    /// Fails if there is no compiler.
    pub fn find() -> Result<Self> {
        let output = command().arg("-vV").output().context("cannot run rustc")?;
        let version = String::from_utf8(output.stdout)?;
        let host = version.lines().find_map(|line| line.strip_prefix("host: "));
        Ok(Self { host: host.context("rustc does not say what it builds for")?.into(), version })
    }

    /// Builds `program` from `source`, unless a diagnostic is an error.
    pub(crate) fn build(&self, source: &str, program: &Path) -> Result<Vec<Diagnostic>> {
        self.run(source, &["-o".as_ref(), std::path::absolute(program)?.as_os_str()])
    }

    /// Only checks `source`. Dead code that is allowed counts as used, so what it needs is kept.
    pub(crate) fn check(&self, source: &str) -> Result<Vec<Diagnostic>> {
        self.run(source, &["--emit=metadata", "-Adead_code", "--cap-lints=warn"].map(OsStr::new))
    }

    fn run(&self, source: &str, flags: &[&OsStr]) -> Result<Vec<Diagnostic>> {
        let folder = tempfile::tempdir()?;
        std::fs::write(folder.path().join(FILE), source)?;
        let mut rustc = command();
        rustc
            .current_dir(&folder)
            .args(LUOGU_FLAGS)
            .args([FILE, "--error-format=json"])
            .args(flags);
        let output = rustc.output().context("cannot run rustc")?;
        let text = String::from_utf8_lossy(&output.stderr);
        let diagnostics: Vec<Diagnostic> = text.lines().flat_map(serde_json::from_str).collect();
        ensure!(
            output.status.success() || diagnostics.iter().any(is_error),
            "rustc failed: {text}"
        );
        Ok(diagnostics)
    }
}

fn command() -> Command {
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    // A judge sets none of Cargo's variables, so `env!` must not find them here.
    for (name, _) in std::env::vars_os() {
        if name.as_encoded_bytes().starts_with(b"CARGO") && name != "CARGO_HOME" {
            rustc.env_remove(name);
        }
    }
    rustc
}

pub(crate) fn is_error(diagnostic: &Diagnostic) -> bool {
    diagnostic.level == DiagnosticLevel::Error && !diagnostic.message.starts_with("aborting due to")
}

/// An error's number or a lint's name; empty if it has neither.
pub(crate) fn code(diagnostic: &Diagnostic) -> &str {
    diagnostic.code.as_ref().map_or("", |code| &code.code)
}

/// The bytes of the source that a span stands for: the outermost call, if it is inside a macro.
pub(crate) fn call_site(span: &DiagnosticSpan) -> Option<Range<usize>> {
    match &span.expansion {
        Some(expansion) => call_site(&expansion.span),
        None => {
            (span.file_name == FILE).then_some(span.byte_start as usize..span.byte_end as usize)
        }
    }
}
