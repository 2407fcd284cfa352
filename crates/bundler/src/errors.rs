//! The compiler's errors, at their places in the files that the user wrote.

use crate::rustc::{Rustc, call_site, code, is_error};
use crate::text::{SourceFile, Text};
use anyhow::anyhow;
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticSpan};
use itertools::Itertools;
use std::rc::Rc;

const MOST_SHOWN: usize = 8;
/// Of one error's places, and of its hints.
const MOST_PARTS: usize = 4;

/// The errors that are causes, without those that may only follow from them.
pub fn causes(text: &Text, diagnostics: &[Diagnostic]) -> String {
    let errors = diagnostics.iter().filter(|diagnostic| is_error(diagnostic));
    let earliest = errors.min_set_by_key(|error| stage(error));
    let once_each = earliest.into_iter().unique_by(|error| match stage(error) {
        Stage::Meaning => (&error.message, error.spans.first().and_then(call_site)),
        _ => (&error.message, None),
    });
    once_each.take(MOST_SHOWN).map(|error| explain(text, error)).join("\n").trim_end().into()
}

/// An error of one stage can cause any number in later ones.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    Syntax,
    Import,
    Macro,
    Meaning,
}

fn stage(error: &Diagnostic) -> Stage {
    let starts = |words: &[&str]| words.iter().any(|start| error.message.starts_with(start));
    match code(error) {
        "E0432" | "E0463" => Stage::Import,
        "E0433" if error.message.contains("crate") => Stage::Import,
        "E0433" => Stage::Macro,
        "" if starts(&["cannot find", "no rules expected"]) => Stage::Macro,
        "" if starts(&["expected", "unexpected", "unknown start", "module `", "cannot read"]) => {
            Stage::Syntax
        }
        _ => Stage::Meaning,
    }
}

pub fn explain(text: &Text, error: &Diagnostic) -> String {
    let places = error.spans.iter().sorted_by_key(|span| !span.is_primary);
    let places = places.filter_map(|span| quote(text, span)).take(MOST_PARTS).join("");
    let hints = error.children.iter().filter(|hint| !hint.message.contains("cargo add"));
    let hints = hints.take(MOST_PARTS).map(|hint| {
        let fix = hint.spans.iter().find_map(|span| span.suggested_replacement.as_deref());
        let fix = fix.map(str::trim).filter(|fix| !fix.is_empty());
        format!("  = {}{}\n", hint.message, fix.map_or(String::new(), |fix| format!(": {fix}")))
    });
    let explained = format!("{}\n{places}{}", error.message, hints.collect::<String>());
    explained.replace("crate::bundled::", "").replace("bundled::", "")
}

/// The file and the byte that a span stands for.
pub fn origin<'a>(text: &'a Text, span: &DiagnosticSpan) -> Option<(&'a SourceFile, usize)> {
    text.origin(call_site(span)?.start)
}

pub fn quote(text: &Text, span: &DiagnosticSpan) -> Option<String> {
    let (file, byte) = origin(text, span)?;
    Some(format!("{} {}\n", file.place(byte), span.label.as_deref().unwrap_or_default()))
}

/// A bracket without a partner. The compiler can tell, by the indents, which one is to blame.
pub fn unbalanced(file: &Rc<SourceFile>, bracket: usize, rustc: &Rustc) -> anyhow::Error {
    let mut alone = Text::default();
    alone.copy(file, 0..file.tokens.text.len());
    match rustc.check(alone.as_str()).unwrap_or_default().into_iter().find(is_error) {
        Some(first) => anyhow!("{}", explain(&alone, &first).trim_end()),
        None => anyhow!("this bracket has no partner\n{}", file.place(bracket)),
    }
}
