//! Korf's 100 fifteen-puzzles, against the time that pathfinding takes for the first alone.

use super::programs::{bundled, run};
use super::puzzles::peer_ida;
use crate::inputs::puzzle;
use crate::race::{Meter, Race, Role};
use anyhow::{Context, Result, ensure};
use astar_core::Search;
use astar_core::puzzle::{Board, PatternDatabases};
use itertools::Itertools;
use std::path::Path;

const GROUPS: [&[u8]; 3] = [&[1, 5, 6, 9, 10, 13], &[7, 8, 11, 12, 14, 15], &[2, 3, 4]];

pub fn race(folder: &Path) -> Result<Race> {
    let read = |name| {
        let file = folder.join(name);
        std::fs::read_to_string(&file).with_context(|| format!("cannot read {}", file.display()))
    };
    let (text, lengths) = (read("boards.in")?, numbers::<u64>(&read("boards.out")?)?);
    let (tiles, fifteen) = (numbers::<u8>(&text)?, puzzle(4));
    ensure!(!tiles.is_empty() && tiles.len() == 16 * lengths.len(), "each board needs a length");
    let boards = tiles.chunks(16).map(|tiles| fifteen.board(tiles)).collect_vec();
    let (first, first_length) = (boards[0], lengths[0]);
    Ok(Race::new("Korf's 100, tables included")
        .with_role("astar-core", Role::Agrees, move |meter| {
            let found = meter.time(|| solve_all(meter, &boards));
            ensure!(found == lengths, "the lengths are not those of boards.out");
            Ok(found)
        })
        .with_role("the fifteen bundle", Role::Agrees, move |meter| {
            numbers(&run(meter, &bundled("fifteen")?, &text, 1)?)
        })
        .with_role("pathfinding, board 1", Role::Apart, move |meter| {
            let found = meter.time(|| peer_ida(meter, &fifteen, first));
            ensure!(found == first_length, "the length is not that of boards.out");
            Ok(vec![found])
        }))
}

fn numbers<T: std::str::FromStr<Err = std::num::ParseIntError>>(text: &str) -> Result<Vec<T>> {
    Ok(text.split_whitespace().map(str::parse).try_collect()?)
}

fn solve_all(meter: &Meter, boards: &[Board]) -> Vec<u64> {
    let puzzle = puzzle(4);
    let databases = PatternDatabases::new(&puzzle, &GROUPS);
    let (goal, mut generated) = (databases.track(puzzle.goal()), 0);
    let solve = |&board| {
        let search = Search::new(databases.track(board), |&board| databases.slides(board));
        let search = search.without_cycle_check();
        let report = search.ida(|board| databases.estimate(board), |&board| board == goal);
        generated += report.stats.generated;
        meter.cost(report)
    };
    let lengths = boards.iter().map(solve).collect();
    meter.note.replace(format!("{} generated a board", generated / boards.len() as u64));
    lengths
}
