//! Checkers, in C++ and in Rust.

use crate::scratch::{DOUBLE, Scratch, TEST, assert_has, row};

/// Exits with the code in the answer file and says the rest of it, if the three files come in order and
/// without marks. Its `size` is ambiguous from C++17 on.
const OBEYS: &str = r#"#include <array>
#include <stdio.h>
#include "lib/rule.h"
using namespace std;
int size;
int main(int, char **files) {
    int numbers[3] = {0, 0, 3};
    char rest[80] = "";
    for (size = 0; size < 3; size++) fscanf(fopen(files[size + 1], "r"), "%d %79[^\n]", numbers + size, rest);
    fprintf(stderr, "%s\ncode %d", rest, numbers[2]);
    return FACTOR * numbers[0] == numbers[1] ? numbers[2] : 1;
}"#;

#[test]
#[ignore = "needs g++"]
fn a_cpp_checker_has_testlibs_exit_codes() {
    let scratch = Scratch::with_template();
    scratch.write("problems/template/tools/checker.cpp", OBEYS);
    assert_has(&scratch.fails(&TEST), &["does not compile", "rule.h"]);
    scratch.write("problems/template/tools/lib/rule.h", "#include \"../more.cpp\"");
    scratch.write("problems/template/tools/more.cpp", "const int FACTOR = 2;");
    let cases = [
        ("0", "AC"),
        ("1", "WA"),
        ("2", "WA"),
        ("3", "ERR"),
        ("11", "ERR"),
        ("7", "WA"),
        ("7 points 1", "AC"),
        ("7 points 1.0 optimal", "AC"),
        ("7 points 100", "AC"),
        ("7 points 0.999", "WA"),
        ("7 points 10", "WA"),
        ("0 partially correct (0) poor", "WA"),
        ("50 partially correct (50)", "WA"),
    ];
    for (answer, _) in cases {
        scratch.fixture(&format!("template/{answer}"), "5", &format!("\u{feff}{answer}"));
    }
    let table = scratch.fails(&TEST);
    assert_eq!(cases.map(|(answer, _)| (answer, row(&table, answer)[0])), cases);
    assert_has(&table, &["partial points: points 0.999", "the checker failed", "code 3"]);
    assert!(!scratch.fails(&TEST).contains("Building"));

    scratch.write("problems/template/tools/more.cpp", "const int FACTOR = 3;");
    assert_eq!(row(&scratch.fails(&TEST), "0")[0], "WA");
}

#[test]
fn a_checker_put_there_by_hand_is_wired_in_and_limited() {
    let scratch = Scratch::with_template();
    scratch.problem("template", "tool-time-limit-ms = 3", DOUBLE);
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
