//! The methods that were run on one input, and whether they are right.

use crate::answer::{Answer, Finding};
use crate::method::{Method, SOLUTION};
use crate::scene::Scene;
use judge_io::Result;

/// Whether an answer agrees with the text of a fixture's answer file, or `None` if it cannot tell.
type Check = Box<dyn Fn(&Answer, &str) -> Option<bool>>;

/// The methods that were run on one input, and what to say and draw.
pub struct Lab {
    pub(crate) methods: Vec<Method>,
    pub(crate) about: Vec<String>,
    pub(crate) notes: Vec<String>,
    pub(crate) scene: Option<Scene>,
    /// What the charts' horizontal axis counts.
    pub(crate) depth: &'static str,
    /// `None` until the lab says how to read an answer file.
    pub(crate) check: Option<Check>,
}

impl Lab {
    /// A comparison of these methods, which are usually the searches of a [`Space`](crate::Space).
    pub fn new(methods: impl IntoIterator<Item = impl Into<Method>>) -> Self {
        let depth = "steps from where the search began";
        let (about, notes) = (Vec::new(), Vec::new());
        let empty = Self { methods: Vec::new(), about, notes, scene: None, depth, check: None };
        methods.into_iter().fold(empty, Self::with)
    }

    /// Adds a row.
    pub fn with(mut self, method: impl Into<Method>) -> Self {
        let mut method = method.into();
        self.notes.extend(method.note.take());
        self.methods.push(method);
        self
    }

    /// Adds a row that runs the solution's own function. [`Finding`] lists what it may return.
    pub fn solution<T: Finding>(self, solve: impl Fn() -> T) -> Self {
        self.with(Method::measured(SOLUTION, solve))
    }

    /// Adds a sentence to the top of the page, such as what a move is or how the heuristic works.
    pub fn about(mut self, text: impl Into<String>) -> Self {
        self.about.push(text.into());
        self
    }

    /// Adds a line under the table.
    pub fn note(mut self, text: impl Into<String>) -> Self {
        self.notes.push(text.into());
        self
    }

    /// Says what the problem prints for an answer. A fixture's answer must begin with those words.
    pub fn prints(self, output: impl Fn(&Answer) -> String + 'static) -> Self {
        self.agrees(move |answer, file| begins_with(file, &output(answer)))
    }

    /// As [`prints`](Self::prints), where several outputs are right. `is_right` gets the methods'
    /// answer and the text of the fixture's.
    pub fn agrees(self, is_right: impl Fn(&Answer, &str) -> bool + 'static) -> Self {
        Self { check: Some(Box::new(move |answer, file| Some(is_right(answer, file)))), ..self }
    }

    /// Says that a fixture's answer tells nothing about these methods.
    pub fn unchecked(self) -> Self {
        Self { check: Some(Box::new(|_, _| None)), ..self }
    }

    /// The answer of the methods that finished, or an error if two of them disagree.
    pub fn answer(&self) -> Result<&Answer> {
        let mut finished = self.methods.iter().filter(|method| method.answer.is_finished());
        let Some(first) = finished.next() else { return Ok(&Answer::LimitReached) };
        match finished.find(|other| !other.answer.agrees_with(&first.answer)) {
            None => Ok(&first.answer),
            Some(other) => Err(format!("{} and {} disagree", first.name, other.name).into()),
        }
    }

    /// Whether the methods' answer is the one in an answer file, or `None` if that cannot be told.
    pub(crate) fn matches(&self, file: &str) -> Option<bool> {
        let answer = self.answer().ok().filter(|answer| answer.is_finished())?;
        if let Some(check) = &self.check {
            return check(answer, file);
        }
        // A lone number is taken to be the cost. Anything else may be the moves, or a later case.
        let is_lone_number = file.trim().parse::<i64>().is_ok();
        match answer {
            Answer::Table(_) => None,
            _ if begins_with(file, &answer.or("-1")) => Some(true),
            Answer::Whole(costs) if costs.len() == 1 && is_lone_number => Some(false),
            Answer::NoSolution if is_lone_number => Some(false),
            _ => None,
        }
    }
}

fn begins_with(file: &str, output: &str) -> bool {
    let mut words = file.split_whitespace();
    output.split_whitespace().all(|word| words.next() == Some(word))
}
