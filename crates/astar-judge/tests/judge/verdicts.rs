//! `test`, `run` and `wrong`.

use crate::scratch::{DOUBLE, Scratch, assert_has, finish, row};

const MISBEHAVES: &str = r#"fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    match text.trim() {
        "spin" => loop { std::hint::black_box(0); },
        "sleep" => std::thread::sleep(std::time::Duration::MAX),
        "flood" => for _ in 0..1024 { print!("{}", "y".repeat(1 << 20)); },
        "eat" => for _ in 0..1024 { std::hint::black_box(vec![1_u8; 1 << 20].leak()); },
        "gulp" => drop(std::hint::black_box(vec![1_u8; 1 << 60])),
        "panic" => panic!("it broke \u{1b}[2J"),
        "exit" => { println!("exit"); std::process::exit(3) }
        "chatter" => { for _ in 0..69 { eprint!("{}", "y\n".repeat(1 << 19)) } print!("{text}") }
        "debug" => { eprintln!("depth = 7"); print!("no") }
        "unread" => { eprintln!("noise\nline 1: left unread: \"x\""); print!("{text}") }
        "judge" => print!("{}", std::env::var("ONLINE_JUDGE").unwrap()),
        "abort" => std::process::abort(),
        "wild" => unsafe { std::hint::black_box(8 as *mut u8).write_volatile(1) },
        "deep" => println!("{}", depth(500_000)),
        _ => print!("{text}"),
    }
}
fn depth(n: u32) -> u32 {
    let room = std::hint::black_box([n; 8]);
    if n == 0 { 0 } else { std::hint::black_box(depth(n - 1)) + 1 + room[0] - n }
}"#;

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
    for word in ["flood", "panic", "exit", "quiet", "chatter", "debug", "unread", "abort", "wild"] {
        scratch.fixture(&format!("patient/{word}"), word, word);
    }
    scratch.fixture("patient/differs", "1\n2\n3\n", "1\n20\n3\n");
    scratch.fixture("patient/short", "1\n", "1\n2\n");
    scratch.fixture("patient/indented", " 1\n", "1\n");
    scratch.fixture("patient/tab", "1\t", "1");
    scratch.fixture("patient/judge", "judge", "luogu\n\u{1a}");
    scratch.fixture("patient/gulp", "gulp", "");
    if cfg!(any(target_os = "linux", windows)) {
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
    assert_eq!(verdicts(&["chatter", "judge", "unread", "tab"]), ["AC", "AC", "AC", "WA"]);
    assert_has(&table, &["standard error:\n      depth = 7", "unread\n      line 1: left unread"]);
    let crashes =
        if cfg!(windows) { ["an abort", "access violation"] } else { ["SIGABRT", "SIGSEGV"] };
    assert_has(&table, &crashes);
    assert!(!table.contains('\u{1b}') && !table.contains("noise"));
    if cfg!(any(target_os = "linux", windows)) {
        assert_eq!(verdicts(&["eat", "deep"]), ["MLE", "AC"]);
        assert_has(&table, &["5 of 20 accepted", "1 CE, 2 MLE, 4 RE, 2 TLE, 6 WA"]);
    }
}

