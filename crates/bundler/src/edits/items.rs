//! Edits to whole items and attributes.

use super::conditions::{is_off, string_value};
use super::{Change, Edit, Editor};
use crate::assemble::IMPORT_LIBRARIES;
use itertools::Itertools;
use syn::ext::IdentExt;
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{AttrStyle, Attribute, Meta, Token};

impl Visit<'_> for Editor<'_> {
    fn visit_file(&mut self, file: &syn::File) {
        if self.is_library() || !self.place.is_root {
            self.import_libraries(&file.attrs, None);
        }
        if self.is_library() {
            // The summary line stays, as a comment, to tell a reader what the module is.
            let docs = file.attrs.iter().filter(|attribute| attribute.path().is_ident("doc"));
            if let Some(summary) = docs.take(1).find_map(|doc| string_value(&doc.meta)) {
                self.edits.insert(0, Edit { range: 0..0, change: Change::Text(comment(&summary)) });
            }
        }
        visit::visit_file(self, file);
    }

    fn visit_item(&mut self, item: &syn::Item) {
        if !self.skips(item) {
            visit::visit_item(self, item);
        }
    }

    fn visit_impl_item(&mut self, item: &syn::ImplItem) {
        if !self.skips(item) {
            visit::visit_impl_item(self, item);
        }
    }

    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        let path = module.attrs.iter().find(|attribute| attribute.path().is_ident("path"));
        path.inspect(|attribute| self.delete(attribute));
        let (path, name) =
            (path.and_then(|path| string_value(&path.meta)), module.ident.unraw().to_string());
        let Some((braces, _)) = &module.content else {
            self.inline(module, &name, path);
            return visit::visit_item_mod(self, module);
        };
        self.import_libraries(&module.attrs, Some(braces.span.open().byte_range().end));
        let inner = self.place.folder.join(path.unwrap_or(name));
        let outer = std::mem::replace(&mut self.place.folder, inner);
        self.inline_depth += 1;
        visit::visit_item_mod(self, module);
        self.inline_depth -= 1;
        self.place.folder = outer;
    }

    fn visit_item_extern_crate(&mut self, item: &syn::ItemExternCrate) {
        let dependencies = &self.place.owner.dependencies;
        if let Some((name, library)) = dependencies.iter().find(|(name, _)| item.ident == name) {
            self.findings.names.insert(name.clone());
            if item.attrs.iter().any(|attribute| attribute.path().is_ident("macro_use")) {
                self.findings.macro_used.insert(library.name.clone());
            }
            let renames = item.rename.iter();
            self.findings
                .shared
                .extend(renames.map(|(_, new)| format!("use self::{} as {new};", library.name)));
            self.delete(item);
        } else if item.ident == "alloc" && self.is_library() {
            self.findings.shared.insert("extern crate alloc;".into());
            self.delete(item);
        }
    }

    fn visit_item_macro(&mut self, item: &syn::ItemMacro) {
        let export = item.attrs.iter().find(|attribute| attribute.path().is_ident("macro_export"));
        if let (Some(export), Some(name), true) = (export, &item.ident, self.is_library()) {
            self.findings.exported_macros.insert(name.to_string());
            let range = item.span().byte_range();
            let start = self.place.file.text[..range.start].trim_end_matches([' ', '\t']).len();
            self.edits.push(Edit { range: start..range.end, change: Change::Export });
            self.delete(export);
        }
        visit::visit_item_macro(self, item);
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        // A macro that is no longer `#[macro_export]` can be passed on only within the crate.
        if self.is_library() && matches!(item.vis, syn::Visibility::Public(_)) {
            self.replace(item.vis.span().byte_range(), "pub(crate)");
        }
        visit::visit_item_use(self, item);
    }

    fn visit_item_static(&mut self, item: &syn::ItemStatic) {
        let is_mutable = matches!(item.mutability, syn::StaticMutability::Mut(_));
        self.findings.has_old_static_mut |= is_mutable && self.place.owner.before_2024;
        visit::visit_item_static(self, item);
    }

    fn visit_attribute(&mut self, attribute: &Attribute) {
        let Some(name) = attribute.path().get_ident().filter(|_| self.is_library()) else { return };
        match name.to_string().as_str() {
            "doc" | "warn" | "deny" | "forbid" | "no_std" | "must_use" => self.delete(attribute),
            "allow" | "expect" => self.narrow_allowance(attribute),
            _ => {}
        }
    }
}

