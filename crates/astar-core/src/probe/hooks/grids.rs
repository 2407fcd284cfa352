//! Finds the walls of the grid that is shown, which the search itself does not know.

use super::channel::{is_next_shown, is_showing};
use super::{CAN_SHOW, Shown, text};
use crate::grid::walk::lattice::Lattice;
use crate::grid::walk::moves::{Layer, Spot};
use crate::grid::{Cell, Grid};
use crate::probe::{Contents, Placing, Terrain};
use std::collections::BTreeMap;
use std::sync::Mutex;

/// A grid of more different values holds numbers, such as heights, and not kinds of ground.
const MOST_KINDS: usize = 64;

static CONTENTS: Mutex<Option<Contents>> = Mutex::new(None);
/// What the grid of each walk holds, under the address of its open places.
static MAPS: Mutex<BTreeMap<usize, Option<Contents>>> = Mutex::new(BTreeMap::new());
/// A walk knows its walls.
static WALLS: Mutex<Option<Grid<bool>>> = Mutex::new(None);

pub fn note_grid<T: Shown>(grid: &Grid<T>) {
    if CAN_SHOW && is_next_shown() {
        *CONTENTS.lock().unwrap() = contents(grid);
        *WALLS.lock().unwrap() = None;
    }
}

/// For a walk, any of whose searches may be the one that is shown.
pub fn note_map<T: Shown>(open: &[u8], grid: &Grid<T>) {
    if CAN_SHOW && is_showing() {
        MAPS.lock().unwrap().insert(open.as_ptr() as usize, contents(grid));
    }
}

/// A cell is a wall if nobody can stand there in any pose.
pub fn note_walk<S: Spot>(lattice: Lattice<S>, open: &[u8], can_stand: impl Fn(S) -> bool) {
    if !(CAN_SHOW && is_next_shown()) {
        return;
    }
    let contents = MAPS.lock().unwrap().remove(&(open.as_ptr() as usize)).flatten();
    let (placing, [layers, height, width]) = (Placing::of_walk(lattice), lattice.size);
    let mut walls = Grid::filled(placing.size.0, placing.size.1, true);
    let mut drawn = contents.clone().map(|Contents { mut names, .. }| {
        names.push(" ".into());
        Contents {
            kinds: Grid::filled(walls.height(), walls.width(), names.len() as u8 - 1),
            names,
        }
    });
    for (row, column) in Grid::new(height, width).cells() {
        for layer in 0..layers {
            let state = S::at([layer, row, column]);
            let row = if S::LAYER == Layer::Level { layer * height + row } else { row };
            walls[placing.cell(&state)] &= !can_stand(state);
            if let (Some(drawn), Some(contents)) = (&mut drawn, &contents) {
                drawn.kinds[placing.cell(&state)] = contents.kinds[(row, column)];
            }
        }
    }
    (*CONTENTS.lock().unwrap(), *WALLS.lock().unwrap()) = (drawn, Some(walls));
}

fn contents<T: Shown>(grid: &Grid<T>) -> Option<Contents> {
    let (mut kinds, mut names) = (Grid::filled(grid.height(), grid.width(), 0), Vec::new());
    for cell in grid.cells().take_while(|_| size_of::<T>() > 0) {
        let name = text(&grid[cell]);
        let kind = names.iter().position(|known| *known == name).unwrap_or(names.len());
        names.extend((kind == names.len()).then_some(name));
        kinds[cell] = (kind < MOST_KINDS).then_some(kind as u8)?;
    }
    // Bytes are taken for letters only if all of them can be.
    let letter =
        |name: &String| name.parse::<u8>().ok().map(char::from).filter(|c| (' '..='~').contains(c));
    let letters: Option<Vec<char>> = names.iter().map(letter).collect();
    let names = match letters.filter(|_| size_of::<T>() == 1) {
        Some(letters) => Vec::from_iter(letters.into_iter().map(String::from)),
        None => Vec::from_iter(names.iter().map(|name| name.trim_matches('\'').into())),
    };
    (names.len() > 1).then_some(Contents { kinds, names })
}

/// `mark_reached` marks the cells that some path enters, and says whether it has found them all.
pub fn terrain(
    size: Cell,
    is_table: bool,
    mark_reached: impl FnOnce(&mut Grid<bool>) -> bool,
) -> Terrain {
    let contents = CONTENTS.lock().unwrap().take();
    let contents =
        contents.filter(|Contents { kinds, .. }| (kinds.height(), kinds.width()) == size);
    let walls = WALLS.lock().unwrap().take();
    if let Some(walls) = walls.filter(|walls| (walls.height(), walls.width()) == size) {
        return Terrain::new(size, |cell| walls[cell]).lettered(contents.as_ref());
    }
    let mut reached = Grid::filled(size.0, size.1, false);
    let is_whole = mark_reached(&mut reached);
    match contents {
        Some(contents) => Terrain::of_contents(&contents, &reached),
        // A table's picture shows what is out of reach by itself.
        None if is_whole && !is_table => Terrain::of_reach(&reached),
        None => Terrain::new(size, |_| false),
    }
}
