//! The second opinion, on a king whose estimate is the Manhattan distance.

use crate::scratch::{Scratch, assert_has};

fn king(id: &str) -> Scratch {
    let scratch = Scratch::with_libraries();
    scratch.copy("problems/maze", &format!("problems/{id}"));
    let edit = |file: &str, old: &str, new: &str| {
        let file = format!("problems/{id}/{file}");
        assert_has(&scratch.read(&file), &[old]);
        scratch.write(&file, scratch.read(&file).replace(old, new));
    };
    edit("Cargo.toml", "\"maze\"", &format!("{id:?}"));
    edit("src/main.rs", ".max(column.abs_diff(goal.1))", " + column.abs_diff(goal.1)");
    scratch.fixture(&format!("{id}/sample"), "3 3 S.. ... ..G", "2");
    scratch
}

#[test]
fn an_estimate_that_is_too_high_is_named_though_the_sample_passes() {
    let scratch = king("king");
    let patient = |command| [command, "king", "--time-factor", "100"];
    let test = scratch.passes(&patient("test"));
    assert!(!test.contains("Probing") && !test.contains("opinion"), "{test}");

    let fault = "the estimate is too high at (1, 1): it is 2, and a path from there costs 1";
    let bundle = scratch.passes(&patient("bundle"));
    assert_has(&bundle, &["1 of 1 accepted", &format!("on sample, {fault}."), "Wrote "]);
    assert!(!bundle.contains("Submit"), "{bundle}");
    let submitted = std::fs::read_to_string(scratch.target.join("submit/king.rs")).unwrap();
    assert!(
        !submitted.contains("probed")
            && !submitted.contains("probe::")
            && !submitted.contains("mod probe")
    );

    scratch.copy("testdata/maze", "testdata/king");
    assert_has(&scratch.fails(&patient("test")), &["WA", "too high at", "and a plain one finds"]);
}

#[test]
fn stress_needs_only_a_generator_to_find_and_shrink_such_a_fault() {
    let scratch = king("lone-king");
    let stress = ["stress", "lone-king", "--cases", "300", "--time-factor", "100"];
    assert_has(
        &scratch.fails(&stress),
        &["WA", "Brute force", "Second opinion: on this input", "too high"],
    );

    std::fs::remove_file(scratch.path("problems/lone-king/tools/brute.rs")).unwrap();
    let report = scratch.fails(&stress);
    assert_has(
        &report,
        &["it is 2, and a path from there costs 1", "Input\n      2 2\n", "Repeat"],
    );
    assert!(!report.contains("Brute force"), "{report}");

    scratch.copy("problems/maze/src", "problems/lone-king/src");
    assert_has(
        &scratch.passes(&stress),
        &["300 inputs show no crash", "searches agree with a plain one"],
    );
}

#[test]
fn a_state_that_is_not_debug_gets_one_line_and_is_still_checked() {
    let scratch = Scratch::with_libraries();
    scratch.solution("nameless", "bridge", "2 1 2", "2");
    let main = "problems/nameless/src/main.rs";
    let careless = scratch.read(main).replace("Debug, ", "").replace("max().unwrap_or(0)", "sum()");
    scratch.write(main, careless);
    let lack = "`Bank` is not `Debug`, so no state can be shown; add `#[derive(Debug)]`";
    assert_eq!(
        scratch.fails(&["show", "nameless"]).lines().last(),
        Some(&*format!("error: {lack}"))
    );
    let table = scratch.passes(&["compare", "nameless", "--time-factor", "100"]);
    assert_has(&table, &["A* (the solution)", "too high at a state: it is 3", lack]);
}
