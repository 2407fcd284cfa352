//! What the recorder sees, on searches small enough to work by hand; and what a report says.

use crate::report::{Report, report};
use crate::solution::Run;
use crate::{Answer, Kind, Lab, Method, Routes, Space, Watched};
use astar_core::Grid;
use astar_core::graph::{Edge, Graph};
use astar_core::grid::FOUR_WAY;
use itertools::Itertools;
use serde_json::{Value, json};

fn trace<S>(search: Watched<S>) -> Value {
    search.method.trace.unwrap()
}

/// These fields of each item of a list.
fn fields(list: &Value, names: &[&str]) -> String {
    let item = |item: &Value| names.iter().map(|&name| &item[name]).join(" ").replace('"', "");
    list.as_array().unwrap().iter().map(item).join(", ")
}

fn taken(trace: &Value) -> Vec<&Value> {
    let nodes = trace["nodes"].as_array().unwrap().iter().filter(|node| node["taken"].is_u64());
    nodes.sorted_by_key(|node| node["taken"].as_u64()).collect()
}

/// The report on a lab, where the solution's search and its rivals are `rows`.
fn joined(lab: Lab, rows: &[Method]) -> Report {
    let record = rows.iter().map(|row| json!({ "Row": row }).to_string()).collect();
    report(lab, Run { record, ..Run::default() }, "", None).unwrap()
}

/// The direct road from 0 to 2 is dearer than the way through 1.
fn roads(&from: &usize) -> Vec<(usize, u32)> {
    [&[(1, 1), (2, 5)][..], &[(0, 1), (2, 2)], &[(0, 1), (3, 4)], &[]][from].to_vec()
}

#[test]
fn a_cheaper_way_replaces_its_twin_in_the_frontier() {
    let search = Space::new(0, 3, roads).dijkstra();
    assert_eq!(search.method.peak, Some(2));
    let trace = trace(search);
    assert_eq!(
        fields(&trace["nodes"], &["text", "fate", "taken"]),
        "0 New 1, 1 New 2, 2 New null, 0 Duplicate null, 2 Cheaper 3, 0 Duplicate null, 3 New 4"
    );
    assert_eq!(fields(&trace["path"], &["g"]), "0, 1, 3, 7");
}

#[test]
fn ida_shows_its_rounds_and_only_what_it_generates() {
    let search = Space::new(0, 3, roads).ida("IDA*", |&vertex| [3, 5, 4, 0][vertex]);
    let (generated, trace) = (search.method.generated.unwrap(), trace(search));
    assert_eq!(fields(&trace["rounds"], &["bound", "expanded"]), "3 1, 6 2, 7 3");
    assert!(fields(&trace["nodes"], &["text", "fate", "born"]).starts_with(
        "0 New 0, 1 OverBound 1, 2 OverBound 1, 0 New 1, 1 New 2, 0 Duplicate 3, 2 OverBound 3, 2 OverBound 3"
    ));
    assert_eq!(trace["nodes"].as_array().unwrap().len() as u64, generated + 3);
}

#[test]
fn ida_in_place_is_seen_as_ida_is() {
    let space = Space::new(0, 11, |&n: &u32| [(n + 3, 1, 3), (n + 5, 1, 5)]);
    let estimate = |&n: &u32| 11_u32.saturating_sub(n).div_ceil(5);
    let make = |n: &mut u32, by| {
        *n += by;
        1
    };
    let in_place = trace(space.in_place("", estimate, make, |n, by| *n -= by, |_, _, _| [3, 5]));
    assert_eq!(fields(&in_place["path"], &["text", "label"]), "0 null, 3 3, 6 3, 11 5");
    assert_eq!(in_place, trace(space.ida("", estimate)));
}

#[test]
fn the_goals_side_names_each_move_as_it_is_made_from_the_start() {
    let line = |&n: &i32| [(n - 1, 1, '-'), (n + 1, 1, '+')];
    let trace = trace(Space::new(0, 4, line).bidirectional(line));
    assert_eq!(trace["meeting"], 2);
    assert!(fields(&trace["nodes"], &["text", "tree", "label"]).contains("3 1 '+', 5 1 '-'"));
}

