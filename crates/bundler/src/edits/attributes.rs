//! Edits to attributes.

use super::Editor;
use super::code::Within;
use anyhow::Result;
use itertools::Itertools;
use std::ops::Range;

/// In a library these do nothing for a bundle, or make sense only on a crate. `diagnostic` only
/// rewords errors, and compilers before 1.78 refuse it.
const DROPPED: &str = "doc diagnostic rustfmt clippy warn deny forbid must_use deprecated path \
                       no_std crate_name crate_type recursion_limit";

impl Editor<'_, '_> {
    /// The attribute that starts at `hash` and opens at `bracket`.
    pub(super) fn attribute(&mut self, hash: usize, bracket: usize, within: Within) -> Result<()> {
        let (tokens, inside) = (self.tokens, self.tokens.inside(bracket));
        let (whole, name) = (hash..inside.end + 1, tokens.get(inside.start));
        let is_inner = bracket > hash + 1;
        // A macro may need an attribute that it is given, or repeat one by a variable.
        let is_a_macros = within.arguments || inside.clone().any(|at| tokens.get(at) == "$");
        if !self.walk.is_library && name == "path" {
            self.delete(tokens.bytes(whole));
            return Ok(());
        }
        if !self.walk.is_library && is_inner && self.walk.depth == 0 && hash < self.first_item() {
            self.note_lints(inside.clone());
        }
        if !self.walk.is_library || is_a_macros {
            return self.code(inside, within);
        }
        let parts = self.walk.owner.conditions.open(tokens, inside.clone());
        let kept = parts.into_iter().filter_map(|part| self.narrowed(part, within)).collect_vec();
        match &kept[..] {
            [] => self.delete(tokens.bytes(whole)),
            [only] if only == tokens.source(inside.clone()) => self.code(inside, within)?,
            _ => {
                let start = tokens.source(hash..bracket);
                let each = kept.iter().map(|part| format!("{start}[{part}]")).join(" ");
                self.replace_tokens(whole, &each);
            }
        }
        Ok(())
    }

    fn first_item(&self) -> usize {
        self.tokens.inner_attributes(self.tokens.all()).end
    }

    /// What a library keeps of an attribute.
    fn narrowed(&self, attribute: Range<usize>, within: Within) -> Option<String> {
        let (tokens, name) = (self.tokens, self.tokens.get(attribute.start));
        let arguments = tokens.inside(attribute.start + 1);
        match name {
            "cfg" if self.walk.owner.conditions.holds(tokens, arguments.clone()) == Some(true) => {
                None
            }
            "macro_export" if !within.rules => None,
            // The bundle hides a library's warnings, but not those of a macro in the solution.
            "allow" | "expect" => {
                let lints = self.lints(arguments).into_iter();
                let is_only_a_warning = |lint: &str| {
                    ["unused", "dead_code", "warnings", "deprecated", "missing_", "non_"]
                        .iter()
                        .any(|start| lint.starts_with(start))
                };
                let kept =
                    lints.filter(|lint| within.export || !is_only_a_warning(lint)).join(", ");
                (!kept.is_empty()).then(|| format!("allow({kept})"))
            }
            _ if DROPPED.split_whitespace().any(|dropped| dropped == name) => None,
            _ => Some(tokens.source(attribute).into()),
        }
    }

    /// The compiler's own lints in a list, without Clippy's and without a `reason`.
    fn lints(&self, list: Range<usize>) -> Vec<String> {
        let lints = self.tokens.split(list).into_iter().filter(|lint| lint.len() == 1);
        lints.map(|lint| self.tokens.source(lint).into()).collect()
    }

    /// Under Cargo the lints at the top of a solution do not reach its libraries.
    fn note_lints(&mut self, attribute: Range<usize>) {
        let level = self.tokens.get(attribute.start);
        if ["warn", "deny", "forbid"].contains(&level) {
            let lints = self.lints(self.tokens.inside(attribute.start + 1));
            self.walk.findings.lints.extend(lints);
            self.copy_to(self.tokens.start(attribute.start));
            let denial = self.out.len()..self.out.len() + level.len();
            self.walk.findings.denials.extend((level != "warn").then_some(denial));
        }
    }
}
