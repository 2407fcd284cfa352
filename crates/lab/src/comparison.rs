//! The methods that were run on one input, and whether they are right.

use crate::answer::{Answer, Finding};
use crate::method::Method;
use crate::scene::Scene;
use astar_core::Grid;
use judge_io::Result;

/// Whether an answer agrees with the text of a fixture's answer file.
type Check = Box<dyn Fn(&Answer, &str) -> bool>;
type Picture = Box<dyn Fn(&[u64]) -> Option<String>>;

/// What a problem adds to the solution's own search: more methods, and what to say and draw.
#[derive(Default)]
pub struct Lab {
    pub(crate) methods: Vec<Method>,
    pub(crate) about: Vec<String>,
    pub(crate) notes: Vec<String>,
    pub(crate) scene: Option<Scene>,
    /// What the charts' horizontal axis counts, unless that is g.
    pub(crate) depth: Option<&'static str>,
    pub(crate) picture: Option<Picture>,
    pub(crate) tiles: Option<Vec<String>>,
    pub(crate) check: Option<Check>,
    pub(crate) may_disagree: bool,
}

impl Lab {
    /// A lab with these methods, which are usually the searches of a [`Space`](crate::Space).
    pub fn new(methods: impl IntoIterator<Item = impl Into<Method>>) -> Self {
        methods.into_iter().fold(Self::default(), Self::with)
    }

    /// Adds a row.
    pub fn with(mut self, method: impl Into<Method>) -> Self {
        self.methods.push(method.into());
        self
    }

    /// Adds a row that times a function of the solution, where that makes no search.
    /// [`Finding`] lists what it may return.
    pub fn solution<T: Finding>(self, solve: impl Fn() -> T) -> Self {
        self.with(Method::measured("The solution itself", solve))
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

    /// Shows a state of the solution's own search as the text that `picture` makes from the whole
    /// numbers in its `Debug` text, without their signs. Where it gives `None`, that text stays.
    pub fn shown_as(self, picture: impl Fn(&[u64]) -> Option<String> + 'static) -> Self {
        Self { picture: Some(Box::new(picture)), ..self }
    }

    /// Draws tiles that each hold a wire, `/` or `\`, for a search on the grid of their corners. A
    /// tile that the path crosses against its wire is marked as one to turn.
    pub fn on_tiles(self, tiles: &Grid<u8>) -> Self {
        let row = |row| (0..tiles.width()).map(|at| char::from(tiles[(row, at)])).collect();
        let has_room = tiles.height().max(tiles.width()) < 200;
        Self { tiles: Some((0..tiles.height()).filter(|_| has_room).map(row).collect()), ..self }
    }

    /// Says what the problem prints for an answer. A fixture's answer must begin with those words.
    pub fn prints(self, output: impl Fn(&Answer) -> String + 'static) -> Self {
        self.agrees(move |answer, file| {
            let mut words = file.split_whitespace();
            output(answer).split_whitespace().all(|word| words.next() == Some(word))
        })
    }

    /// As [`prints`](Self::prints), where several outputs are right. `is_right` gets the methods'
    /// answer and the text of the fixture's.
    pub fn agrees(self, is_right: impl Fn(&Answer, &str) -> bool + 'static) -> Self {
        Self { check: Some(Box::new(is_right)), ..self }
    }

    /// Lets the rows disagree, with each other and with the solution, as one with a high estimate may.
    pub fn unchecked(self) -> Self {
        Self { may_disagree: true, ..self }
    }

    /// The answer of the methods that finished, or an error if two of them disagree.
    pub fn answer(&self) -> Result<&Answer> {
        let mut finished = self.methods.iter().filter(|method| method.answer.is_finished());
        let Some(first) = finished.next() else { return Ok(&Answer::LimitReached) };
        match finished.find(|other| !self.may_disagree && !other.answer.agrees_with(&first.answer))
        {
            None => Ok(&first.answer),
            Some(other) => Err(format!("{} and {} disagree", first.name, other.name).into()),
        }
    }

    /// The answer that others must agree with, if there is one.
    pub(crate) fn binding_answer(&self) -> Option<&Answer> {
        self.answer().ok().filter(|answer| answer.is_finished() && !self.may_disagree)
    }

    /// A complaint, if the methods' answer fails the check against the answer file of this name.
    pub(crate) fn mismatch(&self, name: &str, file: &str) -> Option<String> {
        let answer = self.binding_answer()?;
        let file = file.replace(['\u{feff}', '\u{1a}'], "");
        let beginning: String = file.trim().lines().next().unwrap_or("").chars().take(60).collect();
        let is_right = self.check.as_ref()?(answer, &file);
        (!is_right).then(|| format!("the lab answers {answer}, but {name} begins {beginning:?}"))
    }
}
