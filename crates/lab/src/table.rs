//! The comparison as rows of text.

use crate::comparison::Lab;
use crate::method::Method;
use itertools::Itertools;
use std::time::Duration;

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
        Some(if method.failure().is_some() { "failed".into() } else { method.answer.to_string() }),
        method.expanded.map(grouped),
        method.generated.map(grouped),
        method.peak.map(grouped),
        method
            .seconds
            .map(|time| format!("{:.1?}", Duration::from_secs_f64(time)).replace(".0ns", "ns")),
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
