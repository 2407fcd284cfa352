//! Workspaces to run the judge in.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use walkdir::WalkDir;

/// Reads a number and prints its double.
pub const DOUBLE: &str = r#"fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    println!("{}", 2 * text.trim().parse::<u32>().unwrap());
}"#;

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

/// A workspace whose path has a space in it.
pub struct Scratch(tempfile::TempDir);

impl Scratch {
    pub fn new() -> Self {
        let scratch = Self(tempfile::Builder::new().prefix("my 题目 ").tempdir().unwrap());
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

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn write(&self, path: &str, text: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), text).unwrap();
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

    pub fn fixture(&self, name: &str, input: &str, answer: &str) {
        self.write(&format!("testdata/{name}.in"), input);
        self.write(&format!("testdata/{name}.out"), answer);
    }

    /// Every file and folder, but for what Cargo keeps.
    pub fn listing(&self) -> Vec<PathBuf> {
        let all = WalkDir::new(self.0.path()).sort_by_file_name().into_iter();
        let own = all.filter_entry(|entry| entry.file_name() != "target");
        own.map(|entry| entry.unwrap().into_path()).collect()
    }

    pub fn judge(&self, arguments: &[&str]) -> Command {
        let mut judge = judge_in(self.0.path(), arguments);
        judge.env("CARGO_TARGET_DIR", self.path("target"));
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
