//! What IDA* gains by remembering, and that it stays right when it cannot.

use astar_core::Search;
use astar_core::grid::{Cell, FOUR_WAY, Grid};
use astar_core::puzzle::{Board, Puzzle};

#[test]
fn an_unsolvable_8_puzzle_has_no_path() {
    let puzzle = Puzzle::new(3, &[1, 2, 3, 4, 5, 6, 7, 8, 0]);
    let start = puzzle.board(&[2, 1, 3, 4, 5, 6, 7, 8, 0]);
    let search = Search::new(start, |&board| puzzle.slides(board)).limit(10_000_000);
    assert_eq!(search.ida(Board::manhattan, |&board| board == puzzle.goal()).cost(), Ok(None));
}

#[test]
fn a_sealed_room_has_no_path_whatever_its_steps_cost() {
    let room = Grid::new(7, 7);
    for cost in [
        |_| 1,
        |(row, _): Cell| row as u32 % 2,
        |(row, column)| 1 + (row * 37 + column * 11) as u32 % 50,
    ] {
        let steps = |&at: &Cell| room.around(at, FOUR_WAY).map(move |to| (to, cost(to)));
        let report = Search::new((0, 0), steps).ida(|_| 0, |_| false);
        // There is at most a round for each cell, and one for each step that first leads to it.
        assert!(report.cost() == Ok(None) && report.stats.expanded < 49 * 49 * 2, "{report:?}");
    }
}

#[test]
fn repeats_are_noticed_after_a_long_stretch_without_any() {
    // A tree of 2^17 dead ends comes first, and then a room with 10^17 shortest ways across it.
    let steps = |&(node, (row, column)): &(u32, Cell)| match node {
        0 if row + column == 0 => vec![(1, (0, 0)), (0, (1, 0)), (0, (0, 1))],
        0 => vec![(0, (row + 1, column)), (0, (row, column + 1))],
        1..0x20000 => vec![(2 * node, (0, 0)), (2 * node + 1, (0, 0))],
        _ => vec![],
    };
    let h = |&(node, (row, column)): &(u32, Cell)| {
        if node > 0 { 0 } else { 60_u32.saturating_sub((row + column) as u32) }
    };
    let report =
        Search::new((0, (0, 0)), steps).limit(1_000_000).ida(h, |&state| state == (0, (0, 60)));
    assert_eq!(report.cost(), Ok(Some(60)));
}

#[test]
fn the_first_path_is_found_among_more_states_than_fit() {
    // Each number doubles, or doubles and adds one, but only after going round part of a free cycle.
    let steps = |&(n, phase): &(u32, u8)| {
        let onward =
            [((2 * n, 0), 1_u32), ((2 * n + 1, 0), 1)].into_iter().filter(move |_| phase == 2);
        [((n, (phase + 1) % 3), 0)].into_iter().chain(onward)
    };
    let goal = (1 << 19) - 2;
    let report = Search::new((1, 0), steps).ida(|_| 0, |&state| state == (goal, 2));
    let path = (0..=18).rev().flat_map(|shift| (0..3).map(move |phase| (goal >> shift, phase)));
    assert_eq!(report.path(), Ok(Some(path.collect())));
}

#[test]
fn what_a_state_keeps_on_the_heap_counts_against_the_memory() {
    use std::rc::Rc;
    let (load, mut most_held) = (Rc::<[u8]>::from(vec![0; 1 << 20]), 0);
    let search = Search::new((0, load.clone()), |(n, load)| {
        most_held = most_held.max(Rc::strong_count(load));
        [1, 2].map(|last| (2 * n + last, load.clone()))
    });
    assert_eq!(search.ida(|_| 0, |state| state.0 == 126).cost(), Ok(Some(6)));
    // Each copy stands for a megabyte. The path and its successors hold a few more.
    assert!((32..64).contains(&most_held), "{most_held}");
}
