//! Edits to single tokens. Working on tokens reaches inside macros, and never inside a string.

use super::Editor;
use proc_macro2::{Delimiter, Ident, TokenStream, TokenTree};

impl Editor<'_> {
    pub(super) fn visit_tokens(&mut self, tokens: TokenStream, in_condition: bool) {
        let tokens: Vec<TokenTree> = tokens.into_iter().collect();
        for (place, token) in tokens.iter().enumerate() {
            let (before, after) = (&tokens[..place], &tokens[place + 1..]);
            match token {
                _ if self.is_deleted(token.span().byte_range().start) => {}
                TokenTree::Ident(name) => self.visit_name(name, before, after, in_condition),
                TokenTree::Group(group)
                    if self.is_library() && is_crate_visibility(before, group) =>
                {
                    let inside = format!("(in crate::bundled::{})", self.place.owner.name);
                    self.replace(group.span().byte_range(), inside);
                }
                TokenTree::Group(group) => {
                    let callee = before.iter().rev().find(|token| !is(token, "!"));
                    let is_condition =
                        callee.is_some_and(|name| is(name, "cfg") || is(name, "cfg_attr"));
                    self.visit_tokens(group.stream(), in_condition || is_condition);
                }
                _ => {}
            }
        }
    }

    fn visit_name(
        &mut self,
        name: &Ident,
        before: &[TokenTree],
        after: &[TokenTree],
        in_condition: bool,
    ) {
        let (owner, range, text) = (self.place.owner, name.span().byte_range(), name.to_string());
        let is_dependency = owner.dependencies.iter().any(|(library, _)| *library == text);
        match (text.as_str(), before, after) {
            ("crate", [.., keyword], _) if is(keyword, "extern") => {}
            ("crate", ..) if self.is_library() => {
                self.replace(range, format!("crate::bundled::{}", owner.name));
            }
            ("gen", ..) if owner.before_2024 => self.replace(range, "r#gen"),
            // A judge sets no feature, so one that is on becomes a condition that always holds.
            ("feature", _, [_, TokenTree::Literal(feature), ..])
                if in_condition
                    && owner.features.iter().any(|on| format!("{on:?}") == feature.to_string()) =>
            {
                self.replace(range.start..feature.span().byte_range().end, "all()");
            }
            ("include" | "include_str" | "include_bytes", _, [bang, TokenTree::Group(_), ..])
                if is(bang, "!") =>
            {
                self.refuse(name, format!("`{text}!` needs a file that the judge will not have"));
            }
            (_, [earlier @ .., colon, second], _)
                if is_dependency && is(colon, ":") && is(second, ":") && starts_path(earlier) =>
            {
                let start = colon.span().byte_range().start;
                self.replace(start..start, " crate::bundled");
            }
            _ => {}
        }
        self.findings.names.insert(text);
    }
}

fn is(token: &TokenTree, text: &str) -> bool {
    !matches!(token, TokenTree::Group(_)) && token.to_string() == text
}

/// `pub(crate)`, which must not open a library's insides to the whole bundle.
fn is_crate_visibility(before: &[TokenTree], group: &proc_macro2::Group) -> bool {
    let follows_pub = before.last().is_some_and(|keyword| is(keyword, "pub"));
    follows_pub
        && group.delimiter() == Delimiter::Parenthesis
        && group.stream().to_string() == "crate"
}

/// Whether a `::` after these tokens begins a path, and does not continue one.
fn starts_path(before: &[TokenTree]) -> bool {
    match before {
        [.., arrow, end] if is(end, ">") => is(arrow, "-") || is(arrow, "="),
        [.., quote, TokenTree::Ident(_)] if is(quote, "'") => true,
        [.., TokenTree::Ident(last)] => {
            let is_keyword = syn::parse_str::<syn::Ident>(&last.to_string()).is_err();
            is_keyword && !["crate", "self", "Self", "super"].iter().any(|segment| last == segment)
        }
        _ => true,
    }
}
