//! States on a grid that have several cells and numbers, against Bellman-Ford.

use crate::oracle::{drawn, least_costs};
use astar_core::Error;
use astar_core::grid::{Cell, FOUR_WAY, Grid};
use std::collections::BTreeMap;

type State = (Cell, i64, Cell, u64);

#[test]
fn no_two_states_are_taken_for_one_whatever_their_numbers() {
    let signed = [0, -1, 1, 2, -4096, 1 << 24, i64::MIN, i64::MAX];
    let unsigned = [0, 1, 3, 4095, 4096, 1 << 24, (1 << 24) + 1, u64::MAX];
    for (seed, side) in (0..40).zip([2, 3, 40, 5000].into_iter().cycle()) {
        let (grid, places) = (Grid::new(side, side), [0, 1, side - 1, side]);
        let step = |from: State, number: usize| -> State {
            let draw = |part: usize, choices| drawn((seed, from, number, part), choices);
            let cell = |part| (places[draw(part, 2)], places[draw(part + 1, 4)]);
            (cell(0), signed[draw(2, 8)], cell(3), unsigned[draw(5, 8)])
        };
        let (start, steps) =
            (((0, 0), 0, (0, 0), 0), |&from: &State| [0, 1, 2, 3].map(|n| step(from, n)));
        let is_inside = |to: &State| grid.contains(to.0) && grid.contains(to.2);
        let inside =
            |from, _| steps(&from).into_iter().filter(is_inside).map(|to| (to, 1)).collect();
        let table = grid.search([start], steps).distances().unwrap();
        let found = table.iter().map(|(state, g)| (state, g.into()));
        assert_eq!(BTreeMap::from_iter(found), least_costs(&[start], inside));
    }
}

#[test]
fn a_box_is_pushed_round_a_corner_and_never_off_the_grid() {
    let map = Grid::from_rows(["....", "....", "#..."]);
    let pushes = |&(man, load): &(Cell, Cell), next: &mut Vec<_>| {
        for to in map.around(man, FOUR_WAY).filter(|&to| map[to] != b'#') {
            next.push((to, if to == load { (2 * to.0 - man.0, 2 * to.1 - man.1) } else { load }));
        }
    };
    let cost =
        |load, goal| map.pushing([((1, 0), load)], pushes).bfs(|&(_, load)| load == goal).cost();
    assert_eq!([cost((1, 1), (2, 2)), cost((1, 1), (1, 4))], [Ok(Some(4)), Ok(None)]);
    assert_eq!(cost((3, 1), (2, 2)), Err(Error::OutsideGrid(3, 1)));
}

#[test]
fn states_that_use_little_of_their_pages_are_still_each_found_once() {
    // Every state is alone on its page, so the last third are hashed one by one.
    let steps =
        |&(at, n): &(Cell, u32)| [(n + 1) % 50_000, n / 2].map(|n| ((at.0, n as i32 % 200), n));
    let table = Grid::new(1, 200).search([((0, 0), 0)], steps).distances().unwrap();
    assert!(table.iter().eq((0..50_000).map(|n| (((0, n as i32 % 200), n), n))));
    assert_eq!([49_999, 49_998].map(|n| table.cost(&((0, 199), n))), [Some(49_999), None]);
}
