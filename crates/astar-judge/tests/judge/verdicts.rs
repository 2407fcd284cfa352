//! `test`, `run` and `wrong`.

use crate::scratch::{DOUBLE, Scratch, assert_has, finish};

const MISBEHAVES: &str = r#"fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    match text.trim() {
        "spin" => loop { std::hint::black_box(0); },
        "sleep" => std::thread::sleep(std::time::Duration::MAX),
        "flood" => loop { print!("{}", "y".repeat(1 << 20)); },
        "eat" => loop { std::hint::black_box(vec![1_u8; 1 << 20].leak()); },
        "gulp" => drop(std::hint::black_box(vec![1_u8; 1 << 60])),
        "panic" => panic!("it broke \u{1b}[2J"),
        "exit" => { println!("exit"); std::process::exit(3) }
        "deep" => println!("{}", depth(500_000)),
        _ => print!("{text}"),
    }
}
fn depth(n: u32) -> u32 {
    let room = std::hint::black_box([n; 8]);
    if n == 0 { 0 } else { std::hint::black_box(depth(n - 1)) + 1 + room[0] - n }
}"#;

fn row<'a>(table: &'a str, name: &str) -> Vec<&'a str> {
    let line =
        table.lines().find(|line| line.starts_with("  ") && line.ends_with(&format!("  {name}")));
    line.unwrap_or_else(|| panic!("no {name} in:\n{table}")).split_whitespace().collect()
}

