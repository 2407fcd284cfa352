//! Luogu P1032: the fewest replacements that turn one string into another, if at most ten.
//!
//! A state is a string and a replacement costs 1. Strings can grow for ever, so the search needs its
//! bound. It runs from both ends, since two searches five deep are far smaller than one ten deep.
//! From the goal's end, each rule is read backwards.

use astar_core::{Report, Search};
use judge_io::{Input, Result};
use std::process::ExitCode;

type Pair = (String, String);

/// The two ends, and the rules.
fn read(input: &mut Input) -> Result<(Pair, Vec<Pair>)> {
    let (ends, mut rules) = (input.get()?, Vec::new());
    while !input.at_end() {
        rules.push(input.get()?);
    }
    Ok((ends, rules))
}

/// Pushes `text` with each occurrence of `from` replaced in turn. Occurrences may overlap. The rule is
/// the step's label, by which `show` names it.
fn replace<R: Copy>(text: &str, [from, to]: [&str; 2], rule: R, next: &mut Vec<(String, u32, R)>) {
    for (at, _) in text.char_indices() {
        if let Some(rest) = text[at..].strip_prefix(from) {
            next.push(([&text[..at], to, rest].concat(), 1, rule));
        }
    }
}

fn fewest_steps((start, goal): Pair, rules: &[Pair]) -> Report<String, u32, Vec<&Pair>> {
    let search = Search::pushing(start, |text, next| {
        rules.iter().for_each(|rule @ (a, b)| replace(text, [a, b], rule, next));
    });
    search.within(10).bidirectional(goal, |text, next| {
        rules.iter().for_each(|rule @ (a, b)| replace(text, [b, a], rule, next));
    })
}

fn main() -> ExitCode {
    judge_io::run(|input, output| {
        let (ends, rules) = read(input)?;
        match fewest_steps(ends, &rules).cost()? {
            Some(steps) => output.line(steps),
            None => output.line("NO ANSWER!"),
        }
        Ok(())
    })
}

#[cfg(test)]
mod checks;