#[test]
fn one_way_steps_are_not_searched_from_both_ends() {
    let doubling = |&n: &u64| [n + 1, n.saturating_mul(2)];
    let space = Space::new(1, 10, doubling);
    let lab = Lab::new([space.bfs(), space.bidirectional(doubling)]);
    assert_eq!(lab.answer().unwrap(), &Answer::Whole(vec![4]));
    assert!(joined(lab, &[]).table.contains("1 leads to 2, but is not among its predecessors"));

    let too_many = Space::new(0, 5, |&n: &i64| [n + 1]).bidirectional(|&n| [n - 1, n - 2]);
    assert!(too_many.method.failure().unwrap().contains("3 is given as a predecessor of 5"));
}

#[test]
fn a_long_search_keeps_its_first_steps_and_counts_the_rest() {
    let trace = trace(Space::new(0, 5000, |&n: &u32| [(n + 1, 1, '+')]).bfs());
    assert_eq!(fields(&json!([trace]), &["shown", "steps", "path_states"]), "250 5000 5001");
}

#[test]
fn a_grid_leaves_out_what_is_outside_it_and_knows_each_cells_source() {
    let steps = |&(row, column): &(i32, i32)| FOUR_WAY.map(|(r, c)| (row + r, column + c));
    let space = Space::from_each([(0, 0), (9, 9), (0, 3)], steps).on(&Grid::new(1, 4), |_| false);
    let Method { answer, cells, .. } = space.distances().method;
    assert_eq!(answer, Answer::Table { reached: 4, farthest: 1.0, total: 2.0 });
    assert_eq!(cells.unwrap()["sources"], json!([[0, 0], [0, 0], [0, 3], [0, 3]]));
}

#[test]
fn a_search_is_charted_by_the_cost_of_each_expansion() {
    let tree = Space::new(1, 0, |&n: &u32| [2 * n, 2 * n + 1].into_iter().filter(|&n| n < 16));
    assert_eq!(tree.bfs().method.chart.unwrap()["counts"], json!([1, 2, 4, 8]));
    assert_eq!(
        tree.ida("IDA*", |_| 0).method.chart.unwrap()["counts"],
        json!([4, 3 * 2, 2 * 4, 8])
    );
    assert_eq!(tree.astar("A*", |_| 0).method.answer, Answer::NoSolution);
}

/// The recorder keeps no table, so its frontier is held against a list of the ways that wait.
#[test]
fn the_recorder_keeps_pace_with_the_engine_on_random_graphs() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..30 {
        let mut edges =
            || (0..random.usize(..5)).map(|_| (random.usize(..8), random.u32(..4))).collect_vec();
        let graph = (0..8).map(|_| edges()).collect_vec();
        let h = [(); 8].map(|()| random.u32(..9));
        let space = Space::from_each([0, 1], |&at: &usize| graph[at].clone()).until(|&at| at == 7);
        let Method { expanded, peak, chart, trace, .. } = space.astar("", |&at| h[at]).method;
        let (counts, trace) = (chart.unwrap()["counts"].take(), trace.unwrap());
        assert_eq!(
            counts.as_array().unwrap().iter().map(Value::as_u64).sum::<Option<_>>(),
            expanded
        );
        let (mut waiting, mut most) = (Vec::<&Value>::new(), 0);
        for step in 0..=expanded.unwrap() as usize {
            waiting.retain(|&text| step == 0 || *text != taken(&trace)[step - 1]["text"]);
            let born =
                trace["nodes"].as_array().unwrap().iter().filter(|node| node["born"] == step);
            waiting
                .extend(born.filter(|node| node["fate"] != "Duplicate").map(|node| &node["text"]));
            most = most.max(waiting.iter().unique().count() as u64);
        }
        assert_eq!(peak, Some(most));
    }
}

