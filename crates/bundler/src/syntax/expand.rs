//! Expands a call of a `macro_rules!`, to learn which items it writes.
//!
//! The expansion is text and ignores hygiene, which items do not have.

use super::{TokenKind, Tokens};
use hashbrown::HashMap;
use std::ops::Range;

/// The operators that a `tt` takes whole.
const OPERATORS: &str = "<<= >>= ..= ... .. << >> <= >= == != && || += -= *= /= %= ^= &= |=";

/// The rules of a macro: the tokens inside its outer brackets.
pub struct Rules<'a> {
    pub tokens: &'a Tokens,
    pub range: Range<usize>,
}

/// The text that each variable took, under its name and its turn in each enclosing `$(…)`.
type Bindings = Vec<(String, Vec<usize>, String)>;

impl Rules<'_> {
    /// The brackets that open the pattern and the body of each rule.
    pub fn arms(&self) -> Vec<(usize, usize)> {
        let arrows = self.tokens.outermost(self.range.clone());
        let arrows = arrows.collect::<Vec<_>>();
        let arms = arrows.windows(3).filter(|three| self.tokens.get(three[1]) == "=>");
        arms.map(|three| (three[0], three[2])).collect()
    }

    /// What a call with these arguments becomes; `None` if no rule fits.
    pub fn expand(&self, call: &Tokens, arguments: Range<usize>) -> Option<String> {
        let input = Tokens::new(with_docs_as_attributes(call, arguments));
        self.arms().into_iter().find_map(|(pattern, body)| {
            let mut matcher = Matcher { rules: self, input: &input, bindings: Vec::new() };
            matcher.whole(self.tokens.inside(pattern), input.all(), &[])?;
            let bindings = matcher.bindings.iter();
            let bindings = bindings.map(|(name, turns, text)| ((&**name, turns.clone()), &**text));
            let mut text = String::new();
            self.write(self.tokens.inside(body), &bindings.collect(), &[], &mut text);
            Some(text)
        })
    }

    /// For the `$(` whose bracket is at `open`: the separator, and the place of `*`, `+` or `?`.
    fn repetition(&self, open: usize) -> (Range<usize>, usize) {
        let after = self.tokens.after(open);
        let is_sign = |at: &usize| ["*", "+", "?"].contains(&self.tokens.get(*at));
        let sign = match is_sign(&after) && is_sign(&(after + 1)) {
            true => after + 1,
            false => (after..after + 3).find(is_sign).unwrap_or(after),
        };
        (after..sign, sign)
    }

    /// Writes a part of a body, with each variable as it is at these turns of the repetitions.
    fn write(
        &self,
        body: Range<usize>,
        bindings: &HashMap<(&str, Vec<usize>), &str>,
        turns: &[usize],
        text: &mut String,
    ) {
        let (tokens, mut at) = (self.tokens, body.start);
        while at < body.end {
            let is_variable = tokens.get(at) == "$";
            let name = tokens.get(at + 1);
            let mut depths = (0..=turns.len()).rev().filter(|_| is_variable);
            let value = depths.find_map(|depth| bindings.get(&(name, turns[..depth].to_vec())));
            if is_variable && name == "(" {
                let (inside, (separator, sign)) = (tokens.inside(at + 1), self.repetition(at + 1));
                for turn in 0.. {
                    let turns = [turns, &[turn]].concat();
                    let is_bound = |at| bindings.contains_key(&(tokens.get(at), turns.clone()));
                    if !inside.clone().any(|at| tokens.before(at, 1) == "$" && is_bound(at)) {
                        break;
                    }
                    *text += if turn > 0 { tokens.source(separator.clone()) } else { "" };
                    *text += " ";
                    self.write(inside.clone(), bindings, &turns, text);
                }
                at = sign;
            } else if let Some(value) = value.or((is_variable && name == "crate").then_some(&name))
            {
                *text += value;
                at += 1;
            } else {
                *text += tokens.get(at);
            }
            *text += &tokens.text[tokens.end(at)..tokens.start(at + 1)];
            at += 1;
        }
    }
}

fn with_docs_as_attributes(tokens: &Tokens, range: Range<usize>) -> String {
    let token = |at| match tokens.kind(at) {
        TokenKind::OuterDoc => "#[doc = \"\"]",
        _ => tokens.get(at),
    };
    range.flat_map(|at| [token(at), &tokens.text[tokens.end(at)..tokens.start(at + 1)]]).collect()
}

struct Matcher<'a> {
    rules: &'a Rules<'a>,
    input: &'a Tokens,
    bindings: Bindings,
}

