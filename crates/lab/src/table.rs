//! The comparison as rows of text.

use crate::{Lab, Method};
use itertools::Itertools;

pub const HEADINGS: [&str; 6] =
    ["method", "answer", "expanded", "generated", "peak frontier", "time"];

pub fn cells(method: &Method) -> [String; 6] {
    let counts =
        method.stats.map(|s| [s.expanded, s.generated, s.peak_frontier as u64].map(grouped));
    let [expanded, generated, peak] = counts.unwrap_or(["-"; 3].map(String::from));
    let time = format!("{:.1?}", method.time).replace(".0ns", "ns");
    [method.name.clone(), method.answer.to_string(), expanded, generated, peak, time]
}

fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

pub fn text(lab: &Lab) -> String {
    let rows =
        [HEADINGS.map(String::from)].into_iter().chain(lab.methods.iter().map(cells)).collect_vec();
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let line = |row: &[String; 6]| {
        let numbers = (1..6).map(|column| format!("{:>1$}", row[column], width(column))).join("  ");
        format!("{:<1$}  {numbers}\n", row[0], width(0))
    };
    let notes = lab.notes.iter().map(|note| format!("{note}\n"));
    let gap = (!lab.notes.is_empty()).then(|| "\n".into());
    rows.iter().map(line).chain(gap).chain(notes).collect()
}