#[test]
fn listing_paths_blows_up_on_a_clique() {
    let roads =
        (0..60).array_combinations().map(|[a, b]| (a, b, 1)).chain([(0, 60, 1), (1, 60, 99)]);
    let edges = roads.flat_map(|(a, b, cost)| [(a, b, cost), (b, a, cost)]).map(Edge::from);
    let (graph, kind) = (&Graph::new(61, edges.collect()).unwrap(), Kind::SimplePaths);
    let lab = Routes { graph, ends: [0, 60], kind, k: 2, first_label: 0, points: None }.lab();
    assert_eq!(lab.methods[0].answer, Answer::LimitReached);
    assert_eq!(lab.answer().unwrap(), &Answer::Whole(vec![1, 100]));
}

#[test]
fn finished_methods_must_agree_unless_they_are_unchecked() {
    let method = |name, value| Method::computed(name, move || value);
    let lab =
        || Lab::new([method("stopped", None), method("first", Some(1)), method("same", Some(1))]);
    assert_eq!(lab().answer().unwrap(), &Answer::Whole(vec![1]));
    let Report { error, page, .. } = joined(lab().solution(|| Some(2)), &[]);
    assert_eq!(error.unwrap(), "first and The solution itself disagree");
    assert!(page.unwrap().contains("The methods disagree"));
    assert_eq!(joined(lab().unchecked(), &[method("own", Some(2))]).error, None);
}

#[test]
fn a_lab_joins_the_solutions_search_only_if_it_is_of_the_same_case() {
    let to = |goal| Space::new([[1]], [[goal]], |&[[n]]: &[[u32; 1]; 1]| [[[n + 1]], [[2 * n]]]);
    let lab = |goal| Lab::new([to(goal).bfs(), to(goal).dijkstra()]);
    let names = |report: Report| {
        report
            .table
            .lines()
            .skip(1)
            .map(|row| row.split("  ").next().unwrap().to_string())
            .collect_vec()
    };
    assert_eq!(names(joined(lab(10), &[to(10).bfs().method])), ["BFS", "Dijkstra"]);
    let guided = |h| to(10).astar("A*", move |&[[n]]| if n < 5 { h } else { 0 }).method;
    assert_eq!(names(joined(Lab::new([guided(2)]), &[guided(0)])), ["A*", "A* (the lab's)"]);
    let other_case = names(joined(lab(3), &[to(10).bfs().method]));
    assert_eq!(
        other_case,
        ["BFS", "", "The lab is left out: its answer, 2, is not to this search."]
    );

    let page = |lab| joined(lab, &[to(10).bfs().method]).page.unwrap();
    assert!(page(Lab::default()).contains(r#""text":"10""#));
    assert!(
        page(Lab::default().shown_as(|n| Some(format!("#{}", n[0])))).contains(r##""text":"#10""##)
    );
}

#[test]
fn the_answer_is_held_against_the_fixtures() {
    let seven = || Lab::new([Method::computed("", || Some(7))]);
    let worded = seven().prints(|answer| format!("Case 1: {}", answer.or("-1")));
    assert_eq!(worded.mismatch("", "\u{feff}Case 1: 7\r\nCase 2: 9"), None);
    assert!(
        worded
            .mismatch("a.out", "Case 1: 77")
            .unwrap()
            .contains(r#"7, but a.out begins "Case 1: 77""#)
    );
    assert_eq!(seven().mismatch("", "8"), None);
}

#[test]
fn text_stays_text_on_the_page() {
    let markup = "</script><img>";
    let search = Space::new(markup, "", |_: &&str| [("", 1, markup)]).astar(markup, |_| 0);
    let lab = Lab::new([search]).note(markup).about(markup);
    let (title, output, faults) = (markup.into(), Some(markup.into()), vec![markup.into()]);
    let page = report(lab, Run { title, output, faults, ..Run::default() }, markup, None)
        .unwrap()
        .page
        .unwrap();
    assert!(!page.contains("<img") && page.matches("&lt;img&gt;").count() == 9);
}
