//! `stress` and generated fixtures, on a problem that asks for the largest of a list.

use crate::scratch::{Scratch, assert_has, this_workspace, wait_until};

const GENERATOR: &str = "fn main() {
    test_kit::generate(|make| {
        let list = make.list(1..=3 * make.size, |make| make.int(0..=999));
        make.line(list);
    });
}";

fn program(body: &str) -> String {
    format!(
        "fn main() {{
            let text = std::io::read_to_string(std::io::stdin()).unwrap();
            let list: Vec<u32> = text.split_whitespace().flat_map(str::parse).collect();
            let largest = *list.iter().max().unwrap();
            println!(\"{{}}\", {{ {body} }});
        }}"
    )
}

#[test]
fn a_fault_is_found_shrunk_repeated_and_saved() {
    let scratch = Scratch::new();
    let kit = toml_edit::Value::from(this_workspace().join("crates/test-kit").to_str().unwrap());
    let tools =
        ["generator", "brute"].map(|name| format!("[[test]]\nname = '{name}'\nharness = false\n"));
    let settings = format!(
        "memory-limit-mb = 30\n[dev-dependencies]\ntest-kit.path = {kit}\n{}",
        tools.concat()
    );
    scratch.write("problems/max/tests/generator.rs", GENERATOR);
    scratch.write("problems/max/tests/brute.rs", program("largest"));
    let solve = |body| scratch.problem("max", &settings, &program(body));
    let stress = |more: &[&'static str]| {
        [&["stress", "max", "--cases", "200", "--time-factor", "100"], more].concat()
    };

    solve("largest");
    assert_has(&scratch.passes(&stress(&[])), &["200 inputs agree, up to size 100"]);

    solve("assert!(largest < 990, \"too large\"); largest");
    assert_has(&scratch.fails(&stress(&[])), &["RE", "too large", "Input\n      990\n"]);

    solve("if list.len() > 2 && list[list.len() - 1] >= 700 { largest + 1 } else { largest }");
    let report = scratch.fails(&stress(&["--save"]));
    assert_has(&report, &["Input\n      0 0 700\nBrute force\n      700\nSolution\n      701\n"]);
    let repeat = report.lines().find_map(|line| line.split_once("judge stress ")).unwrap().1;
    let repeat = shell_words::split(&format!("stress {repeat} --save --time-factor 100")).unwrap();
    let repeat: Vec<&str> = repeat.iter().map(String::as_str).collect();
    assert_has(&scratch.fails(&repeat), &["0 0 700", "stress-1.in"]);
    assert_eq!(scratch.read("testdata/max/stress-1.out"), "700\n");

    scratch.write("testdata/max/large.gen", "1 1000\r\n");
    scratch.write("testdata/max/big/1.gen", "2 5");
    scratch.write("testdata/max/big-1.gen", "3 5");
    assert_has(
        &scratch.fails(&["test", "--time-factor", "100"]),
        &["Generating max large.gen", "WA"],
    );
    solve("largest");
    assert_has(&scratch.passes(&repeat), &["agree"]);
    assert_has(&scratch.passes(&["test", "--time-factor", "100"]), &["4 of 4 accepted"]);

    scratch.write("problems/max/tests/brute.rs", program("largest / (list.len() as u32 / 9)"));
    assert_has(&scratch.fails(&stress(&[])), &["the brute force failed", "divide by zero"]);
}

/// A problem whose tools are written by hand, and whose solution is its brute force.
fn with_tools(id: &str, settings: &str, generator: &str) -> Scratch {
    let scratch = Scratch::new();
    let kit = toml_edit::Value::from(this_workspace().join("crates/test-kit").to_str().unwrap());
    let settings = format!("{settings}\n[dev-dependencies]\ntest-kit.path = {kit}");
    scratch.problem(id, &settings, &program("largest"));
    scratch.write(&format!("problems/{id}/tools/brute.rs"), program("largest"));
    scratch.write(&format!("problems/{id}/tools/generator.rs"), generator);
    scratch
}

#[test]
fn a_generator_that_draws_again_shrinks_and_survives_an_edit() {
    let generator = "fn main() {
        test_kit::generate(|make| {
            let n = make.int(2..=1_000_000_000);
            for _ in 0..make.int(1..=make.size) {
                let (u, mut v) = (make.int(1..=n), make.int(1..=n));
                while v == u { v = make.int(1..=n) }
                make.line([u, v]);
            }
        });
    }";
    let scratch = with_tools("edges", "time-limit-ms = 60000", generator);
    assert_has(&scratch.passes(&["stress", "edges", "--seconds", "0"]), &["up to size 100"]);

    let log = std::fs::File::create(scratch.path("log")).unwrap();
    let mut stress = scratch.judge(&["stress", "edges", "--seconds", "600"]);
    let mut stress = stress.stderr(log).spawn().unwrap();
    wait_until(|| scratch.read("log").contains("Testing"));
    scratch.write("problems/edges/src/main.rs", program("largest.min(123_455)"));
    scratch.fixture("edges/sample", "1 2", "2");
    let table = scratch.judge(&["test"]).output().unwrap();
    let before = scratch.read("log").len();
    wait_until(|| scratch.read("log").len() > before || stress.try_wait().unwrap().is_some());
    let ended = stress.try_wait().unwrap();
    stress.kill().and_then(|()| stress.wait()).unwrap();
    assert!(table.status.success() && ended.is_none(), "{}", scratch.read("log"));

    let report = scratch.fails(&["stress", "edges"]);
    let input = report.split_once("Input\n").unwrap().1.lines().next().unwrap().trim();
    assert!(["1 123456", "123456 1"].contains(&input), "{report}");
}

#[test]
fn a_tool_that_never_ends_is_stopped_and_named() {
    let scratch = with_tools("slow", "tool-time-limit-ms = 200", "fn main() { loop {} }");
    scratch.write("testdata/slow/big.gen", "1 1");
    for (tool, generator) in [("generator", "loop {}"), ("brute force", "println!(\"1\")")] {
        scratch.write("problems/slow/tools/generator.rs", format!("fn main() {{ {generator} }}"));
        scratch.write("problems/slow/tools/brute.rs", "fn main() { loop {} }");
        for command in ["stress", "test"] {
            assert_has(&scratch.fails(&[command, "slow"]), &[&format!("the {tool} was stopped")]);
        }
    }
}

#[test]
#[cfg(any(target_os = "linux", windows))]
fn a_tool_that_eats_memory_is_stopped_and_named() {
    let glutton = "fn main() { std::hint::black_box(vec![1_u8; 1100 << 20]); }";
    let scratch = with_tools("fat", "tool-time-limit-ms = 60000", glutton);
    let report = scratch.fails(&["stress", "fat", "--cases", "1"]);
    assert_has(&report, &["the generator was stopped: it needs over 1024 MB"]);
}
