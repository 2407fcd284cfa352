//! `import`, from a file and over a real connection.

use crate::scratch::{Scratch, assert_has, finish};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::process::Stdio;

fn task(url: &str) -> Value {
    let tests =
        [json!({ "input": "21\n", "output": "42\n" }), json!({ "input": "0\n", "output": "0\n" })];
    json!({ "name": "加倍", "group": "x", "url": url, "timeLimit": 2000, "memoryLimit": 256, "tests": tests })
}

fn settings(scratch: &Scratch, id: &str) -> toml_edit::Item {
    let manifest: toml_edit::DocumentMut =
        scratch.read(&format!("problems/{id}/Cargo.toml")).parse().unwrap();
    manifest["package"]["metadata"]["judge"].clone()
}

#[test]
fn a_file_becomes_a_problem_named_for_its_url() {
    let scratch = Scratch::with_template();
    for (url, id) in [
        ("https://www.luogu.com.cn/problem/P1379?contestId=7#submit", "p1379"),
        ("https://codeforces.com/contest/4/problem/A", "cf4a"),
        ("", "imported"),
    ] {
        scratch.write("task.json", format!("\u{feff}{:#}\r\n", task(url)));
        assert!(!scratch.passes(&["import", "task.json"]).contains("check:"));
        let written =
            settings(&scratch, id).get("url").and_then(|url| url.as_str().map(String::from));
        assert_eq!(written.as_deref(), Some(url).filter(|url| !url.is_empty()));
    }
    let table = scratch.passes(&["test", "p1379", "--time-factor", "100"]);
    assert_has(&table, &["2000 ms, 256 MB", "sample-2", "2 of 2 accepted"]);
    assert_has(&scratch.fails(&["import", "task.json"]), &["exists already"]);
}

