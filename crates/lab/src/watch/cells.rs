//! When a search reached each cell of a grid, and the picture that is made from that.

use super::Order;
use astar_core::grid::Cell;
use itertools::{Itertools, iproduct};
use serde::Serialize;
use std::rc::Rc;

/// A larger grid is drawn in blocks of cells, which keeps the page small.
const MOST_BLOCKS_A_SIDE: usize = 200;
/// A search of more expansions has several in a frame.
const MOST_FRAMES: u32 = 2500;
/// A grid of more blocks has no room to write each one's cost.
const MOST_WRITTEN: usize = 2500;

/// A grid, in square blocks of cells.
#[derive(Serialize)]
pub struct Terrain {
    #[serde(skip)]
    size: (i32, i32),
    /// The blocks in a row.
    width: usize,
    /// The cells along the side of a block.
    block: usize,
    /// How much of each block is wall, in ninths.
    walls: Vec<u8>,
}

impl Terrain {
    pub fn new(size @ (height, width): (i32, i32), is_wall: impl Fn(Cell) -> bool) -> Self {
        let block = (height.max(width).max(1) as usize).div_ceil(MOST_BLOCKS_A_SIDE);
        let [rows, columns] = [height, width].map(|side| (side as usize).div_ceil(block));
        let mut terrain = Self { size, width: columns, block, walls: Vec::new() };
        let mut counts = vec![(0_usize, 0); rows * columns];
        for cell in iproduct!(0..height, 0..width) {
            let (walls, cells) = &mut counts[terrain.block_of(cell)];
            (*walls, *cells) = (*walls + usize::from(is_wall(cell)), *cells + 1);
        }
        terrain.walls =
            counts.iter().map(|&(walls, cells)| (9 * walls).div_ceil(cells) as u8).collect();
        terrain
    }

    pub fn contains(&self, (row, column): Cell) -> bool {
        (0..self.size.0).contains(&row) && (0..self.size.1).contains(&column)
    }

    fn block_of(&self, (row, column): Cell) -> usize {
        row as usize / self.block * self.width + column as usize / self.block
    }
}

/// Times count expansions, so a start opens at time 0.
pub struct CellLog {
    terrain: Rc<Terrain>,
    order: Order,
    /// For each block, when its first state joined the frontier, and when its last was expanded.
    opened: Vec<Option<u32>>,
    closed: Vec<Option<u32>>,
    least_g: Vec<f64>,
    /// The frontier's size at each time.
    pub frontier: Vec<u32>,
    pub starts: Vec<Cell>,
    pub goal: Option<Cell>,
    pub path: Vec<Cell>,
    /// Whether the search fills a distance table.
    pub is_table: bool,
}

impl CellLog {
    pub fn new(terrain: Rc<Terrain>, order: Order) -> Self {
        let blocks = terrain.walls.len();
        Self {
            terrain,
            order,
            opened: vec![None; blocks],
            closed: vec![None; blocks],
            least_g: vec![f64::INFINITY; blocks],
            frontier: Vec::new(),
            starts: Vec::new(),
            goal: None,
            path: Vec::new(),
            is_table: false,
        }
    }

    pub fn open(&mut self, cell: Cell, g: f64) {
        let block = self.terrain.block_of(cell);
        self.opened[block].get_or_insert(self.frontier.len() as u32);
        self.least_g[block] = self.least_g[block].min(g);
    }

    pub fn close(&mut self, cell: Cell) {
        self.closed[self.terrain.block_of(cell)] = Some(self.frontier.len() as u32);
    }

    /// For IDA*, which has no frontier and comes to a cell again and again.
    pub fn visit(&mut self, cell: Cell, g: f64) {
        self.open(cell, g);
        let block = self.terrain.block_of(cell);
        self.closed[block] = self.opened[block];
    }

    fn panel<'a>(&self, name: &'a str, answer: &'a str, expansions_a_frame: u32) -> Panel<'a> {
        let frame = |time: &Option<u32>| time.map_or(-1, |t| t.div_ceil(expansions_a_frame).into());
        let blocks = |cells: &[Cell]| cells.iter().map(|&c| self.terrain.block_of(c)).collect_vec();
        // The first frame is time 0 alone.
        let sizes = self.frontier[..1].chunks(1);
        let sizes = sizes.chain(self.frontier[1..].chunks(expansions_a_frame as usize));
        let frontier = sizes.scan(0, |peak, sizes| {
            *peak = sizes.iter().copied().fold(*peak, u32::max);
            Some([*sizes.last()?, *peak])
        });
        let has_costs = self.is_table || self.least_g.len() <= MOST_WRITTEN;
        Panel {
            name,
            answer,
            order: self.order,
            is_table: self.is_table,
            expanded: self.frontier.len() - 1,
            opened: self.opened.iter().map(frame).collect(),
            closed: self.closed.iter().map(frame).collect(),
            costs: has_costs.then(|| self.least_g.clone()),
            frontier: frontier.collect(),
            starts: blocks(&self.starts).into_iter().unique().collect(),
            goals: blocks(self.goal.as_slice()),
            path: blocks(&self.path).into_iter().unique().collect(),
        }
    }
}

#[derive(Serialize)]
pub struct Spread<'a> {
    terrain: &'a Terrain,
    expansions_a_frame: u32,
    panels: Vec<Panel<'a>>,
}

#[derive(Serialize)]
struct Panel<'a> {
    name: &'a str,
    answer: &'a str,
    order: Order,
    is_table: bool,
    expanded: usize,
    /// For each block, a frame, or -1 for never.
    opened: Vec<i64>,
    closed: Vec<i64>,
    costs: Option<Vec<f64>>,
    /// For each frame, the frontier's size and its peak so far.
    frontier: Vec<[u32; 2]>,
    starts: Vec<usize>,
    goals: Vec<usize>,
    path: Vec<usize>,
}

/// The searches on the first grid, on one clock. Each comes with its name and its answer.
pub fn spread<'a>(searches: &'a [(&str, String, &CellLog)]) -> Option<Spread<'a>> {
    let terrain = &*searches.first()?.2.terrain;
    let searches = searches.iter().filter(|(.., log)| log.terrain.size == terrain.size);
    let longest = searches.clone().map(|(.., log)| log.frontier.len() as u32).max()?;
    let expansions_a_frame = longest.div_ceil(MOST_FRAMES);
    let panels = searches.map(|(name, answer, log)| log.panel(name, answer, expansions_a_frame));
    Some(Spread { terrain, expansions_a_frame, panels: panels.collect() })
}
