//! `new`, and copying a crate by hand.

use crate::scratch::{Scratch, assert_has};

const TRIPLE: &str = "fn triple(n: u32) -> u32 {
    3 * n
}

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        output.line(triple(input.number(\"n\", 1..=1000)?));
        input.token(\"a spare number\").map(drop)
    })
}";

#[test]
fn a_new_problem_has_four_files_and_gains_the_rest_when_wanted() {
    let scratch = Scratch::with_libraries();
    let patient = |command| scratch.passes(&[command, "p2730", "--time-factor", "100"]);
    assert_has(&scratch.passes(&["new", "P2730"]), &["p2730"]);
    let files = scratch.listing().into_iter().filter(|file| file.is_file());
    assert_eq!(files.filter(|file| file.to_str().unwrap().contains("p2730")).count(), 4);

    assert!(!scratch.read("problems/p2730/Cargo.toml").contains("metadata"));

    scratch.write("problems/p2730/src/main.rs", TRIPLE);
    scratch.fixture("p2730/sample", "2 0", "6");
    assert_has(&patient("bundle"), &["1 of 1 accepted"]);
    assert_has(&scratch.passes(&["wrong", "p2730"]), &["no known-wrong solution"]);

    assert_has(&patient("stress"), &["generator.rs", "brute.rs"]);
    assert_has(&scratch.fails(&["stress", "p2730"]), &["not written yet"]);
    scratch.write("problems/p2730/tools/brute.rs", TRIPLE.replace("3 * n", "n + n + n"));
    let stress = ["stress", "p2730", "--cases", "9", "--time-factor", "100"];
    assert_has(&scratch.passes(&stress), &["9 inputs agree"]);

    assert_has(&scratch.passes(&["add", "p2730", "lab"]), &["checks.rs"]);
    assert_has(&scratch.fails(&["compare", "p2730"]), &["makes no search"]);

    assert_has(&scratch.passes(&["add", "p2730", "checker"]), &["checker.rs"]);
    assert_has(&scratch.passes(&["add", "p2730", "checker", "brute", "lab"]), &["already"]);
    let wrong = "//! Verdict: WA\nuse super::*;\nfn main() { println!(\"{}\", triple(1)) }";
    scratch.write("problems/p2730/wrong/guesses.rs", wrong);
    assert_has(&scratch.passes(&["wrong", "p2730"]), &["WA on sample"]);
    scratch.write("problems/p2730/wrong/guesses.rs", wrong.replace("triple", "missing"));
    assert_has(&scratch.fails(&["wrong", "p2730"]), &["guesses.rs:3:"]);

    scratch.fixture("p2730/sample", "2 0", "\n 6");
    assert_has(&patient("test"), &["1 of 1 accepted"]);
    let tests = scratch.cargo(&["test", "--package", "p2730"]);
    assert!(tests.contains("1 passed") && !tests.contains("warning"), "{tests}");
}

#[test]
fn a_copy_by_hand_or_by_command_is_a_whole_problem() {
    let scratch = Scratch::with_libraries();
    scratch.copy("problems/maze", "problems/by-hand");
    scratch.copy("testdata/maze", "testdata/by-hand");
    let manifest = scratch.read("problems/by-hand/Cargo.toml");
    scratch.write("problems/by-hand/Cargo.toml", manifest.replace("\"maze\"", "\"mine\""));
    scratch.passes(&["new", "by-command", "--from", "by-hand"]);
    assert!(!scratch.path("problems/by-command/wrong").exists());
    for id in ["by-hand", "by-command"] {
        let report = scratch.passes(&["stress", id, "--cases", "20", "--time-factor", "100"]);
        assert_has(&report, &["20 inputs agree"]);
    }
}

#[test]
fn a_copy_of_a_lean_problem_gains_the_crates_that_its_tools_need() {
    let scratch = Scratch::with_libraries();
    scratch.copy("problems/grasshopper", "problems/lean");
    let manifest = scratch.read("problems/lean/Cargo.toml").replace("grasshopper", "lean");
    scratch.write("problems/lean/Cargo.toml", manifest.split("[dev-dependencies]").next().unwrap());
    scratch.write("problems/lean/src/checks.rs", "");
    scratch.passes(&["add", "lean", "generator", "brute", "checker", "lab"]);
    let added = "[dev-dependencies]\ntest-kit.workspace = true\njudge-io.workspace = true\nlab.workspace = true\n";
    assert!(scratch.read("problems/lean/Cargo.toml").contains(added));
    scratch.cargo(&["check", "--package", "lean", "--tests", "--test", "*"]);
}

/// Checks what must hold for a problem of this stored format, which has so many fixtures.
fn released(version: u32, id: &str, fixtures: u32) -> Scratch {
    let scratch = Scratch::with_libraries();
    let released = |part| format!("crates/astar-judge/tests/released/{version}/{part}");
    scratch.copy(&released("problem"), &format!("problems/{id}"));
    scratch.copy(&released("testdata"), &format!("testdata/{id}"));
    let manifest = scratch.read(&format!("problems/{id}/manifest.toml"));
    let manifest = manifest.replace("\"template\"", "\"old\"").replace("\"p2730\"", "\"newer\"");
    scratch.write(&format!("problems/{id}/Cargo.toml"), &manifest);
    let before = scratch.listing();

    let patient = |more: &[&str]| scratch.passes(&[more, &[id, "--time-factor", "100"]].concat());
    let accepted = format!("{fixtures} of {fixtures} accepted");
    assert_has(&patient(&["test"]), &[&accepted]);
    assert_has(&patient(&["test", "--cargo"]), &[&accepted]);
    assert_has(&patient(&["bundle"]), &["Submit"]);
    assert_has(&patient(&["stress", "--cases", "20"]), &["20 inputs agree"]);
    assert_has(&patient(&["show"]), &["(the solution)", "BFS", &format!("{id}.html")]);
    let after = (scratch.listing(), scratch.read(&format!("problems/{id}/Cargo.toml")));
    assert_eq!(after, (before, manifest));
    scratch
}

#[test]
fn a_problem_of_the_first_format_works_unchanged() {
    let scratch = released(1, "old", 6);
    assert_has(&scratch.passes(&["wrong", "old"]), &["2 of 2 caught"]);
    let input = std::fs::File::open(scratch.path("testdata/old/side-by-side.in")).unwrap();
    assert_eq!(scratch.judge(&["run", "old"]).stdin(input).output().unwrap().stdout, b"1\n");
    scratch.passes(&["new", "older", "--from", "old"]);
    // The changelog's upgrade step.
    std::fs::remove_file(scratch.path("problems/old/tests/lab.rs")).unwrap();
    assert_has(&scratch.cargo(&["test", "--package", "old"]), &["never_overestimates ... ok"]);
}

#[test]
fn a_problem_of_the_second_format_works_unchanged_with_its_lab_and_tests() {
    let scratch = released(2, "newer", 1);
    assert_has(
        &scratch.passes(&["compare", "newer"]),
        &["Bidirectional BFS", "The solution itself"],
    );
    assert_has(
        &scratch.cargo(&["test", "--package", "newer"]),
        &["lab ... ok", "is_refused ... ok"],
    );
}

#[test]
fn a_refusal_says_why_and_leaves_nothing() {
    let scratch = Scratch::with_template();
    scratch.write("testdata/taken/mine.in", "precious");
    scratch.passes(&["new", "a-b"]);
    let before = scratch.listing();
    for (id, reason) in [
        ("../out", "no safe crate name"),
        ("1000", "start with a letter"),
        ("八数码", "no safe crate name"),
        ("a\"b", "no safe crate name"),
        ("", "no safe crate name"),
        (&"a".repeat(65), "at most 64"),
        ("match", "reserved"),
        ("nul", "reserved"),
        ("template", "problems/template exists"),
        ("taken", "testdata/taken exists"),
        ("a_b", "a package is named"),
    ] {
        assert_has(&scratch.fails(&["new", id]), &[reason]);
    }
    assert_has(&scratch.fails(&["new", "fine", "--from", "nowhere"]), &["no problem \"nowhere\""]);
    assert_eq!(scratch.listing(), before);
}

#[test]
#[cfg(unix)]
fn a_failure_halfway_leaves_nothing() {
    let scratch = Scratch::with_template();
    std::os::unix::fs::symlink("nowhere", scratch.path("testdata/template/broken.in")).unwrap();
    let before = scratch.listing();
    assert_has(&scratch.fails(&["new", "fine"]), &["broken.in"]);
    assert_eq!(scratch.listing(), before);
}
