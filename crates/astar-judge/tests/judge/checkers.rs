//! Checkers, in C++ and in Rust.

use crate::scratch::{DOUBLE, Scratch, assert_has, row};

const TEST: [&str; 3] = ["test", "--time-factor", "100"];

/// Exits with the code in the answer file, if the three files come in order and without marks.
const OBEYS: &str = r#"#include <stdio.h>
#include "verdict.h"
int main(int, char **files) {
    int numbers[3] = {0, 0, 3};
    for (int i = 0; i < 3; i++) fscanf(fopen(files[i + 1], "r"), "%d", numbers + i);
    fprintf(stderr, WORD " %d", numbers[2]);
    return 2 * numbers[0] == numbers[1] ? numbers[2] : 3;
}"#;

#[test]
#[ignore = "needs g++"]
fn a_cpp_checker_has_testlibs_exit_codes() {
    let scratch = Scratch::with_template();
    scratch.write("problems/template/tools/checker.cpp", OBEYS);
    assert_has(&scratch.fails(&TEST), &["does not compile", "verdict.h"]);
    scratch.write("problems/template/tools/verdict.h", "#define WORD \"code\"");
    let codes = ["0", "1", "2", "3", "7", "11"];
    for code in codes {
        scratch.fixture(&format!("template/{code}"), "5", &format!("\u{feff}{code}"));
    }
    let table = scratch.fails(&TEST);
    assert_eq!(codes.map(|code| row(&table, code)[0]), ["AC", "WA", "WA", "ERR", "WA", "ERR"]);
    assert_has(&table, &["partial points: code 7", "the checker failed", "code 3"]);
    scratch.write("problems/template/tools/verdict.h", "#define WORD \"status\"");
    assert_has(&scratch.fails(&TEST), &["status 3"]);
}

#[test]
fn a_checker_put_there_by_hand_is_wired_in_and_limited() {
    let scratch = Scratch::with_template();
    scratch.problem("template", "tool-time-limit-ms = 300", DOUBLE);
    let checker = "fn main() {
        let answer = std::fs::read_to_string(std::env::args().nth(3).unwrap()).unwrap();
        while answer == \"spin\" {}
        std::process::exit(answer.parse().unwrap())
    }";
    scratch.write("problems/template/tools/checker.rs", checker);
    scratch.fixture("template/sample", "2", "0\u{1a}");
    scratch.fixture("template/spin", "2", "spin");
    scratch.fixture("template/eleven", "2", "11");
    scratch.fixture("template/format", "2", "2");
    let table = scratch.fails(&TEST);
    let verdicts = ["sample", "spin", "eleven", "format"].map(|name| row(&table, name)[0]);
    assert_eq!(verdicts, ["AC", "ERR", "ERR", "WA"]);
    assert_has(&table, &["the checker was stopped: it has 300 ms"]);

    // Without its setting, a checker that is already listed stays out of use.
    let manifest = scratch.read("problems/template/Cargo.toml");
    scratch.write("problems/template/Cargo.toml", manifest.replace("checker = \"checker\"", ""));
    assert_has(&scratch.fails(&TEST), &["0 of 4 accepted", "4 WA"]);
}
