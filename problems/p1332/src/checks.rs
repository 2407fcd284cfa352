//! Tests that see the solution's private items.

use super::*;
use itertools::Itertools;
use lab::{Lab, Space};

/// What `compare` and `show` run.
#[test]
fn lab() {
    lab::run(|input| {
        let (field, sources, lords) = read(input)?;
        let space = Space::from_each(sources.clone(), |&at: &_| field.around(at, FOUR_WAY));
        let lab = Lab::new([space.on(&field, |_| false).distances()])
            .solution(|| spread(&field, sources.clone()));
        let lab = lab
            .about("Every source is a start, so each cell is first reached from the nearest one.");
        let hours = spread(&field, sources.clone())?;
        let lords: Vec<Cell> = (0..lords).map(|_| cell(input, &field)).try_collect()?;
        let output = lords.iter().filter_map(|lord| hours.cost(lord)).join(" ");
        let lord = |lord| Some(format!("{lord:?} at hour {}", hours.cost(lord)?));
        let first = lords.iter().filter_map(lord).take(5).join(", ");
        let lab = lab.about(format!("The first lords are then read from the table: {first}."));
        Ok(lab.prints(move |_| output.clone()))
    });
}
