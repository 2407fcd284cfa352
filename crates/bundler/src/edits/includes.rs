//! `include!`, its kin and `env!`, which a judge cannot answer, so the bundle holds the answers.

use super::Editor;
use super::code::Within;
use crate::syntax::Item;
use anyhow::{Context, Result};
use std::ops::Range;
use std::path::PathBuf;

/// Code that stops the bundle, but only if pruning keeps it.
pub fn refusal(reason: &str) -> String {
    format!("compile_error!({reason:?})")
}

impl Editor<'_, '_> {
    /// Replaces the call whose name is at `name`, if it is one of these.
    pub(super) fn include(&mut self, name: usize) -> Result<bool> {
        let tokens = self.tokens;
        let prefix = if tokens.before(name, 1) == "::" { 2 } else { 0 };
        let prefix = prefix + usize::from(prefix > 0 && tokens.before(name, 3) == "::");
        let call = name.saturating_sub(prefix)..tokens.after(name + 2);
        let bytes = || self.walk.owner.sources.bytes(&self.included_path(name + 2)?);
        let replacement = match tokens.get(name) {
            "include_str" => bytes().and_then(|all| Ok(format!("{:?}", String::from_utf8(all)?))),
            "include_bytes" => bytes().map(|all| format!("b\"{}\"", all.escape_ascii())),
            "include" => self.included_path(name + 2).and_then(|path| {
                let file = self.walk.owner.read(&path)?;
                let text = self.walk.edit(&file, self.folder.clone(), |editor| {
                    editor.code(editor.tokens.all(), Within::default())
                })?;
                Ok(format!("({}\n)", text.as_str()))
            }),
            "env" | "option_env" => {
                let variable = tokens.string(name + 3).filter(|name| name != "CARGO_MANIFEST_DIR");
                let Some(value) = variable.as_ref().and_then(|name| self.variable(name)) else {
                    self.walk.findings.variables.extend(variable);
                    return Ok(false);
                };
                let is_optional = tokens.get(name) == "option_env";
                Ok(if is_optional { format!("Some({value:?})") } else { format!("{value:?}") })
            }
            _ => return Ok(false),
        };
        self.replace_tokens(call, &replacement.unwrap_or_else(|why| refusal(&format!("{why:#}"))));
        Ok(true)
    }

    /// Replaces an `include!` that stands among items, if its file can be read.
    pub(super) fn include_items(&mut self, item: &Item, arguments: usize) -> Result<bool> {
        let file = self.included_path(arguments).and_then(|path| self.walk.owner.read(&path));
        let Ok(file) = file else { return Ok(false) };
        let text = self.walk.edit(&file, file.path.with_file_name(""), |editor| {
            editor.items(&editor.tokens.items(editor.tokens.all()))
        })?;
        self.replace_tokens(item.range.clone(), "");
        self.out.append(&text);
        self.out.end_line();
        Ok(true)
    }

    fn included_path(&self, arguments: usize) -> Result<PathBuf> {
        let path = self.evaluate(self.tokens.inside(arguments));
        let path = path.context("this file's name needs a build script or a macro's argument")?;
        Ok(self.file.path.with_file_name("").join(path))
    }

    /// The value of a string, or of a `concat!` or an `env!` of strings.
    fn evaluate(&self, range: Range<usize>) -> Option<String> {
        let (tokens, at) = (self.tokens, range.start);
        match tokens.get(at) {
            "env" => self.variable(&tokens.string(at + 3)?),
            "concat" => {
                let parts = tokens.split(tokens.inside(at + 2));
                parts.into_iter().map(|part| self.evaluate(part)).collect()
            }
            _ => tokens.string(at),
        }
    }

    fn variable(&self, name: &str) -> Option<String> {
        let package = &self.walk.owner.package;
        match name {
            "CARGO_MANIFEST_DIR" => package.manifest_path.parent().map(ToString::to_string),
            "CARGO_PKG_NAME" => Some(package.name.to_string()),
            "CARGO_PKG_VERSION" => Some(package.version.to_string()),
            _ => None,
        }
    }
}
