//! The answers of all the verbs, in one form.

use super::json::{Raw, object};
use crate::search::DistanceTable;
use crate::search::reached::Store;
use crate::{Cost, Error, Report, Stats};

pub struct Ending<S> {
    /// As the lab reads its `Answer`.
    pub answer: Result<Raw, Error>,
    pub stats: Option<Stats>,
    pub path: Vec<S>,
}

/// The numbers that these costs are made of: as integers if they all are, or else as floats.
pub fn numbers<C: Cost>(costs: &[C]) -> Result<Vec<u64>, Vec<f64>> {
    let texts = Vec::from_iter(costs.iter().flat_map(|cost| cost.texts()));
    let whole = texts.iter().map(|text| text.parse().ok().filter(|_| C::ROUNDING == 0));
    Option::from_iter(whole).ok_or_else(|| texts.iter().flat_map(|text| text.parse()).collect())
}

impl<S, C: Cost, M> From<Report<S, C, M>> for Ending<S> {
    fn from(report: Report<S, C, M>) -> Self {
        let answer = report.cost().map(|cost| match cost {
            None => Raw(r#""NoSolution""#.into()),
            Some(cost) => match numbers(&[cost]) {
                Ok(whole) => object(&[("Whole", &whole)]),
                Err(real) => object(&[("Real", &real)]),
            },
        });
        let stats = Some(report.stats);
        Self { answer, stats, path: report.path().ok().flatten().unwrap_or_default() }
    }
}

impl<S: Clone + Eq, C: Cost, M, T: Store<S>> From<Result<DistanceTable<S, C, M, T>, Error>>
    for Ending<S>
{
    fn from(table: Result<DistanceTable<S, C, M, T>, Error>) -> Self {
        let stats = table.as_ref().ok().map(|table| table.stats);
        let answer = table.map(|table| {
            let costs = Vec::from_iter(table.iter().map(|(_, cost)| cost.as_f64()));
            let (farthest, total) = (costs.last().map_or(0.0, |&g| g), costs.iter().sum::<f64>());
            let sums = [
                ("reached", &costs.len() as _),
                ("farthest", &farthest as _),
                ("total", &total as _),
            ];
            object(&[("Table", &object(&sums))])
        });
        Self { answer, stats, path: Vec::new() }
    }
}
