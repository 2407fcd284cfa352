//! From a solution to a program, or to the file to submit.

use crate::assemble::{Assembly, join, stand_in_path};
use crate::crates::Crate;
use crate::editions;
use crate::errors::{causes, origin};
use crate::finish::finish;
use crate::pack::pack;
use crate::prune::{Compiled, squeeze, trim, variants, without_exports};
use crate::rustc::{Rustc, code, is_in_source};
use crate::text::Text;
use anyhow::{Result, bail, ensure};
use cargo_metadata::diagnostic::Diagnostic;
use cargo_metadata::semver::Version;
use itertools::Itertools;
use std::collections::BTreeSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::Path;

/// A whole program in one text, with nothing pruned yet.
pub struct Draft {
    assembly: Assembly,
    /// `None` for a file that was bundled before.
    solution: Option<Crate>,
}

/// A file to submit.
pub struct Bundle {
    text: Text,
    /// Why it is larger than it might be, or harder to read.
    pub notes: Vec<String>,
}

/// The solution, with its modules inlined, and under it each library that it names.
pub fn assemble(solution: &Crate, rustc: &Rustc) -> Result<Draft> {
    Ok(Draft {
        assembly: join(solution, &BTreeSet::new(), rustc)?,
        solution: Some(solution.clone()),
    })
}

/// The draft without the library items that its solution does not use.
///
/// If the draft does not compile, the errors are given at their places in the original files.
pub fn prune(draft: &Draft, rustc: &Rustc) -> Result<Bundle> {
    let (trimmed, mut notes) =
        draft.compile(rustc, &|source| rustc.find_unused(&without_exports(source)))?;
    let (text, failure) = squeeze(trimmed, rustc)?;
    notes.extend(failure.map(|Compiled { text, diagnostics }| {
        format!("some unused code stays, because without it: {}", causes(&text, &diagnostics))
    }));
    Ok(Bundle { text: finish(&variants::remove(text, rustc)?), notes })
}

impl From<String> for Draft {
    fn from(source: String) -> Self {
        let mut assembly = Assembly::default();
        assembly.text.write(&source);
        Self { assembly, solution: None }
    }
}

impl Draft {
    /// Its text before and after the library of this name, which it holds only if some code names that.
    pub fn around_library(&self, name: &str) -> Option<[&str; 2]> {
        let (before, rest) =
            self.assembly.text.as_str().split_once(&format!("\npub mod {name} {{\n"))?;
        Some([before, rest.split_once(&format!("}} // mod {name}\n"))?.1])
    }

    /// Fails where the solution uses std's streams, or exits, in a way that `judge_io::run` makes wrong.
    pub fn check_streams(&self) -> Result<()> {
        self.around_library("judge_io")
            .map_or(Ok(()), |_| crate::streams::check(&self.assembly.text))
    }

    /// Changes with anything that could change what the built program does.
    pub fn fingerprint(&self, rustc: &Rustc) -> u64 {
        let Assembly { text, stand_ins, variables, .. } = &self.assembly;
        let replaced = stand_ins.iter().flat_map(|(real, _)| real.releases()).collect_vec();
        let values = variables.iter().map(std::env::var_os).collect_vec();
        let all = (text.as_str(), text.editions(), replaced, values, &rustc.version);
        BuildHasherDefault::<DefaultHasher>::new().hash_one(all)
    }

    /// Builds the program from one file that holds what the solution can reach. As a rule that
    /// takes one run of the compiler. Errors are given at their places in the original files.
    pub fn build(&self, rustc: &Rustc, program: &Path) -> Result<()> {
        self.build_with(rustc, program, &[])
    }

    /// The same, with these flags after the judge's.
    pub fn build_with(&self, rustc: &Rustc, program: &Path, flags: &[&str]) -> Result<()> {
        self.compile(rustc, &|source| rustc.build(source, program, flags)).map(drop)
    }

    /// A trimmed text that compiles, and notes on it. A stand-in that the errors point to gives way
    /// to the real crate.
    fn compile(
        &self,
        rustc: &Rustc,
        run: &impl Fn(&str) -> Result<Vec<Diagnostic>>,
    ) -> Result<(Compiled, Vec<String>)> {
        let compile = |text| editions::compile(text, rustc, run);
        let Some(solution) = &self.solution else {
            let compiled = compile(self.assembly.text.clone())?;
            ensure!(compiled.is_sound(), refusal(&compiled, &self.assembly));
            return Ok((compiled, Vec::new()));
        };
        let (mut real, mut notes) = (BTreeSet::new(), Vec::new());
        let (mut assembly, mut rejoined) = (&self.assembly, None);
        loop {
            let compiled = trim(&assembly.text, &compile)?;
            if compiled.is_sound() {
                return Ok((compiled, notes));
            }
            let stand_ins = assembly.stand_ins.iter();
            let blamed =
                stand_ins.filter(|(library, source)| is_blamed(library, source, &compiled));
            let blamed = blamed.map(|(library, _)| library.clone()).collect_vec();
            if blamed.is_empty() {
                if may_lack_an_impl(&compiled) {
                    let whole = compile(assembly.text.clone())?;
                    if whole.is_sound() {
                        let cause = causes(&compiled.text, &compiled.diagnostics);
                        notes.push(format!("pruning by names failed: {cause}"));
                        return Ok((whole, notes));
                    }
                }
                bail!(refusal(&compiled, assembly));
            }
            for library in blamed {
                let name = &library.package.name;
                notes.push(format!("the small stand-in for {name} cannot do all that the code asks, so the real crate is bundled"));
                real.insert(library.module.clone());
            }
            assembly = rejoined.insert(join(solution, &real, rustc)?);
        }
    }
}

