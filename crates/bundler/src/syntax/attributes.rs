//! Attributes and their conditions, as a judge will see them.

use super::Tokens;
use std::ops::Range;

/// What is known of the `cfg` names where a crate is compiled.
#[derive(Clone, Default)]
pub struct Conditions {
    pub features: Vec<String>,
    /// A published crate's own names, such as `docsrs`, are never set. A user's may be the judge's.
    pub is_published: bool,
    /// The values of `probed`, which is set if it has any. No judge sets it.
    pub probed: Vec<String>,
}

impl Conditions {
    /// Whether a condition holds; `None` if that depends on the judge.
    pub fn holds(&self, tokens: &Tokens, condition: Range<usize>) -> Option<bool> {
        let at = condition.start;
        let parts = || {
            let parts = tokens.split(tokens.inside(at + 1)).into_iter();
            parts.map(|part| self.holds(tokens, part)).collect::<Vec<_>>()
        };
        match tokens.get(at) {
            "true" | "one_file" => Some(true),
            "false" | "test" | "doc" | "docsrs" | "doctest" | "debug_assertions" => Some(false),
            "feature" => Some(self.features.contains(&tokens.string(at + 2)?)),
            "probed" if tokens.get(at + 1) == "=" => {
                Some(self.probed.contains(&tokens.string(at + 2)?))
            }
            "probed" => Some(!self.probed.is_empty()),
            "not" => Some(!(*parts().first()?)?),
            name @ ("all" | "any") => {
                let (parts, decisive) = (parts(), name == "any");
                let decided = parts.contains(&Some(decisive));
                (decided || !parts.contains(&None)).then_some(decided == decisive)
            }
            "unix" | "windows" | "panic" | "$" => None,
            name => (self.is_published && !name.starts_with("target_")).then_some(false),
        }
    }

    /// The inside of each attribute in a range, with each `cfg_attr` that holds opened.
    pub fn attributes(&self, tokens: &Tokens, range: Range<usize>) -> Vec<Range<usize>> {
        let brackets = tokens.outermost(range).filter(|&at| tokens.get(at) == "[");
        brackets.flat_map(|at| self.open(tokens, tokens.inside(at))).collect()
    }

    /// What an attribute stands for: itself, unless it is a `cfg_attr` whose condition is known.
    pub fn open(&self, tokens: &Tokens, attribute: Range<usize>) -> Vec<Range<usize>> {
        if tokens.get(attribute.start) != "cfg_attr" {
            return vec![attribute];
        }
        let mut parts = tokens.split(tokens.inside(attribute.start + 1)).into_iter();
        match parts.next().and_then(|condition| self.holds(tokens, condition)) {
            Some(true) => parts.flat_map(|part| self.open(tokens, part)).collect(),
            Some(false) => Vec::new(),
            None => vec![attribute],
        }
    }

    /// The place of the name of the attribute `name`, if the range has it.
    pub fn find(&self, tokens: &Tokens, range: Range<usize>, name: &str) -> Option<usize> {
        let mut starts = self.attributes(tokens, range).into_iter().map(|inside| inside.start);
        starts.find(|&at| tokens.get(at) == name)
    }

    /// Whether the attributes switch their item off on every judge.
    pub fn is_off(&self, tokens: &Tokens, range: Range<usize>) -> bool {
        self.attributes(tokens, range).into_iter().any(|inside| match tokens.get(inside.start) {
            "test" | "bench" => true,
            "cfg" => self.holds(tokens, tokens.inside(inside.start + 1)) == Some(false),
            _ => false,
        })
    }
}
