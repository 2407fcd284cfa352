//! Korf's 100 fifteen-puzzles. No peer has pattern databases, so there is no ratio.

use super::programs::{bundled, run};
use crate::inputs::puzzle;
use crate::race::{Meter, Race, Role};
use anyhow::{Context, Result, ensure};
use astar_core::puzzle::{Board, Solver, Split};
use itertools::Itertools;
use std::path::Path;

const GROUPS: Split = &[&[1, 5, 6, 9, 10, 13], &[7, 8, 11, 12, 14, 15], &[2, 3, 4]];

pub fn race(folder: &Path) -> Result<Race> {
    let read = |name| {
        let file = folder.join(name);
        std::fs::read_to_string(&file).with_context(|| format!("cannot read {}", file.display()))
    };
    let (text, lengths) = (read("boards.in")?, numbers::<u64>(&read("boards.out")?)?);
    let (tiles, fifteen) = (numbers::<u8>(&text)?, puzzle(4));
    ensure!(!tiles.is_empty() && tiles.len() == 16 * lengths.len(), "each board needs a length");
    let boards = tiles.chunks(16).map(|tiles| fifteen.board(tiles)).collect_vec();
    Ok(Race::new("Korf's 100, tables included")
        .with_role("astar-core", Role::Agrees, move |meter| {
            let found = meter.time(|| solve_all(meter, &boards));
            ensure!(found == lengths, "the lengths are not those of boards.out");
            Ok(found)
        })
        .with_role("the fifteen bundle", Role::Agrees, move |meter| {
            numbers(&run(meter, &bundled("fifteen")?, &text, 1)?)
        }))
}

fn numbers<T: std::str::FromStr<Err = std::num::ParseIntError>>(text: &str) -> Result<Vec<T>> {
    Ok(text.split_whitespace().map(str::parse).try_collect()?)
}

fn solve_all(meter: &Meter, boards: &[Board]) -> Vec<u64> {
    let puzzle = puzzle(4);
    let mut solver = Solver::new(&puzzle, &[GROUPS]);
    let length = |&board| solver.solve(board).map_or(u64::MAX, |slides| slides.len() as u64);
    let lengths = boards.iter().map(length).collect();
    meter.note.replace(format!("{} expanded a board", solver.expanded() / boards.len() as u64));
    lengths
}
