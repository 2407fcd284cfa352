//! Pruning, in two steps.
//!
//! [`trim`] keeps what the solution can reach by names. That needs no compiler, so code that the
//! solution does not use is never compiled at all. [`squeeze`] then asks the compiler which of the
//! rest is dead or never runs, and reaches again without it. Last, [`variants`] thins the enums.

mod idle;
mod impls;
mod names;
mod outline;
mod reach;
mod render;
mod running;
pub mod variants;

use crate::rustc::{Rustc, call_site, code, is_error};
use crate::syntax::{Conditions, Tokens};
use crate::text::Text;
use anyhow::Result;
use cargo_metadata::diagnostic::Diagnostic;
use outline::{Kind, Outline};
use reach::{Map, Verdicts};
use render::Rendering;
use running::Running;

/// The compiler's codes for a name that it cannot find. A macro's has no code.
const NOT_FOUND: &str = "E0405 E0407 E0412 E0422 E0425 E0432 E0433 E0437 E0438 E0531 E0576 E0599";

/// A text and what the compiler said of it.
#[derive(Clone)]
pub struct Compiled {
    pub text: Text,
    pub diagnostics: Vec<Diagnostic>,
}

impl Compiled {
    pub fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.diagnostics.iter().filter(|diagnostic| is_error(diagnostic))
    }

    pub fn is_sound(&self) -> bool {
        self.errors().next().is_none()
    }
}

/// Compiles what the solution can reach. A name that only a macro puts together may be missed, so
/// anything that the compiler then cannot find is put back.
pub fn trim(text: &Text, compile: &impl Fn(Text) -> Result<Compiled>) -> Result<Compiled> {
    let outline = Outline::new(text.clone());
    let (map, mut verdicts) = (Map::new(&outline), Verdicts::default());
    let mut kept = map.reach(&verdicts);
    let first = compile(Rendering::new(&outline, &kept).text)?;
    let mut missing = missing_names(&first);
    while !missing.is_empty() {
        verdicts.missing.extend(missing);
        let more = map.reach(&verdicts);
        if more == kept {
            break;
        }
        kept = more;
        let next = compile(Rendering::new(&outline, &kept).text)?;
        if next.is_sound() {
            return Ok(next);
        }
        missing = missing_names(&next);
    }
    Ok(first)
}

/// A text that compiles, without what the compiler finds dead. If some of that had to stay for no
/// reason that could be found, the attempt to remove it is returned as well.
///
/// `trimmed` comes with the warnings of [`Rustc::find_unused`].
pub fn squeeze(trimmed: Compiled, rustc: &Rustc) -> Result<(Text, Option<Compiled>)> {
    let outline = Outline::new(trimmed.text.clone());
    let map = Map::new(&outline);
    let whole = Rendering::new(&outline, &vec![true; outline.units.len()]);
    // What runs here says nothing of code that only the judge's system compiles.
    if !depends_on_the_system(&outline.units[0].tokens)
        && let Some(running) = Running::find(whole.text.as_str(), rustc)?
    {
        let (impls, methods) = idle::find(&map, &whole, &running);
        if !impls.is_empty() || !methods.is_empty() {
            let (text, failure) = remove_dead(&map, &trimmed, impls, &methods, rustc)?;
            // Without an impl, a call might still compile and mean another.
            if Running::find(text.as_str(), rustc)?.is_some_and(|now| now.is_same(&running)) {
                return Ok((text, failure));
            }
        }
    }
    remove_dead(&map, &trimmed, Vec::new(), &[], rustc)
}

fn depends_on_the_system(tokens: &Tokens) -> bool {
    tokens.all().filter(|&at| tokens.get(at) == "cfg").any(|at| {
        let bracket = at + 1 + usize::from(tokens.get(at + 1) == "!");
        tokens.get(bracket) == "("
            && Conditions::default().holds(tokens, tokens.inside(bracket)).is_none()
    })
}