impl Bundle {
    /// The file's text.
    pub fn source(&self) -> &str {
        self.text.as_str()
    }

    /// If it has over `limit` bytes, its libraries give up their layout.
    pub fn fitted(mut self, limit: usize) -> Self {
        if self.text.len() > limit {
            self.text = pack(&self.text);
            self.notes.push(format!("to fit in {limit} bytes, the libraries lose their layout"));
        }
        self
    }

    /// Builds exactly this text. Some errors show only now, since pruning makes no machine code.
    pub fn build(&self, rustc: &Rustc, program: &Path) -> Result<()> {
        let diagnostics = rustc.build(self.source(), program, &[])?;
        let compiled = Compiled { text: self.text.clone(), diagnostics };
        ensure!(compiled.is_sound(), refusal(&compiled, &Assembly::default()));
        Ok(())
    }

    /// Fails at each use of std that is newer than Rust `version`, such as `1.88`. Returns whether
    /// it could look: that takes Clippy, unless the compiler is no newer than `version`.
    pub fn check_std(&self, rustc: &Rustc, version: &Version) -> Result<bool> {
        let Some(mut errors) = rustc.find_newer_std(self.source(), version)? else {
            return Ok(false);
        };
        errors.iter_mut().for_each(|error| error.children.clear());
        let (major, minor) = (version.major, version.minor);
        ensure!(
            errors.is_empty(),
            "the judge has Rust {major}.{minor}, by the problem's rust-version, and the bundle needs a newer one\n{}",
            errors
                .iter()
                .map(|error| crate::errors::explain(&self.text, error))
                .join("\n")
                .trim_end()
        );
        Ok(true)
    }
}

/// Whether an error lies in a stand-in, or speaks of it or of one of its types.
fn is_blamed(library: &Crate, source: &str, compiled: &Compiled) -> bool {
    let types = source.split("pub struct ").skip(1);
    let types = types.filter_map(|rest| rest.split(|c: char| !c.is_alphanumeric()).next());
    let names = types.chain([&*library.module]).collect_vec();
    compiled.errors().any(|error| {
        let labels = error.spans.iter().filter_map(|span| span.label.as_deref());
        let notes = error.children.iter().map(|note| &*note.message);
        let mut words = labels.chain(notes).chain([&*error.message]);
        let spans = error.children.iter().chain([error]).flat_map(|part| &part.spans);
        let mut files = spans.filter_map(|span| origin(&compiled.text, span));
        // A method that the stand-in lacks may be found behind its `Deref`, unstable in std.
        (code(error) == "E0658"
            && compiled.text.as_str().contains(&format!("mod {}", library.module)))
            || words.any(|text| names.iter().any(|name| text.contains(name)))
            || files.any(|(file, _)| file.path.ends_with(stand_in_path(library)))
    })
}

/// Trimming keeps an impl by the names in its header. If it guessed wrong, no name is missing.
fn may_lack_an_impl(compiled: &Compiled) -> bool {
    let libraries = compiled.text.as_str().rfind("\nmod bundled {").unwrap_or(usize::MAX);
    compiled.errors().any(|error| {
        let mut spans = error.spans.iter().filter(|span| span.is_primary);
        code(error) == "E0046"
            || spans.any(|span| is_in_source(span) && span.byte_start as usize > libraries)
    })
}

fn refusal(compiled: &Compiled, assembly: &Assembly) -> String {
    let mut message =
        format!("the bundle does not compile\n{}", causes(&compiled.text, &compiled.diagnostics));
    let used = assembly.procedural_macros.iter();
    let used = used.filter(|macros| compiled.errors().any(|e| macros.explain(e, &compiled.text)));
    let names = used.map(|macros| &macros.package).join(" and ");
    if !names.is_empty() {
        message += &format!("\nA bundle cannot hold procedural macros, such as those of {names}.");
    }
    let spans = compiled.errors().flat_map(|error| &error.spans).filter(|span| span.is_primary);
    let files = spans.filter_map(|span| origin(&compiled.text, span)).collect_vec();
    for (name, folder) in &assembly.scripted {
        if files.iter().any(|(file, _)| file.path.starts_with(folder)) {
            message += &format!("\n{name} has a build script, which a bundle cannot run.");
        }
    }
    message
}
