//! The grid type, and the arrays that searches hand on to one another.

use astar_core::grid::{Cell, EIGHT_WAY, FOUR_WAY, Grid, KNIGHT};
use itertools::{Itertools, iproduct};
use ordered_float::OrderedFloat;

#[test]
fn the_steps_are_those_of_their_lengths_in_clockwise_order() {
    for (steps, squares) in [(&FOUR_WAY[..], 1..=1), (&EIGHT_WAY[..], 1..=2), (&KNIGHT[..], 5..=5)]
    {
        let bearing = |&(down, right): &Cell| {
            f64::from(right).atan2((-down).into()).rem_euclid(std::f64::consts::TAU)
        };
        let all = iproduct!(-2..=2, -2..=2).filter(|(a, b)| squares.contains(&(a * a + b * b)));
        assert_eq!(steps, all.sorted_by_key(|step| OrderedFloat(bearing(step))).collect_vec());
    }
}

#[test]
fn a_grid_holds_its_rows_and_nothing_beyond_them() {
    let grid = Grid::from_rows(["abc", "dea"]);
    assert_eq!((grid.height(), grid.width()), (2, 3));
    assert_eq!(grid.cells().map(|cell| grid[cell]).collect_vec(), b"abcdea");
    assert_eq!(grid.find(b'a').collect_vec(), [(0, 0), (1, 2)]);
    for outside in [(-1, 0), (0, -1), (2, 0), (0, 3), (i32::MIN, i32::MAX)] {
        assert!(grid.get(outside).is_none() && !grid.contains(outside));
    }
    assert_eq!(grid.around((1, 2), EIGHT_WAY).collect_vec(), [(0, 2), (1, 1), (0, 1)]);
    assert_eq!(Grid::<u8>::from_rows([""; 0]).cells().count(), 0);
}

#[test]
fn find_gives_every_cell_that_holds_the_value_however_far_apart_they_are() {
    let mut random = fastrand::Rng::with_seed(1);
    for rarity in [1, 3, 60, 400] {
        let grid: Grid<u32> =
            (0..37).map(|_| (0..29).map(|_| random.u32(..rarity)).collect()).collect();
        assert!(grid.find(0).eq(grid.cells().filter(|&cell| grid[cell] == 0)));
    }
}

#[test]
fn every_verb_leaves_out_the_steps_that_lead_outside() {
    let steps = |&(row, column): &Cell| FOUR_WAY.map(|(down, right)| (row + down, column + right));
    let search = || Grid::new(2, 3).search([(0, 0)], steps);
    assert_eq!(search().bidirectional((1, 2), steps).cost(), Ok(Some(3)));
    for (goal, cost) in [((1, 2), Some(3)), ((0, 3), None)] {
        let is_goal = |&at: &Cell| at == goal;
        for report in
            [search().bfs(is_goal), search().dijkstra(is_goal), search().ida(|_| 0, is_goal)]
        {
            assert_eq!(report.cost(), Ok(cost));
        }
        assert_eq!(search().distances().unwrap().cost(&goal), cost);
        assert_eq!(search().audit(|_| 0, is_goal).unwrap().states, 6);
    }
}

#[test]
fn searches_of_any_size_leave_nothing_behind_for_the_next() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut earlier = None;
    for _ in 0..200 {
        let grid = Grid::new(random.i32(1..70), random.i32(1..70));
        let start = (random.i32(0..grid.height()), random.i32(0..grid.width()));
        let bound = random.choice([0, 1, 3, 6, 200]).unwrap();
        let table = grid.search([start], |&at| grid.around(at, FOUR_WAY)).within(bound).distances();
        let all = grid.cells().map(|at| (at, at.0.abs_diff(start.0) + at.1.abs_diff(start.1)));
        let expected =
            all.filter(|entry| entry.1 <= bound).sorted_by_key(|entry| entry.1).collect_vec();
        // One table is kept while the next is made, so that two arrays are in use at once.
        if let Some((table, expected)) = earlier.replace((table.unwrap(), expected)) {
            assert_eq!(table.iter().collect_vec(), expected);
        }
    }
}

#[test]
fn an_extra_may_be_any_small_number() {
    let climb = |&((row, column), level): &(Cell, u16)| [((row, column + 1), level + 100)];
    let table = Grid::new(2, 4).search([((1, 0), 0)], climb).distances().unwrap();
    assert!(table.iter().eq((0..4).map(|step| (((1, step.into()), 100 * step), step.into()))));
    assert_eq!(table.cost(&((1, 3), u16::MAX)), None);
}

#[test]
#[should_panic(expected = "the rows differ in length")]
fn ragged_rows_are_refused() {
    Grid::from_rows(["ab", "c"]);
}

#[test]
#[should_panic(expected = "fewer than 2^31 cells")]
fn a_huge_grid_is_refused() {
    Grid::new(1 << 16, 1 << 15);
}

#[test]
#[should_panic(expected = "negative")]
fn a_negative_side_is_refused() {
    Grid::new(-1, 3);
}

#[test]
fn any_number_of_steps_gives_the_same_cells_one_by_one_or_all_at_once() {
    let steps: [_; 11] = std::array::from_fn(|i| (i as i32 / 4 - 1, i as i32 % 4 - 1));
    let grid = Grid::new(3, 4);
    for (row, column) in grid.cells() {
        let moved = steps.iter().map(|(down, right)| (row + down, column + right));
        let inside: Vec<_> =
            moved.filter(|(r, c)| (0..3).contains(r) && (0..4).contains(c)).collect();
        for singly in 0..=inside.len() {
            let mut around = grid.around((row, column), steps);
            let mut cells: Vec<_> = (0..singly).map_while(|_| around.next()).collect();
            around.for_each(|cell| cells.push(cell));
            assert_eq!(cells, inside);
        }
    }
}