/// Removes what is idle and what the compiler calls dead, and asks again, until nothing changes.
fn remove_dead(
    map: &Map,
    trimmed: &Compiled,
    mut idle: Vec<idle::Idle>,
    idle_methods: &[usize],
    rustc: &Rustc,
) -> Result<(Text, Option<Compiled>)> {
    let (outline, mut verdicts) = (map.outline, Verdicts::default());
    verdicts.idle.extend(idle.iter().flat_map(|idle| &idle.units).chain(idle_methods));
    let mut kept = vec![true; outline.units.len()];
    let mut rendering = Rendering::new(outline, &kept);
    let check = |rendering: &Rendering| -> Result<Compiled> {
        let diagnostics = rustc.find_unused(&without_exports(rendering.text.as_str()))?;
        Ok(Compiled { text: rendering.text.clone(), diagnostics })
    };
    let is_as_trimmed = rendering.text.as_str() == trimmed.text.as_str();
    let mut last_good = trimmed.text.clone();
    let mut compiled = if is_as_trimmed { trimmed.clone() } else { check(&rendering)? };
    loop {
        let next = if compiled.is_sound() {
            verdicts.dead.extend(dead_units(outline, &rendering, &compiled.diagnostics));
            last_good = compiled.text.clone();
            map.reach(&verdicts)
        } else {
            mend(map, &mut verdicts, &mut idle, &rendering, &compiled, &kept)
        };
        if next == kept {
            return Ok((last_good, Some(compiled).filter(|compiled| !compiled.is_sound())));
        }
        kept = next;
        rendering = Rendering::new(outline, &kept);
        compiled = check(&rendering)?;
    }
}

/// What to keep after errors. Each remedy is wider than the one before, and is tried only if that
/// one changes nothing.
fn mend(
    map: &Map,
    verdicts: &mut Verdicts,
    idle: &mut Vec<idle::Idle>,
    rendering: &Rendering,
    compiled: &Compiled,
    kept: &[bool],
) -> Vec<bool> {
    let spans = compiled.errors().flat_map(|error| &error.spans);
    let places = spans.filter(|span| span.is_primary).filter_map(call_site);
    let broken: Vec<usize> = places.map(|place| rendering.unit_around(&place).0).collect();
    let missing = missing_names(compiled);
    let needed = idle::take_needed(idle, compiled).into_iter().flat_map(|idle| idle.units);
    let needed: Vec<usize> = needed.collect();
    let remedies: [&dyn Fn(&mut Verdicts); 4] = [
        &|verdicts| verdicts.idle.retain(|id| !needed.contains(id)),
        &|verdicts| verdicts.broken.extend(&broken),
        &|verdicts| verdicts.missing.extend(missing.iter().cloned()),
        &|verdicts| verdicts.idle.clear(),
    ];
    let mut outcomes = remedies.into_iter().map(|remedy| {
        remedy(verdicts);
        map.reach(verdicts)
    });
    outcomes.find(|next| next != kept).unwrap_or_else(|| kept.to_vec())
}

fn dead_units(outline: &Outline, rendering: &Rendering, warnings: &[Diagnostic]) -> Vec<usize> {
    let mut dead = Vec::new();
    for warning in warnings {
        let spans = warning.spans.iter().filter(|span| span.is_primary && span.expansion.is_none());
        for range in spans.filter_map(call_site) {
            let (id, name_at) = rendering.unit_around(&range);
            let is_import = matches!(outline.units[id].kind, Kind::Import | Kind::ImportGroup);
            match code(warning) {
                "unused_imports" if is_import => dead.extend(outline.family(id)),
                // A field, a variant or an inner function is dead at a place that is no unit's name.
                "dead_code" | "unused_macros" | "unused_macro_rules" if name_at == range.start => {
                    dead.push(id);
                }
                _ => {}
            }
        }
    }
    dead
}

/// The first name that each error of a missing name quotes.
fn missing_names(compiled: &Compiled) -> Vec<String> {
    let errors = compiled.errors().filter(|error| match code(error) {
        "" => error.message.starts_with("cannot find"),
        code => NOT_FOUND.contains(code),
    });
    let quoted = errors.filter_map(|error| error.message.split('`').nth(1));
    quoted.filter_map(|path| path.rsplit(':').next()).map(String::from).collect()
}

/// The compiler counts whatever a `pub` item at the root could expose as used. There `pub` means
/// nothing to a program, so spaces take its place, and every offset holds.
pub fn without_exports(text: &str) -> String {
    let (mut private, tokens) = (text.to_string(), Tokens::new(text.into()));
    for at in tokens.outermost(tokens.all()) {
        if tokens.get(at) == "pub" && tokens.is_word(at + 1) {
            private.replace_range(tokens.bytes(at..at + 1), "   ");
        }
    }
    private
}
