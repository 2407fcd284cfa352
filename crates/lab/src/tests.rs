//! What the problems' own labs cannot show: faults, and text that is not plain.

use crate::{Answer, Kind, Lab, Method, Routes, Space, page, table};
use astar_core::graph::{Edge, Graph};
use itertools::Itertools;

#[test]
fn finished_methods_must_agree() {
    let method = |name, value| Method::computed(name, move || value);
    let lab =
        Lab::new([method("stopped", None), method("first", Some(1)), method("same", Some(1))]);
    assert_eq!(lab.answer().unwrap(), &Answer::Whole(vec![1]));
    let error = page::html(&lab.with(method("other", Some(2))), "", "").unwrap_err();
    assert_eq!(error.to_string(), "first and other disagree");
}

#[test]
fn a_search_is_charted_by_the_depth_of_each_expansion() {
    let tree =
        Space::new(1, 0, |&n: &u32| [(2 * n, 1), (2 * n + 1, 1)].into_iter().filter(|s| s.0 < 16));
    assert_eq!(tree.bfs().method.expanded_by_depth, [1, 2, 4, 8]);
    assert_eq!(tree.ida("IDA*", |_| 0).method.expanded_by_depth, [4, 3 * 2, 2 * 4, 8]);
    assert_eq!(tree.astar("A*", |_| 0).method.answer, Answer::NoSolution);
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
fn text_stays_text_on_the_page() {
    let markup = "</script><img>";
    let lab = Lab::new([Method::computed(markup, || Some(1))]).note(markup);
    let page = page::html(&lab, markup, markup).unwrap();
    assert!(!page.contains("<img>") && page.matches("&lt;img&gt;").count() == 5);
}
