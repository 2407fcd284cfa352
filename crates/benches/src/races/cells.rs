//! Grids whose `(i32, i32)` cells are hashed, as by someone who has not met the grid type.

use crate::inputs::{Terrain, corridors, scattered_walls};
use crate::race::Race;
use astar_core::Search;
use astar_core::grid::{Cell, EIGHT_WAY, FOUR_WAY};
use pathfinding::prelude as peer;

const CORNER: Cell = (999, 999);

pub fn all() -> Vec<Race> {
    vec![
        Race::new("BFS, hashed cells, 1000×1000")
            .with("astar-core", |meter| {
                let rows = scattered_walls(1000);
                let search = Search::new((0, 0), |&at| open(&rows, at, FOUR_WAY));
                vec![meter.time(|| meter.cost(search.bfs(|&at| at == CORNER)))]
            })
            .with("pathfinding", |meter| {
                let rows = scattered_walls(1000);
                let steps = |&at: &Cell| meter.counted(open(&rows, at, FOUR_WAY));
                let path = meter.time(|| peer::bfs(&(0, 0), steps, |&at| at == CORNER));
                vec![path.unwrap().len() as u64 - 1]
            }),
        Race::new("Dijkstra, hashed cells, 1000×1000")
            .with("astar-core", |meter| {
                let rows = Terrain::new(1000).rows();
                let search = Search::new((0, 0), |&at| around(&rows, at, FOUR_WAY));
                vec![meter.time(|| meter.cost(search.dijkstra(|&at| at == CORNER)))]
            })
            .with("pathfinding", |meter| {
                let rows = Terrain::new(1000).rows();
                let steps = |&at: &Cell| meter.counted(around(&rows, at, FOUR_WAY));
                vec![
                    meter
                        .time(|| peer::dijkstra(&(0, 0), steps, |&at| at == CORNER))
                        .unwrap()
                        .1
                        .into(),
                ]
            }),
        Race::new("A*, a king in long corridors, hashed cells, 1000×1000")
            .with("astar-core", |meter| {
                let rows = corridors(1000);
                let search = Search::new((0, 0), |&at| open(&rows, at, EIGHT_WAY));
                vec![meter.time(|| meter.cost(search.astar(king_moves, |&at| at == CORNER)))]
            })
            .with("pathfinding", |meter| {
                let rows = corridors(1000);
                let steps =
                    |&at: &Cell| meter.counted(open(&rows, at, EIGHT_WAY).map(|to| (to, 1)));
                let found =
                    meter.time(|| peer::astar(&(0, 0), steps, king_moves, |&at| at == CORNER));
                vec![found.unwrap().1.into()]
            }),
        Race::new("50,000 BFS, hashed cells, 6×6")
            .with("astar-core", |meter| {
                let rows = vec![vec![b'.'; 6]; 6];
                let search = |start| Search::new(start, |&at| open(&rows, at, FOUR_WAY));
                let steps = |(start, goal)| meter.cost(search(start).bfs(|&at| at == goal));
                meter.time(|| small_trips().map(steps).collect())
            })
            .with("pathfinding", |meter| {
                let rows = vec![vec![b'.'; 6]; 6];
                let steps = |&at: &Cell| meter.counted(open(&rows, at, FOUR_WAY));
                let path = |(start, goal)| peer::bfs(&start, steps, |&at| at == goal).unwrap();
                meter.time(|| small_trips().map(|trip| path(trip).len() as u64 - 1).collect())
            }),
        Race::new("50,000 Dijkstra, hashed cells, 6×6")
            .with("astar-core", |meter| {
                let rows = Terrain::new(6).rows();
                let search = |start| Search::new(start, |&at| around(&rows, at, FOUR_WAY));
                let cost = |(start, goal)| meter.cost(search(start).dijkstra(|&at| at == goal));
                meter.time(|| small_trips().map(cost).collect())
            })
            .with("pathfinding", |meter| {
                let rows = Terrain::new(6).rows();
                let steps = |&at: &Cell| meter.counted(around(&rows, at, FOUR_WAY));
                let found =
                    |(start, goal)| peer::dijkstra(&start, steps, |&at| at == goal).unwrap();
                meter.time(|| small_trips().map(|trip| found(trip).1.into()).collect())
            }),
    ]
}

/// The neighbouring cells, each with what it holds.
fn around<const N: usize>(
    rows: &[Vec<u8>],
    (row, column): Cell,
    steps: [Cell; N],
) -> impl Iterator<Item = (Cell, u32)> {
    steps.into_iter().filter_map(move |(down, right)| {
        let (row, column) = (row + down, column + right);
        Some(((row, column), u32::from(*rows.get(row as usize)?.get(column as usize)?)))
    })
}

fn open<const N: usize>(
    rows: &[Vec<u8>],
    at: Cell,
    steps: [Cell; N],
) -> impl Iterator<Item = Cell> {
    around(rows, at, steps).filter(|step| step.1 != u32::from(b'#')).map(|step| step.0)
}

fn king_moves(&(row, column): &Cell) -> u32 {
    row.abs_diff(CORNER.0).max(column.abs_diff(CORNER.1))
}

fn small_trips() -> impl Iterator<Item = (Cell, Cell)> {
    let mut random = fastrand::Rng::with_seed(1);
    let mut cell = move || (random.i32(0..6), random.i32(0..6));
    (0..50_000).map(move |_| (cell(), cell()))
}
