//! Pruning, with the compiler as the judge of what is unused.
//!
//! A round deletes what the compiler warns is dead. That breaks the imports and impls which name
//! it, so the next rounds delete those. An error anywhere else shows that some dead item is still
//! named, and that item is put back for good. Only a text that compiled is ever returned.

use crate::draft::Draft;
use crate::finish::finish;
use crate::outline::{Kind, Outline, Rendering};
use crate::rustc::{Rustc, call_site, code, is_error};
use anyhow::Result;
use cargo_metadata::diagnostic::Diagnostic;
use itertools::Itertools;
use proc_macro2::TokenStream;
use proc_macro2::TokenTree::Ident;
use std::collections::BTreeSet;

/// The compiler's codes for a member of an impl that its trait does not have.
const NOT_IN_TRAIT: [&str; 3] = ["E0407", "E0437", "E0438"];
/// Without a type of such a name, code could still compile and mean something else.
const PRELUDE: [&str; 5] = ["Box", "Option", "Result", "String", "Vec"];

/// The draft without the library items that its solution does not use.
///
/// If the draft does not compile, the errors are given at their places in the original files.
pub fn prune(draft: &Draft, rustc: &Rustc) -> Result<String> {
    let outline = Outline::new(draft.text())?;
    let mut pruner = Pruner { fates: vec![Fate::Kept; outline.units.len()], outline };
    let mut last_good = None;
    loop {
        let rendering = pruner.outline.render(&pruner.gone());
        let diagnostics = rustc.check(&without_exports(&rendering.text)?)?;
        let progress = if !diagnostics.iter().any(is_error) {
            let progress = pruner.remove_dead(&rendering, &diagnostics);
            last_good = Some(rendering.text);
            progress
        } else if last_good.is_some() {
            pruner.mend(&rendering, &diagnostics)
        } else {
            draft.refuse_errors(&rustc.check(draft.text())?)?;
            false
        };
        if !progress {
            return finish(last_good.as_deref().unwrap_or(draft.text()));
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Kept,
    /// Removed because the compiler called it unused.
    Dead,
    /// Removed because it names something that was removed.
    Broken,
    /// Kept whatever the compiler says.
    Pinned,
}

struct Pruner<'a> {
    outline: Outline<'a>,
    fates: Vec<Fate>,
}

impl Pruner<'_> {
    /// Which units are removed, are inside one that is, or have lost all that they held.
    fn gone(&self) -> Vec<bool> {
        let units = &self.outline.units;
        let mut gone: Vec<bool> =
            self.fates.iter().map(|fate| matches!(fate, Fate::Dead | Fate::Broken)).collect();
        for (id, unit) in units.iter().enumerate().rev() {
            let is_container =
                matches!(unit.kind, Kind::Module | Kind::InherentImpl | Kind::Import);
            let is_emptied =
                !unit.children.is_empty() && unit.children.iter().all(|&child| gone[child]);
            let is_libraries = unit.kind == Kind::Module && unit.parent == 0;
            gone[id] |=
                is_container && is_emptied && !is_libraries && self.fates[id] != Fate::Pinned;
        }
        for (id, unit) in units.iter().enumerate() {
            gone[id] |= gone[unit.parent];
        }
        gone
    }

    fn remove_dead(&mut self, rendering: &Rendering, warnings: &[Diagnostic]) -> bool {
        let mut dead = Vec::new();
        for warning in warnings {
            for span in
                warning.spans.iter().filter(|span| span.is_primary && span.expansion.is_none())
            {
                let Some(range) = call_site(span) else { continue };
                let (id, name_at) = rendering.unit_around(&range);
                // A field, a variant or an inner function is dead at a place that is no unit's name.
                let is_dead = match code(warning) {
                    "dead_code" | "unused_macros" => name_at == range.start,
                    "unused_imports" => self.outline.units[id].kind == Kind::Import,
                    _ => false,
                };
                dead.extend(is_dead.then_some(id));
            }
        }
        self.mark(dead, Fate::Dead) || self.mark(self.doubtful_types(), Fate::Dead)
    }

    /// The compiler counts `impl IntoIterator for &Map` as a use of `Map`, but it is none. So a
    /// type is tried without if only its impls name it, or if a macro may write such impls.
    fn doubtful_types(&self) -> Vec<usize> {
        let (units, gone) = (&self.outline.units, self.gone());
        let kept =
            |kind| (0..units.len()).filter(|&id| !gone[id] && units[id].kind == kind).collect_vec();
        let calls = kept(Kind::MacroCall).into_iter().map(|call| self.outline.text_of(call));
        let in_calls: BTreeSet<&str> = calls.flat_map(words).collect();
        let is_doubtful = |&id: &usize| {
            let name = units[id].name.as_str();
            let is_about_it = |unit: usize| match units[unit].kind {
                Kind::Import | Kind::Macro => true,
                Kind::InherentImpl | Kind::TraitImpl => {
                    words(self.outline.header_of(unit)).contains(name)
                }
                _ => unit == id,
            };
            let hidden = (0..units.len()).map(|i| gone[i] || is_about_it(i)).collect_vec();
            in_calls.contains(name) || !words(&self.outline.render(&hidden).text).contains(name)
        };
        let types = kept(Kind::Type).into_iter();
        types
            .filter(|&id| !PRELUDE.contains(&units[id].name.as_str()))
            .filter(is_doubtful)
            .collect()
    }

    /// Puts back what the errors show to be needed, or else removes what they show to be broken.
    fn mend(&mut self, rendering: &Rendering, diagnostics: &[Diagnostic]) -> bool {
        let errors = diagnostics.iter().filter(|diagnostic| is_error(diagnostic));
        let errors = errors.flat_map(|error| {
            let places = error.spans.iter().filter(|span| span.is_primary).filter_map(call_site);
            places.map(move |range| (rendering.unit_around(&range).0, error))
        });
        let gone = self.gone();
        let (broken, others): (Vec<_>, Vec<_>) =
            errors.partition(|&(id, error)| self.is_broken(id, error, &gone));
        let broken: Vec<usize> = broken.into_iter().map(|(id, _)| id).collect();
        let is_doomed =
            |id: usize| broken.contains(&id) || broken.contains(&self.outline.units[id].parent);
        let needs: Vec<&Diagnostic> =
            others.into_iter().filter(|&(id, _)| !is_doomed(id)).map(|(_, error)| error).collect();

        // The full text of an error also names the trait that a missing method belongs to.
        self.pin(needs.iter().map(|error| error.message.as_str()), &gone)
            || self.mark(broken, Fate::Broken)
            || self.pin(needs.iter().flat_map(|error| error.rendered.as_deref()), &gone)
    }

    fn is_broken(&self, id: usize, error: &Diagnostic, gone: &[bool]) -> bool {
        let (unit, not_in_trait) = (&self.outline.units[id], NOT_IN_TRAIT.contains(&code(error)));
        let may_go = match unit.kind {
            Kind::Import | Kind::InherentImpl | Kind::TraitImpl => true,
            Kind::Named => not_in_trait && error.spans.iter().all(|span| span.expansion.is_none()),
            Kind::MacroCall => !not_in_trait && !self.names_a_kept_type(id, gone),
            _ => false,
        };
        may_go && self.fates[id] != Fate::Pinned
    }

    /// Whether a macro call may also write, say, the `Drop` of one of its library's live types.
    fn names_a_kept_type(&self, call: usize, gone: &[bool]) -> bool {
        let mut names = words(self.outline.text_of(call));
        let mut seen = 0;
        while std::mem::replace(&mut seen, names.len()) < names.len() {
            for (id, unit) in self.outline.units.iter().enumerate() {
                if names.contains(unit.name.as_str()) && unit.kind == Kind::Macro {
                    names.extend(words(self.outline.text_of(id)));
                }
            }
        }
        let library = self.outline.library_of(call);
        self.outline.units.iter().enumerate().any(|(id, unit)| {
            let is_named = unit.kind == Kind::Type && names.contains(unit.name.as_str());
            is_named && !gone[id] && self.outline.library_of(id) == library
        })
    }

    /// Puts back every removed unit that the messages name in backticks.
    fn pin<'m>(&mut self, messages: impl Iterator<Item = &'m str>, gone: &[bool]) -> bool {
        let quoted = messages.flat_map(|message| message.split('`').skip(1).step_by(2));
        let names: BTreeSet<&str> = quoted.flat_map(words).collect();
        let mut progress = false;
        for (id, unit) in self.outline.units.iter().enumerate().filter(|&(id, _)| gone[id]) {
            let is_named = match unit.kind {
                Kind::MacroCall => !names.is_disjoint(&words(self.outline.text_of(id))),
                _ => names.contains(unit.name.as_str()),
            };
            if is_named && self.fates[id] != Fate::Pinned {
                (self.fates[id], progress) = (Fate::Pinned, true);
            }
        }
        // What was broken may be whole again. If not, the next round finds it broken anew.
        for fate in self.fates.iter_mut().filter(|fate| progress && **fate == Fate::Broken) {
            *fate = Fate::Kept;
        }
        progress
    }

    fn mark(&mut self, mut ids: Vec<usize>, fate: Fate) -> bool {
        ids.retain(|&id| {
            self.fates[id] == Fate::Kept && self.outline.units[id].kind != Kind::Fixed
        });
        ids.iter().for_each(|&id| self.fates[id] = fate);
        !ids.is_empty()
    }
}

/// The compiler counts whatever a `pub` item at the root could expose as used. There `pub` means
/// nothing to a program, so spaces take its place, and every offset holds.
fn without_exports(text: &str) -> Result<String> {
    let (mut private, tokens) = (text.to_string(), syn::parse_str::<TokenStream>(text)?);
    for (token, next) in tokens.into_iter().tuple_windows() {
        if matches!((&token, next), (Ident(word), Ident(_)) if word == "pub") {
            private.replace_range(token.span().byte_range(), "   ");
        }
    }
    Ok(private)
}

fn words(text: &str) -> BTreeSet<&str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty()).collect()
}
