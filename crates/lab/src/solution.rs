//! The solution's own run, as the judge hands it over, and how a lab's rows join it.

use crate::comparison::Lab;
use crate::method::Method;
use crate::scenes::{Kind, Routes};
use astar_core::graph::{Edge, Graph};
use astar_core::{Additive, Time};
use itertools::Itertools;
use judge_io::Result;
use serde::Deserialize;
use serde_json::Value;

/// The probe ends the name of the solution's own row with this.
const OWN: &str = " (the solution)";

#[derive(Default, Deserialize)]
pub struct Run {
    pub title: String,
    /// The sentence that the solution opens with.
    pub about: Option<String>,
    /// What the solution printed, if that is short and is all about the search that is shown.
    pub output: Option<String>,
    /// A lab reads the input from its beginning, so for a later search it has only its picture.
    pub is_later_search: bool,
    pub notes: Vec<String>,
    pub faults: Vec<String>,
    /// The probe's lines of JSON.
    pub record: Vec<String>,
}

#[derive(Deserialize)]
enum Entry {
    Row(Box<Method>),
    Note(String),
    Routes(Question),
    NextRoute,
    MoreRoutes,
}

/// A graph whose routes the solution lists. Its costs are `Cost::key`s.
#[derive(Deserialize)]
struct Question {
    vertices: usize,
    edges: Vec<(u32, u32, u64)>,
    has_floats: bool,
    ends: [u32; 2],
    kind: Kind,
}

impl Lab {
    /// Puts the solution's search and its rivals before this lab's own rows.
    pub(crate) fn joined(mut self, record: &[String]) -> Result<Self> {
        let (mut rows, mut question, mut asked) = (Vec::new(), None, 0);
        for line in record {
            match serde_json::from_str(line)? {
                Entry::Row(row) => rows.push(self.redrawn(*row)),
                Entry::Note(note) => self.notes.push(note),
                Entry::Routes(routes) => question = Some(routes),
                Entry::NextRoute => asked += 1,
                Entry::MoreRoutes if !self.methods.is_empty() => {}
                Entry::MoreRoutes => {
                    self.notes.push(format!("Only the first {asked} routes are listed."))
                }
            }
        }
        if let Some(question) = question.filter(|_| self.methods.is_empty()) {
            let lab = match question.has_floats {
                true => question.lab(asked.max(1), f64::from_bits)?,
                false => question.lab(asked.max(1), |cost| cost)?,
            };
            return Ok(Self { about: self.about, notes: [lab.notes, self.notes].concat(), ..lab });
        }
        // A lab reads the input's first case, on which the solution may have made no search.
        let theirs = self.binding_answer();
        let mut ours =
            rows.iter().map(|row| &row.answer).filter(|answer| answer.is_finished()).peekable();
        if let Some(theirs) =
            theirs.filter(|it| ours.peek().is_some() && !ours.any(|a| a.agrees_with(it)))
        {
            let note = format!("The lab is left out: its answer, {theirs}, is not to this search.");
            return Ok(Self::new(rows).note(note));
        }
        // A search that both have is given once: the solution's if it has the same name, or else the
        // lab's, whose name says more.
        let verb = |row: &Method| row.name.split([',', ' ']).next().map(String::from);
        let work = |row: &Method| row.answer.is_finished().then_some((row.expanded, row.generated));
        let is_same = |a: &Method, b: &Method| (verb(a), work(a)) == (verb(b), work(b));
        self.methods.retain_mut(|extra| {
            let namesake = rows.iter().find(|row| row.name.trim_end_matches(OWN) == extra.name);
            let is_new = namesake.is_none_or(|row| !is_same(row, extra));
            extra.name.extend(namesake.map(|_| " (the lab's)"));
            is_new
        });
        let is_repeated = |row: &Method| {
            work(row).is_some() && self.methods.iter().any(|extra| is_same(row, extra))
        };
        rows.retain(|row| row.name.ends_with(OWN) || !is_repeated(row));
        self.methods.splice(..0, rows);
        Ok(self)
    }

    fn redrawn(&self, mut row: Method) -> Method {
        for list in ["nodes", "path"] {
            let nodes = row.trace.as_mut().and_then(|trace| trace[list].as_array_mut());
            for text in nodes.into_iter().flatten().map(|node| &mut node["text"]) {
                *text = Value::from(self.picture(text.as_str().unwrap_or_default()));
            }
        }
        row
    }

    /// A list of lists has a line for each, unless the lab has a better picture.
    fn picture(&self, text: &str) -> String {
        let numbers = text.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect_vec();
        let rows = text.strip_prefix("[[").and_then(|rest| rest.strip_suffix("]]"));
        let in_rows =
            || rows.map_or(text.into(), |rows| rows.replace("], [", "\n").replace(',', ""));
        self.picture
            .as_ref()
            .filter(|_| !numbers.is_empty())
            .and_then(|picture| picture(&numbers))
            .unwrap_or_else(in_rows)
    }
}

impl Question {
    fn lab<C: Additive + Time>(&self, k: usize, cost: fn(u64) -> C) -> Result<Lab> {
        let edges = self.edges.iter().map(|&(from, to, key)| Edge { from, to, cost: cost(key) });
        let (graph, ends, kind) =
            (&Graph::new(self.vertices, edges.collect())?, self.ends, self.kind);
        let lab = Routes { graph, ends, kind, k, first_label: 0, points: None }.lab();
        Ok(lab.note("The graph, and the numbers of its vertices, are the solution's own."))
    }
}
