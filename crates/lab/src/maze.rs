//! Frontiers spreading over a grid, under BFS and under A*.

use crate::page::Scene;
use crate::{Lab, Space, Watched};
use itertools::{Itertools, iproduct};
use serde::Serialize;

/// A larger grid is drawn in blocks of cells, which keeps the page small.
const MOST_BLOCKS_A_SIDE: usize = 280;
const MOST_FRAMES: usize = 240;

type Cell = (i32, i32);

/// A grid whose cells are `(row, column)`.
pub struct Maze<W> {
    /// The rows.
    pub height: usize,
    /// The columns.
    pub width: usize,
    /// Whether a cell is drawn as a wall.
    pub is_wall: W,
}

#[derive(Serialize)]
pub(crate) struct Spread {
    width: usize,
    /// The cells along the side of a block.
    block: usize,
    walls: Vec<u8>,
    ends: [usize; 2],
    expansions_a_frame: usize,
    panels: [Panel; 2],
}

#[derive(Serialize)]
struct Panel {
    name: String,
    expanded: usize,
    /// For each block, the frame in which it joins the frontier and is expanded; 0 for never.
    opened: Vec<u8>,
    closed: Vec<u8>,
    path: Vec<usize>,
}

impl<W: Fn(Cell) -> bool> Maze<W> {
    /// BFS and A*, side by side on one clock. Every step must stay on the grid.
    pub fn lab<F, I>(&self, space: &Space<Cell, F>, heuristic: impl Fn(&Cell) -> u32) -> Lab
    where
        F: Fn(&Cell) -> I,
        I: IntoIterator<Item = (Cell, u32)>,
    {
        let searches = [space.bfs(), space.astar("A*", heuristic)];
        let block = self.height.max(self.width).div_ceil(MOST_BLOCKS_A_SIDE);
        let width = self.width.div_ceil(block);
        let blocks = width * self.height.div_ceil(block);
        let block_of =
            |&(row, column): &Cell| row as usize / block * width + column as usize / block;
        let mut balance = vec![0; blocks];
        for cell in iproduct!(0..self.height as i32, 0..self.width as i32) {
            balance[block_of(&cell)] += if (self.is_wall)(cell) { 1 } else { -1 };
        }

        let longest = searches.iter().map(|search| search.expanded.len()).fold(1, usize::max);
        let expansions_a_frame = longest.div_ceil(MOST_FRAMES);
        let panel = |Watched { method, path, expanded }: &Watched<Cell>| {
            let (mut opened, mut closed) = (vec![0; blocks], vec![0; blocks]);
            // Backwards, so that a block opens with its first cell. It closes with its last.
            for (place, cell) in expanded.iter().enumerate().rev() {
                let frame = (place / expansions_a_frame + 1) as u8;
                closed[block_of(cell)] = frame.max(closed[block_of(cell)]);
                space.steps(cell).into_iter().for_each(|(next, _)| opened[block_of(&next)] = frame);
            }
            let path = path.iter().flatten().map(block_of).unique().collect();
            Panel { name: method.name.clone(), expanded: expanded.len(), opened, closed, path }
        };
        let spread = Spread {
            width,
            block,
            walls: balance
                .into_iter()
                .map(|walls_over_floors| u8::from(walls_over_floors >= 0))
                .collect(),
            ends: space.ends().map(block_of),
            expansions_a_frame,
            panels: searches.each_ref().map(panel),
        };
        Lab { scene: Some(Scene::Spread(spread)), ..Lab::new(searches.map(|search| search.method)) }
    }
}
