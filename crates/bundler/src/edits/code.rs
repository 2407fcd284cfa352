//! Edits to single tokens. Working on tokens reaches inside macros, and never inside a string.

use super::Editor;
use super::imports::Global;
use crate::syntax::{Item, ItemKind, TokenKind};
use anyhow::Result;
use cargo_metadata::Edition;
use std::ops::Range;

/// A `::` after one of these begins a path.
const KEYWORDS: &str = "as box break const dyn else for if impl in let match move mut pub ref \
                        return static unsafe use where while";

/// What some code is inside of.
#[derive(Clone, Copy, Default)]
pub struct Within {
    /// The body of a macro's rule.
    pub rules: bool,
    /// A macro with `#[macro_export]`.
    pub export: bool,
    /// A macro with `local_inner_macros`.
    pub calls_are_local: bool,
    /// The arguments of a macro.
    pub arguments: bool,
    /// A `cfg` or a `cfg_attr`.
    pub condition: bool,
}

impl Editor<'_, '_> {
    pub(super) fn code(&mut self, range: Range<usize>, within: Within) -> Result<()> {
        let (tokens, mut at) = (self.tokens, range.start);
        while at < range.end {
            at = match tokens.kind(at) {
                TokenKind::Word => self.word(at, range.end, within)?,
                TokenKind::OuterDoc | TokenKind::InnerDoc if self.walk.is_library => {
                    // A macro may insist on a line of documentation.
                    if !within.arguments || tokens.kind(at - 1) == tokens.kind(at) {
                        self.delete(tokens.bytes(at..at + 1));
                    }
                    at + 1
                }
                TokenKind::Punctuation if tokens.get(at) == "#" => self.hash(at, &range, within)?,
                TokenKind::Punctuation if tokens.get(at) == "::" => self.colons(at),
                _ => at + 1,
            };
        }
        Ok(())
    }

    /// This and the next two edit what starts at `at`, and return the place after it.
    fn hash(&mut self, at: usize, range: &Range<usize>, within: Within) -> Result<usize> {
        let (tokens, end) = (self.tokens, range.end);
        let bracket = at + 1 + usize::from(tokens.get(at + 1) == "!");
        if tokens.get(bracket) != "[" {
            return Ok(at + 1);
        }
        if self.walk.is_library && !within.arguments && self.starts_whole_item(at, range) {
            let item = tokens.item(at..end);
            let is_item = !matches!(item.kind, ItemKind::Other | ItemKind::MacroCall);
            if self.is_off(&item) && (is_item || self.is_call_statement(&item)) {
                self.item(&item)?;
                return Ok(item.range.end);
            }
        }
        if let Some(body) = self.fastout(at..end, within)? {
            return Ok(body);
        }
        // A module or an exported macro may stand inside a function.
        let is_special = ["path", "macro_export"].contains(&tokens.get(bracket + 1));
        if is_special && !(within.rules || within.arguments || within.export) {
            let item = tokens.item(at..end);
            let is_whole = item.keyword < end;
            if is_whole && (item.kind == ItemKind::Module || self.walk.is_library) {
                self.item(&item)?;
                return Ok(item.range.end);
            }
        }
        self.attribute(at, bracket, within)?;
        Ok(tokens.after(bracket))
    }

    /// Whether an item that starts at `at` could go without leaving a macro's `$(…)` incomplete.
    fn starts_whole_item(&self, at: usize, range: &Range<usize>) -> bool {
        let tokens = self.tokens;
        let is_repetition = |open| tokens.before(open, 1) == "$" && tokens.after(open) > at;
        ["{", "}", ";"].contains(&tokens.before(at, 1))
            && tokens.get(at + 1) == "["
            && !(range.start..at).any(is_repetition)
    }

