//! The player that steps through any search.

use super::*;

#[test]
#[ignore = "needs Chromium"]
fn a_search_is_stepped_by_buttons_and_keys() {
    let mut browser = browse("p1379", "sample.in");
    browser.click("#steps .forward");
    browser.click("#steps .forward");
    // The blank goes up from the middle, and going back down is the duplicate.
    assert_eq!(browser.text("#taken pre"), "2 · 3\n1 8 4\n7 6 5");
    assert_has(&browser.text("#why"), &["f = g + h = 1 + 3 = 4 is the least"]);
    assert_eq!(browser.text("#successors .dropped pre"), "2 8 3\n1 · 4\n7 6 5");
    assert_eq!(browser.count("#frontier .card"), 5);

    browser.press(" ");
    assert_eq!(
        browser.text("#steps output"),
        "3 / 5",
        "Space presses the button that has the focus"
    );
    browser.click("#why");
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
fn keys_go_to_the_player_that_is_in_sight() {
    for (id, first) in [("p1379", "#moves"), ("maze", "#spread"), ("p1332", "#spread")] {
        let mut browser = browse(id, "sample.in");
        browser.click(&format!("{first} .forward"));
        let before = browser.text(&format!("{first} output"));
        browser.ask(&format!(
            "scrollBy(0, probe.all({first:?})[0].getBoundingClientRect().bottom - 150)"
        ));
        browser.press("ArrowRight");
        browser.press(" ");
        assert_eq!(browser.text(&format!("{first} output")), before, "{id}");
        assert_eq!(browser.text("#steps .play"), "Pause", "{id}");
    }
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
    assert_eq!((browser.count(".charts .series"), browser.count(".charts .stop")), (8, 0));
}

#[test]
#[ignore = "needs Chromium"]
fn ida_ends_each_round_and_shows_only_what_it_generates() {
    let mut browser = browse("uva1343", "sample.in");
    let cards = (0..3).map(|_| {
        browser.click("#steps .forward");
        browser.count("#successors .card, #frontier .card")
    });
    assert_eq!(
        cards.sum::<u64>().to_string(),
        browser.text("#methods tr:first-child [data-heading=generated]")
    );

    let mut browser = browse("p2324", "sample.in");
    while !browser.text("#why").contains("is over") {
        browser.click("#steps .forward");
    }
    let why = browser.text("#why");
    let least = why.split("cut off is ").nth(1).unwrap().split(',').next().unwrap();
    let marked = browser.text("#steps .card.least .costs :last-child b");
    assert!(
        marked.split(" | ").all(|f| f == least) && browser.count("#tree .least > *") > 0,
        "{why}"
    );
    while !browser.text("#successors").contains("the step back") {
        browser.click("#steps .forward");
    }
    assert_eq!(browser.text("#successors .dropped .remark"), "the step back");

    // A corridor that leads away from the goal takes a round for each of its cells.
    let mut browser =
        browse_text("maze", &format!("3 30\nS{}\n{}.\nG{0}\n", ".".repeat(29), "#".repeat(29)));
    browser.click("#searches :last-child");
    assert_has(&browser.text("#rounds"), &["round 7", " rounds …"]);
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
    assert_eq!(
        browser.text("#path .label"),
        r#"by ("abc", "xu") | by ("ud", "y") | by ("y", "yz")"#
    );
    assert_has(&browser.text("#steps .key"), &["the sides meet", "just joined"]);

    let mut browser = browse("p2730", "sample.in");
    browser.click("#searches :last-child");
    (0..2).for_each(|_| browser.click("#steps .forward"));
    assert_eq!(browser.text("#successors .label"), "undoes 'A' | undoes 'B' | undoes 'C'");
    assert_eq!(browser.text("#taken .costs"), browser.text("#path :last-child > .costs"));
}

#[test]
#[ignore = "needs Chromium"]
fn pairs_and_bottlenecks_are_explained_and_checked_in_their_own_terms() {
    let (scratch, mut browser) = (Scratch::with_libraries(), Chromium::new());
    scratch.solution("objectives", "objectives", "worst 3", "Worst(3)");
    let show = |input: &str, search, succeeds| {
        scratch.write("input", input);
        let arguments = ["show", "objectives", "input", "--search", search, "--time-factor", "100"];
        finish(&mut scratch.judge(&arguments), succeeds)
    };
    for (input, steps, words) in [
        ("pair 4", 0, "the page shows its first part"),
        ("worst 3", 3, "f = max(g, h) = max(2, 3) = 3 is the least"),
        ("narrowest 3", 1, "min(∞, ∞) = ∞"),
        ("narrowest 3", 2, "f = min(g, h) = min(2, 3) = 2 is the greatest"),
    ] {
        browser.open(&page_named_in(&show(input, "1", true)));
        (0..steps).for_each(|_| browser.click("#steps .forward"));
        assert_has(&browser.text("#why"), &[words]);
    }
    assert_has(
        &show("pair 4", "2", true),
        &["to its first goal (the solution)", "5, 4", "2 searches agree"],
    );
    assert_has(
        &show("pair 1", "2", true),
        &["too high at 1: it is (3, 1), and a path from there costs (3, 4)"],
    );
    assert_has(&show("worst 9", "2", false), &["it is 9, and a path from there costs 3"]);
}
