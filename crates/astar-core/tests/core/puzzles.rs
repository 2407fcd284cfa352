//! Boards and their heuristics against breadth-first search over plain arrays.

use astar_core::Search;
use astar_core::puzzle::{Board, PatternDatabases, Puzzle, Solver, Split};
use hashbrown::HashMap;
use itertools::Itertools;
use std::collections::VecDeque;
use std::panic::catch_unwind;

/// The distance of every state, where 0 may swap places with an item whose place `is_near` its own.
fn distances(goal: &[u8], is_near: impl Fn(usize, usize) -> bool) -> HashMap<Vec<u8>, u32> {
    let mut known = HashMap::<_, _>::from([(goal.to_vec(), 0)]);
    let mut queue = VecDeque::from([goal.to_vec()]);
    while let Some(state) = queue.pop_front() {
        let (hole, distance) = (place(&state, 0), known[&state]);
        for other in (0..goal.len()).filter(|&other| is_near(hole, other)) {
            let mut next = state.clone();
            next.swap(hole, other);
            known.entry(next.clone()).or_insert_with(|| {
                queue.push_back(next);
                distance + 1
            });
        }
    }
    known
}

fn place(items: &[u8], item: u8) -> usize {
    items.iter().position(|&other| other == item).unwrap()
}

fn gap(width: usize, a: usize, b: usize) -> usize {
    (a / width).abs_diff(b / width) + (a % width).abs_diff(b % width)
}

const SMALL: [(usize, &[u8]); 6] = [
    (2, &[1, 2, 3, 0]),
    (2, &[3, 0, 1, 2]),
    (3, &[4, 0, 2, 1, 5, 3]),
    (2, &[0, 1, 2, 3, 4, 5]),
    (4, &[1, 2, 3, 4, 5, 6, 7, 0]),
    (2, &[7, 2, 5, 0, 3, 6, 1, 4]),
];

#[test]
fn every_small_board_is_described_rightly() {
    for (width, goal) in SMALL {
        let (puzzle, cells) = (Puzzle::new(width, goal), goal.len());
        let distances = distances(goal, |a, b| gap(width, a, b) == 1);
        let boards = (0..cells as u8).permutations(cells).collect_vec();
        assert_eq!(puzzle.ranks(), boards.len());
        for (rank, tiles) in boards.into_iter().enumerate() {
            let board = puzzle.board(&tiles);
            let gaps =
                (1..cells as u8).map(|t| gap(width, place(&tiles, t), place(goal, t)) as u32);
            assert_eq!(board.manhattan(), gaps.clone().sum());
            assert_eq!(puzzle.misplaced(board) as usize, gaps.filter(|&gap| gap > 0).count());
            assert_eq!(puzzle.is_solvable(board), distances.contains_key(&tiles));
            assert_eq!((puzzle.rank(board), format!("{board:?}")), (rank, format!("{tiles:?}")));
            let slid =
                (0..cells).filter(|&cell| gap(width, cell, place(&tiles, 0)) == 1).map(|cell| {
                    let mut next = tiles.clone();
                    next.swap(cell, place(&tiles, 0));
                    puzzle.board(&next)
                });
            let facts = |board: Board| (puzzle.rank(board), board.blank(), board.manhattan());
            assert!(puzzle.neighbours(board).map(facts).sorted().eq(slid.map(facts).sorted()));
        }
    }
}

#[test]
fn manhattan_and_misplaced_tiles_are_consistent() {
    for (width, goal) in SMALL.into_iter().chain([(3, &[1, 2, 3, 4, 5, 6, 7, 8, 0][..])]) {
        let puzzle = Puzzle::new(width, goal);
        let search = || Search::new(puzzle.goal(), |&board| puzzle.slides(board));
        let is_goal = |&board: &Board| board == puzzle.goal();
        let audit = search().audit(Board::manhattan, is_goal).unwrap();
        assert!(audit.is_consistent() && audit.states == puzzle.ranks() / 2);
        assert!(search().audit(|&board| puzzle.misplaced(board), is_goal).unwrap().is_consistent());
    }
}

