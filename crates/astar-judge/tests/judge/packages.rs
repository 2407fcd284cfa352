//! Kattis and ICPC packages, as they ship.

use crate::scratch::{Scratch, TEST, assert_has, row};

const ECHO: &str =
    r#"fn main() { print!("{}", std::io::read_to_string(std::io::stdin()).unwrap()) }"#;

fn with_data(files: &[(&str, &str)]) -> Scratch {
    let scratch = Scratch::new();
    scratch.problem("p", "", ECHO);
    files.iter().for_each(|(name, text)| scratch.write(&format!("testdata/p/{name}"), text));
    scratch
}

fn verdicts<const N: usize>(table: &str, names: [&str; N]) -> [String; N] {
    names.map(|name| row(table, name)[0].into())
}

#[test]
fn a_package_is_compared_in_its_own_way_and_other_fixtures_are_not() {
    let data = [
        ("sample/1.in", "YES  1"),
        ("sample/1.ans", "Yes\n1\n"),
        ("sample/1.out", "yes 1"),
        ("sample/1.in.statement", "a"),
        ("sample/1.ans.statement", "b"),
        ("secret/testdata.yaml", "\u{feff}output_validator_flags: float_tolerance 1e-2\r\n"),
        ("secret/near/1.in", "1.001"),
        ("secret/near/1.ans", "1"),
        ("secret/near/1.desc", "near"),
        ("secret/near/2.in", "1.001"),
        ("secret/near/2.ans", "1"),
        ("secret/near/2.yaml", "output_validator_args: [float_tolerance, 0]"),
        ("secret/strict/test_group.yaml", "output_validator_args:\n  - case_sensitive"),
        ("secret/strict/1.in", "YES"),
        ("secret/strict/1.ans", "Yes"),
        ("invalid_input/1.in", ""),
        ("invalid_output/1.in", "a"),
        ("invalid_output/1.ans", "b"),
        ("invalid_output/1.out", "c"),
    ];
    let own = [("own.in", "YES"), ("own.out", "Yes"), ("secret/I.1", "a"), ("secret/O.1", "a")];
    let scratch = with_data(&own);
    for (name, text) in data {
        scratch.write(&format!("testdata/p/{name}"), text);
        scratch.write(&format!("testdata/p/data/{name}"), text);
    }
    scratch.zip("testdata/p/t.zip", &data);
    let table = scratch.fails(&TEST);
    for root in ["", "data/", "t.zip/"] {
        let names = ["sample/1", "secret/near/1", "secret/near/2", "secret/strict/1"];
        let names = names.map(|name| format!("{root}{name}"));
        assert_eq!(
            verdicts(&table, names.each_ref().map(|name| &**name)),
            ["AC", "AC", "WA", "WA"]
        );
        assert_has(&table, &[&format!("skipped {root}invalid_input/1.in")]);
    }
    assert!(table.contains("7 of 14 accepted") && !table.contains("yaml"), "{table}");

    for (settings, expected) in [
        ("ignore-case = true", ["AC", "AC", "AC"]),
        ("ignore-case = false", ["WA", "WA", "WA"]),
        ("compare = 'lines'", ["WA", "WA", "WA"]),
    ] {
        scratch.problem("p", settings, ECHO);
        assert_eq!(
            verdicts(&scratch.fails(&TEST), ["own", "sample/1", "secret/strict/1"]),
            expected
        );
    }
}

#[test]
fn problem_yaml_gives_what_the_manifest_leaves_out() {
    let scratch = with_data(&[("data/secret/1.in", "0.51"), ("data/secret/1.ans", "0.5")]);
    let yaml =
        "validator_flags: float_tolerance 0.1 # near\nlimits:\n  time_limit: 2.5\n  memory: 512";
    scratch.write("testdata/p/problem.yaml", yaml);
    assert_has(&scratch.fails(&TEST), &["1 WA", "problem.yaml, which belongs in problems/p"]);
    scratch.write("problems/p/problem.yaml", yaml);
    assert_has(&scratch.passes(&TEST), &["2500 ms, 512 MB"]);
    scratch.problem("p", "memory-limit-mb = 125", ECHO);
    assert_has(&scratch.passes(&TEST), &["2500 ms, 125 MB"]);

    for (yaml, cause) in [
        ("validation: custom", "asks for a validator"),
        ("validation: custom interactive", "is interactive"),
        ("type: [scoring, interactive]", "is interactive"),
        ("validator_flags: exact", "\"exact\" is for the package's own validator"),
        ("name: [", "problem.yaml"),
    ] {
        scratch.write("problems/p/problem.yaml", yaml);
        assert_has(&scratch.fails(&TEST), &["1 ERR", cause]);
    }
    scratch.write("problems/p/problem.yaml", "");
    scratch.write("testdata/p/data/sample/1.interaction", "<1");
    assert_has(&scratch.fails(&TEST), &["1 ERR", "is interactive"]);
}

