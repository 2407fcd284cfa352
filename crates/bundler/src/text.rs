//! Text that remembers which file each part came from.

use crate::syntax::Tokens;
use cargo_metadata::Edition;
use itertools::Itertools;
use std::ops::Range;
use std::path::PathBuf;
use std::rc::Rc;

pub struct SourceFile {
    pub path: PathBuf,
    pub tokens: Tokens,
    pub edition: Edition,
    pub is_published: bool,
}

impl SourceFile {
    /// A file as the compiler reads it: without a byte-order mark or carriage returns.
    pub fn new(path: PathBuf, text: &str, edition: Edition, is_published: bool) -> Rc<Self> {
        let tokens = Tokens::new(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"));
        Rc::new(Self { path, tokens, edition, is_published })
    }

    /// The file, line and column of a byte, then that line with a caret under it.
    pub fn place(&self, offset: usize) -> String {
        let before = &self.tokens.text[..offset];
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        let (line, column) =
            (before.matches('\n').count() + 1, before[line_start..].chars().count() + 1);
        let code = self.tokens.text[line_start..].lines().next().unwrap_or_default();
        let path = PathBuf::from_iter(&self.path);
        format!("  --> {}:{line}:{column}\n   | {code}\n   | {:>column$}", path.display(), '^')
    }
}

#[derive(Clone, Default)]
pub struct Text {
    string: String,
    /// In the order of the text.
    copies: Vec<Copied>,
}

#[derive(Clone)]
struct Copied {
    at: usize,
    file: Rc<SourceFile>,
    range: Range<usize>,
}

impl Text {
    pub fn as_str(&self) -> &str {
        &self.string
    }

    pub fn len(&self) -> usize {
        self.string.len()
    }

    /// Adds text that comes from no file.
    pub fn write(&mut self, text: &str) {
        self.string += text;
    }

    pub fn end_line(&mut self) {
        if !self.string.ends_with('\n') {
            self.string.push('\n');
        }
    }

    pub fn copy(&mut self, file: &Rc<SourceFile>, range: Range<usize>) {
        let at = self.string.len();
        self.string += &file.tokens.text[range.clone()];
        self.copies.extend((!range.is_empty()).then(|| Copied { at, file: file.clone(), range }));
    }

    pub fn append(&mut self, other: &Self) {
        self.append_part(other, 0..other.len());
    }

    pub fn append_part(&mut self, other: &Self, part: Range<usize>) {
        let first = other.copies.partition_point(|copy| copy.at + copy.range.len() <= part.start);
        for copy in other.copies[first..].iter().take_while(|copy| copy.at < part.end) {
            let (start, end) = (copy.at.max(part.start), part.end.min(copy.at + copy.range.len()));
            let in_file = |offset| copy.range.start + offset - copy.at;
            let (at, file) = (self.string.len() + start - part.start, copy.file.clone());
            self.copies.push(Copied { at, file, range: in_file(start)..in_file(end) });
        }
        self.string += &other.string[part];
    }

    /// This text with some ranges replaced. Of two that overlap, the first wins.
    pub fn edited(&self, mut edits: Vec<(Range<usize>, String)>) -> Self {
        edits.sort_by_key(|(range, _)| (range.start, range.end));
        let (mut edited, mut copied_to) = (Self::default(), 0);
        for (range, replacement) in edits {
            if range.start >= copied_to {
                edited.append_part(self, copied_to..range.start);
                edited.write(&replacement);
                copied_to = range.end;
            }
        }
        edited.append_part(self, copied_to..self.len());
        edited
    }

    /// Where a byte came from or, if it came from no file, where the text before it ended.
    pub fn origin(&self, offset: usize) -> Option<(&SourceFile, usize)> {
        let copy = self.last_copy_by(offset)?;
        Some((&copy.file, (copy.range.start + offset - copy.at).min(copy.range.end)))
    }

    /// The edition of each stretch of the text.
    pub fn editions(&self) -> Vec<Edition> {
        self.copies.iter().map(|copy| copy.file.edition).dedup().collect()
    }

    pub fn is_from_a_file(&self, offset: usize) -> bool {
        self.last_copy_by(offset).is_some_and(|copy| offset < copy.at + copy.range.len())
    }

    fn last_copy_by(&self, offset: usize) -> Option<&Copied> {
        self.copies[..self.copies.partition_point(|copy| copy.at <= offset)].last()
    }
}