    /// Whether it is one call of a function or a macro, and a semicolon.
    fn is_call_statement(&self, item: &Item) -> bool {
        let (tokens, after_path) = (self.tokens, self.tokens.path(item.keyword).1);
        let open = after_path + usize::from(tokens.get(after_path) == "!");
        let close = item.range.end - 1;
        tokens.get(open) == "(" && tokens.after(open) == close && tokens.get(close) == ";"
    }

    /// A path that starts with `::` names a crate or, in edition 2015, an item of the root.
    fn colons(&mut self, at: usize) -> usize {
        let (tokens, name) = (self.tokens, self.tokens.name(at + 1));
        let path = match self.walk.path_of_crate(name) {
            None if self.file.edition > Edition::E2015 || !tokens.is_word(at + 1) => None,
            None if ["std", "core"].contains(&name) => None,
            None => Some(format!("{}::{name}", self.walk.home())),
            known => known,
        };
        let Some(path) = path else { return at + 1 };
        let before = tokens.before(at, 1);
        let starts_path = match before {
            // `x > ::name::f()` is a comparison, and `Vec::<T>::name()` is not.
            ">" => tokens.get(at + 2) == "::" && self.walk.path_of_crate(name).is_some(),
            _ if tokens.is_word(at.wrapping_sub(1)) => {
                KEYWORDS.split_whitespace().any(|k| k == before)
            }
            _ => true,
        };
        if !starts_path {
            return at + 1;
        }
        self.walk.findings.words.insert(name.into());
        let is_spaced = tokens.text[..tokens.start(at)].ends_with([' ', '(', '\n']);
        self.replace_tokens(at..at + 2, &if is_spaced { path } else { format!(" {path}") });
        at + 2
    }

    fn word(&mut self, at: usize, end: usize, within: Within) -> Result<usize> {
        let (tokens, word) = (self.tokens, self.tokens.get(at));
        if !self.walk.findings.words.contains(word) {
            self.walk.findings.words.insert(word.into());
        }
        if let Some(place) = self.relative_heads.iter().position(|&(head, _)| head == at) {
            let (_, path) = self.relative_heads.swap_remove(place);
            self.replace_tokens(at..at + 1, &path);
            return Ok(at + 1);
        }
        match (word, tokens.get(at + 1)) {
            ("crate", _) if self.walk.is_library => self.crate_keyword(at, within),
            ("use", _) => self.root_old_import(at),
            ("static", "mut") => {
                self.walk.findings.has_old_static_mut |= self.file.edition < Edition::E2024;
            }
            ("mod", _) => return self.module_in_code(at, end, within),
            ("extern", "crate") if !within.arguments && tokens.is_word(at + 2) => {
                let item = tokens.item(at..end);
                self.extern_crate(&item)?;
                return Ok(item.range.end);
            }
            ("macro_rules", "!") => {
                let bracket = at + if tokens.get(at + 2) == "$" { 4 } else { 3 };
                self.escape_new_keyword(at + 2);
                self.rules(bracket, within)?;
                return Ok(tokens.after(bracket));
            }
            // A judge sets no feature, so one that is on becomes a condition that always holds.
            ("feature", "=") if within.condition => {
                if self.walk.owner.conditions.holds(tokens, at..at + 3) == Some(true) {
                    self.replace_tokens(at..at + 3, "all()");
                }
            }
            ("cfg" | "cfg_attr", "(" | "!") => {
                let bracket = at + 1 + usize::from(tokens.get(at + 1) == "!");
                self.code(tokens.inside(bracket), Within { condition: true, ..within })?;
                return Ok(tokens.after(bracket));
            }
            (_, "!") if tokens.is_macro_call(at) => return self.call(at, within),
            _ => self.escape_new_keyword(at),
        }
        Ok(at + 1)
    }

    fn call(&mut self, name: usize, within: Within) -> Result<usize> {
        let tokens = self.tokens;
        if !self.include(name)? {
            if within.calls_are_local && !["::", "$"].contains(&tokens.before(name, 1)) {
                self.insert(tokens.start(name), &format!("${}::", self.walk.home()));
            }
            self.escape_new_keyword(name);
            self.code(tokens.inside(name + 2), Within { arguments: true, ..within })?;
        }
        Ok(tokens.after(name + 2))
    }