#[test]
fn each_fault_gets_its_verdict_and_the_run_goes_on() {
    let scratch = Scratch::new();
    scratch.problem("broken", "", "fn main() {\n    nothing();\n}");
    scratch.fixture("broken/sample", "", "");
    scratch.problem("hurried", "time-limit-ms = 50", MISBEHAVES);
    ["spin", "sleep"]
        .iter()
        .for_each(|word| scratch.fixture(&format!("hurried/{word}"), word, word));
    scratch.problem("patient", "time-limit-ms = 60000\nmemory-limit-mb = 64", MISBEHAVES);
    for word in ["flood", "panic", "exit", "quiet"] {
        scratch.fixture(&format!("patient/{word}"), word, word);
    }
    scratch.fixture("patient/differs", "1\n2\n3\n", "1\n20\n3\n");
    scratch.fixture("patient/short", "1\n", "1\n2\n");
    scratch.fixture("patient/indented", " 1\n", "1\n");
    scratch.fixture("patient/gulp", "gulp", "");
    if cfg!(target_os = "linux") {
        scratch.fixture("patient/eat", "eat", "");
        scratch.fixture("patient/deep", "deep", "500000");
    }

    let table = scratch.fails(&["test"]);
    let verdicts =
        |names: &[&str]| names.iter().map(|name| row(&table, name)[0]).collect::<Vec<_>>();
    assert_eq!(
        verdicts(&["spin", "sleep", "gulp", "panic", "exit"]),
        ["TLE", "TLE", "MLE", "RE", "RE"]
    );
    assert_eq!(
        verdicts(&["flood", "differs", "short", "indented", "quiet"]),
        ["WA", "WA", "WA", "WA", "AC"]
    );
    assert_has(&table, &["  CE", "main.rs:2:5", "it broke \\u{1b}[2J", "over 64 MB of output"]);
    assert_has(&table, &[r#"line 2: expected "20", found "2""#, "found the end of the output"]);
    assert!(!table.contains('\u{1b}'));
    if cfg!(target_os = "linux") {
        assert_eq!(verdicts(&["eat", "deep"]), ["MLE", "AC"]);
        assert_has(&table, &["2 of 13 accepted", "1 CE, 2 MLE, 2 RE, 2 TLE, 4 WA"]);
    }
}

#[test]
#[cfg(unix)]
fn memory_is_the_programs_own() {
    let scratch = Scratch::with_template();
    // The judge itself grows when it reads this answer.
    scratch.fixture("template/1-large", "2", &format!("4{}", " ".repeat(40 << 20)));
    let table = scratch.passes(&["test", "--time-factor", "100"]);
    assert!(row(&table, "sample")[3].parse::<f64>().unwrap() < 8.0, "{table}");
}

#[test]
fn fixtures_are_taken_as_people_save_them() {
    let scratch = Scratch::with_template();
    scratch.fixture("template/10", "5\r\n", "\u{feff}10  \r\n\r\n");
    scratch.fixture("template/extra/v1.2", "1", "2");
    scratch.write("testdata/template/2.IN", "3");
    scratch.write("testdata/template/2.ans", "6");
    scratch.write("testdata/template/._2.in", [0xff]);
    scratch.write("testdata/template/notes.txt", "");
    let mut judge = scratch.judge(&["test", "TEMPLATE", "--time-factor", "100"]);
    let table = finish(
        judge.current_dir(scratch.path("testdata/template")).env("CLICOLOR_FORCE", "1"),
        true,
    );
    assert_has(&table, &["4 of 4 accepted", "\u{1b}[", "v1.2\n"]);
    assert!(table.find("  2\n") < table.find("  10\n"));
}

#[test]
fn what_cannot_be_judged_is_a_failure() {
    let scratch = Scratch::with_template();
    scratch.problem("bare", "", DOUBLE);
    scratch.problem("typo", "time-limit = 1", DOUBLE);
    scratch.problem("words", "time-limit-ms = '1 s'", DOUBLE);
    scratch.write("testdata/template/alone.in", "1");
    scratch.write("testdata/template/orphan.out", "1");
    scratch.fixture("template/twice", "1", "2");
    scratch.write("testdata/template/twice.ans", "3");
    scratch.write("testdata/template/wide.in", "1");
    scratch.write("testdata/template/wide.out", [0xff, 0xfe, b'2', 0]);
    let table = scratch.fails(&["test", "--time-factor", "100"]);
    assert_has(
        &table,
        &[
            "no fixture in testdata/bare",
            "unknown field `time-limit`",
            "time-limit-ms: invalid type",
        ],
    );
    assert_has(
        &table,
        &["add alone.out", "add orphan.in", "twice.ans differ", "valid UTF-8", "1 of 8 accepted"],
    );
    assert_has(
        &scratch.fails(&["test", "../template"]),
        &["there are bare, template, typo, words"],
    );
}

#[test]
fn only_what_changed_is_rebuilt() {
    let scratch = Scratch::with_template();
    let test = ["test", "--time-factor", "100"];
    assert_has(&scratch.passes(&test), &["Bundling"]);
    assert!(!scratch.passes(&test).contains("Bundling"));
    scratch.write("problems/template/src/main.rs", DOUBLE.replace("2 *", "3 *"));
    assert_has(&scratch.fails(&test), &["Bundling", r#"found "6""#]);
}

#[test]
fn run_passes_the_streams_through() {
    let scratch = Scratch::with_template();
    let input = std::fs::File::open(scratch.path("testdata/template/sample.in")).unwrap();
    assert_eq!(scratch.judge(&["run", "template"]).stdin(input).output().unwrap().stdout, b"4\n");
    assert_eq!(scratch.judge(&["run", "template"]).output().unwrap().status.code(), Some(101));
}

#[test]
fn a_wrong_solution_that_passes_is_a_failure() {
    let scratch = Scratch::with_template();
    scratch.problem("template", "time-limit-ms = 60000", DOUBLE);
    let wrong = format!("//! Verdict: WA\n{}", DOUBLE.replace("2 *", "2 +"));
    scratch.write("problems/template/wrong/adds.rs", wrong);
    assert_has(&scratch.fails(&["wrong"]), &["missed  template/adds", "passes every fixture"]);
    scratch.fixture("template/three", "3", "6");
    assert_has(&scratch.passes(&["wrong"]), &["WA on three"]);
}
