//! `compare` and `show` on solutions that have no lab. The programs are in `tests/solutions`.

use crate::scratch::{Scratch, assert_has, finish};

/// Each one's sample and its answer: by hand, from the puzzle's literature, and by a plain BFS.
pub const SOLUTIONS: [[&str; 3]; 3] = [
    ["keys", "5 9\nS..#..b#G\n.#.A.#.#.\n.#a#.#.B.\n.###.####\n...#.....\n", "16"],
    ["bridge", "4 1 2 5 10\n5 1 3 6 8 12\n", "17\n29"],
    ["pancakes", "6\n3 1 6 4 2 5\n", "6"],
];

/// Each row's name and answer.
fn answers(table: &str) -> Vec<String> {
    let rows = table.lines().skip(1).take_while(|line| line.trim().contains("  "));
    let cells = |row: &str| {
        row.split("  ")
            .map(str::trim)
            .filter(|cell| !cell.is_empty())
            .take(2)
            .collect::<Vec<_>>()
            .join(": ")
    };
    rows.map(cells).collect()
}

#[test]
fn a_solution_is_shown_as_it_stands_and_its_folder_gains_nothing() {
    let scratch = Scratch::with_libraries();
    SOLUTIONS.iter().for_each(|&[id, input, answer]| scratch.solution(id, id, input, answer));
    let before = scratch.listing();
    let show = |more: &[&str]| scratch.passes(&[&["show", "--time-factor", "100"], more].concat());

    let keys = show(&["keys"]);
    assert_eq!(answers(&keys), ["BFS (the solution): 16", "Dijkstra: 16"]);
    assert_has(&keys, &["gets AC against sample.out", "keys.html"]);
    let pancakes = show(&["pancakes"]);
    assert_eq!(
        answers(&pancakes),
        ["IDA* in place (the solution): 6", "The same with no estimate: 6"]
    );
    assert_has(&pancakes, &["1 search agrees with a plain one"]);
    for (search, cost) in [("1", 17), ("2", 29)] {
        let bridge = show(&["bridge", "--search", search]);
        assert_eq!(
            answers(&bridge),
            ["A* (the solution)", "Dijkstra", "IDA*"].map(|name| format!("{name}: {cost}"))
        );
        assert_has(&bridge, &[&format!("This is search {search} of the 2")]);
    }
    assert_has(&scratch.fails(&["compare", "bridge", "--search", "3"]), &["there is no search 3"]);
    assert_eq!(scratch.listing(), before);

    // The whole output is judged, and not only the case that is shown.
    scratch.write("testdata/bridge/sample.out", "17\n28");
    let wrong = scratch.fails(&["compare", "bridge", "--time-factor", "100"]);
    assert_has(&wrong, &["A* (the solution)", "gets WA against sample.out", "line 2"]);
    assert_has(&scratch.fails(&["compare", "template"]), &["makes no search"]);
}

#[test]
fn closures_may_borrow_nest_keep_marks_panic_or_go_on_for_ever() {
    let scratch = Scratch::with_libraries();
    scratch.solution("awkward", "awkward", "", "");
    let compare = |kind: &str, succeeds| {
        scratch.write("kind", kind);
        finish(
            &mut scratch.judge(&["compare", "awkward", "kind", "--time-factor", "100"]),
            succeeds,
        )
    };
    assert_eq!(answers(&compare("borrowed", true)), ["BFS (the solution): 5", "Dijkstra: 5"]);
    let nested = compare("nested", true);
    assert!(
        answers(&nested) == ["Dijkstra (the solution): 6"] && !nested.contains("--search"),
        "{nested}"
    );
    let marks = compare("marks", true);
    assert_eq!(answers(&marks), ["A* (the solution): 4"]);
    assert_has(&marks, &["closures change something", "could not be checked"]);
    let panics = compare("panics", true);
    assert_eq!(answers(&panics), ["A* (the solution): 2", "BFS: 2", "Dijkstra: failed", "IDA*: 2"]);
    assert_has(&panics, &["Dijkstra: panicked: index out of bounds"]);
    let endless = compare("endless", true);
    assert_eq!(answers(&endless)[..2], ["A* (the solution): 40000", "BFS: limit reached"]);
    assert_has(&endless, &["no plain one finished within the budget"]);
    assert_has(
        &compare("one-way", false),
        &["gets RE", "1 leads to 2, but is not among its predecessors"],
    );
}
