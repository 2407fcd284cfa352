//! `show`, used as a person would. Run it with `cargo test -p astar-judge -- --ignored`.

mod chromium;

use crate::scratch::{assert_has, finish, judge_in, this_workspace};
use chromium::Chromium;
use itertools::Itertools;
use serde_json::json;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use tempfile::NamedTempFile;

/// A problem has one page, so the tests take turns.
static TURN: Mutex<()> = Mutex::new(());

fn page_named_in(printed: &str) -> PathBuf {
    this_workspace().join(printed.lines().find_map(|line| line.strip_prefix("Open ")).unwrap())
}

/// The table that `show` prints, and a copy of its page.
fn show(id: &str, input: &Path) -> (String, NamedTempFile) {
    let _turn = TURN.lock();
    let table = finish(judge_in(this_workspace(), &["show", id]).arg(input), true);
    let copy = NamedTempFile::with_suffix(".html").unwrap();
    assert!(fs::copy(page_named_in(&table), &copy).unwrap() < 2_000_000);
    (table, copy)
}

fn fixture(id: &str, name: &str) -> PathBuf {
    this_workspace().join("testdata").join(id).join(name)
}

fn browse(id: &str, name: &str) -> Chromium {
    let mut browser = Chromium::new();
    browser.open(show(id, &fixture(id, name)).1.path());
    browser
}

fn browse_text(id: &str, text: &str) -> Chromium {
    let input = NamedTempFile::new().unwrap();
    fs::write(&input, text).unwrap();
    let mut browser = Chromium::new();
    browser.open(show(id, input.path()).1.path());
    browser
}

/// A square maze with a wall in about one cell in four.
fn maze(side: usize) -> String {
    let cell = |row: usize, column: usize| match (row, column) {
        (0, 0) => 'S',
        _ if row + column == 2 * side - 2 => 'G',
        _ if (row * row + 3 * column * column + row * column) % 7 < 2 && row + column > 2 => '#',
        _ => '.',
    };
    let mut rows = (0..side).map(|row| (0..side).map(|at| cell(row, at)).collect::<String>());
    format!("{side} {side}\n{}\n", rows.join("\n"))
}

fn names_in(folder: &Path) -> impl Iterator<Item = String> + use<> {
    let entries = fs::read_dir(folder).unwrap().flatten();
    entries.map(|entry| entry.file_name().into_string().unwrap()).sorted()
}

#[test]
#[ignore = "needs Chromium"]
fn every_fixtures_page_works_on_a_phone_and_on_a_desk() {
    let (mut browser, mut pages) = (Chromium::new(), 0);
    // A user's own problems need have no lab.
    let problems = this_workspace().join("problems");
    let has_lab = |id: &String| {
        let checks = fs::read_to_string(problems.join(id).join("src/checks.rs"));
        checks.is_ok_and(|text| text.contains("fn lab("))
    };
    for id in names_in(&problems).filter(has_lab) {
        for name in names_in(&fixture(&id, "")).filter(|name| name.ends_with(".in")) {
            let (table, page) = show(&id, &fixture(&id, &name));
            assert_has(&table, &["The solution itself", "The answer agrees with"]);
            for (width, scheme, background) in [(360, "dark", 21), (1280, "light", 245)] {
                browser.resize(width, scheme);
                browser.open(page.path());
                assert_eq!(browser.ask("probe.faults()"), json!([]), "{id} {name} at {width} px");
                let colour = browser.ask("getComputedStyle(document.body).backgroundColor");
                assert_has(colour.as_str().unwrap(), &[&format!("rgb({background},")]);
            }
            pages += 1;
        }
    }
    assert!(pages > 0);
}

