//! Variants that nothing makes, and the arms that match them. Most are errors that cannot happen.

use super::without_exports;
use crate::rustc::{Rustc, call_site, code, is_error};
use crate::syntax::{TokenKind, Tokens};
use crate::text::Text;
use anyhow::Result;
use cargo_metadata::diagnostic::Diagnostic;
use std::ops::Range;

/// The text without its libraries' dead variants, if it then compiles. Otherwise it is unchanged.
pub fn remove(text: Text, rustc: &Rustc) -> Result<Text> {
    let check = |text: &Text| rustc.find_unused(&without_exports(text.as_str()));
    let tokens = Tokens::new(text.as_str().into());
    let Some(libraries) = tokens.libraries() else { return Ok(text) };
    let variants = removable(&tokens, libraries);
    if variants.is_empty() {
        return Ok(text);
    }
    let dead = places(&tokens, &check(&text)?, |warning| code(warning) == "dead_code");
    let variants = variants.into_iter().filter(|variant| dead.contains(&variant.start));
    let lean = without(&text, &tokens, variants);
    if lean.len() == text.len() {
        return Ok(text);
    }

    // The compiler now misses each variant just where a pattern means it, and not a namesake.
    let tokens = Tokens::new(lean.as_str().into());
    let missed = places(&tokens, &check(&lean)?, is_error);
    let lean = without(&lean, &tokens, missed.into_iter().filter_map(|name| arm(&tokens, name)));
    Ok(if check(&lean)?.iter().any(is_error) { text } else { lean })
}

/// The variants whose removal nothing but a failed compilation could show.
fn removable(tokens: &Tokens, libraries: Range<usize>) -> Vec<Range<usize>> {
    let mut variants = Vec::new();
    for at in libraries.clone().filter(|&at| tokens.get(at) == "enum") {
        let body = tokens.outermost(at..libraries.end).find(|&at| tokens.get(at) == "{");
        let listed = body.map_or(Vec::new(), |body| tokens.split(tokens.inside(body)));
        // The numbers of the variants show if they have no fields, or have a `repr`.
        let has_fields = listed.iter().any(|variant| {
            tokens.is_word(variant.start) && tokens.kind(variant.start + 1) == TokenKind::Open
        });
        let heading = (0..at).rev().take_while(|&at| !matches!(tokens.get(at), ";" | "{" | "}"));
        if has_fields && heading.into_iter().all(|at| tokens.get(at) != "repr") {
            variants.extend(listed);
        }
    }
    // Only an arm can go with a variant, and the solution must stay as it is.
    variants.retain(|variant| {
        let mut mentions = tokens.all().filter(|&at| tokens.get(at) == tokens.get(variant.start));
        mentions
            .all(|at| at == variant.start || libraries.contains(&at) && arm(tokens, at).is_some())
    });
    variants
}

/// The arm whose whole pattern is a path to the variant at `name`. A bare name will not do, since
/// without its variant it would be a variable, and compile.
fn arm(tokens: &Tokens, name: usize) -> Option<Range<usize>> {
    let start = (0..=name).rev().step_by(2).find(|&at| tokens.before(at, 1) != "::")?;
    let has_fields = tokens.kind(name + 1) == TokenKind::Open;
    let arrow = if has_fields { tokens.after(name + 1) } else { name + 1 };
    if start == name
        || !matches!(tokens.before(start, 1), "{" | "," | "}")
        || tokens.get(arrow) != "=>"
    {
        return None;
    }
    if tokens.get(arrow + 1) == "{" {
        return Some(start..tokens.after(arrow + 1));
    }
    // An arm that ends in a block needs no comma, and then its end is not known.
    let mut rest = tokens.outermost(arrow + 1..tokens.all().end);
    let end = rest.find(|&at| matches!(tokens.get(at), "," | "}" | "=>"))?;
    let has_block = tokens.outermost(arrow..end).any(|at| tokens.get(at) == "{");
    (!has_block && tokens.get(end) != "=>").then_some(start..end)
}

/// The last token of each place that such a diagnostic points at.
fn places(
    tokens: &Tokens,
    diagnostics: &[Diagnostic],
    is_wanted: impl Fn(&Diagnostic) -> bool,
) -> Vec<usize> {
    let spans = diagnostics.iter().filter(|one| is_wanted(one)).flat_map(|one| &one.spans);
    let ends = spans.filter(|span| span.is_primary).filter_map(call_site).map(|bytes| bytes.end);
    ends.filter_map(|end| tokens.all().find(|&at| tokens.end(at) == end)).collect()
}

/// Each part goes with the space before it, and any comma after it.
fn without(text: &Text, tokens: &Tokens, parts: impl Iterator<Item = Range<usize>>) -> Text {
    let bytes = |part: Range<usize>| {
        let last = part.end - usize::from(tokens.get(part.end) != ",");
        (tokens.end(part.start - 1)..tokens.end(last), String::new())
    };
    text.edited(parts.map(bytes).collect())
}