#[test]
fn letter_case_is_ignored_where_the_judge_ignores_it() {
    let scratch = Scratch::with_template();
    scratch.write("problems/template/src/main.rs", r#"fn main() { print!("YES") }"#);
    for (url, answer, is_ignored) in [
        ("https://open.kattis.com/problems/a1", "Maybe", true),
        ("https://codeforces.com/contest/4/problem/A", "Yes", true),
        ("https://codeforces.com/contest/4/problem/B", "Maybe", false),
        ("https://www.luogu.com.cn/problem/kattis", "Yes", false),
    ] {
        let (mut task, id) = (task(url), format!("p{}{answer}", url.len()).to_lowercase());
        task["tests"] = json!([{ "input": "", "output": answer }]);
        scratch.write("task.json", task.to_string());
        scratch.passes(&["import", "task.json", "--id", &id]);
        assert_eq!(settings(&scratch, &id).get("ignore-case").is_some(), is_ignored, "{url}");
        if answer == "Yes" {
            finish(&mut scratch.judge(&["test", &id, "--time-factor", "100"]), is_ignored);
        }
    }
}

#[test]
fn names_stay_text_and_odd_limits_are_pointed_out() {
    let scratch = Scratch::with_template();
    let url = "https://www.luogu.com.cn/../../\"'\n[dependencies]\n";
    let mut odd = task(url);
    odd["name"] = "../../八数码 \"难题\" <b>\n# x".into();
    (odd["timeLimit"], odd["memoryLimit"]) = (500_000.into(), 2.into());
    scratch.write("task.json", odd.to_string());
    assert_has(&scratch.passes(&["import", "task.json"]), &["is it 500 ms?", "is it 2 GB?"]);
    assert_eq!(settings(&scratch, "luogu-dependencies")["url"].as_str(), Some(url));
    assert_eq!(settings(&scratch, "luogu-dependencies")["title"].as_str(), odd["name"].as_str());

    let mut tight = task("https://vjudge.net/problem/SGU-140");
    (tight["timeLimit"], tight["memoryLimit"]) = (30.into(), 4.into());
    scratch.write("task.json", tight.to_string());
    assert!(!scratch.passes(&["import", "task.json"]).contains("check:"));
}

#[test]
fn problems_that_share_a_url_get_an_id_each() {
    let scratch = Scratch::with_template();
    for (title, id) in [("Sum", "x-7"), ("Product", "x-7-2")] {
        let mut task = task("https://x.example/contest/7");
        task["name"] = title.into();
        scratch.write("task.json", task.to_string());
        scratch.passes(&["import", "task.json"]);
        assert_eq!(settings(&scratch, id)["title"].as_str(), Some(title));
    }
    assert_has(&scratch.fails(&["import", "task.json"]), &["x-7-2 exists already"]);
}

#[test]
fn named_files_and_interaction_are_carried_over() {
    let scratch = Scratch::with_libraries();
    let mut task = task("https://x.example/files1");
    task["tests"] = json!([{ "input": "1 2", "output": "3" }]);
    task["input"] = json!({ "type": "file", "fileName": "input.txt" });
    task["output"] = json!({ "type": "file", "fileName": "output.txt" });
    scratch.write("task.json", task.to_string());
    assert_has(&scratch.passes(&["import", "task.json"]), &["\"input.txt\""]);
    let test = ["test", "files1", "--time-factor", "100"];
    scratch.passes(&test);
    scratch.copy("problems/template/src/main.rs", "problems/files1/src/main.rs");
    assert_has(&scratch.fails(&test), &["0 of 1 accepted"]);

    task["interactive"] = true.into();
    scratch.write("task.json", task.to_string());
    assert_has(&scratch.passes(&["import", "task.json", "--id", "Guess"]), &["interactive"]);
    assert_has(&scratch.fails(&["test", "guess"]), &["guess is interactive"]);
}

#[test]
fn a_file_that_is_no_task_is_refused() {
    let scratch = Scratch::with_template();
    for (text, reason) in
        [("[1]", "Companion's JSON"), ("{}", "`name`"), (&" ".repeat(17 << 20), "over 16 MB")]
    {
        scratch.write("task.json", text);
        assert_has(&scratch.fails(&["import", "task.json"]), &[reason]);
    }
}

/// Ends the judge, even if the test fails while it waits.
struct Waiting(std::process::Child);

impl Drop for Waiting {
    fn drop(&mut self) {
        let _ = self.0.kill();
    }
}

#[test]
fn the_extension_is_served_and_other_requests_are_not() {
    let scratch = Scratch::with_template();
    let mut judge = scratch.judge(&["import", "--port", "0"]);
    let mut judge = Waiting(judge.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap());
    let mut messages = BufReader::new(judge.0.stderr.take().unwrap()).lines();
    let greeting = messages.next().unwrap().unwrap();
    let address = greeting.split(' ').find(|word| word.starts_with("127.0.0.1:")).unwrap();
    let open = |method: &str, host: &str, kind: &str, length: usize| {
        let mut stream = TcpStream::connect(address).unwrap();
        let head = format!("{method} / HTTP/1.1\r\nHost: {host}\r\nContent-Type: {kind}\r\n");
        write!(stream, "{head}Content-Length: {length}\r\n\r\n").unwrap();
        stream
    };
    let status =
        |stream| BufReader::new(stream).lines().next().unwrap().unwrap()[9..12].to_string();
    let send = |method, host, kind, body: &str| {
        let mut stream = open(method, host, kind, body.len());
        stream.write_all(body.as_bytes()).unwrap();
        status(stream)
    };

    // The contest's two problems have the same URL and the same title.
    let mut task = task("https://www.luogu.com.cn/problem/P1000");
    task["batch"] = json!({ "id": "x", "size": 2 });
    let [first, second] = [(); 2].map(|()| task.to_string());
    let json = "application/json";
    let _stalled = open("POST", "localhost", json, 5000);
    assert_eq!(send("PUT", "localhost", json, &first), "405");
    assert_eq!(send("POST", "other.example", json, &first), "403");
    assert_eq!(send("POST", "localhost", "text/plain", &first), "415");
    assert_eq!(send("POST", "localhost", json, "{"), "400");
    assert_eq!(status(open("POST", "localhost", json, 1 << 50)), "413");
    assert!(!scratch.path("problems/p1000").exists());

    assert_eq!(send("POST", "localhost:10043", "application/json; charset=UTF-8", &first), "200");
    assert_eq!(send("POST", "127.0.0.1", json, &second), "200");
    assert!(judge.0.wait().unwrap().success());
    for id in ["p1000", "p1000-2"] {
        assert_eq!(scratch.read(&format!("testdata/{id}/sample.out")), "42\n");
    }
}
