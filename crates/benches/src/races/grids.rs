//! The grid type against the textbook loops on `Vec`s, from corner to corner of 1000×1000 cells.

use crate::inputs::{Terrain, scattered_walls};
use crate::race::{Meter, Race};
use astar_core::grid::{Cell, FOUR_WAY, Grid};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

const CORNER: Cell = (999, 999);
const UNSEEN: u32 = u32::MAX;

pub fn all() -> Vec<Race> {
    let weights = || Terrain::new(1000).rows();
    let bits = move || -> Vec<Vec<u8>> {
        weights()
            .iter()
            .map(|row| row.iter().map(|&weight| u8::from(weight > 40)).collect())
            .collect()
    };
    vec![
        Race::new("Grid: BFS")
            .with("astar-core", |meter| {
                let maze = Grid::from_rows(scattered_walls(1000));
                let steps = |&at: &Cell| maze.around(at, FOUR_WAY).filter(|&to| maze[to] != b'#');
                vec![
                    meter.time(|| meter.cost(maze.search([(0, 0)], steps).bfs(|&at| at == CORNER))),
                ]
            })
            .with("textbook loop", |meter| {
                let rows = scattered_walls(1000);
                vec![meter.time(|| textbook_bfs(&rows, Some((999, 999)))[999][999].into())]
            }),
        Race::new("Grid: a distance table")
            .with("astar-core", |meter| {
                let maze = Grid::from_rows(scattered_walls(1000));
                let steps = |&at: &Cell| maze.around(at, FOUR_WAY).filter(|&to| maze[to] != b'#');
                let table = meter.time(|| maze.search([(0, 0)], steps).distances().unwrap());
                meter.count(table.stats.expanded);
                vec![maze.cells().filter_map(|cell| table.cost(&cell)).map(u64::from).sum()]
            })
            .with("textbook loop", |meter| {
                let rows = scattered_walls(1000);
                let table = meter.time(|| textbook_bfs(&rows, None));
                vec![
                    table.into_iter().flatten().filter(|&cost| cost != UNSEEN).map(u64::from).sum(),
                ]
            }),
        Race::new("Grid: costs of 0 and 1")
            .with("astar-core", move |meter| dijkstra(meter, &bits()))
            .with("textbook loop", move |meter| {
                let rows = bits();
                vec![meter.time(|| textbook_deque(&rows).into())]
            }),
        Race::new("Grid: Dijkstra, costs of 1 to 100")
            .with("astar-core", move |meter| dijkstra(meter, &weights()))
            .with("textbook loop", move |meter| {
                let rows = weights();
                vec![meter.time(|| textbook_dijkstra(&rows).into())]
            })
            .with("petgraph", |meter| {
                let (graph, goal) = (Terrain::new(1000).csr(), Terrain::new(1000).goal());
                let search =
                    || petgraph::algo::dijkstra(&graph, 0, Some(goal), |edge| *edge.weight());
                vec![meter.time(search)[&goal].into()]
            }),
    ]
}

pub fn dijkstra(meter: &Meter, rows: &[Vec<u8>]) -> Vec<u64> {
    let grid = Grid::from_rows(rows);
    let steps = |&at: &Cell| grid.around(at, FOUR_WAY).map(|to| (to, u32::from(grid[to])));
    let corner = (grid.height() - 1, grid.width() - 1);
    vec![meter.time(|| meter.cost(grid.search([(0, 0)], steps).dijkstra(|&at| at == corner)))]
}

#[inline(always)]
fn beside(row: usize, column: usize) -> [(usize, usize); 4] {
    [
        (row.wrapping_sub(1), column),
        (row, column + 1),
        (row + 1, column),
        (row, column.wrapping_sub(1)),
    ]
}

fn textbook_bfs(rows: &[Vec<u8>], goal: Option<(usize, usize)>) -> Vec<Vec<u32>> {
    let (height, width) = (rows.len(), rows[0].len());
    let (mut costs, mut queue) = (vec![vec![UNSEEN; width]; height], VecDeque::from([(0, 0)]));
    costs[0][0] = 0;
    while let Some((row, column)) = queue.pop_front().filter(|&at| Some(at) != goal) {
        let cost = costs[row][column] + 1;
        for (r, c) in beside(row, column) {
            if r < height && c < width && rows[r][c] != b'#' && costs[r][c] == UNSEEN {
                costs[r][c] = cost;
                queue.push_back((r, c));
            }
        }
    }
    costs
}

fn textbook_deque(rows: &[Vec<u8>]) -> u32 {
    let (height, width) = (rows.len(), rows[0].len());
    let (mut costs, mut queue) = (vec![vec![UNSEEN; width]; height], VecDeque::from([(0, 0)]));
    costs[0][0] = 0;
    while let Some((row, column)) = queue.pop_front().filter(|&at| at != (height - 1, width - 1)) {
        let cost = costs[row][column];
        for (r, c) in beside(row, column) {
            if r < height && c < width && cost + u32::from(rows[r][c]) < costs[r][c] {
                costs[r][c] = cost + u32::from(rows[r][c]);
                if rows[r][c] == 0 { queue.push_front((r, c)) } else { queue.push_back((r, c)) }
            }
        }
    }
    costs[height - 1][width - 1]
}

fn textbook_dijkstra(rows: &[Vec<u8>]) -> u32 {
    let (height, width) = (rows.len(), rows[0].len());
    let (mut costs, mut queue) =
        (vec![vec![UNSEEN; width]; height], BinaryHeap::from([Reverse((0, 0, 0))]));
    costs[0][0] = 0;
    while let Some(Reverse((cost, row, column))) = queue.pop() {
        if (row, column) == (height - 1, width - 1) {
            break;
        }
        if cost > costs[row][column] {
            continue;
        }
        for (r, c) in beside(row, column) {
            if r < height && c < width && cost + u32::from(rows[r][c]) < costs[r][c] {
                costs[r][c] = cost + u32::from(rows[r][c]);
                queue.push(Reverse((costs[r][c], r, c)));
            }
        }
    }
    costs[height - 1][width - 1]
}
