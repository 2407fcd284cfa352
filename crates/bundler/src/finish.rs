//! The last touches to a pruned text.

use crate::assemble::LIBRARIES;
use anyhow::Result;
use proc_macro2::{TokenStream, TokenTree};
use std::ops::Range;

/// Silences the libraries, since compilers differ on what is unused, and indents them with tabs,
/// which saves an eighth of their bytes.
pub fn finish(text: &str) -> Result<String> {
    let (solution, libraries) = text.rsplit_once(LIBRARIES).expect("a draft has its libraries");
    let libraries = format!("#[allow(unused)]\nmod bundled {{{libraries}");
    let literals = literals(syn::parse_str(&libraries)?);
    let (mut finished, mut at) = (solution.to_string(), 0);
    for line in libraries.split_inclusive('\n') {
        let is_code = !literals.iter().any(|literal| literal.contains(&at));
        let code = if is_code { line.trim_start_matches("    ") } else { line };
        finished += &"\t".repeat((line.len() - code.len()) / 4);
        finished += code;
        at += line.len();
    }
    Ok(finished)
}

fn literals(tokens: TokenStream) -> Vec<Range<usize>> {
    let within = |token| match token {
        TokenTree::Group(group) => literals(group.stream()),
        TokenTree::Literal(literal) => vec![literal.span().byte_range()],
        _ => Vec::new(),
    };
    tokens.into_iter().flat_map(within).collect()
}
