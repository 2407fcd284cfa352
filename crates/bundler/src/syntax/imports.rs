//! The branches of a `use`.

use super::Tokens;
use std::ops::Range;

/// A `use` after its keyword, or one branch inside its braces.
pub struct Import {
    pub range: Range<usize>,
    /// From the start of the `use`, and without a last `self`. A leading `::` is a word of it.
    pub path: Vec<String>,
    /// The name that it brings in: `*` for a glob, and empty if it has branches instead.
    pub name: String,
    pub braces: Option<usize>,
    pub branches: Vec<Import>,
}

impl Import {
    pub fn leaves(&self) -> Vec<&Self> {
        match self.braces {
            Some(_) => self.branches.iter().flat_map(Self::leaves).collect(),
            None => vec![self],
        }
    }
}

impl Tokens {
    /// The import that follows the `use` at `keyword`.
    pub fn import(&self, keyword: usize) -> Import {
        let is_end = |&at: &usize| [";", ")", "]", "}", ""].contains(&self.get(at));
        let end = self.outermost(keyword + 1..usize::MAX).find(is_end);
        self.branch(keyword + 1..end.unwrap_or(keyword + 1), Vec::new())
    }

    fn branch(&self, range: Range<usize>, mut path: Vec<String>) -> Import {
        let (mut name, mut braces, mut branches) = (String::new(), None, Vec::new());
        for at in self.outermost(range.clone()) {
            match self.name(at) {
                "{" => {
                    let parts = self.split(self.inside(at)).into_iter();
                    branches = parts.map(|part| self.branch(part, path.clone())).collect();
                    braces = Some(at);
                }
                "as" => {
                    name = self.name(at + 1).into();
                    break;
                }
                "::" if path.is_empty() => path.push("::".into()),
                "*" => name = "*".into(),
                "self" if !path.is_empty() => {}
                word if self.is_word(at) => path.push(word.into()),
                _ => {}
            }
        }
        if name.is_empty() && braces.is_none() {
            name = path.last().cloned().unwrap_or_default();
        }
        Import { range, path, name, braces, branches }
    }
}
