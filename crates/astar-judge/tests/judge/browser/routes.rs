//! A graph and its routes.

use super::*;

/// How many arrows have a curve of their own, and how many a head.
const DISTINCT: &str = "['.line', '.head'].map((part) => \
    new Set(probe.all('#map ' + part).map((path) => Object.values(DOMRect.fromRect(path.getBBox()).toJSON()).map(Math.round).join())).size)";

#[test]
#[ignore = "needs Chromium"]
fn a_walk_is_stepped_round_its_cycles() {
    let mut browser = browse("k-shortest-walk", "zero-cycle.in");
    assert_eq!(browser.text("#stops b"), "0 | 1 | 0 | 1 | 2");
    browser.click("#later");
    let labels = browser.text("#map .length text");
    assert_eq!(labels.split(" | ").sorted().collect_vec(), ["0 ×2", "0 ×3", "4"]);
    (0..4).for_each(|_| browser.click("#routes .forward"));
    assert_has(&browser.text("#whereabouts"), &["from 1 to 0", "twice"]);

    for (name, edges) in [("start-is-goal.in", 2), ("through-the-goal.in", 3)] {
        assert_eq!(browse("k-shortest-walk", name).ask(DISTINCT), json!([edges, edges]));
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_self_loop_and_parallel_edges_each_have_an_arrow_and_a_number() {
    let mut browser = browse_text("k-shortest-walk", "2 2 0 1 3\n0 0 5\n0 1 1\n");
    assert_eq!(browser.ask(DISTINCT), json!([2, 2]));
    assert_eq!(browser.text("#stops b"), "0 | 0 | 1");
    assert_has(&browser.text("#turns"), &["At 0 it takes edge #1 to 0 (length 5)"]);

    let mut browser = browse_text("k-shortest-walk", "2 3 0 1 3\n0 1 1\n0 1 2\n0 1 2\n");
    assert_eq!((browser.ask(DISTINCT), browser.count("#map .length")), (json!([3, 3]), 3));
    let second = browser.text("#edges .turn");
    browser.click("#later");
    let chosen = [second, browser.text("#edges .turn")].into_iter().sorted().collect_vec();
    assert_eq!(chosen, ["#2 0 → 1(2)", "#3 0 → 1(2)"]);
    assert_has(&browser.text("#turns"), &["the parallel edge #1 (length 1)"]);
}

#[test]
#[ignore = "needs Chromium"]
fn a_graph_with_no_route_is_drawn_and_says_so() {
    let mut browser = browse_text("k-shortest-walk", "3 2 0 2 1\n0 1 4\n2 1 6\n");
    assert_eq!(browser.text("#routes h2"), "There is no route to show");
    assert_eq!((browser.count("#map .vertex"), browser.count("#map .arrow")), (3, 2));
    assert_eq!(browser.count("#routes :is(.player, #choice)"), 0);
    assert_has(&browser.text("#why"), &["no goal can be reached"]);
}

#[test]
#[ignore = "needs Chromium"]
fn the_player_and_the_chooser_give_a_route_the_same_number() {
    let numbers = "(() => {
        const [slider, chooser] = probe.all('#steps input, #route').reverse(), pairs = [];
        for (let step = 0; step <= slider.max; step++) {
          probe.drag(slider, step);
          const [, way, route] = probe.text('#why').match(/the way (.*?), because.* is route (\\d+)/) ?? [];
          if (!route) continue;
          chooser.selectedIndex = route - 1;
          chooser.onchange();
          pairs.push([way, probe.text('#stops b').replaceAll('|', '→')]);
        }
        return pairs;
    })()";
    for (id, name, count) in
        [("p4467", "sample-1.in", 10), ("p2901", "sample.in", 6), ("p2483", "sample.in", 3)]
    {
        let pairs: Vec<[String; 2]> =
            serde_json::from_value(browse(id, name).ask(numbers)).unwrap();
        assert!(
            pairs.len() == count && pairs.iter().all(|[way, stops]| way == stops),
            "{id}: {pairs:?}"
        );
    }
    assert_eq!(browse("p2483", "sample.in").text("#answer strong"), "3");
}

#[test]
#[ignore = "needs Chromium"]
fn the_route_that_was_asked_for_opens_on_a_graph_that_stays_put() {
    let mut browser = browse("p4467", "sample-1.in");
    assert_eq!(browser.text("#stops b"), "1 | 2 | 4 | 3 | 5");
    browser.click("#routes .forward");
    browser.click("#later");
    assert_eq!(browser.text("#routes output"), "1 / 4", "there is no next route");

    browser.resize(360, "light");
    browser.ask("probe.settle()");
    let places = "String(probe.all('#map .vertex').map((one) => one.outerHTML.match(/cx.*cy=\"[^\"]*/)).sort())";
    let first = browser.ask(places);
    for _ in 1..10 {
        browser.click("#earlier");
        assert_eq!(browser.ask(places), first);
        assert_eq!(browser.count("#map .length.chosen"), browser.count("#map .arrow.chosen"));
    }
    browser.ask("document.getElementById('route').focus()");
    browser.press("End");
    assert_eq!(browser.text("#routes output"), "0 / 4", "End chooses the last route");
}

#[test]
#[ignore = "needs Chromium"]
fn each_route_of_a_large_graph_says_how_it_differs_and_runs_to_the_goal() {
    let mut browser = browse("p2901", "full-size.in");
    let turns = (2..=100).map(|_| {
        assert!(browser.text("#stops b").ends_with("| 1"));
        let turns = browser.text("#turns");
        browser.click("#later");
        turns
    });
    let turns = turns.collect_vec();
    assert!(turns.iter().all_unique() && turns.iter().any(|text| text.contains("parallel")));
    assert_eq!(
        browser.ask(
            "stops = document.getElementById('stops'), stops.scrollHeight > stops.clientHeight"
        ),
        false
    );
}
