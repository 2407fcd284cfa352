//! `stress` and generated fixtures, on a problem that asks for the largest of a list.

use crate::scratch::{Scratch, assert_has, this_workspace};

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
    assert_has(&scratch.passes(&stress(&[])), &["200 inputs agree, up to size 40"]);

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
    assert_has(&scratch.fails(&["test", "--time-factor", "100"]), &["Generating max large", "WA"]);
    solve("largest");
    assert_has(&scratch.passes(&repeat), &["agree"]);
    assert_has(&scratch.passes(&["test", "--time-factor", "100"]), &["2 of 2 accepted"]);

    scratch.write("problems/max/tests/brute.rs", program("largest / (list.len() as u32 / 9)"));
    assert_has(&scratch.fails(&stress(&[])), &["the brute force failed", "divide by zero"]);
}

#[test]
fn a_problem_without_tools_says_so() {
    assert_has(
        &Scratch::with_template().fails(&["stress", "template"]),
        &["template has no generator"],
    );
}
