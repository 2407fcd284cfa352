//! Tests as people save them and as judges ship them.

use crate::scratch::{DOUBLE, Scratch, TEST, assert_has, finish, row};

#[test]
fn fixtures_are_taken_as_people_save_them() {
    let scratch = Scratch::with_template();
    scratch.fixture("template/10", "5\r\n", "\u{feff}10  \r\n\r\n");
    scratch.fixture("template/extra/v1.2", "1", "2");
    scratch.write("testdata/template/2.IN", "3");
    scratch.write("testdata/template/2.ans", "6");
    scratch.write("testdata/template/._2.in", [0xff]);
    for name in ["notes.txt", "Thumbs.db", "extra/Desktop.ini"] {
        scratch.write(&format!("testdata/template/{name}"), "");
    }
    let mut judge = scratch.judge(&["test", "TEMPLATE", "--time-factor", "100"]);
    let table = finish(
        judge.current_dir(scratch.path("testdata/template")).env("CLICOLOR_FORCE", "1"),
        true,
    );
    assert_has(&table, &["4 of 4 accepted", "\u{1b}[", "v1.2\n", "skipped notes.txt"]);
    assert_eq!(table.matches("skipped").count(), 1, "{table}");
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
    let table = scratch.fails(&TEST);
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
        &[
            "add alone.out",
            "add orphan.in",
            "twice.out differ",
            "wide.out is in UTF-16",
            "1 of 8 accepted",
        ],
    );
    assert_has(
        &scratch.fails(&["test", "../template"]),
        &["there are bare, template, typo, words"],
    );
}

#[test]
fn shipped_tests_are_judged_or_named() {
    let scratch = Scratch::with_template();
    for (file, text) in [("x.in.txt", "1"), ("x.out.txt", "2"), ("input1.txt", "7")] {
        scratch.write(&format!("testdata/template/{file}"), text);
    }
    // It has folders, stored and deflated files, macOS's litter, and names that lead outside it.
    scratch.copy("crates/astar-judge/tests/shipped/tests.zip", "testdata/template/tests.zip");
    let table = scratch.passes(&TEST);
    assert_has(&table, &["4 of 4 accepted", "  x\n", "tests.zip/example_00", "tests.zip/P1_1"]);
    assert_has(&table, &["skipped input1.txt", "skipped tests.zip/config.yml", "/../P1_2.in"]);
    assert!(!table.contains("MACOSX") && !scratch.passes(&TEST).contains("Unzipping"));

    let whole = std::fs::read(scratch.path("testdata/template/tests.zip")).unwrap();
    let mut damaged = whole.clone();
    let digit = whole.windows(8).position(|bytes| bytes == b"P1_1.in5").unwrap() + 7;
    damaged[digit] = b'6';
    for bytes in [&whole[..100], &damaged] {
        scratch.write("testdata/template/tests.zip", bytes);
        assert_has(&scratch.fails(&TEST), &["ERR", "cannot unzip it", "2 of 3 accepted"]);
    }
}

#[test]
fn an_inputs_encoding_is_named() {
    let scratch = Scratch::with_template();
    scratch.write("testdata/template/sample.in", b"\xff\xfe2\0\r\0\n\0");
    let table = scratch.fails(&TEST);
    assert_eq!(row(&table, "sample")[0], "ERR");
    assert_has(&table, &["sample.in is in UTF-16"]);
    assert_has(&scratch.fails(&["run", "template", "testdata/template/sample.in"]), &["UTF-16"]);
    // This one is given as it is, since a judge would give it so.
    scratch.write("testdata/template/sample.in", "\u{feff}2");
    assert_has(&scratch.fails(&TEST), &["RE", "the input starts with a byte-order mark"]);
}

#[test]
fn a_tool_is_built_alone_as_cargo_would_or_else_by_cargo() {
    let scratch = Scratch::with_template();
    let test = ["test", "--time-factor", "100"];
    scratch.write("testdata/template/made.gen", "1 1");
    scratch.write("problems/template/tools/brute.rs", crate::scratch::DOUBLE);
    let generator = "problems/template/tools/generator.rs";
    scratch.write(generator, r#"fn main() { print!("{}", env!("CARGO_PKG_NAME").len()) }"#);
    assert_has(&scratch.passes(&test), &["Compiling template"]);

    scratch.write(generator, "fn main() {\n    print!(\"{}\", std::env::args().count() - 9)\n}");
    let table = scratch.fails(&test);
    assert_has(&table, &["generator.rs:2:", "overflow"]);
    assert!(!table.contains("Compiling"), "{table}");
}

#[test]
fn a_link_gives_its_file_or_is_skipped_and_is_never_data() {
    let scratch = Scratch::with_template();
    let files = [
        ("g1/1.in", "21"),
        ("g1/1.ans", "42"),
        ("g2/1.in", "-> ../g1/1.in"),
        ("g2/1.ans", "-> ../g3/1.ans"),
        ("g3", "-> g1"),
        ("g4/outside.in", "-> ../../sample.in"),
        ("g4/outside.ans", "4"),
        ("g4/circle.in", "-> circle.in"),
    ];
    scratch.zip("testdata/template/t.zip", &files);
    // As Git writes links on Windows.
    scratch.fixture("template/text/1", "../sample.in", "../sample.out");
    scratch.fixture("template/text/gone", "../gone.in", "4");
    let table = scratch.passes(&TEST);
    assert_has(&table, &["5 of 5 accepted", "  t.zip/g2/1\n", "  t.zip/g3/1\n", "  text/1\n"]);
    assert_has(&table, &["skipped t.zip/g4/outside.in, a link to ../../sample.in"]);
    assert_has(&table, &["skipped t.zip/g4/circle.in", "skipped text/gone.in"]);
}