#[test]
#[ignore = "needs Chromium"]
fn a_search_is_stepped_by_buttons_and_keys_and_space_always_plays() {
    let mut browser = browse("p1379", "sample.in");
    browser.click("#steps .forward");
    browser.click("#steps .forward");
    // The blank goes up from the middle, and going back down is the duplicate.
    assert_eq!(browser.text("#taken pre"), "2 · 3\n1 8 4\n7 6 5");
    assert_has(&browser.text("#why"), &["f = g + h = 1 + 3 = 4 is the least"]);
    assert_eq!(browser.text("#successors .dropped pre"), "2 8 3\n1 · 4\n7 6 5");
    assert_eq!(browser.count("#frontier .card"), 5);

    browser.press("Home");
    browser.press(" ");
    assert_eq!(browser.text("#steps .play"), "Pause");
    browser.wait_for("probe.text('#steps .play') === 'Play'");
    assert_has(&browser.text("#why"), &["It is the goal, so the answer is 4."]);
    browser.press("ArrowLeft");
    assert_eq!(browser.text("output"), "0 / 4 | 4 / 5");
}

#[test]
#[ignore = "needs Chromium"]
fn a_long_search_says_so_and_ida_shows_its_rounds() {
    let mut browser = browse("p1379", "deepest.in");
    browser.click("#searches :last-child");
    browser.press("End");
    assert_has(&browser.text("#extent"), &["only the first 250 of its"]);
    assert_has(&browser.text("#why"), &["The page stops here.", "the answer is 30"]);
    assert!(browser.text("#rounds b").ends_with("bound 26 | bound 28 | bound 30"));
    assert_eq!((browser.count(".charts .series"), browser.count(".charts .stop")), (6, 0));
}