#[test]
fn pattern_databases_are_consistent_and_beat_manhattan() {
    let halves: &[&[u8]] = &[&[1, 2, 3, 4], &[5, 6, 7, 8]];
    let cases: [(_, &[u8], _); 5] = [
        (3, &[1, 2, 3, 4, 5, 6, 7, 8, 0], halves),
        (3, &[1, 2, 3, 8, 0, 4, 7, 6, 5], &[&[8, 1, 3], &[2], &[4, 5, 6, 7]]),
        (3, &[1, 0, 2, 3, 4, 5, 6, 7, 8], halves),
        (4, &[0, 1, 2, 3, 4, 5, 6, 7], &[&[1, 4, 5], &[2, 3, 6, 7]]),
        (2, &[1, 2, 3, 4, 5, 6, 7, 0], &[&[1, 2, 3, 4, 5], &[6, 7]]),
    ];
    for (width, goal, groups) in cases {
        let puzzle = Puzzle::new(width, goal);
        let databases = PatternDatabases::new(&puzzle, groups);
        let goal = databases.track(puzzle.goal());
        let estimate = |tracked: &_| {
            let (board, estimate) = (databases.board(*tracked), databases.estimate(tracked));
            assert!(estimate >= board.manhattan());
            assert_eq!(estimate, databases.estimate(&databases.track(board)));
            estimate
        };
        let search = Search::new(goal, |&board| databases.slides(board));
        let audit = search.audit(estimate, |&board| board == goal).unwrap();
        assert!(audit.is_consistent(), "{audit}");
        assert!(audit.states == puzzle.ranks() / 2 && audit.tightness > Some(0.7), "{audit}");
    }
}

#[test]
fn one_group_of_all_the_tiles_knows_the_exact_distance() {
    for (width, goal) in &SMALL[..4] {
        let puzzle = Puzzle::new(*width, goal);
        let databases = PatternDatabases::new(&puzzle, &[&(1..goal.len() as u8).collect_vec()]);
        for (tiles, distance) in distances(goal, |a, b| gap(*width, a, b) == 1) {
            assert_eq!(databases.estimate(&databases.track(puzzle.board(&tiles))), distance);
        }
    }
}

#[test]
fn a_board_and_its_mirror_image_get_the_same_estimate() {
    let goal = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0];
    let puzzle = Puzzle::new(4, &goal);
    let groups: [&[u8]; 4] = [&[1, 2, 3, 4], &[5, 6, 7, 8], &[9, 10, 11, 12], &[13, 14, 15]];
    let databases = PatternDatabases::new(&puzzle, &groups);
    let estimate = |tiles: &[u8]| databases.estimate(&databases.track(puzzle.board(tiles)));
    let (mut tiles, mut random, flip) = (goal, fastrand::Rng::with_seed(1), |c| c % 4 * 4 + c / 4);
    for _ in 0..200 {
        random.shuffle(&mut tiles);
        let mirrored =
            (0..16).map(|cell| goal[flip(place(&goal, tiles[flip(cell)]))]).collect_vec();
        assert_eq!(estimate(&tiles), estimate(&mirrored));
    }
}

/// The fewest slides of the group's own tiles, for boards on which every other tile is called 99.
fn group_distances(width: usize, goal: &[u8], group: &[u8]) -> HashMap<Vec<u8>, u32> {
    let (mut known, mut queue) = (HashMap::new(), VecDeque::from([(only(group, goal), 0)]));
    while let Some((state, distance)) = queue.pop_front() {
        if known.contains_key(&state) {
            continue;
        }
        let hole = place(&state, 0);
        for other in (0..goal.len()).filter(|&other| gap(width, hole, other) == 1) {
            let mut next = state.clone();
            next.swap(hole, other);
            match state[other] {
                99 => queue.push_front((next, distance)),
                _ => queue.push_back((next, distance + 1)),
            }
        }
        known.insert(state, distance);
    }
    known
}

fn only(group: &[u8], tiles: &[u8]) -> Vec<u8> {
    tiles.iter().map(|&tile| if tile == 0 || group.contains(&tile) { tile } else { 99 }).collect()
}

