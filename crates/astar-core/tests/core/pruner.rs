//! Pruned searches against a breadth-first search that tries every move.

use astar_core::grid::KNIGHT;
use astar_core::{Error, InPlace, Pruner, Search};
use fastrand::Rng;
use itertools::Itertools;
use std::collections::HashSet;
use std::hash::Hash;

/// Each state within `depth` moves, with the first of the shortest words that reach it.
fn first_words<S: Clone + Eq + Hash>(
    start: &S,
    moves: usize,
    apply: impl Fn(&S, usize) -> Option<S>,
    depth: usize,
) -> Vec<(S, Vec<usize>)> {
    let (mut found, mut seen) = (vec![(start.clone(), vec![])], HashSet::from([start.clone()]));
    let mut at = 0;
    while let Some((state, word)) = found.get(at).filter(|(_, word)| word.len() < depth).cloned() {
        for choice in 0..moves {
            if let Some(next) = apply(&state, choice).filter(|next| seen.insert(next.clone())) {
                found.push((next, [&word[..], &[choice]].concat()));
            }
        }
        at += 1;
    }
    found
}

/// Both forms of IDA* must find the first word for the furthest state, and for a few others.
fn assert_first_words<S: Clone + Eq + Hash>(
    pruner: &mut Pruner<usize>,
    start: S,
    moves: usize,
    apply: impl Fn(&S, usize) -> Option<S> + Copy,
    depth: usize,
) {
    let words = first_words(&start, moves, apply, depth);
    for (goal, word) in words.iter().rev().step_by(words.len().div_ceil(8)) {
        let report = Search::pruned(start.clone(), pruner, apply).within(depth as u32);
        assert_eq!(report.ida(|_| 0, |state| state == goal).moves(), Ok(Some(word.clone())));

        // A move may have no inverse, so the state is the whole path.
        let next = |path: &Vec<S>, choice| apply(path.last().unwrap(), choice);
        let make = |path: &mut Vec<S>, choice| path.extend(next(path, choice));
        let is_legal = |path: &Vec<S>, choice| next(path, choice).is_some();
        let search =
            InPlace::pruned(vec![start.clone()], pruner, make, |path, _| path.pop(), is_legal);
        let report = search.within(depth as u32).ida(|_| 0, |path| path.last() == Some(goal));
        assert_eq!(report.moves(), Ok(Some(word.clone())));
    }
}

fn gather<T: Copy>(row: &[T], from: &[usize]) -> Vec<T> {
    from.iter().map(|&place| row[place]).collect()
}

#[test]
fn random_rearrangements_keep_their_first_words() {
    let mut random = Rng::with_seed(1);
    for _ in 0..150 {
        // Few swaps make moves that commute, repeat or do nothing. Some moves copy a piece too.
        let (places, count) = (random.usize(1..=7), random.usize(0..=4));
        let mut rearrangement = || {
            let mut from = (0..places).collect_vec();
            for _ in 0..random.usize(1..=3) {
                from.swap(random.usize(..places), random.usize(..places));
            }
            if random.usize(..6) == 0 {
                from[0] = random.usize(..places);
            }
            from
        };
        let moves = (0..count).map(|_| rearrangement()).collect_vec();
        let mut pruner =
            Pruner::new(places, 0..count, |row, i| row.copy_from_slice(&gather(row, &moves[i])));
        for kinds in [2, 3, 100] {
            let start = (0..places).map(|_| random.u8(..kinds)).collect_vec();
            assert_first_words(&mut pruner, start, count, |row, i| Some(gather(row, &moves[i])), 7);
        }
    }
}

#[test]
fn random_graphs_keep_their_first_words_when_every_state_is_a_sample() {
    let mut random = Rng::with_seed(2);
    for _ in 0..300 {
        let states = random.usize(1..=12);
        let mut arrow = || (random.usize(..3) > 0).then(|| random.usize(..states));
        let arrows = (0..states).map(|_| [arrow(), arrow(), arrow()]).collect_vec();
        let apply = |&state: &usize, choice: usize| arrows[state][choice];
        let mut pruner = Pruner::from_samples(0..states, 0..3, apply);
        for start in 0..states {
            assert_first_words(&mut pruner, start, 3, apply, 8);
        }
    }
}

