//! What the watchers see, on searches small enough to work by hand; and what a report says.

use crate::report::{Expected, Report, report};
use crate::watch::{Fate, Log};
use crate::{Answer, Kind, Lab, Method, Routes, Space, Watched, table};
use astar_core::Grid;
use astar_core::graph::{Edge, Graph};
use astar_core::grid::FOUR_WAY;
use itertools::Itertools;

fn log<S>(search: Watched<S>) -> Log {
    search.method.log.unwrap()
}

/// Each node's text and fate, in the order of their making.
fn fates(log: &Log) -> String {
    log.trace.nodes.iter().map(|node| format!("{} {:?}", node.text, node.fate)).join(", ")
}

fn taken(log: &Log) -> String {
    let nodes = log.trace.nodes.iter().filter(|node| node.taken.is_some());
    nodes.sorted_by_key(|node| node.taken).map(|node| &node.text).join(" ")
}

fn judged(lab: Lab, answer: &str) -> Report {
    let expected = Expected { name: "sample.out".into(), text: answer.into() };
    report(lab, "", "", Some(expected)).unwrap()
}

/// The direct road from 0 to 2 is dearer than the way through 1.
fn roads(&from: &usize) -> Vec<(usize, u32)> {
    [&[(1, 1), (2, 5)][..], &[(0, 1), (2, 2)], &[(0, 1), (3, 4)], &[]][from].to_vec()
}

#[test]
fn a_cheaper_way_replaces_its_twin_in_the_frontier() {
    let log = log(Space::new(0, 3, roads).dijkstra());
    assert_eq!(fates(&log), "0 New, 1 New, 2 New, 0 Duplicate, 2 Cheaper, 0 Duplicate, 3 New");
    assert_eq!((taken(&log), log.peak_frontier), ("0 1 2 3".into(), Some(2)));
    assert_eq!(log.trace.path.iter().map(|node| node.g).collect_vec(), [0.0, 1.0, 3.0, 7.0]);
}

#[test]
fn ida_shows_its_rounds_and_what_each_cuts_off() {
    let log = log(Space::new(0, 3, roads).ida("IDA*", |&vertex| [3, 5, 4, 0][vertex]));
    let rounds = log.trace.rounds.iter().map(|round| (round.bound, round.expanded)).collect_vec();
    assert_eq!(rounds, [(3.0, 1), (6.0, 2), (7.0, 3)]);
    assert!(fates(&log).starts_with(
        "0 New, 1 OverBound, 2 OverBound, 0 New, 1 New, 2 OverBound, 0 StepBack, 2 OverBound"
    ));
}

#[test]
fn ida_in_place_is_seen_as_ida_is() {
    let space = Space::new(0, 11, |&n: &u32| [n + 3, n + 5]);
    let estimate = |&n: &u32| 11_u32.saturating_sub(n).div_ceil(5);
    let make = |n: &mut u32, by| {
        *n += by;
        1
    };
    let in_place = log(space.in_place("", estimate, make, |n, by| *n -= by, |_, _, _| [3, 5]));
    assert_eq!(taken(&in_place), "0 3 6 11");
    assert_eq!(fates(&in_place), fates(&log(space.ida("", estimate))));
}

#[test]
fn the_two_sides_meet_on_the_path() {
    let line = |&n: &i32| [n - 1, n + 1];
    let log = log(Space::new(0, 4, line).bidirectional(line));
    assert_eq!(log.trace.meeting, Some(2));
    assert_eq!(log.trace.nodes.iter().filter(|node| node.fate == Fate::Meets).count(), 1);
}

#[test]
fn one_way_steps_are_not_searched_from_both_ends() {
    let doubling = |&n: &u64| [n + 1, n.saturating_mul(2)];
    let space = Space::new(1, 10, doubling);
    let lab = Lab::new([space.bfs(), space.bidirectional(doubling)]);
    assert_eq!(lab.answer().unwrap(), &Answer::Whole(vec![4]));
    assert!(table::text(&lab).contains("1 leads to 2, but is not among its predecessors"));

    let too_many = Space::new(0, 5, |&n: &i64| [n + 1]).bidirectional(|&n| [n - 1, n - 2]);
    assert!(too_many.method.note.unwrap().contains("3 is given as a predecessor of 5"));
}

#[test]
fn a_long_search_keeps_its_first_steps_and_counts_the_rest() {
    let trace = log(Space::new(0, 5000, |&n: &u32| [(n + 1, 1, '+')]).bfs()).trace;
    assert_eq!((trace.shown, trace.steps, trace.path_states), (250, 5000, 5001));
    assert_eq!(trace.nodes[1].label, "'+'");
}

