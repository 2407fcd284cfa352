//! `show`, used as a person would. Run it with `cargo test -p astar-judge -- --ignored`.

mod chromium;
mod grids;
mod routes;
mod steps;

use crate::scratch::{Scratch, assert_has, finish, judge_in, this_workspace};
use crate::show::SOLUTIONS;
use chromium::Chromium;
use itertools::Itertools;
use rayon::prelude::*;
use serde_json::json;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use tempfile::NamedTempFile;

/// A problem has one page, so the tests of one problem take turns.
fn turn(id: &str) -> MutexGuard<'static, ()> {
    static TURNS: [Mutex<()>; 64] = [const { Mutex::new(()) }; 64];
    TURNS[id.bytes().map(usize::from).sum::<usize>() % 64]
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
}

fn page_named_in(printed: &str) -> PathBuf {
    this_workspace().join(printed.lines().find_map(|line| line.strip_prefix("Open ")).unwrap())
}

/// The table that `show` prints, and a copy of its page.
fn show(id: &str, input: &Path) -> (String, NamedTempFile) {
    let _turn = turn(id);
    let table =
        finish(judge_in(this_workspace(), &["show", id, "--time-factor", "100"]).arg(input), true);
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

fn show_text(id: &str, text: &str) -> (String, NamedTempFile) {
    let input = NamedTempFile::new().unwrap();
    fs::write(&input, text).unwrap();
    show(id, input.path())
}

fn browse_text(id: &str, text: &str) -> Chromium {
    let mut browser = Chromium::new();
    browser.open(show_text(id, text).1.path());
    browser
}

fn names_in(folder: &Path) -> impl Iterator<Item = String> + use<> {
    let entries = fs::read_dir(folder).unwrap().flatten();
    entries.map(|entry| entry.file_name().into_string().unwrap()).sorted()
}

/// Steps through a page on a phone and on a desk.
#[track_caller]
fn assert_works(browser: &mut Chromium, page: &Path, name: &str) {
    for (width, scheme, background) in [(360, "dark", 21), (1280, "light", 245)] {
        browser.resize(width, scheme);
        browser.open(page);
        assert_eq!(browser.ask("probe.faults()"), json!([]), "{name} at {width} px");
        let colour = browser.ask("getComputedStyle(document.body).backgroundColor");
        assert_has(colour.as_str().unwrap(), &[&format!("rgb({background},")]);
    }
}

#[test]
#[ignore = "needs Chromium"]
fn every_problems_page_works_on_a_phone_and_on_a_desk() {
    // A user's own problems need make no search, and subset sums are none.
    let readme = fs::read_to_string(this_workspace().join("README.md")).unwrap();
    let is_ours = |id: &String| readme.contains(&format!("(problems/{id})")) && id != "p4799";
    let ids = names_in(&this_workspace().join("problems")).filter(is_ours).collect_vec();
    assert!(!ids.is_empty());
    ids.par_iter().for_each_init(Chromium::new, |browser, id| {
        let names = names_in(&fixture(id, "")).filter(|name| name.ends_with(".in"));
        let ends = names.minmax_by_key(|name| fixture(id, name).metadata().unwrap().len());
        // The shortest input is the likeliest to be odd, and the longest to be slow.
        for name in ends.into_option().into_iter().flat_map(<[String; 2]>::from).dedup() {
            let (table, page) = show(id, &fixture(id, &name));
            assert_has(&table, &["The solution gets AC against"]);
            assert!(!table.contains("too high") && !table.contains("left out"), "{table}");
            assert_works(browser, page.path(), &format!("{id} {name}"));
        }
    });
}

#[test]
#[ignore = "needs Chromium"]
fn a_solution_with_no_lab_is_stepped_to_its_answer() {
    let (scratch, mut browser) = (Scratch::with_libraries(), Chromium::new());
    for [name, input, answer] in SOLUTIONS {
        let id = format!("browsed-{name}");
        scratch.solution(&id, name, input, answer);
        assert_works(&mut browser, &page_named_in(&scratch.passes(&["show", &id])), name);
        browser.click("#searches :first-child");
        browser.press("End");
        let cost = answer.lines().next().unwrap();
        assert_has(&browser.text("#why"), &[&format!("the answer is {cost}.")]);
        assert_eq!(browser.count("#tree .walls"), u64::from(name == "keys"));
    }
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

    let mut browser = browse_text("p2524", &format!("20\n{}\n", (1..=20).rev().join(" ")));
    browser.resize(360, "light");
    browser.click("#cantor tbody tr:nth-child(15)");
    assert_eq!(browser.ask("probe.all('#permutation')[0].getBoundingClientRect().top"), 0);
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
    let _turn = turn("p1379");
    let mut judge = judge_in(this_workspace(), &["show", "p1379"]);
    let printed = finish(judge.arg(folder.path().join("solved.in")), false);
    let complaint = r#"gets WA against solved.ans: line 1: expected "5", found "0""#;
    assert_has(&printed, &["BFS", complaint]);

    let mut browser = Chromium::new();
    browser.open(&page_named_in(&printed));
    assert_has(&browser.text(".error"), &[complaint]);
}