#[test]
fn an_estimate_is_the_sum_of_the_groups_distances() {
    // No blank is on the diagonal, so there is no mirror image to raise an estimate.
    let cases: [(usize, &[u8], Split); 3] = [
        (3, &[1, 0, 2, 3, 4, 5, 6, 7, 8], &[&[8, 1, 2, 3, 5, 4], &[], &[6, 7]]),
        (
            3,
            &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 0],
            &[&[1, 2, 4, 5], &[3, 6, 9], &[11], &[7, 8, 10]],
        ),
        (
            4,
            &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 0, 13, 14, 15],
            &[&[9, 13, 10], &[1, 2], &[3, 4], &[5, 6], &[7, 8], &[11, 12], &[14], &[15]],
        ),
    ];
    let mut random = fastrand::Rng::with_seed(1);
    for (width, goal, groups) in cases {
        let puzzle = Puzzle::new(width, goal);
        let databases = PatternDatabases::new(&puzzle, groups);
        let known = groups.iter().map(|group| group_distances(width, goal, group)).collect_vec();
        let mut board = databases.track(puzzle.goal());
        for _ in 0..3000 {
            board = random.choice(databases.slides(board).collect_vec()).unwrap().0;
            let tiles = puzzle.tiles(databases.board(board));
            let sum =
                groups.iter().zip(&known).map(|(group, known)| known[&only(group, &tiles)]).sum();
            let afresh = databases.track(puzzle.board(&tiles));
            assert_eq!([board, afresh].map(|board| databases.estimate(&board)), [sum; 2]);
        }
    }
}

#[test]
fn a_search_from_an_unsolvable_board_finds_no_path() {
    let puzzle = Puzzle::new(3, &[1, 2, 3, 4, 5, 0]);
    let databases = PatternDatabases::new(&puzzle, &[&[1, 2, 3, 4, 5]]);
    let [start, goal] =
        [puzzle.board(&[2, 1, 3, 4, 5, 0]), puzzle.goal()].map(|b| databases.track(b));
    let search = Search::new(start, |&board| databases.slides(board));
    let report = search.astar(|board| databases.estimate(board), |&board| board == goal);
    assert_eq!(report.cost(), Ok(None));
}

#[test]
fn the_solver_gives_the_first_shortest_solution_as_its_tables_grow() {
    for (width, goal) in SMALL.into_iter().chain([(3, &[1, 2, 3, 4, 5, 6, 7, 8, 0][..])]) {
        let (puzzle, tiles) = (Puzzle::new(width, goal), (1..goal.len() as u8).collect_vec());
        let distances = distances(goal, |a, b| gap(width, a, b) == 1);
        let splits = [1, 3, 6].map(|size| tiles.chunks(size).collect_vec());
        let splits = splits.each_ref().map(Vec::as_slice);
        let (mut solver, mut random) = (Solver::new(&puzzle, &splits), fastrand::Rng::with_seed(1));
        for _ in 0..300 {
            let mut board = goal.to_vec();
            random.shuffle(&mut board);
            let found = solver.solve(puzzle.board(&board));
            let expected = distances.get(&board).map(|&distance| {
                let slide = |left| {
                    let hole = place(&board, 0);
                    let is_nearer = |&cell: &usize| {
                        let mut next = board.clone();
                        next.swap(hole, cell);
                        gap(width, hole, cell) == 1 && distances[&next] == left
                    };
                    let cell = (0..goal.len()).find(is_nearer).unwrap();
                    board.swap(hole, cell);
                    board[hole]
                };
                (0..distance).rev().map(slide).collect_vec()
            });
            assert_eq!(found, expected);
        }
    }
}

#[test]
fn what_is_no_puzzle_is_refused() {
    let puzzle = Puzzle::new(2, &[1, 2, 3, 0]);
    for (width, goal) in [(2, &[1, 0][..]), (1, &[1, 0]), (2, &[1, 1, 2, 0]), (3, &[1, 2, 3, 0])] {
        assert!(catch_unwind(|| Puzzle::new(width, goal)).is_err());
        assert!(goal == [1, 2, 3, 0] || catch_unwind(|| puzzle.board(goal)).is_err());
    }
    assert!(catch_unwind(|| PatternDatabases::new(&puzzle, &[&[1, 2], &[2, 3]])).is_err());
    assert!(catch_unwind(|| drop(Solver::new(&puzzle, &[]))).is_err());
    assert!(catch_unwind(|| drop(Solver::new(&puzzle, &[&[&[1, 2, 3]], &[&[1]]]))).is_err());
    let (tiles, wide) = ((1..12).collect_vec(), Puzzle::new(4, &(0..12).collect_vec()));
    for size in [1, 7] {
        let groups = tiles.chunks(size).collect_vec();
        assert!(catch_unwind(|| PatternDatabases::new(&wide, &groups)).is_err());
    }
}