#[test]
fn a_grid_leaves_out_what_is_outside_it() {
    let steps = |&(row, column): &(i32, i32)| FOUR_WAY.map(|(r, c)| (row + r, column + c));
    let space = Space::from_each([(0, 0), (9, 9)], steps).on(&Grid::new(2, 2), |_| false);
    assert_eq!(space.distances().method.answer, Answer::Table(vec![0.0, 1.0, 1.0, 2.0]));
}

#[test]
fn a_search_is_charted_by_the_depth_of_each_expansion() {
    let tree = Space::new(1, 0, |&n: &u32| [2 * n, 2 * n + 1].into_iter().filter(|&n| n < 16));
    assert_eq!(log(tree.bfs()).expanded_by_depth, [1, 2, 4, 8]);
    assert_eq!(log(tree.ida("IDA*", |_| 0)).expanded_by_depth, [4, 3 * 2, 2 * 4, 8]);
    assert_eq!(tree.astar("A*", |_| 0).method.answer, Answer::NoSolution);
}

/// The watchers work out costs and rounds for themselves, so those must come to the engine's.
#[test]
fn the_watchers_keep_pace_with_the_engine_on_random_graphs() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..30 {
        let mut edges =
            || (0..random.usize(..4)).map(|_| (random.usize(..8), random.u32(..4))).collect_vec();
        let graph = (0..8).map(|_| edges()).collect_vec();
        let space =
            Space::from_each([0, 1], |&from: &usize| graph[from].clone()).until(|&at| at == 7);
        let bare = Space::from_each([0, 1], |&from: &usize| graph[from].iter().map(|step| step.0));
        for search in [bare.until(|&at| at == 7).bfs(), space.dijkstra(), space.ida("IDA*", |_| 0)]
        {
            let Method { answer, stats, log, .. } = search.method;
            let Log { trace, expanded_by_depth, .. } = log.unwrap();
            assert_eq!(expanded_by_depth.iter().sum::<u64>(), stats.unwrap().expanded);
            let is_end =
                |node: &&crate::watch::Node| node.taken.is_some() || node.fate == Fate::Goal;
            let end = trace.nodes.iter().filter(is_end).find(|node| node.text == "7");
            if trace.shown == trace.steps {
                assert_eq!(end.map_or("none".into(), |node| node.g.to_string()), answer.or("none"));
            }
        }
    }
}

#[test]
fn listing_paths_blows_up_on_a_clique() {
    let roads =
        (0..60).array_combinations().map(|[a, b]| (a, b, 1)).chain([(0, 60, 1), (1, 60, 99)]);
    let edges = roads.flat_map(|(a, b, cost)| [(a, b, cost), (b, a, cost)]).map(Edge::from);
    let (graph, kind) = (&Graph::new(61, edges.collect()).unwrap(), Kind::SimplePaths);
    let lab = Routes { graph, ends: [0, 60], kind, k: 2, first_label: 0, points: None }.lab();
    assert!(table::text(&lab).contains("List routes by A*  limit reached"));
    assert_eq!(lab.answer().unwrap(), &Answer::Whole(vec![1, 100]));
}

#[test]
fn finished_methods_must_agree() {
    let method = |name, value| Method::computed(name, move || value);
    let lab =
        Lab::new([method("stopped", None), method("first", Some(1)), method("same", Some(1))]);
    assert_eq!(lab.answer().unwrap(), &Answer::Whole(vec![1]));
    let Report { error, page, .. } = judged(lab.solution(|| Some(2)), "1");
    assert_eq!(error.unwrap(), "first and The solution itself disagree");
    assert!(page.unwrap().contains("The methods disagree"));
}

#[test]
fn the_answer_is_held_against_the_fixtures() {
    let seven = || Lab::new([Method::computed("", || Some(7))]);
    assert!(judged(seven(), "7\r\nBCA").table.contains("agrees with sample.out"));
    assert!(judged(seven(), "ulldd").table.contains("not checked against sample.out"));
    assert!(
        judged(seven(), "77\n").error.unwrap().contains("answer 7, but sample.out begins \"77\"")
    );
    assert_eq!(judged(seven().unchecked(), "8").error, None);

    let worded = || seven().prints(|answer| format!("Case 1: {}", answer.or("-1")));
    assert_eq!(judged(worded(), "Case 1: 7\nCase 2: 9").error, None);
    assert!(judged(worded(), "Case 1: 8").error.is_some());
}

#[test]
fn text_stays_text_on_the_page() {
    let markup = "</script><img>";
    let search = Space::new(markup, "", |_: &&str| [("", 1, markup)]).astar(markup, |_| 0);
    let lab = Lab::new([search]).note(markup).about(markup);
    let page = report(lab, markup, markup, None).unwrap().page.unwrap();
    assert!(!page.contains("<img") && page.matches("&lt;img&gt;").count() == 6);
}
