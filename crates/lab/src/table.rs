//! The comparison as rows of text.

use crate::comparison::Lab;
use crate::method::Method;
use itertools::Itertools;

const HEADINGS: [&str; 6] = ["method", "answer", "expanded", "generated", "peak frontier", "time"];

/// The headings, and then a row for each method. A column that no method fills is left out.
pub fn rows(lab: &Lab) -> Vec<Vec<String>> {
    let methods = lab.methods.iter().map(cells).collect_vec();
    let is_filled = |&column: &usize| methods.iter().any(|cells| cells[column].is_some());
    let columns = (0..HEADINGS.len()).filter(is_filled).collect_vec();
    let row = |cells: &[Option<String>; 6]| {
        columns.iter().map(|&column| cells[column].as_deref().unwrap_or("-").into()).collect()
    };
    [HEADINGS.map(|heading| Some(heading.into()))].iter().chain(&methods).map(row).collect()
}

fn cells(method: &Method) -> [Option<String>; 6] {
    [
        Some(method.name.clone()),
        Some(method.answer.to_string()),
        method.stats.map(|stats| grouped(stats.expanded)),
        method.stats.map(|stats| grouped(stats.generated)),
        // The engine's own peak counts a state once for each way to it, which no picture would match.
        method.log.as_ref().and_then(|log| log.peak_frontier).map(grouped),
        method.time.map(|time| format!("{time:.1?}").replace(".0ns", "ns")),
    ]
}

fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

pub fn text(lab: &Lab) -> String {
    let rows = rows(lab);
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).fold(0, usize::max);
    let aligned = |(column, cell)| match column {
        0 => format!("{cell:<0$}", width(column)),
        _ => format!("{cell:>0$}", width(column)),
    };
    let lines = rows.iter().map(|row| row.iter().enumerate().map(aligned).join("  ") + "\n");
    let notes = lab.notes.iter().map(|note| format!("{note}\n"));
    let gap = (!lab.notes.is_empty()).then(|| "\n".into());
    lines.chain(gap).chain(notes).collect()
}