#[test]
fn pieces_that_move_into_a_blank_keep_their_first_words() {
    let slides = [(-1, 0), (0, -1), (0, 1), (1, 0)];
    let mut random = Rng::with_seed(3);
    for (steps, depth) in [(&slides[..], 14), (&KNIGHT[..], 10)] {
        let apply = |&(mut pieces): &[u8; 16], choice: usize| {
            let (blank, step) = (pieces.iter().position(|&piece| piece == 0)?, steps[choice]);
            let (row, column) = (blank as i32 / 4 + step.0, blank as i32 % 4 + step.1);
            ((0..4).contains(&row) && (0..4).contains(&column)).then(|| {
                pieces.swap(blank, (4 * row + column) as usize);
                pieces
            })
        };
        let samples = (0..16).map(|cell| std::array::from_fn(|place| place as u8 ^ cell));
        let mut pruner = Pruner::from_samples(samples, 0..steps.len(), apply);
        for kinds in [2, 200, 3, 200] {
            let mut start = std::array::from_fn(|_| random.u8(1..=kinds));
            start[random.usize(..16)] = 0;
            assert_first_words(&mut pruner, start, steps.len(), apply, depth);
        }
    }
}

fn walk(&(x, y): &(i32, i32), (dx, dy): (i32, i32)) -> Option<(i32, i32)> {
    Some((x + dx, y + dy))
}

const STEPS: [(i32, i32); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];

#[test]
fn a_round_on_the_plane_expands_each_point_once() {
    let mut pruner = Pruner::from_samples([(0, 0)], STEPS, walk);
    let points: u64 = (0..=30).map(|bound| 2 * bound * (bound + 1) + 1).sum();
    let report = Search::pruned((0, 0), &mut pruner, walk).within(30).ida(|_| 0, |_| false);
    assert_eq!((report.cost(), report.stats.expanded), (Ok(None), points));

    let make = |at: &mut (i32, i32), (dx, dy)| *at = (at.0 + dx, at.1 + dy);
    let undo = |at: &mut (i32, i32), (dx, dy)| *at = (at.0 - dx, at.1 - dy);
    let search = InPlace::pruned((0, 0), &mut pruner, make, undo, |_, _| true);
    assert_eq!(search.within(30).ida(|_| 0, |_| false).stats.expanded, points);
}

#[test]
fn longer_rules_are_learnt_as_the_searches_grow() {
    let mut pruner = Pruner::new(7, 2..=7, |stack, count| stack[..count].reverse());
    let mut expansions = || {
        let search = Search::pruned(*b"abcdefg", &mut pruner, |&(mut stack), count| {
            stack[..count].reverse();
            Some(stack)
        });
        search.within(7).ida(|_| 0, |_| false).stats.expanded
    };
    let counts = (0..20).map(|_| expansions()).collect_vec();
    assert!(2 * counts[19] < counts[0], "{counts:?}");
}

#[test]
fn every_verb_holds_and_a_stopped_search_leaves_the_pruner_sound() {
    let mut pruner = Pruner::from_samples([(0, 0)], STEPS, walk);
    let (is_goal, word) = (|&at: &_| at == (-1, 2), Ok(Some(vec![(-1, 0), (0, 1), (0, 1)])));
    let stopped = Search::pruned((0, 0), &mut pruner, walk).limit(9).ida(|_| 0, is_goal);
    assert_eq!(stopped.cost(), Err(Error::LimitReached));
    assert_eq!(Search::pruned((0, 0), &mut pruner, walk).ida(|_| 0, is_goal).moves(), word);
    assert_eq!(Search::pruned((0, 0), &mut pruner, walk).bfs(is_goal).moves(), word);
    let search = Search::pruned((0, 0), &mut pruner, walk);
    assert_eq!(search.first_path().astar(|_| 0, is_goal).moves(), word);
    assert_eq!(Search::pruned((0, 0), &mut pruner, walk).dijkstra(is_goal).cost(), Ok(Some(3)));
}