#[test]
fn memory_is_the_programs_own() {
    let scratch = Scratch::with_template();
    // The judge itself grows when it reads this answer.
    scratch.fixture("template/1-large", "2", &format!("4{}", " ".repeat(40 << 20)));
    let table = scratch.passes(&["test", "--time-factor", "100"]);
    assert!(row(&table, "sample")[3].parse::<f64>().unwrap() < 8.0, "{table}");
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
fn a_wrong_solution_that_passes_is_a_failure() {
    let scratch = Scratch::with_template();
    scratch.problem("template", "time-limit-ms = 60000", DOUBLE);
    let wrong = format!("//! Verdict: WA\n{}", DOUBLE.replace("2 *", "2 +"));
    scratch.write("problems/template/wrong/adds.rs", wrong);
    assert_has(&scratch.fails(&["wrong"]), &["missed  template/adds", "passes every fixture"]);
    scratch.fixture("template/three", "3", "6");
    assert_has(&scratch.passes(&["wrong"]), &["WA on three"]);
}

#[test]
fn a_problem_may_ask_for_a_tolerance() {
    let scratch = Scratch::with_template();
    scratch.fixture("template/sample", "2", "\n4.0001");
    let test = ["test", "--time-factor", "100"];
    scratch.problem("template", "compare = 'tokens'", DOUBLE);
    assert_has(&scratch.fails(&test), &[r#"token 1: expected "4.0001", found "4""#]);
    scratch.problem("template", "tolerance = 1e-4", DOUBLE);
    scratch.passes(&test);
    scratch.problem("template", "tolerance = -1.0", DOUBLE);
    assert_has(&scratch.fails(&test), &["tolerance must be"]);
}

#[test]
fn named_files_take_the_place_of_the_streams() {
    let scratch = Scratch::with_template();
    let (files, test) =
        ("input-file = 'a.in'\noutput-file = 'a.out'", ["test", "--time-factor", "100"]);
    let reads =
        DOUBLE.replace("io::read_to_string(std::io::stdin())", "fs::read_to_string(\"a.in\")");
    scratch.problem("template", files, DOUBLE);
    assert_has(&scratch.fails(&test), &["RE", "the input is in \"a.in\""]);
    scratch.problem("template", files, &reads);
    assert_has(&scratch.fails(&test), &["WA", "the output belongs in \"a.out\""]);
    let writes = "std::fs::write(\"a.out\", format!(";
    let both = reads.replace("println!(", writes).replace("());\n}", "())).unwrap();\n}");
    scratch.problem("template", files, &both);
    scratch.passes(&test);
    assert!(scratch.passes(&["run", "template", "testdata/template/sample.in"]).starts_with('4'));
    scratch.problem("template", "output-file = '../a.out'", &both);
    assert_has(&scratch.fails(&test), &["with no folder"]);
}

#[test]
fn std_streams_inside_run_are_refused_at_their_line_unless_they_do_no_harm() {
    let scratch = Scratch::with_libraries();
    scratch.passes(&["new", "streams"]);
    let test = |body: &str, succeeds| {
        let main =
            format!("use std::process::{{ExitCode, exit}};\nfn main() -> ExitCode {{\n{body}\n}}");
        scratch.write("problems/streams/src/main.rs", main);
        finish(&mut scratch.judge(&["test", "streams", "--time-factor", "100"]), succeeds)
    };
    for (line, cause) in [
        ("std::process::exit(0);", "`return Ok(())`"),
        ("exit(0);", "`return Ok(())`"),
        ("println!(\"{}\", 2);", "`writeln!(output, …)`"),
        ("let out = std::io::stdout();", "`writeln!(output, …)`"),
        ("std::io::stdin().read_line(&mut String::new())?;", "use `input`"),
    ] {
        let body = format!(
            "judge_io::run(|_, output| {{ output.line(1);\n{line}\noutput.line(3); Ok(()) }})"
        );
        assert_has(&test(&body, false), &["CE", cause, "main.rs:4:"]);
    }
    let helper =
        "judge_io::run(|_, out| { out.line(1); more(); Ok(()) }) }\nfn more() { print!(\"2\")";
    assert_has(&test(helper, false), &["main.rs:4:"]);

    scratch.fixture("streams/sample", "1 2", "3");
    let unused = "judge_io::run(|input, _output| { println!(\"{}\", input.list::<u8>(2)?[1] + 1); exit(0) })";
    let beside = "print!(\"\"); judge_io::run(|_, out| { out.line(3); if false { exit(1) } Ok(()) }); exit(0)";
    for harmless in [unused, beside] {
        assert_has(&test(harmless, true), &["1 of 1 accepted"]);
    }
}
