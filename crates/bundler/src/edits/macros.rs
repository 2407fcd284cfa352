//! Macros: exported ones move, and a call that writes a module or an export is expanded.

use super::code::Within;
use super::{Editor, Walk};
use crate::syntax::{Item, Rules, Tokens};
use crate::text::{SourceFile, Text};
use anyhow::Result;
use cargo_metadata::Edition;
use itertools::Itertools;
use std::ops::Range;

impl Walk<'_> {
    /// `#[macro_export]` would put a macro at the root of the bundle, so exported macros stand at
    /// the top of their library, and are exported by `use`.
    pub(super) fn exported_module(&self) -> Text {
        let mut text = Text::default();
        if !self.exported_names.is_empty() {
            text.write("#[macro_use]\npub(crate) mod exported_macros {\n");
            text.append(&self.exported_text);
            text.write(&format!("pub(crate) use {{{}}};\n", self.exported_names.iter().join(", ")));
            text.write("}\npub(crate) use self::exported_macros::*;\n");
        }
        text
    }

    /// The rules of the latest macro of this name.
    fn rules(&self, name: &str) -> Option<Rules<'_>> {
        let (_, file, bracket) = self.macros.iter().rfind(|(known, ..)| known == name)?;
        Some(Rules { tokens: &file.tokens, range: file.tokens.inside(*bracket) })
    }

    /// Whether some code, or a macro that it calls, has `mod name;` or `#[macro_export]`.
    fn needs_expanding(
        &self,
        tokens: &Tokens,
        range: Range<usize>,
        seen: &mut Vec<String>,
    ) -> bool {
        range.into_iter().any(|at| match tokens.name(at) {
            "macro_export" => self.is_library,
            "mod" => tokens.get(at + if tokens.get(at + 1) == "$" { 3 } else { 2 }) == ";",
            name if tokens.is_macro_call(at) && !seen.iter().any(|other| other == name) => {
                seen.push(name.into());
                let rules = self.rules(name);
                rules.is_some_and(|rules| self.needs_expanding(rules.tokens, rules.range, seen))
            }
            _ => false,
        })
    }
}

impl Editor<'_, '_> {
    pub(super) fn macro_item(&mut self, item: &Item, rules: usize) -> Result<()> {
        let name = self.tokens.get(rules - 1);
        self.walk.macros.push((self.tokens.name(rules - 1).into(), self.file.clone(), rules));
        let export = self.attribute_of(item, "macro_export").filter(|_| self.walk.is_library);
        let Some(export) = export else { return self.code(item.range.clone(), Within::default()) };

        let start = self.start_with_comments(item.range.start);
        self.copy_to(self.tokens.text[..start].trim_end_matches([' ', '\t']).len());
        let rest = std::mem::take(&mut self.out);
        let calls_are_local = self.tokens.get(export + 2) == "local_inner_macros";
        self.code(
            item.range.clone(),
            Within { export: true, calls_are_local, ..Within::default() },
        )?;
        self.copy_to(self.tokens.end(item.range.end - 1));
        self.walk.exported_text.append(&std::mem::replace(&mut self.out, rest));
        self.walk.exported_text.end_line();
        self.walk.exported_names.insert(name.into());
        self.walk.findings.has_exported_macros = true;
        Ok(())
    }

    /// The rules that open at `bracket`. Their patterns are no code, and stay nearly as they are.
    pub(super) fn rules(&mut self, bracket: usize, within: Within) -> Result<()> {
        let tokens = self.tokens;
        for (pattern, body) in (Rules { tokens, range: tokens.inside(bracket) }).arms() {
            for at in tokens.inside(pattern) {
                let is_fragment = tokens.before(at, 1) == ":" && tokens.before(at, 3) == "$";
                if is_fragment && tokens.get(at) == "pat" && self.file.edition < Edition::E2021 {
                    self.replace_tokens(at..at + 1, "pat_param");
                }
                self.escape_new_keyword(at);
            }
            self.code(tokens.inside(body), Within { rules: true, ..within })?;
        }
        Ok(())
    }

    pub(super) fn macro_call(&mut self, item: &Item, arguments: usize) -> Result<()> {
        let (tokens, name) = (self.tokens, self.tokens.name(arguments - 2));
        if name == "include" && self.include_items(item, arguments)? {
            return Ok(());
        }
        let rules = self.walk.rules(name);
        let expansion = rules
            .filter(|_| self.walk.needs_expanding(tokens, item.range.clone(), &mut Vec::new()))
            .and_then(|rules| rules.expand(tokens, tokens.inside(arguments)));
        let Some(expansion) = expansion else {
            return self.code(item.range.clone(), Within::default());
        };
        // A condition on the call holds for each item that it writes.
        let (written, attributes) =
            (Tokens::new(expansion), tokens.source(item.attributes.clone()));
        let each = |item: Item| format!("{attributes}\n{}", written.source(item.range));
        let expansion = written.items(written.all()).into_iter().map(each).join("\n");
        let SourceFile { path, edition, is_published, .. } = &**self.file;
        let file = SourceFile::new(path.clone(), &expansion, *edition, *is_published);
        let was_expansion = std::mem::replace(&mut self.walk.is_expansion, true);
        let text = self.walk.edit(&file, self.folder.clone(), |editor| {
            editor.items(&editor.tokens.items(editor.tokens.all()))
        })?;
        self.walk.is_expansion = was_expansion;
        self.replace_tokens(item.range.clone(), text.as_str());
        Ok(())
    }
}