impl Matcher<'_> {
    fn whole(&mut self, pattern: Range<usize>, input: Range<usize>, turns: &[usize]) -> Option<()> {
        (self.prefix(pattern, input.clone(), turns)? == input.end).then_some(())
    }

    /// Matches the start of `input`, and returns the place after the match.
    fn prefix(
        &mut self,
        pattern: Range<usize>,
        input: Range<usize>,
        turns: &[usize],
    ) -> Option<usize> {
        let (rules, mut at, mut next) = (self.rules.tokens, pattern.start, input.start);
        while at < pattern.end {
            if rules.get(at) == "$" && rules.get(at + 1) == "(" {
                next = self.repeat(at + 1, next..input.end, turns)?;
                at = self.rules.repetition(at + 1).1 + 1;
            } else if rules.get(at) == "$" && rules.get(at + 2) == ":" {
                let end = self.fragment(rules.get(at + 3), next..input.end)?;
                let value = self.input.source(next..end).into();
                self.bindings.push((rules.get(at + 1).into(), turns.to_vec(), value));
                (at, next) = (at + 4, end);
            } else if next < input.end && rules.get(at) == self.input.get(next) {
                if rules.kind(at) == TokenKind::Open {
                    self.whole(rules.inside(at), self.input.inside(next), turns)?;
                }
                (at, next) = (rules.after(at), self.input.after(next));
            } else {
                return None;
            }
        }
        Some(next)
    }

    fn repeat(&mut self, open: usize, input: Range<usize>, turns: &[usize]) -> Option<usize> {
        let (rules, (separator, sign)) = (self.rules.tokens, self.rules.repetition(open));
        let (inside, mut next, mut turn) = (rules.inside(open), input.start, 0);
        while next < input.end && (turn == 0 || rules.get(sign) != "?") {
            let (known, turns) = (self.bindings.len(), [turns, &[turn]].concat());
            // A variable of an inner repetition is filed here too, so that this turn is counted.
            for at in inside.clone().filter(|&at| rules.before(at, 1) == "$" && rules.is_word(at)) {
                self.bindings.push((rules.get(at).into(), turns.clone(), String::new()));
            }
            let separator = if turn == 0 { 0..0 } else { separator.clone() };
            let start = self.prefix(separator, next..input.end, &turns);
            match start.and_then(|start| self.prefix(inside.clone(), start..input.end, &turns)) {
                Some(end) if end > next => (next, turn) = (end, turn + 1),
                _ => {
                    self.bindings.truncate(known);
                    break;
                }
            }
        }
        (turn > 0 || rules.get(sign) != "+").then_some(next)
    }

    /// The place after a fragment of this kind at the start of `range`.
    fn fragment(&self, kind: &str, range: Range<usize>) -> Option<usize> {
        let (input, at) = (self.input, range.start);
        let end = match kind {
            "vis" => return Some(input.after_visibility(at)),
            "ident" if input.is_word(at) && input.get(at) != "_" => at + 1,
            "lifetime" if input.kind(at) == TokenKind::Lifetime => at + 1,
            "literal" => {
                let at = at + usize::from(input.get(at) == "-");
                let is_bool = ["true", "false"].contains(&input.get(at));
                (is_bool || input.kind(at) == TokenKind::Literal).then_some(at + 1)?
            }
            "block" if input.get(at) == "{" => input.after(at),
            "tt" => {
                let is_operator =
                    |&end: &usize| OPERATORS.split(' ').any(|o| o == input.source(at..end));
                [at + 3, at + 2].into_iter().find(is_operator).unwrap_or(input.after(at))
            }
            "item" => input.item(range.clone()).range.end,
            "ty" | "path" => self.after_type(at)?,
            "expr" | "expr_2021" | "stmt" | "meta" => self.until(range.clone(), &[",", ";", "=>"]),
            "pat" | "pat_param" => self.until(range.clone(), &[",", "=>", "=", "if", "in"]),
            _ => return None,
        };
        (at < end && end <= range.end).then_some(end)
    }

    fn until(&self, range: Range<usize>, stops: &[&str]) -> usize {
        let (input, mut at) = (self.input, range.start);
        let may_start = !["@", "struct", "fn", "impl", "pub", "type"].contains(&input.get(at));
        while may_start && at < range.end && !stops.contains(&input.get(at)) {
            at = match input.get(at) {
                "<" if at == range.start || input.before(at, 1) == "::" => input.after_angles(at),
                "|" if at == range.start => (at + 1..range.end)
                    .find(|&at| input.get(at) == "|")
                    .map_or(range.end, |bar| bar + 1),
                _ => input.after(at),
            };
        }
        at
    }

    fn after_type(&self, mut at: usize) -> Option<usize> {
        let input = self.input;
        let prefixes = ["&", "*", "mut", "const", "dyn", "impl", "unsafe", "::"];
        while prefixes.contains(&input.get(at)) || input.kind(at) == TokenKind::Lifetime {
            at += 1;
        }
        at = match input.get(at) {
            "(" | "[" | "!" => return Some(input.after(at)),
            "<" => input.after_angles(at),
            "fn" | "Fn" | "FnMut" | "FnOnce" => input.after(at + 1),
            _ => input.is_word(at).then_some(at + 1)?,
        };
        loop {
            at = match input.get(at) {
                "<" => input.after_angles(at),
                "::" => at + 1 + usize::from(input.is_word(at + 1)),
                "!" => input.after(at + 1),
                "->" => return self.after_type(at + 1),
                _ => return Some(at),
            };
        }
    }
}
