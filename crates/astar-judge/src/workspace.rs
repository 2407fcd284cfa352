//! The workspace around the current folder, and the problems in it.

use crate::cache::{Cache, Slot};
use crate::package;
use crate::process::janitor;
use crate::settings::Settings;
use anyhow::{Context, Result, ensure};
use bundler::{Rustc, Sources};
use cargo_metadata::{Metadata, MetadataCommand, Package, Target};
use itertools::Itertools;
use std::num::NonZeroU32;
use std::path::PathBuf;
use tempfile::TempDir;

pub struct Workspace {
    pub metadata: Metadata,
    pub rustc: Rustc,
    pub sources: Sources,
    pub cache: Cache,
    time_factor: NonZeroU32,
    /// Holds every other temporary file.
    _temporary: TempDir,
}

/// A package in `problems/<id>`, whose fixtures are in `testdata/<id>`.
#[derive(Clone, Copy)]
pub struct Problem<'a> {
    pub id: &'a str,
    pub package: &'a Package,
    pub workspace: &'a Workspace,
}

impl Workspace {
    pub fn find(time_factor: NonZeroU32) -> Result<Self> {
        let rustc = Rustc::find()?;
        // Without the filter, Cargo would download every other system's packages too.
        let options = ["--filter-platform".into(), rustc.host.clone()];
        let metadata = MetadataCommand::new().other_options(options).exec()?;
        let cache = Cache::open(metadata.target_directory.join("judge").into())?;
        let _temporary = janitor::folder_in(&std::env::temp_dir())?;
        let _ = tempfile::env::override_temp_dir(_temporary.path());
        Ok(Self { metadata, rustc, sources: Sources::default(), cache, time_factor, _temporary })
    }

    pub fn path(&self, folder: &str, name: &str) -> PathBuf {
        self.metadata.workspace_root.join(folder).join(name).into()
    }

    /// A place under Cargo's target folder. Its parent is made.
    pub fn output(&self, folder: &str, name: &str) -> Result<PathBuf> {
        let folder = self.metadata.target_directory.join(folder);
        std::fs::create_dir_all(&folder).with_context(|| format!("cannot make {folder}"))?;
        Ok(folder.join(name).into())
    }

    /// As [`output`](Self::output), with any old file deleted, so that a failure leaves none that
    /// looks current.
    pub fn cleared_output(&self, folder: &str, name: &str) -> Result<PathBuf> {
        let file = self.output(folder, name)?;
        if file.exists() {
            std::fs::remove_file(&file)?;
        }
        Ok(file)
    }

    pub fn problem(&self, id: &str) -> Result<Problem<'_>> {
        let problems = self.problems(None)?;
        let exact = problems.iter().find(|problem| problem.id == id);
        let found = exact.or(problems.iter().find(|problem| problem.id.eq_ignore_ascii_case(id)));
        found.copied().with_context(|| {
            let known = problems.iter().map(|problem| problem.id).join(", ");
            format!("there is no problem {id:?}; there are {known}")
        })
    }

    /// The problem with this id, or else all of them.
    pub fn problems(&self, id: Option<&str>) -> Result<Vec<Problem<'_>>> {
        if let Some(id) = id {
            return Ok(vec![self.problem(id)?]);
        }
        let home = self.metadata.workspace_root.join("problems");
        let problems = self.metadata.workspace_packages().into_iter().filter_map(|package| {
            let folder = package.manifest_path.parent().filter(|f| f.parent() == Some(&home))?;
            Some(Problem { id: folder.file_name()?, package, workspace: self })
        });
        let problems = problems.sorted_by_key(|problem| problem.id).collect_vec();
        ensure!(!problems.is_empty(), "this workspace has no member in {home}");
        Ok(problems)
    }
}

impl<'a> Problem<'a> {
    pub fn folder(&self) -> PathBuf {
        self.workspace.path("problems", self.id)
    }

    pub fn testdata(&self) -> PathBuf {
        self.workspace.path("testdata", self.id)
    }

    pub fn cache(&self, slot: &str) -> Slot<'a> {
        self.workspace.cache.slot(self.id, slot)
    }

    pub fn settings(&self) -> Result<Settings> {
        let table = self.package.metadata.get("judge");
        let settings = table.map(serde_path_to_error::deserialize).transpose();
        let place = || format!("[package.metadata.judge] in problems/{}/Cargo.toml", self.id);
        let mut settings: Settings = settings.with_context(place)?.unwrap_or_default();
        settings.time_factor = self.workspace.time_factor;
        let yaml = self.folder().join(package::PROBLEM_FILE);
        if yaml.exists() {
            let is_set = |key: &str| table.is_some_and(|table| table.get(key).is_some());
            settings.adopt(package::Package::read(&yaml)?, is_set);
        }
        settings.validated().with_context(place)
    }

    pub fn solution(&self) -> Result<&'a Target> {
        let programs = self.package.targets.iter().filter(|target| target.is_bin());
        let main = programs.min_by_key(|target| !target.src_path.ends_with("src/main.rs"));
        main.with_context(|| format!("problems/{} has no src/main.rs", self.id))
    }

    pub fn test_target(&self, name: &str) -> Option<&'a Target> {
        self.package.targets.iter().find(|target| target.is_test() && target.name == name)
    }
}
