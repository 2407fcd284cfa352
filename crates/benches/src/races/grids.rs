//! Walks against the textbook loops, from corner to corner. Our time includes making the walk.

use crate::inputs::Terrain;
use crate::maps::{Ground, rows, scatter};
use crate::race::{Meter, Race};
use crate::textbook::{self, UNSEEN};
use astar_core::Report;
use astar_core::grid::{Cell, FOUR_WAY, Grid};
use fastrand::Rng;
use itertools::iproduct;

/// One kind of work, on each ground and at each size.
#[derive(Clone, Copy)]
pub struct Work {
    pub name: &'static str,
    /// Each side, and how many maps have it. No map is searched twice, or the processor would learn it.
    pub sizes: [(i32, u64); 2],
    /// Adds what the work needs to a map.
    pub furnish: fn(&mut Grid<u8>, &mut Rng),
    pub ours: &'static [(&'static str, Entrant<Grid<u8>>)],
    pub textbook: Entrant<[Vec<u8>]>,
}

type Entrant<Map> = fn(&Meter, &Map) -> u64;

pub const SIZES: [(i32, u64); 2] = [(100, 100), (1000, 3)];

impl Work {
    pub fn races(self) -> impl Iterator<Item = Race> {
        iproduct!(self.sizes, Ground::ALL).map(move |((side, count), ground)| {
            let maps = move || {
                Vec::from_iter((1..=count).map(Rng::with_seed).map(|mut random| {
                    let mut map = ground.map(side, &mut random);
                    (self.furnish)(&mut map, &mut random);
                    map
                }))
            };
            let name = format!("{}, {}, {count} of {side}×{side}", self.name, ground.name());
            let race = self.ours.iter().fold(Race::new(name.leak()), |race, &(form, ours)| {
                race.with(form, move |meter| maps().iter().map(|map| ours(meter, map)).collect())
            });
            race.with("textbook loop", move |meter| {
                let maps = Vec::from_iter(maps().iter().map(rows));
                maps.iter().map(|rows| (self.textbook)(meter, rows)).collect()
            })
        })
    }
}

pub fn corner(map: &Grid<u8>) -> Cell {
    (map.height() - 1, map.width() - 1)
}

/// Times a search that may find no path.
pub fn answer<S>(meter: &Meter, search: impl FnOnce() -> Report<S, u32>) -> u64 {
    let report = meter.time(search);
    meter.count(report.stats.expanded);
    report.cost().unwrap().unwrap_or(UNSEEN).into()
}

pub const BFS: Work = Work {
    name: "Walk: BFS",
    sizes: SIZES,
    furnish: |_, _| {},
    ours: &[("astar-core", |meter, map| {
        let goal = corner(map);
        answer(meter, || {
            map.walk(FOUR_WAY, |at| map[at] != b'#').from([(0, 0)]).bfs(|&at| at == goal)
        })
    })],
    textbook: |meter, rows| {
        let (row, column) = textbook::corner(rows);
        meter.time(|| textbook::bfs(rows, (0, 0), Some((row, column))))[row][column].into()
    },
};

const TABLE: Work = Work {
    name: "Walk: a distance table",
    ours: &[("astar-core", |meter, map| {
        let table =
            meter.time(|| map.walk(FOUR_WAY, |at| map[at] != b'#').from([(0, 0)]).distances());
        let table = table.unwrap();
        map.cells().filter_map(|cell| table.cost(&cell)).map(u64::from).sum()
    })],
    textbook: |meter, rows| {
        let table = meter.time(|| textbook::bfs(rows, (0, 0), None));
        table.into_iter().flatten().filter(|&cost| cost != UNSEEN).map(u64::from).sum()
    },
    ..BFS
};

const ZERO_ONE: Work = Work {
    name: "Walk: costs of 0 and 1",
    sizes: SIZES,
    furnish: |map, random| scatter(map, b'~', 0.6, random),
    ours: &[
        ("entry_costs", |meter, map| {
            let (goal, cost) = (corner(map), |at| u32::from(map[at] == b'~'));
            let walk = || map.walk(FOUR_WAY, |at| map[at] != b'#').entry_costs(cost);
            answer(meter, || walk().from([(0, 0)]).dijkstra(|&at| at == goal))
        }),
        ("step_costs", |meter, map| {
            let (goal, cost) = (corner(map), |_, to| u32::from(map[to] == b'~'));
            let walk = || map.walk(FOUR_WAY, |at| map[at] != b'#').step_costs(cost);
            answer(meter, || walk().from([(0, 0)]).dijkstra(|&at| at == goal))
        }),
    ],
    textbook: |meter, rows| meter.time(|| textbook::deque(rows)).into(),
};

const REGIONS: Work = Work {
    name: "Walk: regions",
    ours: &[("astar-core", |meter, map| {
        squares(meter.time(|| map.regions(FOUR_WAY, |at| map[at] != b'#')).sizes())
    })],
    textbook: |meter, rows| squares(&meter.time(|| textbook::regions(rows))),
    ..BFS
};

fn squares(sizes: &[usize]) -> u64 {
    sizes.iter().map(|&size| (size as u64).pow(2)).sum()
}

pub fn all() -> Vec<Race> {
    let weights = || Terrain::new(1000).rows();
    let weighted = [
        Race::new("Walk: entering costs 1 to 100, 1000×1000")
            .with("astar-core", move |meter| dijkstra(meter, &weights()))
            .with("textbook loop", move |meter| {
                let rows = weights();
                vec![meter.time(|| textbook::dijkstra(&rows, |_, to| to.into())).into()]
            })
            .with("petgraph", |meter| {
                let (graph, goal) = (Terrain::new(1000).csr(), Terrain::new(1000).goal());
                let search =
                    || petgraph::algo::dijkstra(&graph, 0, Some(goal), |edge| *edge.weight());
                vec![meter.time(search)[&goal].into()]
            }),
        Race::new("Walk: a step costs the square of its climb, 1000×1000")
            .with("astar-core", move |meter| {
                let map = Grid::from_rows(weights());
                let (goal, cost) = (corner(&map), |from, to| climb(map[from], map[to]));
                let walk = || map.walk(FOUR_WAY, |_| true).step_costs(cost);
                vec![answer(meter, || walk().from([(0, 0)]).dijkstra(|&at| at == goal))]
            })
            .with("textbook loop", move |meter| {
                let rows = weights();
                vec![meter.time(|| textbook::dijkstra(&rows, climb)).into()]
            }),
    ];
    [BFS, TABLE, ZERO_ONE, REGIONS].into_iter().flat_map(Work::races).chain(weighted).collect()
}

fn climb(from: u8, to: u8) -> u32 {
    u32::from(from.abs_diff(to)).pow(2)
}

pub fn dijkstra(meter: &Meter, rows: &[Vec<u8>]) -> Vec<u64> {
    let map = Grid::from_rows(rows);
    let (goal, cost) = (corner(&map), |at| u32::from(map[at]));
    let walk = || map.walk(FOUR_WAY, |_| true).entry_costs(cost);
    vec![answer(meter, || walk().from([(0, 0)]).dijkstra(|&at| at == goal))]
}
