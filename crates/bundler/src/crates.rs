//! The crates that may go into a bundle.

use anyhow::{Context, Result};
use cargo_metadata::{DependencyKind, Edition, Metadata, Package, Target};
use std::path::{Path, PathBuf};

/// A solution or a library, with the libraries that it may use.
#[derive(Clone)]
pub struct Crate {
    pub(crate) name: String,
    pub(crate) root: Root,
    pub(crate) before_2024: bool,
    pub(crate) features: Vec<String>,
    /// Each under the name that this crate knows it by.
    pub(crate) dependencies: Vec<(String, Crate)>,
}

#[derive(Clone, PartialEq)]
pub(crate) enum Root {
    File(PathBuf),
    StandIn(&'static str),
}

impl Crate {
    /// The program that starts at the file `root` and has the dependencies of `package`.
    ///
    /// Libraries in folders and in Git are bundled, and the three packages have stand-ins. Any
    /// other crate is left out, so that the compiler names each place that uses it.
    pub fn solution(metadata: &Metadata, package: &Package, root: &Path) -> Result<Self> {
        let mut solution = Self::new(metadata, package, "main", Root::File(root.into()))?;
        solution
            .dependencies
            .extend(Self::library(metadata, package)?.map(|own| (own.name.clone(), own)));
        Ok(solution)
    }

    fn library(metadata: &Metadata, package: &Package) -> Result<Option<Self>> {
        let is_library = |target: &&Target| target.is_lib() || target.is_rlib();
        let Some(target) = package.targets.iter().find(is_library) else { return Ok(None) };
        let published =
            package.source.as_ref().is_some_and(|source| !source.repr.starts_with("git+"));
        let root = match stand_ins::source(&package.name) {
            Some(source) => Root::StandIn(source),
            None if published => return Ok(None),
            None => Root::File(target.src_path.clone().into()),
        };
        Self::new(metadata, package, &target.name, root).map(Some)
    }

    fn new(metadata: &Metadata, package: &Package, name: &str, root: Root) -> Result<Self> {
        let mut nodes = metadata.resolve.iter().flat_map(|resolve| &resolve.nodes);
        let node = nodes.find(|node| node.id == package.id).context("Cargo did not resolve it")?;
        let mut dependencies = Vec::new();
        for dependency in node.deps.iter().filter(|_| matches!(root, Root::File(_))) {
            if dependency.dep_kinds.iter().any(|usage| usage.kind == DependencyKind::Normal) {
                let library = Self::library(metadata, &metadata[&dependency.pkg])?;
                dependencies.extend(library.map(|library| (dependency.name.clone(), library)));
            }
        }
        Ok(Self {
            name: name.replace('-', "_"),
            root,
            before_2024: package.edition < Edition::E2024,
            features: node.features.iter().map(ToString::to_string).collect(),
            dependencies,
        })
    }
}
