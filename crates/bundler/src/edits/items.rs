//! Edits to whole items.

use super::Editor;
use super::code::Within;
use crate::syntax::{Item, ItemKind};
use anyhow::Result;
use std::ops::Range;

impl Editor<'_, '_> {
    pub(super) fn items(&mut self, items: &[Item]) -> Result<()> {
        items.iter().try_for_each(|item| self.item(item))
    }

    pub(super) fn is_off(&self, item: &Item) -> bool {
        self.walk.owner.conditions.is_off(self.tokens, item.attributes.clone())
    }

    pub(super) fn attribute_of(&self, item: &Item, name: &str) -> Option<usize> {
        self.walk.owner.conditions.find(self.tokens, item.attributes.clone(), name)
    }

    pub(super) fn item(&mut self, item: &Item) -> Result<()> {
        if self.is_off(item) {
            self.delete_item(item.range.clone());
            return Ok(());
        }
        match (item.kind, item.body) {
            (ItemKind::Module, _) => self.module(item),
            (ItemKind::Use, _) => self.use_item(item),
            (ItemKind::ExternCrate, _) => self.extern_crate(item),
            (ItemKind::Macro, Some(rules)) => self.macro_item(item, rules),
            (ItemKind::MacroCall, Some(arguments)) => self.macro_call(item, arguments),
            (ItemKind::Impl | ItemKind::Trait, Some(brace)) => {
                let members = self.tokens.inside(brace);
                let top = self.tokens.inner_attributes(members.clone()).end;
                self.code(item.range.start..top, Within::default())?;
                self.items(&self.tokens.items(members))
            }
            _ => self.code(item.range.clone(), Within::default()),
        }
    }

    /// Deletes an item with its comments, and with the blank line above it if another follows.
    fn delete_item(&mut self, range: Range<usize>) {
        let (text, end) = (&self.tokens.text, self.tokens.end(range.end - 1));
        let start = self.start_with_comments(range.start);
        let before = text[..start].trim_end_matches([' ', '\t']);
        let is_last_or_apart = text[end..].starts_with("\n\n") || text[end..].trim().is_empty();
        match before.ends_with("\n\n") && is_last_or_apart {
            true => self.replace(before.len() - 2..end, ""),
            false => self.delete(start..end),
        }
    }
}
