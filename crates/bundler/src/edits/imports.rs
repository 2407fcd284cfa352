//! The imports that do in a bundle what Cargo's dependencies and `extern crate` do in a crate.

use super::code::Within;
use super::{Editor, Findings, Walk};
use crate::crates::Crate;
use crate::syntax::{Import, Item, ItemKind, Tokens};
use anyhow::Result;
use cargo_metadata::Edition;
use itertools::Itertools;

const LIBRARIES: &str = "crate::bundled::";

/// A name that every module of a crate has without importing it.
pub struct Global {
    pub name: String,
    /// The path up to the item, with its last `::`.
    prefix: String,
    item: String,
    is_macro: bool,
}

impl Global {
    fn of_crate(name: &str, path: &str) -> Self {
        let (prefix, item) = path.split_at(path.rfind(':').map_or(0, |colon| colon + 1));
        Self { name: name.into(), prefix: prefix.into(), item: item.into(), is_macro: false }
    }
}

/// The crate that an `extern crate` names, and the name that it gives it.
fn extern_names<'a>(tokens: &'a Tokens, item: &Item) -> [&'a str; 2] {
    [tokens.name(item.keyword + 2), tokens.name(item.range.end.saturating_sub(2))]
}

impl Walk<'_> {
    pub(super) fn find_globals(&mut self) -> Result<()> {
        for (name, library) in &self.owner.dependencies {
            self.everywhere.push(Global::of_crate(name, &format!("{LIBRARIES}{}", library.module)));
        }
        let (root, conditions) = (self.root.clone(), &self.owner.conditions);
        let tokens = &root.tokens;
        for item in tokens.items(tokens.all()) {
            if item.kind != ItemKind::ExternCrate
                || conditions.is_off(tokens, item.attributes.clone())
            {
                continue;
            }
            let [old, new] = extern_names(tokens, &item);
            let is_known = self.path_of_crate(new).is_some() || ["_", "std", "core"].contains(&new);
            let path = self.path_of_extern(old).filter(|_| !is_known);
            self.everywhere.extend(path.map(|path| Global::of_crate(new, &path)));
            let library = self.owner.dependencies.iter().find(|(name, _)| name == old);
            let macro_use = conditions.find(tokens, item.attributes, "macro_use");
            if let (Some((_, library)), Some(_)) = (library, macro_use) {
                self.import_macros(library)?;
            }
        }
        Ok(())
    }

    /// They are imported by name, since a glob cannot replace a macro of std such as `dbg`.
    fn import_macros(&mut self, library: &Crate) -> Result<()> {
        if library.is_procedural_macro {
            return Ok(());
        }
        let (root, mut findings) = (library.read(&library.root)?, Findings::default());
        let mut walk = Walk::new(library, true, root, &mut findings, self.rustc);
        walk.root()?;
        let prefix = format!("{}::exported_macros::", walk.home());
        for name in walk.exported_names {
            let (prefix, item) = (prefix.clone(), name.clone());
            self.everywhere.push(Global { name, prefix, item, is_macro: true });
        }
        Ok(())
    }

    /// The path in the bundle of a crate that this one can name.
    pub(super) fn path_of_crate(&self, name: &str) -> Option<String> {
        let global =
            self.everywhere.iter().find(|global| !global.is_macro && global.name == name)?;
        Some(format!("{}{}", global.prefix, global.item))
    }

    fn path_of_extern(&self, name: &str) -> Option<String> {
        match name {
            "self" => Some(self.home()),
            // Std has all that these have.
            "alloc" | "core" | "std" => Some("std".into()),
            _ => self.path_of_crate(name),
        }
    }

    /// An import of each global that `is_wanted`, a line for each place that they come from.
    pub(super) fn imports(&self, is_wanted: impl Fn(&Global) -> bool) -> String {
        let is_redefined = |name: &str| self.macros.iter().any(|(known, ..)| known == name);
        let globals = self.everywhere.iter().filter(|global| is_wanted(global));
        let globals = globals.filter(|global| !(global.is_macro && is_redefined(&global.name)));
        let leaf = |Global { name, item, .. }: &Global| match name == item {
            true => name.clone(),
            false => format!("{item} as {name}"),
        };
        let places = globals.chunk_by(|global| &global.prefix);
        let line = |prefix, leaves: String| format!("use {prefix}{{{leaves}}};\n");
        places.into_iter().map(|(prefix, group)| line(prefix, group.map(leaf).join(", "))).collect()
    }
}

