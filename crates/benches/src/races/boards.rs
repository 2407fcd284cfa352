//! The 8-puzzle as people first write it: on arrays with a computed heuristic, and on strings.

use crate::inputs::{puzzle, shuffled_boards};
use crate::race::{Meter, Race};
use astar_core::Search;
use hashbrown::HashMap;
use pathfinding::prelude as peer;
use std::collections::VecDeque;
use std::hash::Hash;
use std::iter::successors;

type Board = [u8; 9];

pub const GOAL: Board = [1, 2, 3, 4, 5, 6, 7, 8, 0];

pub fn all() -> Vec<Race> {
    let steps = |board: &Board| slides(board).map(|next| (next, 1));
    let is_goal = |board: &Board| *board == GOAL;
    let astar = Race::new("A*, 1,000 8-puzzles as [u8; 9]")
        .with("astar-core", move |meter| {
            each(meter, 1000, |start| {
                meter.cost(Search::new(start, steps).astar(manhattan, is_goal))
            })
        })
        .with("pathfinding", move |meter| {
            let steps = |board: &Board| meter.counted(steps(board));
            each(meter, 1000, |start| {
                peer::astar(&start, steps, manhattan, is_goal).unwrap().1.into()
            })
        });
    let ida = Race::new("IDA*, 1,000 8-puzzles as [u8; 9]")
        .with("astar-core", move |meter| {
            each(meter, 1000, |start| meter.cost(Search::new(start, steps).ida(manhattan, is_goal)))
        })
        .with("pathfinding", move |meter| {
            let steps = |board: &Board| meter.counted(steps(board));
            each(meter, 1000, |start| {
                peer::idastar(&start, steps, manhattan, is_goal).unwrap().1.into()
            })
        });
    vec![
        astar,
        ida,
        one_end("BFS, 20 8-puzzles as [u8; 9]", |board| board, slides)
            .with("a loop on hashbrown", |meter| {
                each(meter, 20, |start| bfs_on_hashbrown(meter, start))
            }),
        both_ends("BFS from both ends, 500 8-puzzles as [u8; 9]", |board| board, slides),
        one_end("BFS, 20 8-puzzles as strings", digits, slides_in_text),
        both_ends("BFS from both ends, 500 8-puzzles as strings", digits, slides_in_text),
    ]
}

fn one_end<S: Clone + Eq + Hash + 'static, I: Iterator<Item = S>>(
    name: &'static str,
    state: fn(Board) -> S,
    slides: impl Fn(&S) -> I + Copy + 'static,
) -> Race {
    Race::new(name)
        .with("astar-core", move |meter| {
            let goal = state(GOAL);
            each(meter, 20, |start| {
                meter.cost(Search::new(state(start), slides).bfs(|at| *at == goal))
            })
        })
        .with("pathfinding", move |meter| {
            let (goal, slides) = (state(GOAL), |at: &S| meter.counted(slides(at)));
            each(meter, 20, |start| {
                peer::bfs(&state(start), slides, |at| *at == goal).unwrap().len() as u64 - 1
            })
        })
}

fn both_ends<S: Clone + Eq + Hash + 'static, I: Iterator<Item = S>>(
    name: &'static str,
    state: fn(Board) -> S,
    slides: impl Fn(&S) -> I + Copy + 'static,
) -> Race {
    Race::new(name)
        .with("astar-core", move |meter| {
            each(meter, 500, |start| {
                meter.cost(Search::new(state(start), slides).bidirectional(state(GOAL), slides))
            })
        })
        .with("pathfinding", move |meter| {
            let slides = |at: &S| meter.counted(slides(at));
            let path = |start| peer::bfs_bidirectional(&state(start), &state(GOAL), slides, slides);
            each(meter, 500, |start| path(start).unwrap().len() as u64 - 1)
        })
}

/// Times `solve` on so many solvable boards.
fn each(meter: &Meter, count: usize, solve: impl Fn(Board) -> u64) -> Vec<u64> {
    let boards = solvable(count);
    meter.time(|| boards.into_iter().map(solve).collect())
}

pub fn solvable(count: usize) -> Vec<Board> {
    let puzzle = puzzle(3);
    let boards = shuffled_boards(&puzzle).filter(|&board| puzzle.is_solvable(board)).take(count);
    boards.map(|board| puzzle.tiles(board).try_into().unwrap()).collect()
}

/// The textbook's BFS, with parents, on the quickest map that a user can pick up.
fn bfs_on_hashbrown(meter: &Meter, start: Board) -> u64 {
    let (mut parents, mut queue) =
        (HashMap::<_, _>::from([(start, start)]), VecDeque::from([start]));
    let mut is_found = start == GOAL;
    while let Some(board) = queue.pop_front().filter(|_| !is_found) {
        for next in meter.counted(slides(&board)) {
            if parents.try_insert(next, board).is_ok() {
                queue.push_back(next);
                is_found |= next == GOAL;
            }
        }
    }
    successors(Some(GOAL), |board| (*board != start).then(|| parents[board])).count() as u64 - 1
}

fn beside(cell: usize) -> impl Iterator<Item = usize> {
    let (row, column) = (cell as i32 / 3, cell as i32 % 3);
    let around = [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)];
    let inside =
        around.into_iter().filter(|(row, column)| (0..3).contains(row) && (0..3).contains(column));
    inside.map(|(row, column)| (3 * row + column) as usize)
}

pub fn slides(&board: &Board) -> impl Iterator<Item = Board> + use<> {
    let blank = board.iter().position(|&tile| tile == 0).unwrap();
    beside(blank).map(move |cell| {
        let mut next = board;
        next.swap(blank, cell);
        next
    })
}

pub fn manhattan(board: &Board) -> u32 {
    let tiles = (0_u32..).zip(board).filter(|(_, tile)| **tile != 0);
    let homes = tiles.map(|(cell, &tile)| (cell, u32::from(tile) - 1));
    homes.map(|(cell, home)| (cell / 3).abs_diff(home / 3) + (cell % 3).abs_diff(home % 3)).sum()
}

fn digits(board: Board) -> String {
    board.iter().map(|&tile| char::from(b'0' + tile)).collect()
}

fn slides_in_text(text: &String) -> impl Iterator<Item = String> + use<> {
    let board: Board = text.as_bytes().try_into().unwrap();
    let blank = text.find('0').unwrap();
    beside(blank).map(move |cell| {
        let mut next = board.to_vec();
        next.swap(blank, cell);
        String::from_utf8(next).unwrap()
    })
}
