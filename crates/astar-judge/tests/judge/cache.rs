//! The cache never gives an old result, and never takes a file from a command that is running.

use crate::scratch::{DOUBLE, Scratch, TEST, assert_has, finish, wait_until};
use std::fs::{self, File};
use std::process::Stdio;

#[test]
fn a_zip_is_known_by_its_contents_and_a_program_by_its_variables() {
    let scratch = Scratch::with_template();
    let zip = |answer| {
        scratch.zip("testdata/template/t.zip", &[("1.in", "1"), ("1.out", answer)]);
        let file = File::options().write(true).open(scratch.path("testdata/template/t.zip"));
        file.unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    };
    let local = r#"option_env!("LOCAL").map_or(2, |_| 3) *"#;
    scratch.write("problems/template/src/main.rs", DOUBLE.replace("2 *", local));
    zip("2");
    scratch.passes(&TEST);
    zip("3");
    assert_has(&scratch.fails(&TEST), &["1 of 2 accepted", r#"expected "3", found "2""#]);
    let table = finish(scratch.judge(&TEST).env("LOCAL", "1"), false);
    assert_has(&table, &["1 of 2 accepted", r#"expected "4", found "6""#]);
}

#[test]
fn an_edit_and_a_second_test_leave_the_first_alone() {
    let waits = r#"fn main() {
        if let Ok(signal) = std::env::var("SIGNAL") {
            std::fs::write(format!("{signal}.waiting"), "").unwrap();
            while !std::path::Path::new(&signal).exists() { std::thread::yield_now() }
        }"#;
    let waits = DOUBLE.replace("fn main() {", waits);
    let scratch = Scratch::new();
    for (name, test) in [("bundle", TEST.to_vec()), ("cargo", [&TEST[..], &["--cargo"]].concat())] {
        scratch.problem("p", "time-limit-ms = 60000", &waits);
        scratch.zip(
            "testdata/p/t.zip",
            &[("1.in", "1"), ("1.out", "2"), ("2.in", "2"), ("2.out", "4")],
        );
        let mut first = scratch.judge(&test);
        first.env("SIGNAL", scratch.path(name)).stdout(Stdio::piped()).stderr(Stdio::null());
        let first = first.spawn().unwrap();
        wait_until(|| scratch.path(&format!("{name}.waiting")).exists());

        scratch.problem("p", "memory-limit-mb = 99", &DOUBLE.replace("2 *", "3 *"));
        scratch.zip("testdata/p/t.zip", &[("1.in", "1"), ("1.out", "3")]);
        let second = scratch.judge(&test).output().unwrap();
        scratch.write(name, "");
        let first = String::from_utf8(first.wait_with_output().unwrap().stdout).unwrap();
        assert_has(&first, &["2 of 2 accepted"]);
        assert_has(&String::from_utf8(second.stdout).unwrap(), &["1 of 1 accepted"]);
    }
    // Old programs go when a command ends alone.
    scratch.passes(&TEST);
    assert_eq!(fs::read_dir(scratch.target.join("judge/p/solution")).unwrap().count(), 1);
}

#[test]
fn a_judge_that_is_killed_leaves_no_temporary_file_and_no_process() {
    let scratch = Scratch::with_template();
    let lingers = r#"fn main() {
        if std::env::args().len() > 1 {
            std::process::Command::new(std::env::current_exe().unwrap()).status().unwrap();
        }
        let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        let address = format!("{}\n", listener.local_addr().unwrap());
        std::fs::write(std::env::var("ADDRESS_FILE").unwrap(), address).unwrap();
        std::thread::sleep(std::time::Duration::from_secs(600));
    }"#;
    scratch.write("problems/template/tools/generator.rs", lingers);
    scratch.write("testdata/template/made.gen", "1 1");
    scratch.write("testdata/template/made.out", "");
    let temporary = scratch.path("temporary");
    fs::create_dir(&temporary).unwrap();
    let mut judge = scratch.judge(&TEST);
    judge
        .envs([("TMPDIR", &temporary), ("TMP", &temporary)])
        .env("ADDRESS_FILE", scratch.path("address"));
    let mut judge = judge.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    wait_until(|| scratch.path("address").exists() && scratch.read("address").ends_with('\n'));

    let left = || {
        let all = walkdir::WalkDir::new(scratch.path("")).into_iter().flatten();
        all.filter(|entry| entry.file_name().to_string_lossy().starts_with(".tmp")).count()
    };
    assert!(left() >= 2);
    judge.kill().and_then(|()| judge.wait()).unwrap();
    // The generator's own child holds its port for as long as it lives.
    wait_until(|| std::net::TcpListener::bind(scratch.read("address").trim()).is_ok());
    wait_until(|| left() == 0);
}
