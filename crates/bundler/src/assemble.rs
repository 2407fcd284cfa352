//! Joins a solution and its libraries into one text.
//!
//! Each library becomes a module of `bundled`. Every module imports `bundled::*`, and as a glob
//! yields to any local name, that behaves as Cargo's crate names do.

use crate::crates::{Crate, Root};
use crate::draft::{Draft, SourceFile};
use crate::edits::{self, Change, Edit, Findings, Role};
use crate::rustc::{Rustc, is_error};
use anyhow::{Context, Result, anyhow, ensure};
use itertools::Itertools;
use std::collections::VecDeque;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// Opens the libraries in a draft. Pruning needs these warnings, whatever the solution allows.
pub(crate) const LIBRARIES: &str = "#[warn(warnings, unused)]\nmod bundled {";
/// Added to each module. Pruning knows it by this text.
pub(crate) const IMPORT_LIBRARIES: &str = "use crate::bundled::*;";
const DEEPEST_MODULE: usize = 64;

/// The solution, with its modules inlined, and under it each library that it names.
pub fn assemble(solution: &Crate, rustc: &Rustc) -> Result<Draft> {
    let mut assembler =
        Assembler { rustc, findings: Findings::default(), macros: Draft::default(), depth: 0 };
    let program = assembler.root(solution, Role::Solution)?;

    let (mut libraries, mut done) = (Draft::default(), Vec::<&Crate>::new());
    let mut offered = solution.dependencies.iter().collect_vec();
    while let Some(place) =
        offered.iter().position(|(name, _)| assembler.findings.names.contains(name))
    {
        let (name, library) = offered.remove(place);
        if *name != library.name {
            assembler.findings.shared.insert(format!("use self::{} as {name};", library.name));
        }
        if let Some(twin) = done.iter().find(|other| other.name == library.name) {
            ensure!(twin.root == library.root, "two libraries are both named {}", library.name);
            continue;
        }
        libraries.append(assembler.library(library)?);
        offered.extend(&library.dependencies);
        done.push(library);
    }

    let mut draft = Draft::default();
    if assembler.findings.has_old_static_mut {
        draft.write("#![allow(static_mut_refs)]\n");
    }
    draft.append(program);
    draft.write("\n// The solution ends here. Below is the library code that it uses.\n\n");
    draft.write(&format!("#[allow(unused_imports)]\nuse bundled::*;\n\n{LIBRARIES}\n"));
    assembler
        .findings
        .shared
        .iter()
        .for_each(|import| draft.write(&format!("pub(crate) {import}\n")));
    draft.append(libraries);
    draft.write("} // mod bundled\n");
    Ok(draft)
}

struct Assembler<'a> {
    rustc: &'a Rustc,
    findings: Findings,
    /// The exported macros of the library in hand.
    macros: Draft,
    depth: usize,
}

impl Assembler<'_> {
    /// `#[macro_export]` would put a macro at the root of the bundle, so exported macros are moved
    /// to the top of their library and exported by `use`.
    fn library(&mut self, library: &Crate) -> Result<Draft> {
        let (name, body) = (&library.name, self.root(library, Role::Library)?);
        let mut module = Draft::default();
        module.write(&format!("\npub mod {name} {{\n"));
        let exported = std::mem::take(&mut self.findings.exported_macros);
        if !exported.is_empty() {
            module.write("#[macro_use]\npub(crate) mod exported_macros {\n");
            module.append(std::mem::take(&mut self.macros));
            module.write(&format!("pub(crate) use {{{}}};\n}}\n", exported.iter().join(", ")));
            module.write("pub(crate) use exported_macros::*;\n");
            if self.findings.macro_used.contains(name) {
                self.findings.shared.insert(format!("use self::{name}::exported_macros::*;"));
            }
        }
        module.append(body);
        module.write(&format!("}} // mod {name}\n"));
        Ok(module)
    }

    fn root(&mut self, owner: &Crate, role: Role) -> Result<Draft> {
        let file = match &owner.root {
            Root::File(path) => read(path)?,
            Root::StandIn(text) => SourceFile {
                path: format!("the stand-in for {}", owner.name).into(),
                text: text.replace("\r\n", "\n"),
            },
        };
        let folder = file.path.with_file_name("");
        self.file(owner, role, file, folder)
    }

    /// One file and the modules that it declares, whose files are in `folder`.
    fn file(
        &mut self,
        owner: &Crate,
        role: Role,
        file: SourceFile,
        folder: PathBuf,
    ) -> Result<Draft> {
        ensure!(self.depth < DEEPEST_MODULE, "{} is a module of itself", file.path.display());
        let file = Rc::new(file);
        let parsed = edits::parse(&file.text).map_err(|error| self.syntax_error(&file, error))?;
        let place = edits::Place { owner, role, file: &file, folder, is_root: self.depth == 0 };
        let mut edits = edits::find(parsed, place, &mut self.findings)?.into();
        self.depth += 1;
        let mut draft = self.apply(owner, role, &file, 0..file.text.len(), &mut edits)?;
        self.depth -= 1;
        draft.end_line();
        Ok(draft)
    }

    /// A range of a file, with those of the sorted `edits` made that lie in it.
    fn apply(
        &mut self,
        owner: &Crate,
        role: Role,
        file: &Rc<SourceFile>,
        range: Range<usize>,
        edits: &mut VecDeque<Edit>,
    ) -> Result<Draft> {
        let (mut draft, mut copied_to) = (Draft::default(), range.start);
        while edits.front().is_some_and(|edit| edit.range.end <= range.end) {
            let Some(edit) = edits.pop_front().filter(|edit| edit.range.start >= copied_to) else {
                continue;
            };
            draft.copy(file, copied_to..edit.range.start);
            copied_to = edit.range.end;
            match edit.change {
                Change::Text(text) => draft.write(&text),
                Change::Inline { path, folder, closing } => {
                    draft.write(" {\n");
                    draft.append(self.file(owner, role, read(&path)?, folder)?);
                    draft.write(&closing);
                }
                Change::Export => {
                    let definition = self.apply(owner, role, file, edit.range, edits)?;
                    self.macros.append(definition);
                    self.macros.end_line();
                }
            }
        }
        draft.copy(file, copied_to..range.end);
        Ok(draft)
    }

    /// The compiler words a syntax error far better than the parser does.
    fn syntax_error(&self, file: &Rc<SourceFile>, error: syn::Error) -> anyhow::Error {
        let mut alone = Draft::default();
        alone.copy(file, 0..file.text.len());
        match self.rustc.check(&file.text).unwrap_or_default().into_iter().find(is_error) {
            Some(first) => anyhow!("{}", alone.explain(&first).trim_end()),
            None => anyhow!("{error}\n{}", file.place(error.span().byte_range().start)),
        }
    }
}

/// A file as the compiler reads it: without a byte-order mark or carriage returns.
fn read(path: &Path) -> Result<SourceFile> {
    let text =
        std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(SourceFile {
        path: path.into(),
        text: text.trim_start_matches('\u{feff}').replace("\r\n", "\n"),
    })
}
