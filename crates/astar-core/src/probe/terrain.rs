//! The ground that a search on a grid is drawn on.

use super::json::{Raw, object};
use crate::grid::{Cell, FOUR_WAY, Grid};
use std::collections::BTreeSet;

/// A larger grid is drawn in blocks of cells, which keeps the page small.
const MOST_BLOCKS_A_SIDE: i32 = 200;
/// A grid of more cells has no room to write in each.
pub const MOST_WRITTEN: usize = 2500;
/// Near its first steps, a large grid is given cell by cell, in square patches of this side.
const PATCH: i32 = 32;
const MOST_PATCHES: usize = 100;

/// A grid cut into square blocks, which are numbered row by row.
#[derive(Clone, Copy)]
pub struct Blocks {
    side: i32,
    columns: i32,
    pub count: usize,
}

impl Blocks {
    pub fn new((height, width): Cell) -> Self {
        let side = (height.max(width) - 1) / MOST_BLOCKS_A_SIDE + 1;
        let [rows, columns] = [height, width].map(|cells| (cells + side - 1) / side);
        Self { side, columns, count: (rows * columns) as usize }
    }

    pub fn of(self, (row, column): Cell) -> usize {
        (row / self.side * self.columns + column / self.side) as usize
    }
}

pub struct Terrain {
    walls: Grid<bool>,
    /// Whether the walls are only the cells that no path enters.
    is_guessed: bool,
    /// What each cell of a small grid holds.
    letters: Option<Vec<String>>,
}

/// What the cells of a grid hold, where that is one of a few values.
#[derive(Clone)]
pub struct Contents {
    /// Places in `names`.
    pub kinds: Grid<u8>,
    pub names: Vec<String>,
}

impl Terrain {
    pub fn new((height, width): Cell, is_wall: impl Fn(Cell) -> bool) -> Self {
        let mut walls = Grid::filled(height, width, false);
        Grid::new(height, width).cells().for_each(|cell| walls[cell] = is_wall(cell));
        Self { walls, is_guessed: false, letters: None }
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.walls.contains(cell)
    }

    /// Nobody has said what a wall is. So it is a `#`, or any other value that paths come next to and
    /// never enter.
    pub fn of_contents(contents: &Contents, reached: &Grid<bool>) -> Self {
        let Contents { kinds, names } = contents;
        let (mut is_entered, mut is_touched) = ([false; 256], [false; 256]);
        for cell in reached.find(true) {
            is_entered[usize::from(kinds[cell])] = true;
            kinds.around(cell, FOUR_WAY).for_each(|to| is_touched[usize::from(kinds[to])] = true);
        }
        let is_wall = |kind: usize| names[kind] == "#" || is_touched[kind] && !is_entered[kind];
        let size = (kinds.height(), kinds.width());
        Self::new(size, |cell| is_wall(kinds[cell].into())).lettered(Some(contents))
    }

    /// With what each cell holds written in it, if there is room.
    pub fn lettered(self, contents: Option<&Contents>) -> Self {
        let Some(Contents { kinds, names }) = contents else { return self };
        let letter = |cell| names[usize::from(kinds[cell])].clone();
        let is_small = (kinds.height() * kinds.width()) as usize <= MOST_WRITTEN;
        let has_room = is_small && names.iter().all(|name| name.chars().count() <= 2);
        Self { letters: has_room.then(|| kinds.cells().map(letter).collect()), ..self }
    }

    /// For a grid that holds nothing to tell its cells apart.
    pub fn of_reach(reached: &Grid<bool>) -> Self {
        let size = (reached.height(), reached.width());
        Self { is_guessed: true, ..Self::new(size, |cell| !reached[cell]) }
    }

    /// `nearby` has the cells around which a page needs every wall.
    pub(super) fn json(&self, nearby: impl Iterator<Item = Cell>) -> Raw {
        let size = (self.walls.height(), self.walls.width());
        let blocks = Blocks::new(size);
        let mut counts = vec![(0, 0); blocks.count];
        for cell in self.walls.cells() {
            let (walls, cells) = &mut counts[blocks.of(cell)];
            (*walls, *cells) = (*walls + u32::from(self.walls[cell]), *cells + 1);
        }
        let ninths = |&(walls, cells): &(u32, u32)| (9 * walls).div_ceil(cells).to_string();
        object(&[
            ("size", &size),
            ("block", &blocks.side),
            ("width", &blocks.columns),
            ("walls", &String::from_iter(counts.iter().map(ninths))),
            ("is_guessed", &self.is_guessed),
            ("letters", &self.letters),
            ("patches", &self.patches(nearby.filter(|_| blocks.side > 1))),
        ])
    }

    /// Each patch's first cell, and a digit for each of its cells. One with no wall is left out.
    fn patches(&self, nearby: impl Iterator<Item = Cell>) -> Vec<(Cell, String)> {
        let square = |side: i32| (0..side * side).map(move |place| (place / side, place % side));
        let around = |(row, column): Cell| {
            square(3).map(move |(down, right)| (row / PATCH + down - 1, column / PATCH + right - 1))
        };
        let patch = |(row, column): Cell| {
            let (top, left) = (row * PATCH, column * PATCH);
            let walls =
                square(PATCH).map(|(down, right)| self.walls.get((top + down, left + right)));
            let digits = walls.map(|wall| if wall == Some(&true) { '9' } else { '0' });
            ((top, left), String::from_iter(digits))
        };
        let mut given = BTreeSet::new();
        let patches = nearby.flat_map(around).filter(|&corner| given.insert(corner)).map(patch);
        patches.filter(|(_, digits)| digits.contains('9')).take(MOST_PATCHES).collect()
    }
}
