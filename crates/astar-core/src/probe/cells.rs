//! When a search reached each cell of a grid, and from which start.

use super::Placing;
use super::json::{Raw, object};
use super::terrain::{Blocks, MOST_WRITTEN};
use crate::grid::{Cell, Grid};

/// A search of more expansions has several in a frame.
const MOST_FRAMES: usize = 2500;

/// Times count expansions, so a start opens at time 0.
pub struct CellLog {
    blocks: Blocks,
    /// For each block, when its first state joined the frontier, and when its last was expanded.
    opened: Vec<Option<u32>>,
    closed: Vec<Option<u32>>,
    /// For each block, its least g, and the start of that way as a place in `starts`.
    least: Vec<(f64, u32)>,
    /// The start of the latest way into each cell.
    pub sources: Grid<Option<u32>>,
    starts: Vec<Cell>,
    /// With extras, a cell has several ways, and so no one start.
    has_extras: bool,
    /// If there are several levels: how many, and the size of each in the picture.
    levels: Option<(i32, Cell)>,
    /// The frontier's size at each time.
    pub frontier: Vec<u32>,
}

impl CellLog {
    pub fn new<S>(Placing { size, has_extras, levels, tile, .. }: Placing<S>) -> Self {
        let levels = (levels > 1).then_some((levels, tile));
        let (blocks, sources) = (Blocks::new(size), Grid::filled(size.0, size.1, None));
        let (opened, closed) = (vec![None; blocks.count], vec![None; blocks.count]);
        let (starts, frontier) = Default::default();
        let least = vec![(f64::INFINITY, 0); blocks.count];
        Self { blocks, opened, closed, least, sources, starts, has_extras, levels, frontier }
    }

    pub fn open(&mut self, cell: Cell, g: f64, from: Option<Cell>) {
        let source = from.and_then(|from| self.sources[from]).unwrap_or_else(|| {
            self.starts.push(cell);
            self.starts.len() as u32 - 1
        });
        self.sources[cell] = Some(source);
        let block = self.blocks.of(cell);
        self.opened[block].get_or_insert(self.frontier.len() as u32);
        if g < self.least[block].0 {
            self.least[block] = (g, source);
        }
    }

    /// IDA* comes to a cell again and again, so for it only the first time counts.
    pub fn close(&mut self, cell: Cell, keeps_first: bool) {
        let closed = &mut self.closed[self.blocks.of(cell)];
        *closed = closed.filter(|_| keeps_first).or(Some(self.frontier.len() as u32));
    }

    /// `goal` is the end from which a second side began, if there was one.
    pub fn json(&self, terrain: Raw, path: &[Cell], goal: Option<Cell>, is_table: bool) -> Raw {
        let end = path.last().copied().or(goal);
        // A power of two lets a page put several searches on one clock.
        let stride = self.frontier.len().div_ceil(MOST_FRAMES).next_power_of_two();
        let frames = |times: &[Option<u32>]| {
            let frame = |time: u32| time.div_ceil(stride as u32) as i32;
            // Each is given as its change from the one before, which has fewer digits. -1 is never.
            let frames = times.iter().map(|time| time.map_or(-1, frame));
            Vec::from_iter(
                frames.scan(0, |last, frame| Some(frame - std::mem::replace(last, frame))),
            )
        };
        // The first frame is time 0 alone.
        let sizes = self.frontier[..1].chunks(1).chain(self.frontier[1..].chunks(stride));
        let frontier = sizes.scan(0, |peak, sizes| {
            *peak = sizes.iter().copied().fold(*peak, u32::max);
            Some((*sizes.last()?, *peak))
        });
        let blocks = |cells: &mut dyn Iterator<Item = &Cell>| {
            let mut is_new = vec![true; self.blocks.count];
            let blocks = cells.map(|&cell| self.blocks.of(cell));
            Vec::from_iter(blocks.filter(|&block| std::mem::take(&mut is_new[block])))
        };
        let mut path = match path.len() > MOST_FRAMES {
            // A long path may wind through a block many times.
            true => blocks(&mut path.iter()),
            false => Vec::from_iter(path.iter().map(|&cell| self.blocks.of(cell))),
        };
        path.dedup();
        let has_costs = is_table || self.blocks.count <= MOST_WRITTEN;
        let has_sources = is_table && self.starts.len() > 1 && !self.has_extras;
        let sources = self.least.iter().map(|&(_, source)| self.starts[source as usize]);
        object(&[
            ("terrain", &terrain),
            ("levels", &self.levels),
            ("stride", &stride),
            ("opened", &frames(&self.opened)),
            ("closed", &frames(&self.closed)),
            ("costs", &has_costs.then(|| Vec::from_iter(self.least.iter().map(|least| least.0)))),
            ("sources", &has_sources.then(|| Vec::from_iter(sources))),
            ("frontier", &Vec::from_iter(frontier)),
            ("starts", &blocks(&mut self.starts.iter().filter(|&&cell| Some(cell) != goal))),
            ("goal", &end),
            ("path", &path),
        ])
    }
}
