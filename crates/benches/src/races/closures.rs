//! Searches on a grid whose successors are closures, against the textbook loops.

use super::grids::{BFS, SIZES, Work, answer, corner};
use crate::maps::put;
use crate::race::Race;
use crate::textbook;
use astar_core::Search;
use astar_core::grid::{Cell, FOUR_WAY, Grid};

const MAZE: Work = Work {
    name: "Closures: a plain maze",
    ours: &[
        ("pushing", |meter, map| {
            let goal = corner(map);
            let search = map.pushing([(0, 0)], |&at, next| {
                for to in map.around(at, FOUR_WAY) {
                    if map[to] != b'#' {
                        next.push(to);
                    }
                }
            });
            answer(meter, || search.bfs(|&at| at == goal))
        }),
        ("search", |meter, map| {
            let steps = |&at: &Cell| map.around(at, FOUR_WAY).filter(|&to| map[to] != b'#');
            let goal = corner(map);
            answer(meter, || map.search([(0, 0)], steps).bfs(|&at| at == goal))
        }),
    ],
    ..BFS
};

const KEYS: Work = Work {
    name: "Closures: keys and doors",
    sizes: [(100, 20), (1000, 1)],
    furnish: |map, random| put(map, b"abcABC", random),
    ours: &[
        ("pushing", |meter, map| {
            let goal = (corner(map), 7);
            let search = map.pushing([((0, 0), 0_u8)], |&(at, keys), next| {
                for to in map.around(at, FOUR_WAY) {
                    match map[to] {
                        b'#' => {}
                        door @ b'A'..=b'C' if keys >> (door - b'A') & 1 == 0 => {}
                        key @ b'a'..=b'c' => next.push((to, keys | 1 << (key - b'a'))),
                        _ => next.push((to, keys)),
                    }
                }
            });
            answer(meter, || search.bfs(|&state| state == goal))
        }),
        ("search", |meter, map| {
            let goal = (corner(map), 7);
            let search = map.search([((0, 0), 0_u8)], |&(at, keys)| {
                map.around(at, FOUR_WAY).filter_map(move |to| match map[to] {
                    b'#' => None,
                    door @ b'A'..=b'C' if keys >> (door - b'A') & 1 == 0 => None,
                    key @ b'a'..=b'c' => Some((to, keys | 1 << (key - b'a'))),
                    _ => Some((to, keys)),
                })
            });
            answer(meter, || search.bfs(|&state| state == goal))
        }),
    ],
    textbook: |meter, rows| meter.time(|| textbook::keys(rows)).into(),
};

/// A man and a box have about 100² and 1000² states on these maps.
const SOKOBAN: Work = Work {
    name: "Closures: one-box Sokoban",
    sizes: [(10, 100), (32, 10)],
    furnish: |_, _| {},
    ours: &[
        ("pushing", |meter, map| {
            let (goal, search) = (corner(map), map.pushing([((0, 0), (1, 1))], pushes(map)));
            answer(meter, || search.bfs(|&(_, load)| load == goal))
        }),
        ("pushing, hashed", |meter, map| {
            let (goal, search) = (corner(map), Search::pushing(((0, 0), (1, 1)), pushes(map)));
            answer(meter, || search.bfs(|&(_, load)| load == goal))
        }),
        ("search", |meter, map| {
            let (goal, is_floor) = (corner(map), |at| map.get(at) == Some(&b'.'));
            let search = map.search([((0, 0), (1, 1))], |&(man, load): &(Cell, Cell)| {
                map.around(man, FOUR_WAY).filter_map(move |to| {
                    let load = if to == load { (2 * to.0 - man.0, 2 * to.1 - man.1) } else { load };
                    (is_floor(to) && is_floor(load)).then_some((to, load))
                })
            });
            answer(meter, || search.bfs(|&(_, load)| load == goal))
        }),
    ],
    textbook: |meter, rows| meter.time(|| textbook::sokoban(rows, (1, 1))).into(),
};

fn pushes(map: &Grid<u8>) -> impl Fn(&(Cell, Cell), &mut Vec<(Cell, Cell)>) {
    let is_floor = |at| map.get(at) == Some(&b'.');
    move |&(man, load), next| {
        for (down, right) in FOUR_WAY {
            let to = (man.0 + down, man.1 + right);
            let load = if to == load { (load.0 + down, load.1 + right) } else { load };
            if is_floor(to) && is_floor(load) {
                next.push((to, load));
            }
        }
    }
}

/// The fire starts behind the walker, who starts a little way in.
const FIRE: Work = Work {
    name: "Closures: a spreading fire",
    sizes: SIZES,
    furnish: |_, _| {},
    ours: &[
        ("timed", |meter, map| {
            let goal = corner(map);
            let steps = |&at: &Cell| map.around(at, FOUR_WAY).filter(|&to| map[to] != b'#');
            answer(meter, || {
                let fire = map.search([(0, 0)], steps).distances().unwrap();
                let search = map.timed([(2, 2)], |at, time, next| {
                    for to in steps(at) {
                        if fire.cost(&to).is_none_or(|burns| time + 1 < burns) {
                            next.push(to);
                        }
                    }
                });
                search.bfs(|&at| at == goal)
            })
        }),
        ("the same as a walk", |meter, map| {
            let (goal, walk) = (corner(map), || map.walk(FOUR_WAY, |at| map[at] != b'#'));
            answer(meter, || {
                let fire = walk().from([(0, 0)]).distances().unwrap();
                let walk =
                    walk().timed(|_, to, time| fire.cost(&to).is_none_or(|burns| time + 1 < burns));
                walk.from([(2, 2)]).bfs(|&at| at == goal)
            })
        }),
    ],
    textbook: |meter, rows| {
        meter.time(|| textbook::escape(rows, (2, 2), &textbook::bfs(rows, (0, 0), None))).into()
    },
};

pub fn all() -> Vec<Race> {
    [MAZE, KEYS, SOKOBAN, FIRE].into_iter().flat_map(Work::races).collect()
}
