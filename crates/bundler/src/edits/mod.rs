//! What must change in one source file for it to mean the same inside a bundle.

mod conditions;
mod items;
mod tokens;

use crate::crates::Crate;
use crate::draft::SourceFile;
use anyhow::Result;
use proc_macro2::TokenStream;
use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::Range;
use std::path::PathBuf;
use syn::spanned::Spanned;
use syn::visit::Visit;

/// A solution keeps its text wherever it can. A library loses its documentation and tests.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Solution,
    Library,
}

pub struct Edit {
    pub range: Range<usize>,
    pub change: Change,
}

pub enum Change {
    Text(String),
    /// The `;` of `mod name;` becomes the file at `path`, whose own modules are in `folder`.
    Inline {
        path: PathBuf,
        folder: PathBuf,
        closing: String,
    },
    /// An exported macro moves to the top of its library.
    Export,
}

/// What the files so far need from the rest of the bundle.
#[derive(Default)]
pub struct Findings {
    /// Every identifier. A library whose name is not among them is left out.
    pub names: BTreeSet<String>,
    /// Imports that every module must see.
    pub shared: BTreeSet<String>,
    /// The libraries under `#[macro_use] extern crate`.
    pub macro_used: BTreeSet<String>,
    pub exported_macros: BTreeSet<String>,
    /// Edition 2024 refuses a reference to a `static mut` unless it is told to allow it.
    pub has_old_static_mut: bool,
}

/// Where a file stands.
pub struct Place<'a> {
    pub owner: &'a Crate,
    pub role: Role,
    pub file: &'a SourceFile,
    /// Where the files of the current module's children are.
    pub folder: PathBuf,
    pub is_root: bool,
}

pub fn parse(text: &str) -> syn::Result<(TokenStream, syn::File)> {
    let tokens: TokenStream = text.parse()?;
    Ok((tokens.clone(), syn::parse2(tokens)?))
}

/// The edits for a parsed file, in order. Of two that start together, the outer one is first.
pub fn find(
    (tokens, syntax): (TokenStream, syn::File),
    place: Place,
    findings: &mut Findings,
) -> Result<Vec<Edit>> {
    let mut editor = Editor { place, findings, edits: Vec::new(), inline_depth: 0, refusal: None };
    editor.visit_file(&syntax);
    editor.visit_tokens(tokens, false);
    editor
        .edits
        .sort_by_key(|edit| (edit.range.start, !edit.range.is_empty(), Reverse(edit.range.end)));
    editor.refusal.map_or(Ok(editor.edits), Err)
}

struct Editor<'a> {
    place: Place<'a>,
    findings: &'a mut Findings,
    edits: Vec<Edit>,
    inline_depth: usize,
    refusal: Option<anyhow::Error>,
}

impl Editor<'_> {
    fn replace(&mut self, range: Range<usize>, text: impl Into<String>) {
        self.edits.push(Edit { range, change: Change::Text(text.into()) });
    }

    /// Deletes a node, and its lines if it has them to itself.
    fn delete(&mut self, node: &impl Spanned) {
        let (text, range) = (&self.place.file.text, node.span().byte_range());
        let before = text[..range.start].trim_end_matches([' ', '\t']);
        let alone =
            (before.is_empty() || before.ends_with('\n')) && text[range.end..].starts_with('\n');
        self.replace(if alone { before.len()..range.end + 1 } else { range }, "");
    }

    fn is_deleted(&self, offset: usize) -> bool {
        let deletes = |edit: &Edit| matches!(&edit.change, Change::Text(text) if text.is_empty());
        self.edits.iter().any(|edit| edit.range.contains(&offset) && deletes(edit))
    }

    fn refuse(&mut self, node: &impl Spanned, reason: String) {
        let place = self.place.file.place(node.span().byte_range().start);
        self.refusal.get_or_insert(anyhow::anyhow!("{reason}\n{place}"));
    }

    fn is_library(&self) -> bool {
        self.place.role == Role::Library
    }
}
