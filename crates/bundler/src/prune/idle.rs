//! Impls that never run.
//!
//! The compiler calls no impl of a live type dead, but it makes machine code only for functions
//! that can run. The program is tried without each impl that has none of those. The impl comes back
//! if an error shows that some bound needs it.

use super::Compiled;
use super::outline::{Kind, Outline, implemented_trait};
use super::reach::Map;
use super::render::Rendering;
use super::running::Running;
use hashbrown::HashSet;
use std::mem::replace;

/// Std's traits provide these, so an impl writes its own only to be faster.
const PROVIDED: &str = "count last nth nth_back fold rfold collect for_each clone_from lt le gt ge";

/// How the compiler begins to quote a tuple.
const TUPLE: &str = "`(";

pub struct Idle {
    /// An impl, or all that one macro call writes.
    pub units: Vec<usize>,
    /// The words by which an error may speak of it.
    traits: HashSet<String>,
    types: HashSet<String>,
}

/// The idle impls of a rendering, and the idle methods of its other impls.
pub fn find(map: &Map, rendering: &Rendering, running: &Running) -> (Vec<Idle>, Vec<usize>) {
    let (outline, units, text) = (map.outline, &map.outline.units, rendering.text.as_str());
    // A line leaves out its newline, since that belongs to the item on the next one.
    let ends = text.match_indices('\n').map(|(at, _)| at).chain([text.len()]);
    let lines: Vec<_> = ends.scan(0, |start, end| Some(replace(start, end + 1)..end)).collect();
    // The units that have a function that runs, each with that function's name.
    let mut runs = HashSet::new();
    for (name, line) in running.lines() {
        let Some(bytes) = lines.get(line.wrapping_sub(1)) else { continue };
        runs.extend(rendering.units_across(bytes.clone()).map(|id| (id, name)));
    }
    let busy: HashSet<usize> = runs.iter().map(|&(id, _)| id).collect();

    let is_idle_impl = |id: usize| {
        let is_function = |&id: &usize| units[id].tokens.get(units[id].keyword) == "fn";
        // A macro's functions run at the lines of the macro.
        let is_written_by_a_busy_macro = |function: usize| {
            let mut macros = outline.ancestry(function).filter_map(|id| units[id].definition);
            macros.any(|id| runs.contains(&(id, &*units[function].name)))
        };
        let functions: Vec<usize> = outline.family(id).into_iter().filter(is_function).collect();
        let may_run = |&id: &usize| units[id].name == "drop" || is_written_by_a_busy_macro(id);
        // An impl of one of std's markers, such as `Copy`, acts with no function and no bound.
        let may_go = !functions.is_empty() || !map.traits_of(id).is_empty();
        units[id].kind == Kind::TraitImpl && may_go && !functions.iter().any(may_run)
    };

    let (mut idle, mut methods) = (Vec::new(), Vec::new());
    for id in
        rendering.units_across(0..text.len()).filter(|id| !busy.contains(id) && !units[*id].is_root)
    {
        let (unit, parent) = (&units[id], units[id].parent);
        let written = match unit.kind {
            Kind::TraitImpl => vec![id],
            Kind::MacroCall if units[parent].kind == Kind::Module => {
                let is_item =
                    |&id: &usize| outline.owner(id) == parent && units[id].kind != Kind::MacroCall;
                outline.family(id).into_iter().filter(is_item).collect()
            }
            Kind::Value
                if units[parent].kind == Kind::TraitImpl && map.traits_of(parent).is_empty() =>
            {
                let is_provided = PROVIDED.split(' ').any(|name| name == unit.name);
                methods.extend(is_provided.then_some(id));
                continue;
            }
            _ => continue,
        };
        if !written.is_empty() && written.iter().all(|&id| is_idle_impl(id)) {
            idle.push(Idle::new(outline, written));
        }
    }
    (idle, methods)
}

impl Idle {
    fn new(outline: &Outline, units: Vec<usize>) -> Self {
        let (mut traits, mut types) = (HashSet::new(), HashSet::new());
        for unit in units.iter().map(|&id| &outline.units[id]) {
            let Some(path) = implemented_trait(&unit.tokens, unit.keyword) else { continue };
            let last_word = |at| unit.tokens.path(at).0.last().map(|word| word.to_string());
            traits.extend(path.clone().find(|&at| unit.tokens.is_word(at)).and_then(last_word));
            // A tuple goes by its bracket. An array or a parameter has no name of its own.
            let head = (path.end + 1..unit.own.end).find(|&at| {
                !["&", "mut"].contains(&unit.tokens.get(at))
                    && !unit.tokens.get(at).starts_with('\'')
            });
            let name = head.and_then(|at| match unit.tokens.get(at) {
                "(" => Some(TUPLE.into()),
                _ => last_word(at).filter(|_| unit.tokens.is_word(at)),
            });
            let is_parameter =
                |name: &String| (unit.keyword..path.start).any(|at| unit.tokens.get(at) == name);
            types.insert(name.filter(|name| !is_parameter(name)).unwrap_or_default());
        }
        Self { units, traits, types }
    }
}

/// Takes from the list what the errors ask for: each error, the impls that it names best.
pub fn take_needed(idle: &mut Vec<Idle>, compiled: &Compiled) -> Vec<Idle> {
    // What is named by its trait and its type, and what only by one of them.
    let [mut sure, mut guessed] = [(); 2].map(|()| vec![false; idle.len()]);
    for error in compiled.errors() {
        let (headline, whole) =
            (words(&error.message), words(error.rendered.as_deref().unwrap_or_default()));
        let fit = |idle: &Idle| {
            let weigh = |name: &String| match name.is_empty() {
                true => 1,
                false => {
                    2 * u8::from(whole.contains(&**name)) + u8::from(headline.contains(&**name))
                }
            };
            let [of_trait, of_type] =
                [&idle.traits, &idle.types].map(|names| names.iter().map(weigh).max().unwrap_or(0));
            (of_trait > 0 && of_type > 0, of_trait + of_type)
        };
        // A weight of 1 is only that of a type with no name.
        let best = idle.iter().map(fit).max().filter(|&(_, weight)| weight > 1);
        let is_needed =
            if best.is_some_and(|(is_sure, _)| is_sure) { &mut sure } else { &mut guessed };
        for (idle, is_needed) in idle.iter().zip(is_needed) {
            *is_needed |= Some(fit(idle)) == best;
        }
    }
    // A vague error often follows from a clear one, and goes with it.
    let mut is_needed = if sure.contains(&true) { sure } else { guessed }.into_iter();
    idle.extract_if(.., |_| is_needed.next() == Some(true)).collect()
}

fn words(text: &str) -> HashSet<&str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').chain(text.matches(TUPLE)).collect()
}
