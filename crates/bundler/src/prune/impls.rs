//! What an impl is about. It is needed only while all of that is.

use super::names::{EXTERNAL, Names};
use super::outline::{Kind, Outline, Unit, after_parameters, implemented_trait};

#[derive(Default)]
pub struct Subjects {
    /// For each type or trait that it is about, the units that the name may mean.
    pub all: Vec<Vec<usize>>,
    /// The units that its trait may be; none if that is one of std's.
    pub traits: Vec<usize>,
}

/// An impl is about its trait and its outermost type. The types inside those do not count, since
/// the compiler may infer a marker type that no code names. But std's traits take no markers, so
/// `impl From<A> for B` is about `A` as well.
pub fn subjects(outline: &Outline, names: &Names, id: usize) -> Subjects {
    let unit = &outline.units[id];
    let (tokens, start) = (&unit.tokens, after_parameters(&unit.tokens, unit.keyword));
    let parameters = unit.keyword + 1..start;
    let is_parameter = |name| {
        let is_declared = |at| tokens.get(at) == name && ["<", ","].contains(&tokens.before(at, 1));
        parameters.clone().any(|at| is_declared(at) && tokens.get(at + 1) != "<")
    };
    let subject = |at| match is_parameter(tokens.get(after_references(unit, at))) {
        true => Vec::new(),
        false => type_at(outline, names, unit, at),
    };
    let mut subjects = Subjects::default();
    match implemented_trait(tokens, unit.keyword) {
        None => subjects.all.push(subject(start)),
        Some(path) => {
            subjects.traits = subject(path.start);
            subjects.all = vec![subjects.traits.clone(), subject(path.end + 1)];
            if subjects.traits.is_empty() {
                let argument = path.into_iter().find(|&at| tokens.get(at) == "<");
                subjects.all.extend(argument.map(|angle| subject(angle + 1)));
            }
        }
    }
    subjects.all.retain(|meanings| !meanings.is_empty());
    subjects
}

fn after_references(unit: &Unit, mut at: usize) -> usize {
    let tokens = &unit.tokens;
    while ["&", "mut", "dyn"].contains(&tokens.get(at)) || tokens.get(at).starts_with('\'') {
        at += 1;
    }
    at
}

/// The types and traits that the path at `at` may mean; none if it may mean anything else.
fn type_at(outline: &Outline, names: &Names, unit: &Unit, at: usize) -> Vec<usize> {
    let at = after_references(unit, at);
    if !unit.tokens.is_word(at) {
        return Vec::new();
    }
    let mut meanings = names.resolve(unit.module, &unit.tokens.path(at).0, &mut |_, _| true);
    // An alias may go unused while its type lives on.
    if meanings.iter().any(|&id| id == EXTERNAL || names.is(id, Kind::Alias)) {
        return Vec::new();
    }
    meanings.retain(|&id| matches!(outline.units[id].kind, Kind::Type | Kind::Trait));
    meanings
}