#[test]
#[ignore = "needs Chromium"]
fn a_two_ended_search_shows_both_sides_and_where_they_meet() {
    let mut browser = browse("grasshopper", "sample.in");
    let sides = (0..=20).map(|_| {
        let side = browser.ask("document.getElementById('board').dataset.side");
        browser.press("ArrowRight");
        side
    });
    let halves = sides.dedup_with_count().collect_vec();
    assert_eq!(halves, [(10, json!("ahead")), (1, json!("meeting")), (10, json!("behind"))]);

    let mut browser = browse("p1032", "sample.in");
    browser.press("End");
    assert_has(&browser.text("#why"), &["The sides meet", "the answer is 3"]);
    assert_has(&browser.text("#frontier h3"), &["from the start", "from the goal"]);
    assert_eq!(browser.text("#path pre"), r#""abcd" | "xud" | "xy" | "xyz""#);
    assert_eq!((browser.count("#path .meeting"), browser.count("#successors .meeting")), (1, 1));
}

#[test]
#[ignore = "needs Chromium"]
fn controls_and_picture_agree_after_back() {
    let mut browser = Chromium::new();
    let board = show("p1379", &fixture("p1379", "deepest.in")).1;
    let graph = show("p2901", &fixture("p2901", "sample.in")).1;
    browser.open(board.path());
    (0..12).for_each(|_| browser.click("#moves .forward"));
    assert_eq!(browser.text("#g"), "12");
    browser.open(graph.path());
    (0..3).for_each(|_| browser.click("#later"));
    browser.open(board.path());

    browser.back();
    let route = browser.ask("document.getElementById('route').value");
    browser.click("#routes .forward");
    browser.press("End");
    let length = route.as_str().unwrap().rsplit(' ').next().unwrap();
    assert_has(&browser.text("#whereabouts"), &[&format!("length {length} in all")]);
    browser.back();
    assert_eq!(browser.ask("probe.all('#moves input')[0].value"), browser.text("#g"));
}

#[test]
#[ignore = "needs Chromium"]
fn a_walk_is_stepped_round_its_cycles() {
    let mut browser = browse("k-shortest-walk", "zero-cycle.in");
    assert_eq!(browser.text("#stops b"), "0 | 1 | 0 | 1 | 2");
    browser.click("#later");
    assert_eq!(browser.text("#map .length text"), "0 ×3 | 0 ×2 | 4");
    (0..4).for_each(|_| browser.click("#routes .forward"));
    assert_has(&browser.text("#whereabouts"), &["from 1 to 0", "twice"]);

    // Opposite edges, parallel edges and a loop each have a curve and a head of their own.
    let distinct = "['.line', '.head'].map((part) => \
        new Set(probe.all('#map ' + part).map((path) => Math.round(path.getBBox().y) + ' ' + Math.round(path.getBBox().x))).size)";
    for (name, edges) in [("start-is-goal.in", 2), ("through-the-goal.in", 3)] {
        assert_eq!(browse("k-shortest-walk", name).ask(distinct), json!([edges, edges]));
    }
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

#[test]
#[ignore = "needs Chromium"]
fn a_maze_plays_from_its_start_and_has_one_peak() {
    let mut browser = browse_text("maze", &maze(40));
    assert_eq!(browser.text(".panels figcaption :first-child"), "0 expanded | 0 expanded");
    assert_has(&browser.text("#spread-text"), &["8 directions", "39 at the start"]);
    let largest = "slider = probe.all('#spread input')[0], peaks = [0, 0];
        for (let frame = 0; frame <= slider.max; frame++) {
          probe.drag(slider, frame);
          probe.all('.panels figcaption :last-child').forEach((line, panel) => {
            peaks[panel] = Math.max(peaks[panel], line.textContent.match(/\\d+/));
          });
        }
        peaks.join(' | ') + ' | -'";
    assert_eq!(browser.ask(largest), browser.text("td[data-heading='peak frontier']"));
}

#[test]
#[ignore = "needs Chromium"]
fn a_frame_of_a_huge_maze_paints_only_what_changed() {
    let mut browser = browse_text("maze", &maze(1000));
    browser.ask("probe.drag(probe.all('#spread input')[0], 1000)");
    let twenty_frames =
        "() => Array.from({ length: 20 }, () => probe.all('#spread .forward')[0].click())";
    let painted = browser.ask(&format!("probe.squaresPainted({twenty_frames})"));
    assert!(
        (1..4000).contains(&painted.as_u64().unwrap()),
        "{painted}, where one picture has 40,000"
    );
}

#[test]
#[ignore = "needs Chromium"]
fn a_board_with_nothing_to_play_gives_the_reason() {
    let mut browser = browse("fifteen", "unsolvable.in");
    assert_has(&browser.text("#moves"), &["Parity", "even", "odd"]);
    assert!(!browser.text("#moves").contains("f = g + h"));
    assert_eq!(browser.count(".charts .stop"), browser.count(".charts figure"));
    assert_has(&browse("p1379", "already-solved.in").text("#moves"), &["already the goal"]);
}

#[test]
#[ignore = "needs Chromium"]
fn a_cantor_expansion_has_a_row_for_each_item() {
    let mut browser = browse_text("p2524", "4\n3412\n");
    assert_eq!(
        browser.text("#cantor tbody tr:first-child > *"),
        "3 | 2: 1 2 | 3! = 6 | 2 × 3! = 12"
    );
    assert_eq!(browser.text("#cantor tfoot td"), "16 | + 1 | 17");
    browser.click("#cantor tbody tr:nth-child(2)");
    assert_eq!(browser.text("#permutation :is(.now, .smaller)"), "4 | 1 | 2");
}

#[test]
#[ignore = "needs Chromium"]
fn a_states_text_stays_text() {
    let mut browser = browse_text("p1032", "</script><img> <!--<b>\n</script><img> <!--<b>\n");
    browser.press("End");
    assert_eq!(browser.text("#path pre"), r#""</script><img>" | "<!--<b>""#);
    assert_eq!(browser.ask("document.querySelector('img')"), json!(null));
}

#[test]
#[ignore = "needs Chromium"]
fn an_answer_that_is_not_the_fixtures_fails_and_still_has_its_page() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("solved.in"), "123804765").unwrap();
    fs::write(folder.path().join("solved.ans"), "\u{feff}5\r\n").unwrap();
    let _turn = TURN.lock();
    let mut judge = judge_in(this_workspace(), &["show", "p1379"]);
    let printed = finish(judge.arg(folder.path().join("solved.in")), false);
    let complaint = r#"the methods answer 0, but solved.ans begins "5""#;
    assert_has(&printed, &["BFS", complaint]);

    let mut browser = Chromium::new();
    browser.open(&page_named_in(&printed));
    assert_has(&browser.text("#error"), &[complaint]);
}
