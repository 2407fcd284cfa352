//! `#[cfg]`, as a judge will see it.

use syn::punctuated::Punctuated;
use syn::{Attribute, Expr, ExprLit, Lit, Meta, Token};

/// Whether the attributes switch their item off on every judge.
pub fn is_off(attributes: &[Attribute], features: &[String]) -> bool {
    let named = |name| attributes.iter().filter(move |attribute| attribute.path().is_ident(name));
    let mut conditions = named("cfg").flat_map(Attribute::parse_args);
    named("test").count() > 0
        || conditions.any(|condition| holds(&condition, features) == Some(false))
}

/// `None` if it depends on the judge.
fn holds(condition: &Meta, features: &[String]) -> Option<bool> {
    let name = condition.path().get_ident()?.to_string();
    let parts = || {
        let parts = condition
            .require_list()
            .ok()?
            .parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated);
        Some(parts.ok()?.iter().map(|part| holds(part, features)).collect::<Vec<_>>())
    };
    match name.as_str() {
        "test" | "doc" | "doctest" | "debug_assertions" => Some(false),
        "feature" => Some(features.contains(&string_value(condition)?)),
        "not" => Some(!(*parts()?.first()?)?),
        "all" | "any" => {
            let (parts, decisive) = (parts()?, name == "any");
            let decided = parts.contains(&Some(decisive));
            (decided || !parts.contains(&None)).then_some(decided == decisive)
        }
        _ => None,
    }
}

/// The text of `name = "text"`.
pub fn string_value(meta: &Meta) -> Option<String> {
    match &meta.require_name_value().ok()?.value {
        Expr::Lit(ExprLit { lit: Lit::Str(text), .. }) => Some(text.value()),
        _ => None,
    }
}