impl Editor<'_, '_> {
    /// The imports for a module with these items. A name that the module has already cannot be
    /// imported again, so a glob brings that crate in instead.
    pub(super) fn imports_beside(&mut self, items: &[Item]) -> String {
        let (mut taken, mut imported) = (Vec::new(), Vec::new());
        for item in items {
            match item.kind {
                ItemKind::Value | ItemKind::Macro | ItemKind::MacroCall => {}
                _ if self.is_off(item) => {}
                ItemKind::ExternCrate => taken.push(extern_names(self.tokens, item)[1].into()),
                ItemKind::Use => {
                    let import = self.tokens.import(item.keyword);
                    for leaf in import.leaves() {
                        imported.push(leaf.name.clone());
                        // In `use name::{self}`, the first word must not mean the import itself.
                        if leaf.path.first() == Some(&leaf.name)
                            && let Some(path) = self.walk.path_of_crate(&leaf.name)
                        {
                            let heads = self.heads(&import).into_iter();
                            let heads = heads.filter(|&at| self.tokens.name(at) == leaf.name);
                            self.relative_heads
                                .extend(heads.map(|at| (at, path.clone())).collect_vec());
                        }
                    }
                }
                _ => taken.extend(item.name.map(|name| self.tokens.name(name).to_string())),
            }
        }
        taken.extend(imported.iter().cloned());
        // A macro may share its name with its crate, as `lazy_static` does.
        let rivals = |global: &Global| if global.is_macro { &imported } else { &taken };
        let imports = self.walk.imports(|global| !rivals(global).contains(&global.name));
        match taken.iter().any(|name| self.walk.path_of_crate(name).is_some()) {
            true => format!("{imports}use {LIBRARIES}*;\n"),
            false => imports,
        }
    }

    /// The first word of each path of an import.
    fn heads(&self, import: &Import) -> Vec<usize> {
        match import.braces == Some(import.range.start) {
            true => import.branches.iter().flat_map(|branch| self.heads(branch)).collect(),
            false => Vec::from_iter(Some(import.range.start).filter(|&at| self.tokens.is_word(at))),
        }
    }

    /// In edition 2015, the paths of a `use` start at the crate's root.
    pub(super) fn root_old_import(&mut self, keyword: usize) {
        if self.file.edition == Edition::E2015 {
            for at in self.heads(&self.tokens.import(keyword)) {
                let word = self.tokens.get(at);
                if !["self", "super", "crate", "std", "core"].contains(&word) {
                    self.relative_heads.push((at, format!("{}::{word}", self.walk.home())));
                }
            }
        }
    }

    pub(super) fn use_item(&mut self, item: &Item) -> Result<()> {
        let visibility = item.attributes.end..item.keyword;
        if !self.walk.is_library || self.tokens.source(visibility.clone()) != "pub" {
            return self.code(item.range.clone(), Within::default());
        }
        // A macro that is no longer `#[macro_export]` can be passed on only within the crate.
        self.code(item.attributes.clone(), Within::default())?;
        self.replace_tokens(visibility, "pub(crate)");
        self.code(item.keyword..item.range.end, Within::default())
    }

    pub(super) fn extern_crate(&mut self, item: &Item) -> Result<()> {
        let [old, new] = extern_names(self.tokens, item);
        let Some(path) = self.walk.path_of_extern(old) else {
            return self.code(item.range.clone(), Within::default());
        };
        self.walk.findings.words.insert(old.into());
        let visibility = if item.attributes.end < item.keyword { "pub(crate) " } else { "" };
        let renaming = match path.rsplit(':').next() == Some(new) {
            true => String::new(),
            false => format!(" as {new}"),
        };
        self.replace_tokens(item.range.clone(), &format!("{visibility}use {path}{renaming};"));
        Ok(())
    }
}
