//! Square maps of three kinds of ground, for the races on grids.

use astar_core::grid::{Cell, FOUR_WAY, Grid};
use fastrand::Rng;

#[derive(Clone, Copy)]
pub enum Ground {
    Open,
    QuarterWalls,
    /// A random maze with one way between any two cells.
    Corridors,
}

impl Ground {
    pub const ALL: [Self; 3] = [Self::Open, Self::QuarterWalls, Self::Corridors];

    pub fn name(self) -> &'static str {
        ["open floor", "a quarter walls", "corridors"][self as usize]
    }

    /// `.` and `#`, with floor around the two ends of its diagonal.
    pub fn map(self, side: i32, random: &mut Rng) -> Grid<u8> {
        let mut map = Grid::filled(side, side, b'.');
        match self {
            Self::Open => {}
            Self::QuarterWalls => scatter(&mut map, b'#', 0.25, random),
            Self::Corridors => map = maze(side, random),
        }
        for (row, column) in Grid::new(3, 3).cells() {
            (map[(row, column)], map[(side - 1 - row, side - 1 - column)]) = (b'.', b'.');
        }
        map
    }
}

/// Turns about this share of the floor into `value`.
pub fn scatter(map: &mut Grid<u8>, value: u8, share: f64, random: &mut Rng) {
    for cell in Vec::from_iter(map.find(b'.').filter(|_| random.f64() < share)) {
        map[cell] = value;
    }
}

/// Puts each of `things` on some floor.
pub fn put(map: &mut Grid<u8>, things: &[u8], random: &mut Rng) {
    let floor = Vec::from_iter(map.find(b'.').skip(1));
    let mut cells = random.choose_multiple(floor, things.len());
    random.shuffle(&mut cells);
    cells.into_iter().zip(things).for_each(|(cell, &thing)| map[cell] = thing);
}

pub fn rows(map: &Grid<u8>) -> Vec<Vec<u8>> {
    let row = |row| (0..map.width()).map(|column| map[(row, column)]).collect();
    (0..map.height()).map(row).collect()
}

/// The size, and then the rows.
pub fn text(map: &Grid<u8>) -> String {
    let rows = String::from_utf8(rows(map).join(&b'\n')).unwrap();
    format!("{} {}\n{rows}\n", map.height(), map.width())
}

/// Carved depth first.
fn maze(side: i32, random: &mut Rng) -> Grid<u8> {
    let (mut map, mut trail) = (Grid::filled(side, side, b'#'), vec![(0, 0)]);
    map[(0, 0)] = b'.';
    while let Some(&at) = trail.last() {
        let leaps = FOUR_WAY.map(|(down, right)| (2 * down, 2 * right));
        let fresh: Vec<Cell> = map.around(at, leaps).filter(|&to| map[to] == b'#').collect();
        match random.choice(fresh) {
            Some(to) => {
                (map[to], map[((at.0 + to.0) / 2, (at.1 + to.1) / 2)]) = (b'.', b'.');
                trail.push(to);
            }
            None => drop(trail.pop()),
        }
    }
    map
}
