//! Text that remembers which file each part came from.

use crate::rustc::{Rustc, call_site, code, is_error};
use anyhow::{Result, bail};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticSpan};
use itertools::Itertools;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::rc::Rc;

const MOST_ERRORS_SHOWN: usize = 8;

pub(crate) struct SourceFile {
    pub path: PathBuf,
    pub text: String,
}

/// A whole program in one text, with nothing pruned yet.
#[derive(Default)]
pub struct Draft {
    text: String,
    /// In the order of the text.
    copies: Vec<Copy>,
}

struct Copy {
    at: usize,
    file: Rc<SourceFile>,
    range: Range<usize>,
}

impl From<String> for Draft {
    fn from(text: String) -> Self {
        Self { text, copies: Vec::new() }
    }
}

impl Draft {
    /// The program.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Changes with anything that could change what this draft is pruned or built to.
    pub fn fingerprint(&self, rustc: &Rustc) -> u64 {
        let pruner = [
            include_str!("prune.rs"),
            include_str!("outline.rs"),
            include_str!("finish.rs"),
            include_str!("rustc.rs"),
        ];
        BuildHasherDefault::<DefaultHasher>::new().hash_one((&self.text, &rustc.version, pruner))
    }

    /// Builds the program as it stands. Errors are given at their places in the original files.
    pub fn build(&self, rustc: &Rustc, program: &Path) -> Result<()> {
        self.refuse_errors(&rustc.build(&self.text, program)?)
    }

    pub(crate) fn write(&mut self, text: &str) {
        self.text += text;
    }

    pub(crate) fn copy(&mut self, file: &Rc<SourceFile>, range: Range<usize>) {
        let at = self.text.len();
        self.text += &file.text[range.clone()];
        self.copies.push(Copy { at, file: file.clone(), range });
    }

    pub(crate) fn append(&mut self, other: Self) {
        let shift = self.text.len();
        self.text += &other.text;
        self.copies
            .extend(other.copies.into_iter().map(|copy| Copy { at: copy.at + shift, ..copy }));
    }

    pub(crate) fn end_line(&mut self) {
        if !self.text.ends_with('\n') {
            self.text.push('\n');
        }
    }

    pub(crate) fn refuse_errors(&self, diagnostics: &[Diagnostic]) -> Result<()> {
        let errors = diagnostics.iter().filter(|diagnostic| is_error(diagnostic)).collect_vec();
        if errors.is_empty() {
            return Ok(());
        }
        let mut text =
            errors.iter().take(MOST_ERRORS_SHOWN).map(|error| self.explain(error)).join("\n");
        if errors.iter().any(|error| is_missing_item(error)) {
            text += "\nA bundle has std, your own libraries, and the parts of hashbrown, itertools and \
                     ordered-float that docs/bundling.md lists.";
        }
        bail!("the bundle does not compile\n{}", text.trim_end())
    }

    pub(crate) fn explain(&self, error: &Diagnostic) -> String {
        let places = error.spans.iter().sorted_by_key(|span| !span.is_primary);
        let places = places.filter_map(|span| self.quote(span)).join("");
        let hints = error.children.iter().filter(|hint| !hint.message.contains("cargo add"));
        let hints = hints.map(|hint| {
            let fix = hint.spans.iter().find_map(|span| span.suggested_replacement.as_deref());
            let fix = fix.map(str::trim).filter(|fix| !fix.is_empty());
            format!("  = {}{}\n", hint.message, fix.map_or(String::new(), |fix| format!(": {fix}")))
        });
        format!("{}\n{places}{}", error.message, hints.collect::<String>())
    }

    fn quote(&self, span: &DiagnosticSpan) -> Option<String> {
        let start = call_site(span)?.start;
        let copy = self.copies.iter().rfind(|copy| copy.at <= start)?;
        let place = copy.file.place((copy.range.start + start - copy.at).min(copy.range.end));
        Some(format!("{place} {}\n", span.label.as_deref().unwrap_or_default()))
    }
}

/// The compiler's codes for an unknown crate, import, name, method or operator.
fn is_missing_item(error: &Diagnostic) -> bool {
    let codes = ["E0432", "E0433", "E0463", "E0412", "E0425", "E0599", "E0277", "E0369"];
    codes.contains(&code(error))
}

impl SourceFile {
    /// The file, line and column of a byte, then that line with a caret under it.
    pub fn place(&self, offset: usize) -> String {
        let before = &self.text[..offset];
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        let (line, column) =
            (before.matches('\n').count() + 1, before[line_start..].chars().count() + 1);
        let code = self.text[line_start..].lines().next().unwrap_or_default();
        format!("  --> {}:{line}:{column}\n   | {code}\n   | {:>column$}", self.path.display(), '^')
    }
}