/// Tests whose outputs are the codes that a validator must exit with.
fn with_codes() -> Scratch {
    let scratch = with_data(&[("data/testdata.yaml", "output_validator_flags: second")]);
    scratch.write("problems/p/problem.yaml", "validation: custom\nvalidator_flags: first");
    for code in ["42", "43", "0", "1"] {
        scratch.write(&format!("testdata/p/data/secret/{code}.in"), code);
        scratch.write(&format!("testdata/p/data/secret/{code}.ans"), "answer");
    }
    scratch
}

/// The validator must write its input, its answer and its flags to `judgemessage.txt`.
#[track_caller]
fn assert_obeyed(scratch: &Scratch) {
    let table = scratch.fails(&TEST);
    let names = ["data/secret/42", "data/secret/43", "data/secret/0", "data/secret/1"];
    assert_eq!(verdicts(&table, names), ["AC", "WA", "ERR", "ERR"], "{table}");
    for code in ["42", "43", "0", "1"] {
        assert_has(&table, &[&format!("      {code} answer first second\n")]);
    }
}

#[test]
fn every_validator_must_accept() {
    let obeys = r#"fn main() {
        let all: Vec<_> = std::env::args().collect();
        let [input, answer] = [1, 2].map(|at| std::fs::read_to_string(&all[at]).unwrap());
        let message = format!("{input} {answer} {}", all[4..].join(" "));
        std::fs::write(all[3].clone() + "judgemessage.txt", message).unwrap();
        std::process::exit(std::io::read_to_string(std::io::stdin()).unwrap().parse().unwrap())
    }"#;
    let scratch = with_codes();
    scratch.write("problems/p/output_validators/a/Main.java", "");
    assert_has(&scratch.fails(&TEST), &["1 ERR", "holds no program in C++"]);
    scratch.write("problems/p/output_validators/a/main.rs", obeys);
    assert_obeyed(&scratch);
    scratch.write("problems/p/output_validators/b.rs", "fn main() { std::process::exit(43) }");
    assert_has(&scratch.fails(&TEST), &["2 ERR, 2 WA"]);
}

#[test]
#[cfg(unix)]
#[ignore = "needs g++ and python3"]
fn a_validator_may_be_in_c_or_python_or_have_scripts() {
    let c = r#"#include <stdio.h>
    void tell(char **all) {
        char words[2][9], new[4096];
        for (int i = 0; i < 2; i++) fscanf(fopen(all[i + 1], "r"), "%s", words[i]);
        sprintf(new, "%sjudgemessage.txt", all[3]);
        fprintf(fopen(new, "w"), "%s %s %s %s", words[0], words[1], all[4], all[5]);
    }"#;
    let cpp = r#"#include <stdio.h>
    extern "C" void tell(char **);
    int main(int, char **all) { int code; scanf("%d", &code); tell(all); return code; }"#;
    let python = "import sys\n_, *files, folder, a, b = sys.argv\n\
        print(*[open(f).read() for f in files], a, b, file=open(folder + 'judgemessage.txt', 'w'))\n\
        sys.exit(int(input()))";
    let build = "#!/bin/sh\nmv later run";
    let run =
        "#!/bin/sh\necho $(cat \"$1\") $(cat \"$2\") $4 $5 >\"$3judgemessage.txt\"\nexit $(cat)";
    for files in [
        &[("output_validator/inner/tell.c", c), ("output_validator/inner/validate.cc", cpp)][..],
        &[("output_validator/__main__.py", python), ("output_validator/__init__.py", "")],
        &[("output_validators/v/build", build), ("output_validators/v/later", run)],
    ] {
        let scratch = with_codes();
        files.iter().for_each(|(name, text)| scratch.write(&format!("problems/p/{name}"), text));
        assert_obeyed(&scratch);
    }
}
