//! Workspaces to run the judge in.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use walkdir::WalkDir;

/// Reads a number and prints its double.
pub const DOUBLE: &str = r#"fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    println!("{}", 2 * text.trim().parse::<u32>().unwrap());
}"#;

pub const TEST: [&str; 3] = ["test", "--time-factor", "100"];

pub fn this_workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

pub fn judge_in(folder: &Path, arguments: &[&str]) -> Command {
    let mut judge = Command::new(env!("CARGO_BIN_EXE_astar-judge"));
    judge.current_dir(folder).args(arguments).env_remove("CLICOLOR_FORCE");
    judge
}

/// Standard output and then standard error, once the exit status is as expected.
#[track_caller]
pub fn finish(command: &mut Command, succeeds: bool) -> String {
    let output = command.output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.code(), Some(i32::from(!succeeds)), "{text}");
    text
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}

/// The words of the row of a table that ends in this name.
#[track_caller]
pub fn row<'a>(table: &'a str, name: &str) -> Vec<&'a str> {
    let line =
        table.lines().find(|line| line.starts_with("  ") && line.ends_with(&format!("  {name}")));
    line.unwrap_or_else(|| panic!("no {name} in:\n{table}")).split_whitespace().collect()
}

/// Gives up after five minutes.
#[track_caller]
pub fn wait_until(mut is_done: impl FnMut() -> bool) {
    let pause = || std::thread::sleep(std::time::Duration::from_millis(10));
    assert!((0..30_000).inspect(|_| pause()).any(|_| is_done()), "it never happened");
}

/// A workspace whose path has a space in it.
pub struct Scratch {
    folder: tempfile::TempDir,
    pub target: PathBuf,
}

impl Scratch {
    pub fn new() -> Self {
        let folder = tempfile::Builder::new().prefix("my 题目 ").tempdir().unwrap();
        let scratch = Self { target: folder.path().join("target"), folder };
        scratch.write("Cargo.toml", "[workspace]\nmembers = ['problems/*']\nresolver = '3'");
        scratch.copy("Cargo.lock", "Cargo.lock");
        scratch
    }

    /// With a small template that needs no library.
    pub fn with_template() -> Self {
        let scratch = Self::new();
        scratch.problem("template", "", DOUBLE);
        scratch.fixture("template/sample", "2", "4");
        scratch
    }

    /// With this project's libraries and template. These workspaces share a target folder, so that
    /// the libraries are built once, and each test must give its problems ids of their own.
    pub fn with_libraries() -> Self {
        let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("with-libraries");
        let scratch = Self { target, ..Self::new() };
        let text = fs::read_to_string(this_workspace().join("Cargo.toml")).unwrap();
        let mut manifest: toml_edit::DocumentMut = text.parse().unwrap();
        manifest["workspace"]["members"] = toml_edit::Array::from_iter(["problems/*"]).into();
        for (_, library) in manifest["workspace"]["dependencies"].as_table_mut().unwrap().iter_mut()
        {
            if let Some(path) = library.get("path").and_then(|path| path.as_str()) {
                library["path"] = this_workspace().join(path).to_str().unwrap().into();
            }
        }
        manifest.remove("profile");
        let quick = "[profile]\ndev.debug = false";
        scratch.write("Cargo.toml", format!("{manifest}{quick}"));
        scratch.copy("problems/template", "problems/template");
        scratch.copy("testdata/template", "testdata/template");
        scratch
    }

    /// Runs Cargo, which must succeed.
    #[track_caller]
    pub fn cargo(&self, arguments: &[&str]) -> String {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.current_dir(&self.folder).env("CARGO_TARGET_DIR", &self.target);
        finish(cargo.args(arguments), true)
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.folder.path().join(path)
    }

    pub fn write(&self, path: &str, text: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), text).unwrap();
    }

    /// A zip of these names and texts. A text such as `-> a` makes a link.
    pub fn zip(&self, path: &str, files: &[(&str, &str)]) {
        let mut zip = rawzip::ZipArchiveWriter::new(Vec::new());
        for &(name, text) in files {
            let link = text.strip_prefix("-> ");
            let mode = if link.is_some() { 0o120_777 } else { 0o100_644 };
            let (mut entry, settings) = zip.new_file(name).unix_permissions(mode).start().unwrap();
            let mut writer = settings.wrap(&mut entry);
            writer.write_all(link.unwrap_or(text).as_bytes()).unwrap();
            let (_, written) = writer.finish().unwrap();
            entry.finish(written).unwrap();
        }
        self.write(path, zip.finish().unwrap());
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    /// Copies a file or a folder of this project.
    pub fn copy(&self, from: &str, to: &str) {
        let source = this_workspace().join(from);
        for file in
            WalkDir::new(&source).into_iter().flatten().filter(|entry| entry.file_type().is_file())
        {
            let rest =
                file.path().to_str().unwrap().strip_prefix(source.to_str().unwrap()).unwrap();
            self.write(&format!("{to}{rest}"), fs::read(file.path()).unwrap());
        }
    }

    /// `settings` ends the manifest, under `[package.metadata.judge]`.
    pub fn problem(&self, id: &str, settings: &str, main: &str) {
        let manifest = format!(
            "[package]\nname = '{id}'\nedition = '2024'\n[package.metadata.judge]\n{settings}"
        );
        self.write(&format!("problems/{id}/Cargo.toml"), manifest);
        self.write(&format!("problems/{id}/src/main.rs"), main);
    }

    /// A new problem, whose solution is this one of `tests/solutions`.
    pub fn solution(&self, id: &str, name: &str, input: &str, answer: &str) {
        self.passes(&["new", id]);
        let source = format!("crates/astar-judge/tests/solutions/{name}.rs");
        self.copy(&source, &format!("problems/{id}/src/main.rs"));
        self.fixture(&format!("{id}/sample"), input, answer);
    }

    pub fn fixture(&self, name: &str, input: &str, answer: &str) {
        self.write(&format!("testdata/{name}.in"), input);
        self.write(&format!("testdata/{name}.out"), answer);
    }

    /// Every file and folder, but for what Cargo keeps.
    pub fn listing(&self) -> Vec<PathBuf> {
        let all = WalkDir::new(self.folder.path()).sort_by_file_name().into_iter();
        let own = all.filter_entry(|entry| entry.file_name() != "target");
        own.map(|entry| entry.unwrap().into_path()).collect()
    }

    pub fn judge(&self, arguments: &[&str]) -> Command {
        let mut judge = judge_in(self.folder.path(), arguments);
        judge.env("CARGO_TARGET_DIR", &self.target).env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0");
        judge
    }

    #[track_caller]
    pub fn passes(&self, arguments: &[&str]) -> String {
        finish(&mut self.judge(arguments), true)
    }

    #[track_caller]
    pub fn fails(&self, arguments: &[&str]) -> String {
        finish(&mut self.judge(arguments), false)
    }
}
