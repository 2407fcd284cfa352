//! Each algorithm at a usual size and at ten times that.

use super::{grids, routes};
use crate::inputs::{Terrain, puzzle, shuffled_boards};
use crate::race::{Meter, Race, Role};
use astar_core::Search;
use astar_core::permutation::Expansion;
use astar_core::puzzle::{Board, PatternDatabases};
use itertools::Itertools;

/// Sides whose squares are ten times apart.
const LARGE: [u32; 2] = [1000, 3162];
const SMALL: [u32; 2] = [100, 316];

pub fn all() -> Vec<Race> {
    vec![
        pair("A*, hashed, by the side of a grid", LARGE, astar),
        pair("Dijkstra, by the side of a Grid", LARGE, |meter, side| {
            grids::dijkstra(meter, &Terrain::new(side).rows())
        }),
        pair("BFS, by the side of a grid", LARGE, |meter, side| unit_steps(meter, side, false)),
        pair("Bidirectional BFS, by the side of a grid", LARGE, |m, side| {
            unit_steps(m, side, true)
        }),
        pair("IDA*, by expansions", [10_000_000, 100_000_000], ida),
        pair("Audit, by the side of a grid", [316, 1000], audit),
        pair("Walks, by k", [100_000, 1_000_000], |meter, k| routes::walk(meter, 100, k as usize)),
        pair("Walks, by the side of a grid", [316, 1000], |meter, side| {
            routes::walk(meter, side, 1000)
        }),
        pair("Simple paths, by k", [1000, 10_000], |m, k| routes::simple_paths(m, 100, k as usize)),
        pair("Simple paths, by the side of a grid", SMALL, |m, side| {
            routes::simple_paths(m, side, 1000)
        }),
        pair("Expansion, by items", [1_000_000, 10_000_000], expansion),
        pair("Pattern databases, by tiles in a group", [5, 6], databases),
    ]
}

fn pair(name: &'static str, sizes: [u32; 2], run: fn(&Meter, u32) -> Vec<u64>) -> Race {
    let enter = |race: Race, size: u32| {
        race.with_role(&size.to_string(), Role::Apart, move |meter| Ok(run(meter, size)))
    };
    sizes.into_iter().fold(Race::new(name), enter)
}

fn astar(meter: &Meter, side: u32) -> Vec<u64> {
    let grid = Terrain::new(side);
    let manhattan = |&cell: &u32| 2 * (side - 1) - cell / side - cell % side;
    let search = Search::new(0, |&cell| grid.steps(cell));
    vec![meter.time(|| meter.cost(search.astar(manhattan, |&cell| cell == grid.goal())))]
}

fn unit_steps(meter: &Meter, side: u32, from_both_ends: bool) -> Vec<u64> {
    let grid = Terrain::new(side);
    let around = |&cell: &u32| grid.steps(cell).map(|step| step.0);
    vec![meter.cost(meter.time(|| match from_both_ends {
        true => Search::new(0, around).bidirectional(grid.goal(), around),
        false => Search::new(0, around).bfs(|&cell| cell == grid.goal()),
    }))]
}

fn ida(meter: &Meter, expansions: u32) -> Vec<u64> {
    let puzzle = puzzle(4);
    let endless = shuffled_boards(&puzzle).find(|&board| !puzzle.is_solvable(board)).unwrap();
    let search = Search::new(endless, |&board| puzzle.slides(board)).limit(expansions.into());
    let report = meter.time(|| search.ida(Board::manhattan, |&board| board == puzzle.goal()));
    meter.count(report.stats.expanded);
    Vec::new()
}

fn audit(meter: &Meter, side: u32) -> Vec<u64> {
    let grid = Terrain::new(side);
    let search = Search::new(0, |&cell| grid.steps(cell));
    meter.count(meter.time(|| search.audit(|_| 0, |&cell| cell == 0)).unwrap().states as u64);
    Vec::new()
}

fn expansion(meter: &Meter, items: u32) -> Vec<u64> {
    // The multiplier shares no factor with a power of ten, so this is a permutation.
    let order = (0..items as usize).map(|i| i * 618_033 % items as usize);
    meter.time(|| {
        let mut expansion = Expansion::new(items as usize, 998_244_353);
        order.for_each(|item| assert!(expansion.push(item).is_some()));
        expansion.rank().into_iter().collect()
    })
}

/// One group of this size; the other tiles stand alone.
fn databases(meter: &Meter, size: u32) -> Vec<u64> {
    let (puzzle, tiles) = (puzzle(4), (1..16).collect_vec());
    let (group, rest) = tiles.split_at(size as usize);
    let groups = rest.chunks(2).chain([group]).collect_vec();
    meter.time(|| PatternDatabases::new(&puzzle, &groups));
    Vec::new()
}