    fn crate_keyword(&mut self, at: usize, within: Within) {
        let (tokens, home) = (self.tokens, self.walk.home());
        match [tokens.before(at, 2), tokens.before(at, 1), tokens.get(at + 1)] {
            // `pub(crate)` must not open a library's insides to the whole bundle.
            ["pub", "(", ")"] if within.arguments || within.export => {}
            ["pub", "(", ")"] => {
                let root = self.path_to_root(within);
                let scope = if root.contains(':') { format!("in {root}") } else { root };
                self.replace_tokens(at..at + 1, &scope);
            }
            [_, "extern", _] => {}
            // In an exported macro a plain `crate` is the caller's, unless the library has the item.
            [_, before, "::"] if within.export && before != "$" && !self.root_has(at + 2) => {}
            // `use super::{self as name}` is not allowed, as it is with `crate`.
            [_, _, "::"] if !self.imports_itself(at + 2) => {
                self.replace_tokens(at..at + 1, &self.path_to_root(within));
            }
            _ => self.replace_tokens(at..at + 1, &home),
        }
    }

    /// The shortest path from here to the library's root. A macro's code may end up anywhere.
    fn path_to_root(&self, within: Within) -> String {
        match self.walk.depth {
            _ if within.rules || within.arguments => self.walk.home(),
            0 => "self".into(),
            depth @ 1..=3 => vec!["super"; depth].join("::"),
            _ => self.walk.home(),
        }
    }

    fn imports_itself(&self, braces: usize) -> bool {
        self.tokens.outermost(self.tokens.inside(braces)).any(|at| self.tokens.get(at) == "self")
    }

    fn root_has(&self, name: usize) -> bool {
        let (root, name) = (&self.walk.root.tokens, self.tokens.get(name));
        let is_item = root.outermost(root.all()).any(|at| root.get(at) == name);
        is_item
            || name == "{"
            || self.walk.is_expansion
            || self.walk.macros.iter().any(|(known, ..)| known == name)
    }

    /// A module inside a function or a macro.
    fn module_in_code(&mut self, keyword: usize, end: usize, within: Within) -> Result<usize> {
        let (tokens, name) = (self.tokens, self.tokens.name(keyword + 1));
        let after_name = keyword + if name == "$" { 3 } else { 2 };
        if tokens.get(after_name) == ";" && !within.rules && self.locate(name, None).0.is_file() {
            self.module(&tokens.item(keyword..end))?;
            return Ok(after_name + 1);
        }
        if tokens.get(after_name) != "{" {
            return Ok(keyword + 1);
        }
        // Pruning does not reach in here, so only the names that the file has are imported.
        let body = tokens.inside(after_name);
        let top = tokens.inner_attributes(body.clone()).end;
        let is_named = |global: &Global| tokens.all().any(|at| tokens.get(at) == global.name);
        let imports = self.walk.imports(is_named).replace("use ", " #[allow(unused_imports)] use ");
        let root = if within.rules { "$crate::" } else { "crate::" };
        self.code(keyword + 1..top, within)?;
        self.insert(tokens.end(top - 1), &imports.replace("crate::", root).replace('\n', ""));
        self.walk.depth += 1;
        self.code(top..body.end, within)?;
        self.walk.depth -= 1;
        Ok(body.end)
    }

    /// Escapes a name that a later edition made a keyword.
    pub(super) fn escape_new_keyword(&mut self, at: usize) {
        let since = match self.tokens.get(at) {
            "gen" => Edition::E2024,
            "async" | "await" | "try" => Edition::E2018,
            _ => return,
        };
        if self.file.edition < since && self.tokens.before(at, 1) != "$" {
            self.insert(self.tokens.start(at), "r#");
        }
    }
}
