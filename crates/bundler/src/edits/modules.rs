//! Modules: each gets its crate's imports, and one in a file of its own is inlined.

use super::code::Within;
use super::includes::refusal;
use super::{Editor, Walk};
use crate::syntax::Item;
use crate::text::{SourceFile, Text};
use anyhow::Result;
use std::ops::Range;
use std::path::PathBuf;
use std::rc::Rc;

impl Walk<'_> {
    /// A file that is a module, whose own modules are in `folder`.
    pub(super) fn module_file(&mut self, file: &Rc<SourceFile>, folder: PathBuf) -> Result<Text> {
        let mut text =
            self.edit(file, folder, |editor| editor.module_body(editor.tokens.all(), 0))?;
        text.end_line();
        Ok(text)
    }
}

impl Editor<'_, '_> {
    pub(super) fn module(&mut self, item: &Item) -> Result<()> {
        let tokens = self.tokens;
        let name = item.name.map_or("", |name| tokens.name(name));
        let path = self.attribute_of(item, "path").and_then(|at| tokens.string(at + 2));
        self.code(item.range.start..item.keyword, Within::default())?;
        self.code(item.keyword + 1..item.keyword + 2, Within::default())?;
        self.walk.depth += 1;
        if let Some(brace) = item.body {
            let inner = match path {
                Some(path) => self.base_of_paths().join(path),
                None => self.folder.join(name),
            };
            let outer = std::mem::replace(&mut self.folder, inner);
            let was_inline = std::mem::replace(&mut self.is_in_inline_module, true);
            self.module_body(tokens.inside(brace), tokens.end(brace))?;
            (self.folder, self.is_in_inline_module) = (outer, was_inline);
        } else if tokens.get(item.range.end - 1) == ";" {
            self.inline(name, path, item.range.end - 1)?;
        }
        self.walk.depth -= 1;
        Ok(())
    }

    /// The inside of a module, which starts at the byte `start`.
    fn module_body(&mut self, body: Range<usize>, start: usize) -> Result<()> {
        let (tokens, head) = (self.tokens, self.tokens.inner_attributes(body.clone()));
        if self.walk.owner.conditions.is_off(tokens, head.clone()) {
            self.replace(start..tokens.start(body.end), "");
            return Ok(());
        }
        let items = tokens.items(body);
        let imports = self.imports_beside(&items);
        self.code(head.clone(), Within::default())?;
        if self.walk.depth == 0 && !self.walk.is_library {
            self.walk.root_imports = imports;
            return self.items(&items);
        }
        let top = if head.is_empty() { start } else { tokens.end(head.end - 1) };
        if top == 0 || tokens.text[top..].starts_with('\n') {
            self.copy_to(top + usize::from(top > 0));
        } else if !imports.is_empty() {
            self.insert(top, "\n");
        }
        if self.walk.depth == 0 {
            self.copy_to(top);
            self.walk.root_top = self.out.len();
        }
        self.out.write(&imports);
        self.items(&items)
    }

    /// The folder that a `#[path]` is relative to.
    fn base_of_paths(&self) -> PathBuf {
        match self.is_in_inline_module {
            true => self.folder.clone(),
            false => self.file.path.with_file_name(""),
        }
    }

    /// The file of `mod name;` by the compiler's rules, and the folder of that file's modules.
    pub(super) fn locate(&self, name: &str, path: Option<String>) -> (PathBuf, PathBuf) {
        let folder = self.folder.join(name);
        let file = match path {
            Some(path) => self.base_of_paths().join(path),
            None if folder.join("mod.rs").is_file() => folder.join("mod.rs"),
            None => return (folder.with_extension("rs"), folder),
        };
        (file.clone(), file.with_file_name(""))
    }

    fn inline(&mut self, name: &str, path: Option<String>, semicolon: usize) -> Result<()> {
        let (path, folder) = self.locate(name, path);
        self.replace_tokens(semicolon..semicolon + 1, " {\n");
        match self.walk.owner.read(&path) {
            Ok(file) => self.out.append(&self.walk.module_file(&file, folder)?),
            Err(error) => self.out.write(&(refusal(&format!("module `{name}`: {error:#}")) + ";")),
        }
        let is_named =
            !self.walk.is_library && self.tokens.text[self.copied_to..].starts_with('\n');
        self.out.write(&if is_named { format!("}} // mod {name}") } else { "}".into() });
        Ok(())
    }
}
