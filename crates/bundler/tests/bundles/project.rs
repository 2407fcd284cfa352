//! A small Cargo project with two libraries, in a temporary folder.

use anyhow::Result;
use bundler::{Bundle, Crate, Draft, Rustc};
use cargo_metadata::MetadataCommand;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use tempfile::TempDir;

pub const MAIN: &str = "src/main.rs";
pub const LIB: &str = "my lib/src/lib.rs";

const MANIFEST: &str = r#"
[workspace]
[package]
name = "solution"
edition = "EDITION"
rust-version = "1.88"
[dependencies]
my-lib = { path = "my lib", features = ["on"] }
renamed = { path = "inner", package = "inner" }
fastrand = "2"
hashbrown = "0.17"
itertools = "0.16"
ordered-float = "5"
proconio = { version = "0.5", features = ["derive"] }
"#;

const LIBRARY_MANIFEST: &str = r#"
[package]
name = "my-lib"
version = "1.2.3"
edition = "EDITION"
[features]
on = []
off = []
[dependencies]
inner = { path = "../inner" }
fastrand = "2"
thiserror-impl = "2"
itertools = "0.16"
"#;

pub struct Project {
    folder: TempDir,
    pub rustc: Rustc,
}

impl Project {
    pub fn new(edition: &str, files: &[(&str, &str)]) -> Self {
        let project = Self { folder: tempfile::tempdir().unwrap(), rustc: Rustc::find().unwrap() };
        project.write("Cargo.toml", &MANIFEST.replace("EDITION", edition));
        project.write("Cargo.lock", include_str!("../../../../Cargo.lock"));
        project.write("my lib/Cargo.toml", &LIBRARY_MANIFEST.replace("EDITION", edition));
        project.write(MAIN, "");
        project.write(LIB, "");
        project.write("inner/Cargo.toml", "[package]\nname = 'inner'\nedition = '2024'");
        project.write("inner/src/lib.rs", "pub const SEVEN: u32 = 7;");
        files.iter().for_each(|(path, text)| project.write(path, text));
        project
    }

    /// That leaves Cargo less to build.
    pub fn without_my_lib(self) -> Self {
        let manifest = fs::read_to_string(self.path("Cargo.toml")).unwrap();
        self.write("Cargo.toml", &manifest.replace("my-lib =", "# "));
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, path: &str, text: &str) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), text).unwrap();
    }

    pub fn draft(&self) -> Result<Draft> {
        let options = ["--filter-platform".into(), self.rustc.host.clone()];
        let metadata =
            MetadataCommand::new().current_dir(self.path("")).other_options(options).exec()?;
        let solution = Crate::solution(
            &metadata,
            &Default::default(),
            metadata.root_package().unwrap(),
            &self.path(MAIN),
            &[],
        )?;
        bundler::assemble(&solution, &self.rustc)
    }

    pub fn bundle(&self) -> Result<Bundle> {
        bundler::prune(&self.draft()?, &self.rustc)
    }

    pub fn error(&self) -> String {
        format!("{:#}", self.bundle().err().expect("it should not bundle"))
    }

    /// The bundle, once it has printed what it should.
    #[track_caller]
    pub fn prints(&self, expected: &str) -> Bundle {
        let bundle = self.bundle().unwrap_or_else(|error| panic!("{error:#}"));
        bundle.build(&self.rustc, &self.path("main.exe")).unwrap();
        assert_eq!(self.run(&self.path("main.exe")), expected, "{}", bundle.source());
        bundle
    }

    /// What a program prints, given the project's file `input` if there is one.
    pub fn run(&self, program: &Path) -> String {
        let mut command = Command::new(program);
        if let Ok(input) = fs::File::open(self.path("input")) {
            command.stdin(input);
        }
        String::from_utf8(command.output().unwrap().stdout).unwrap()
    }

    /// What the solution prints when Cargo builds it with the real packages.
    pub fn prints_under_cargo(&self) -> String {
        // Every project's program has the same name in the folder that they share.
        static TURN: Mutex<()> = Mutex::new(());
        let _turn = TURN.lock();
        let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("real-packages");
        let mut cargo = Command::new(env!("CARGO"));
        cargo.current_dir(&self.folder).args(["run", "--quiet", "--target-dir"]).arg(target);
        let output = cargo.output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }
}

/// The text of the bundle of these files, once it has printed what it should with nothing to note.
#[track_caller]
pub fn prints(edition: &str, files: &[(&str, &str)], expected: &str) -> String {
    let bundle = Project::new(edition, files).prints(expected);
    assert_eq!(bundle.notes, [""; 0]);
    bundle.source().into()
}

#[track_caller]
pub fn assert_lacks(bundle: &str, words: &[&str]) {
    words.iter().for_each(|word| assert!(!bundle.contains(word), "{word} is in\n{bundle}"));
}
