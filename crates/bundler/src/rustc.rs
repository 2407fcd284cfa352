//! The compiler, run as Luogu runs it: on one file, alone in a folder.

use anyhow::{Context, Result, ensure};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel, DiagnosticSpan};
use cargo_metadata::semver::Version;
use std::ffi::OsString;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::Command;

pub(crate) const FILE: &str = "main.rs";
const LUOGU_FLAGS: [&str; 4] = ["-W", "warnings", "-C", "opt-level=2"];
const UNUSED: [&str; 4] = ["dead_code", "unused_imports", "unused_macros", "unused_macro_rules"];
const LLVM_TEXT_FLAGS: &str = "--edition=2024 --cap-lints=allow --emit=llvm-ir -Copt-level=0 \
    -Cdebuginfo=1 -Cdebug-assertions=off -Ccodegen-units=1 -Cno-prepopulate-passes -o";
const NEWER_STD: &str = "clippy::incompatible_msrv";

/// The compiler that the variable `RUSTC` names, or else the one on the path.
pub struct Rustc {
    /// The system that it builds for, such as `x86_64-unknown-linux-gnu`.
    pub host: String,
    pub(crate) version: String,
    program: PathBuf,
}

impl Rustc {
    /// Fails if there is no compiler.
    pub fn find() -> Result<Self> {
        let program = PathBuf::from(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
        // It will run in another folder.
        let has_folder = program.components().count() > 1;
        let program = if has_folder { std::path::absolute(program)? } else { program };
        let output = command(&program).arg("-vV").output().context("cannot run rustc")?;
        let version = String::from_utf8(output.stdout)?;
        let host = version.lines().find_map(|line| line.strip_prefix("host: "));
        let host = host.context("rustc does not say what it builds for")?.into();
        Ok(Self { host, version, program })
    }

    /// Builds `program` from `source`, unless a diagnostic is an error.
    pub(crate) fn build(
        &self,
        source: &str,
        program: &Path,
        more_flags: &[&str],
    ) -> Result<Vec<Diagnostic>> {
        let mut flags =
            vec!["--edition=2024".into(), "-o".into(), std::path::absolute(program)?.into()];
        flags.extend(more_flags.iter().map(Into::into));
        run(&self.program, source, flags, "")
    }

    pub(crate) fn check(&self, source: &str) -> Result<Vec<Diagnostic>> {
        run(&self.program, source, checking("2024", []), "")
    }

    /// Checks `source`, with a warning for all that is unused, whatever the source allows.
    pub(crate) fn find_unused(&self, source: &str) -> Result<Vec<Diagnostic>> {
        run(&self.program, source, checking("2024", UNUSED), "")
    }

    /// LLVM's text of the program, not optimised, with a note on each function that it has. It is
    /// empty if the source does not build.
    pub(crate) fn llvm_text(&self, source: &str) -> Result<String> {
        let output = tempfile::NamedTempFile::new()?.into_temp_path();
        let flags = LLVM_TEXT_FLAGS.split_whitespace().map(Into::into);
        run(&self.program, source, flags.chain([output.as_os_str().into()]).collect(), "")?;
        Ok(std::fs::read_to_string(&output).unwrap_or_default())
    }

    pub(crate) fn check_as_2021<'a>(
        &self,
        source: &str,
        lints: impl IntoIterator<Item = &'a str>,
    ) -> Result<Vec<Diagnostic>> {
        run(&self.program, source, checking("2021", lints), "")
    }

    /// The uses of std that Rust `version` lacks; `None` if that takes a Clippy and there is none.
    pub(crate) fn find_newer_std(
        &self,
        source: &str,
        version: &Version,
    ) -> Result<Option<Vec<Diagnostic>>> {
        let release = self.version.lines().find_map(|line| line.strip_prefix("release: "));
        let own = release.and_then(|release| Version::parse(release).ok());
        if own.is_some_and(|own| {
            own.pre.is_empty() && (own.major, own.minor) <= (version.major, version.minor)
        }) {
            return Ok(Some(Vec::new()));
        }
        let mut flags = checking("2024", [NEWER_STD]);
        flags.push("-Aclippy::all".into());
        let settings = format!("msrv = \"{}.{}\"", version.major, version.minor);
        let diagnostics =
            run(&self.program.with_file_name("clippy-driver"), source, flags, &settings);
        let diagnostics = diagnostics.ok().filter(|all| !all.iter().any(is_error));
        Ok(diagnostics
            .map(|all| all.into_iter().filter(|found| code(found) == NEWER_STD).collect()))
    }
}

/// The flags to check a source, with these lints warning whatever it says, and none an error.
fn checking<'a>(edition: &str, lints: impl IntoIterator<Item = &'a str>) -> Vec<OsString> {
    let always =
        [format!("--edition={edition}"), "--emit=metadata".into(), "--cap-lints=allow".into()];
    let lints = lints.into_iter().map(|lint| format!("--force-warn={lint}"));
    always.into_iter().chain(lints).map(Into::into).collect()
}

fn run(
    compiler: &Path,
    source: &str,
    flags: Vec<OsString>,
    clippy_settings: &str,
) -> Result<Vec<Diagnostic>> {
    let folder = tempfile::tempdir()?;
    std::fs::write(folder.path().join(FILE), source)?;
    std::fs::write(folder.path().join("clippy.toml"), clippy_settings)?;
    let mut command = command(compiler);
    command.current_dir(&folder).env("CLIPPY_CONF_DIR", folder.path());
    command.args(LUOGU_FLAGS).args([FILE, "--error-format=json"]).args(flags);
    let output = command.output().context("cannot run rustc")?;
    let text = String::from_utf8_lossy(&output.stderr);
    let diagnostics: Vec<Diagnostic> = text.lines().flat_map(serde_json::from_str).collect();
    ensure!(output.status.success() || diagnostics.iter().any(is_error), "rustc failed: {text}");
    Ok(diagnostics)
}

fn command(compiler: &Path) -> Command {
    let mut command = Command::new(compiler);
    // A judge sets none of Cargo's variables, so `env!` must not find them here.
    for (name, _) in std::env::vars_os() {
        if name.as_encoded_bytes().starts_with(b"CARGO") && name != "CARGO_HOME" {
            command.env_remove(name);
        }
    }
    command.env("ONLINE_JUDGE", "luogu");
    command
}

pub(crate) fn is_error(diagnostic: &Diagnostic) -> bool {
    diagnostic.level == DiagnosticLevel::Error && !diagnostic.message.starts_with("aborting due to")
}

/// An error's number or a lint's name; empty if it has neither.
pub(crate) fn code(diagnostic: &Diagnostic) -> &str {
    diagnostic.code.as_ref().map_or("", |code| &code.code)
}

/// Whether a span is in the compiled text, and not in std.
pub(crate) fn is_in_source(span: &DiagnosticSpan) -> bool {
    span.file_name == FILE
}

/// The bytes of the source that a span stands for: the outermost call, if it is inside a macro.
pub(crate) fn call_site(span: &DiagnosticSpan) -> Option<Range<usize>> {
    match &span.expansion {
        Some(expansion) => call_site(&expansion.span),
        None => is_in_source(span).then_some(span.byte_start as usize..span.byte_end as usize),
    }
}
