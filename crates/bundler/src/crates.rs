//! The crates that may go into a bundle.

use crate::sources::Sources;
use crate::syntax::Conditions;
use crate::text::SourceFile;
use anyhow::{Context, Result};
use cargo_metadata::{DependencyKind, Metadata, Package, PackageId, Target};
use hashbrown::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// A solution or a library, with the libraries that it may use.
#[derive(Clone)]
pub struct Crate {
    /// The name of its module in a bundle, which no other crate has.
    pub(crate) module: String,
    pub(crate) root: PathBuf,
    pub(crate) package: Rc<Package>,
    pub(crate) sources: Sources,
    pub(crate) conditions: Conditions,
    pub(crate) is_procedural_macro: bool,
    /// Each under the name that this crate knows it by.
    pub(crate) dependencies: Vec<(String, Rc<Crate>)>,
}

impl Crate {
    /// The program that starts at the file `root` and has the dependencies of `package`.
    ///
    /// If `probed` has values, it is read under `cfg(probed)`, and `cfg(probed = "…")` for each.
    pub fn solution(
        metadata: &Metadata,
        sources: &Sources,
        package: &Package,
        root: &Path,
        probed: &[&str],
    ) -> Result<Self> {
        Self::program(metadata, sources, package, root, probed, &[DependencyKind::Normal])
    }

    /// The same for a program that may also use the package's dev-dependencies.
    pub fn tool(
        metadata: &Metadata,
        sources: &Sources,
        package: &Package,
        root: &Path,
    ) -> Result<Self> {
        let kinds = [DependencyKind::Normal, DependencyKind::Development];
        Self::program(metadata, sources, package, root, &[], &kinds)
    }

    fn program(
        metadata: &Metadata,
        sources: &Sources,
        package: &Package,
        root: &Path,
        probed: &[&str],
        kinds: &[DependencyKind],
    ) -> Result<Self> {
        let (libraries, namesakes) = Default::default();
        let probed = probed.iter().map(ToString::to_string).collect();
        let mut graph = Graph { metadata, sources, probed, libraries, namesakes };
        let mut solution = graph.read(package, String::new(), root, kinds)?;
        let own_library = graph.library(package)?;
        solution.dependencies.extend(own_library.map(|own| (own.module.clone(), own)));
        Ok(solution)
    }

    /// One of this crate's files.
    pub(crate) fn read(&self, path: &Path) -> Result<Rc<SourceFile>> {
        let text = self.sources.text(path)?;
        Ok(SourceFile::new(path.into(), &text, self.package.edition, self.conditions.is_published))
    }

    pub(crate) fn uses(&self, package: &str) -> bool {
        self.dependencies.iter().any(|(_, used)| used.package.name == package || used.uses(package))
    }

    /// What settles the text of a published crate and of all that it uses.
    pub(crate) fn releases(&self) -> Vec<(&PackageId, &[String])> {
        let used = self.dependencies.iter().flat_map(|(_, library)| library.releases());
        used.chain([(&self.package.id, &self.conditions.features[..])]).collect()
    }

    /// The small twin that a bundle may hold in place of this crate.
    pub(crate) fn stand_in(&self) -> Option<&'static str> {
        stand_ins::source(&self.package.name).filter(|_| self.conditions.is_published)
    }
}

struct Graph<'a> {
    metadata: &'a Metadata,
    sources: &'a Sources,
    probed: Vec<String>,
    libraries: HashMap<&'a PackageId, Rc<Crate>>,
    /// How many libraries have had each name, as two versions of one package do.
    namesakes: HashMap<String, usize>,
}

impl<'a> Graph<'a> {
    fn library(&mut self, package: &'a Package) -> Result<Option<Rc<Crate>>> {
        let is_library = |target: &&Target| target.is_lib() || target.is_rlib();
        let mut targets = package.targets.iter();
        let Some(target) = targets.find(|target| is_library(target) || target.is_proc_macro())
        else {
            return Ok(None);
        };
        if !self.libraries.contains_key(&package.id) {
            let name = target.name.replace('-', "_");
            let count = self.namesakes.entry(name.clone()).or_default();
            *count += 1;
            let module = if *count == 1 { name } else { format!("{name}_{count}") };
            let mut library =
                self.read(package, module, target.src_path.as_ref(), &[DependencyKind::Normal])?;
            library.is_procedural_macro = target.is_proc_macro();
            self.libraries.insert(&package.id, library.into());
        }
        Ok(self.libraries.get(&package.id).cloned())
    }

    fn read(
        &mut self,
        package: &Package,
        module: String,
        root: &Path,
        kinds: &[DependencyKind],
    ) -> Result<Crate> {
        let metadata = self.metadata;
        let mut nodes = metadata.resolve.iter().flat_map(|resolve| &resolve.nodes);
        let node = nodes.find(|node| node.id == package.id).context("Cargo did not resolve it")?;
        let mut dependencies = Vec::new();
        for dependency in &node.deps {
            if dependency.dep_kinds.iter().any(|usage| kinds.contains(&usage.kind)) {
                let library = self.library(&metadata[&dependency.pkg])?;
                dependencies.extend(library.map(|library| (dependency.name.clone(), library)));
            }
        }
        let source = package.source.as_ref();
        let conditions = Conditions {
            features: node.features.iter().map(ToString::to_string).collect(),
            is_published: source.is_some_and(|source| !source.repr.starts_with("git+")),
            probed: self.probed.clone(),
        };
        let (root, package, sources) = (root.into(), package.clone().into(), self.sources.clone());
        Ok(Crate {
            module,
            root,
            package,
            sources,
            conditions,
            is_procedural_macro: false,
            dependencies,
        })
    }
}
