//! Carries code of an older edition to the judge's, by the compiler's own suggestions.

use crate::errors::origin;
use crate::prune::Compiled;
use crate::rustc::{Rustc, code, is_error, is_in_source};
use crate::text::{SourceFile, Text};
use anyhow::Result;
use cargo_metadata::Edition;
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};
use itertools::Itertools;
use std::ops::Range;

/// The errors for a missing `dyn` and for `...` in a pattern, which were allowed until 2021.
const CHANGES_IN_2021: [&str; 2] = ["E0782", "E0783"];
/// The lints whose suggestions keep a program's meaning in edition 2024.
const CHANGES_IN_2024: [&str; 8] = [
    "boxed_slice_into_iter",
    "deprecated_safe_2024",
    "if_let_rescope",
    "impl_trait_overcaptures",
    "missing_unsafe_on_extern",
    "rust_2024_incompatible_pat",
    "rust_2024_prelude_collisions",
    "unsafe_attr_outside_unsafe",
];
/// The lint for a value that edition 2024 drops sooner. It suggests nothing.
const DROPPED_SOONER: &str = "tail_expr_drop_order";

/// Compiles a text as edition 2024, after changing its older code if that is needed.
pub fn compile(
    text: Text,
    rustc: &Rustc,
    run: &impl Fn(&str) -> Result<Vec<Diagnostic>>,
) -> Result<Compiled> {
    let fixed = |compiled: Compiled, fixes: Vec<_>| {
        if fixes.is_empty() {
            return anyhow::Ok(compiled);
        }
        let text = compiled.text.edited(fixes);
        Ok(Compiled { diagnostics: run(text.as_str())?, text })
    };
    let compiled = Compiled { diagnostics: run(text.as_str())?, text };
    let fixes =
        suggestions(&compiled.text, &compiled.diagnostics, &CHANGES_IN_2021, Edition::E2021);
    let compiled = fixed(compiled, fixes)?;

    let text = &compiled.text;
    let is_older =
        |text: &Text, found: &Diagnostic| is_in(text, found, |file| file.edition < Edition::E2024);
    let speaks_of_editions =
        |error: &Diagnostic| error.children.iter().any(|note| note.message.contains("Rust 2024"));
    let is_suspect = |error| is_older(text, error) || speaks_of_editions(error);
    let has_drop = has_own_older_drop(text);
    if !has_drop && !compiled.errors().any(is_suspect) {
        return Ok(compiled);
    }

    let lints = CHANGES_IN_2024.into_iter().chain([DROPPED_SOONER]);
    let as_2021 =
        Compiled { diagnostics: rustc.check_as_2021(text.as_str(), lints)?, text: text.clone() };
    if !compiled.is_sound() && as_2021.errors().any(|error| is_older(text, error)) {
        return Ok(as_2021);
    }
    let is_sooner =
        |found: &&Diagnostic| code(found) == DROPPED_SOONER && is_in(text, found, is_own_and_older);
    if let Some(warning) = as_2021.diagnostics.iter().find(is_sooner).filter(|_| has_drop) {
        return Ok(Compiled {
            diagnostics: vec![dropped_sooner(warning.clone())],
            text: as_2021.text,
        });
    }
    let fixes = suggestions(text, &as_2021.diagnostics, &CHANGES_IN_2024, Edition::E2024);
    let Compiled { text, mut diagnostics } = fixed(compiled, fixes)?;
    for error in diagnostics.iter_mut().filter(|error| is_error(error)) {
        if as_2021.is_sound() || is_older(&text, error) {
            let reason = "this is valid in edition 2021, but the judge compiles edition 2024";
            error.message = format!("{reason}: {}", error.message);
        }
    }
    Ok(Compiled { text, diagnostics })
}

fn dropped_sooner(mut warning: Diagnostic) -> Diagnostic {
    warning.level = DiagnosticLevel::Error;
    warning.message = "the judge compiles edition 2024, which drops these values in another order \
                       than edition 2021; give the block's result a name with `let`"
        .into();
    warning.children.clear();
    warning
}

/// Whether a diagnostic is about a wanted file. Inside a macro, that is the macro's own file.
fn is_in(text: &Text, found: &Diagnostic, is_wanted: impl Fn(&SourceFile) -> bool) -> bool {
    let spans = found.spans.iter().filter(|span| span.is_primary);
    let mut places = spans.filter_map(|span| match is_in_source(span) {
        true => text.origin(span.byte_start as usize),
        false => origin(text, span),
    });
    places.any(|(file, _)| is_wanted(file))
}

fn is_own_and_older(file: &SourceFile) -> bool {
    file.edition < Edition::E2024 && !file.is_published
}

/// Edition 2024 drops some values sooner. That compiles, and shows if the user wrote a `Drop`.
fn has_own_older_drop(text: &Text) -> bool {
    let mut impls = text.as_str().match_indices("Drop for").filter_map(|(at, _)| text.origin(at));
    impls.any(|(file, _)| is_own_and_older(file))
}

/// The first suggestion of each diagnostic that has one of these codes, in code before `edition`.
fn suggestions(
    text: &Text,
    diagnostics: &[Diagnostic],
    codes: &[&str],
    edition: Edition,
) -> Vec<(Range<usize>, String)> {
    let edits = |hint: &Diagnostic| {
        let edits = hint.spans.iter().filter(|span| is_in_source(span)).filter_map(|span| {
            let bytes = span.byte_start as usize..span.byte_end as usize;
            Some((bytes, span.suggested_replacement.clone()?))
        });
        Some(edits.collect_vec()).filter(|edits| !edits.is_empty())
    };
    let wanted = diagnostics.iter().filter(|found| codes.contains(&code(found)));
    let wanted = wanted.filter(|found| is_in(text, found, |file| file.edition < edition));
    wanted.filter_map(|found| found.children.iter().find_map(edits)).flatten().unique().collect()
}
