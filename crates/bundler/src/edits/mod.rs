//! What must change in a crate's text for it to mean the same inside a bundle.
//!
//! An [`Editor`] walks a file from top to bottom, copying it and changing what it must. A solution
//! keeps its text wherever it can. A library also loses its documentation.

mod attributes;
mod code;
mod fastout;
mod imports;
mod includes;
mod items;
mod macros;
mod modules;

use crate::crates::Crate;
use crate::rustc::Rustc;
use crate::syntax::Tokens;
use crate::text::{SourceFile, Text};
use anyhow::Result;
use hashbrown::HashSet;
use std::collections::BTreeSet;
use std::ops::Range;
use std::path::PathBuf;
use std::rc::Rc;

/// What the crates so far need from the rest of the bundle.
#[derive(Default)]
pub struct Findings {
    /// A library whose name is not among these is not read.
    pub words: HashSet<String>,
    /// The lints that the solution's first attributes turn on.
    pub lints: Vec<String>,
    /// The bytes of each `deny` and `forbid` among those attributes, in the edited solution.
    pub denials: Vec<Range<usize>>,
    /// The names in each `env!` and `option_env!` that is left for the compiler.
    pub variables: BTreeSet<String>,
    pub has_exported_macros: bool,
    /// Edition 2024 refuses a reference to a `static mut` unless it is told to allow it.
    pub has_old_static_mut: bool,
}

/// The solution with its modules inlined, and the imports that its first file needs.
pub fn solution(
    owner: &Crate,
    root: Rc<SourceFile>,
    findings: &mut Findings,
    rustc: &Rustc,
) -> Result<(Text, String)> {
    let mut walk = Walk::new(owner, false, root, findings, rustc);
    let text = walk.root()?;
    Ok((text, walk.root_imports))
}

/// The inside of a library's module.
pub fn library(
    owner: &Crate,
    root: Rc<SourceFile>,
    findings: &mut Findings,
    rustc: &Rustc,
) -> Result<Text> {
    let mut walk = Walk::new(owner, true, root, findings, rustc);
    let (body, mut text) = (walk.root()?, Text::default());
    text.append_part(&body, 0..walk.root_top);
    text.append(&walk.exported_module());
    text.append_part(&body, walk.root_top..body.len());
    Ok(text)
}

/// What is known so far of the crate in hand.
struct Walk<'a> {
    owner: &'a Crate,
    is_library: bool,
    root: Rc<SourceFile>,
    findings: &'a mut Findings,
    rustc: &'a Rustc,
    /// The crates and macros that every module can name.
    everywhere: Vec<imports::Global>,
    /// Each macro so far: its name, its file and the bracket that opens its rules.
    macros: Vec<(String, Rc<SourceFile>, usize)>,
    exported_names: BTreeSet<String>,
    exported_text: Text,
    /// Where the root's inner attributes end in the edited text.
    root_top: usize,
    root_imports: String,
    /// How many modules are around the place in hand, and how many files and expansions.
    depth: usize,
    nesting: usize,
    /// Whether a macro wrote the text in hand, so that its `crate` may have been `$crate`.
    is_expansion: bool,
}

impl<'a> Walk<'a> {
    fn new(
        owner: &'a Crate,
        is_library: bool,
        root: Rc<SourceFile>,
        findings: &'a mut Findings,
        rustc: &'a Rustc,
    ) -> Self {
        Self {
            owner,
            is_library,
            root,
            findings,
            rustc,
            everywhere: Vec::new(),
            macros: Vec::new(),
            exported_names: BTreeSet::new(),
            exported_text: Text::default(),
            root_top: 0,
            root_imports: String::new(),
            depth: 0,
            nesting: 0,
            is_expansion: false,
        }
    }

    fn root(&mut self) -> Result<Text> {
        self.find_globals()?;
        let root = self.root.clone();
        self.module_file(&root, root.path.with_file_name(""))
    }

    /// A whole file, as `edit` changes it. The files of its modules are in `folder`.
    fn edit(
        &mut self,
        file: &Rc<SourceFile>,
        folder: PathBuf,
        edit: impl FnOnce(&mut Editor) -> Result<()>,
    ) -> Result<Text> {
        const DEEPEST: usize = 64;
        anyhow::ensure!(self.nesting < DEEPEST, "{} contains itself", file.path.display());
        if let Some(bracket) = file.tokens.unbalanced {
            return Err(crate::errors::unbalanced(file, bracket, self.rustc));
        }
        self.nesting += 1;
        let mut editor = Editor {
            walk: self,
            file,
            tokens: &file.tokens,
            folder,
            is_in_inline_module: false,
            relative_heads: Vec::new(),
            out: Text::default(),
            copied_to: 0,
        };
        edit(&mut editor)?;
        editor.copy_to(file.tokens.text.len());
        let text = editor.out;
        self.nesting -= 1;
        Ok(text)
    }

    /// The path of this crate's root in the bundle.
    fn home(&self) -> String {
        match self.is_library {
            true => format!("crate::bundled::{}", self.owner.module),
            false => "crate".into(),
        }
    }
}

struct Editor<'a, 'w> {
    walk: &'a mut Walk<'w>,
    file: &'a Rc<SourceFile>,
    tokens: &'a Tokens,
    /// Where the files of the current module's children are.
    folder: PathBuf,
    is_in_inline_module: bool,
    /// The first words of imports that need a longer path, each with that path.
    relative_heads: Vec<(usize, String)>,
    out: Text,
    copied_to: usize,
}

impl Editor<'_, '_> {
    fn copy_to(&mut self, byte: usize) {
        if byte > self.copied_to {
            self.out.copy(self.file, self.copied_to..byte);
            self.copied_to = byte;
        }
    }

    fn replace(&mut self, bytes: Range<usize>, text: &str) {
        self.copy_to(bytes.start);
        self.out.write(text);
        self.copied_to = self.copied_to.max(bytes.end);
    }

    fn replace_tokens(&mut self, range: Range<usize>, text: &str) {
        self.replace(self.tokens.bytes(range), text);
    }

    fn insert(&mut self, byte: usize, text: &str) {
        self.replace(byte..byte, text);
    }

    /// Deletes some bytes, and their lines if they have them to themselves.
    fn delete(&mut self, bytes: Range<usize>) {
        let text = &self.tokens.text;
        let before = text[..bytes.start].trim_end_matches([' ', '\t']);
        let alone =
            (before.is_empty() || before.ends_with('\n')) && text[bytes.end..].starts_with('\n');
        let after = text.len() - text[bytes.end..].trim_start_matches(' ').len();
        self.replace(if alone { before.len()..bytes.end + 1 } else { bytes.start..after }, "");
    }

    /// Where the item that begins with the token `first` starts, with the comments just above it.
    fn start_with_comments(&self, first: usize) -> usize {
        let text = &self.tokens.text;
        let earliest = first.checked_sub(1).map_or(0, |before| self.tokens.end(before));
        let mut start = self.tokens.start(first);
        for comment in self.tokens.comments[..self.comments_before(start)].iter().rev() {
            let starts_line = text[..comment.start].trim_end_matches([' ', '\t']).ends_with('\n');
            let is_adjacent = text[comment.end..start].matches('\n').count() <= 1;
            if comment.start < earliest || !starts_line || !is_adjacent {
                break;
            }
            start = comment.start;
        }
        start
    }

    fn comments_before(&self, byte: usize) -> usize {
        self.tokens.comments.partition_point(|comment| comment.start < byte)
    }
}