impl Editor<'_> {
    /// Whether an item is switched off. A library loses it; a solution keeps it as written.
    fn skips(&mut self, item: &impl Spanned) -> bool {
        let text = &self.place.file.text[item.span().byte_range()];
        let attributes = |input: syn::parse::ParseStream| {
            Ok((Attribute::parse_outer(input)?, input.parse::<proc_macro2::TokenStream>()?).0)
        };
        let attributes =
            text.starts_with(['#', '/']).then(|| syn::parse::Parser::parse_str(attributes, text));
        let off = attributes
            .and_then(Result::ok)
            .is_some_and(|all| is_off(&all, &self.place.owner.features));
        if off && self.is_library() {
            self.delete(item);
        }
        off
    }

    /// Adds the glob import after a module's inner attributes, or else just inside its brace.
    fn import_libraries(&mut self, attributes: &[Attribute], inside_brace: Option<usize>) {
        let last_inner =
            attributes.iter().rfind(|attribute| matches!(attribute.style, AttrStyle::Inner(_)));
        let at = last_inner.map(|attribute| attribute.span().byte_range().end).or(inside_brace);
        match at {
            Some(at) if !self.place.file.text[at..].starts_with('\n') => {
                self.replace(at..at, format!("\n{IMPORT_LIBRARIES}"));
            }
            _ => {
                let line = at.map_or(0, |at| at + 1);
                self.replace(line..line, format!("{IMPORT_LIBRARIES}\n"));
            }
        }
    }

    /// Finds the file of `mod name;` by the compiler's rules.
    fn inline(&mut self, module: &syn::ItemMod, name: &str, path: Option<String>) {
        let folder = self.place.folder.join(name);
        let (path, folder) = match path {
            Some(path) if self.inline_depth == 0 => {
                (self.place.file.path.with_file_name("").join(path), None)
            }
            Some(path) => (self.place.folder.join(path), None),
            None if folder.join("mod.rs").is_file() => (folder.join("mod.rs"), None),
            None => (folder.with_extension("rs"), Some(folder)),
        };
        if !path.is_file() {
            return self.refuse(
                &module.ident,
                format!("module `{name}` has no file at {}", path.display()),
            );
        }
        let range = module.semi.span().byte_range();
        let ends_line = self.place.file.text[range.end..].starts_with('\n');
        let closing = if ends_line { format!("}} // mod {name}") } else { "}".into() };
        let folder = folder.unwrap_or_else(|| path.with_file_name(""));
        self.edits.push(Edit { range, change: Change::Inline { path, folder, closing } });
    }

    /// Pruning goes by the warnings about unused code, so a library may not silence those.
    fn narrow_allowance(&mut self, attribute: &Attribute) {
        let lints = attribute.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated);
        let names =
            lints.iter().flatten().filter_map(|lint| lint.require_path_only().ok()?.get_ident());
        let kept = (names.map(ToString::to_string))
            .filter(|name| !name.starts_with("unused") && name != "dead_code" && name != "warnings")
            .join(", ");
        if kept.is_empty() {
            self.delete(attribute);
        } else {
            self.replace(attribute.meta.span().byte_range(), format!("allow({kept})"));
        }
    }
}

/// The first sentence of a summary.
fn comment(summary: &str) -> String {
    let line = summary.lines().next().unwrap_or_default().trim();
    format!("// {}\n", line.split_inclusive(". ").next().unwrap_or_default().trim_end())
}
