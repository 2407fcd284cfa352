//! `run`, and what an interrupted judge leaves.

use crate::scratch::{Scratch, assert_has};
use std::fs::File;

#[test]
fn the_streams_and_the_exit_status_pass_through() {
    let scratch = Scratch::with_template();
    let input = File::open(scratch.path("testdata/template/sample.in")).unwrap();
    assert_eq!(scratch.judge(&["run", "template"]).stdin(input).output().unwrap().stdout, b"4\n");
    let failed = scratch.judge(&["run", "template"]).output().unwrap();
    assert_eq!(failed.status.code(), Some(101));
    let errors = String::from_utf8(failed.stderr).unwrap();
    assert!(errors.contains("with overflow checks") && !errors.contains("Finished"), "{errors}");
    assert_has(&scratch.fails(&["run", "template", "nowhere.in"]), &["cannot read nowhere.in"]);
}

#[test]
#[cfg(any(target_os = "linux", windows))]
fn deep_recursion_has_the_judges_stack() {
    let scratch = Scratch::with_template();
    let deep = "fn depth(n: u32) -> u32 {
        let room = [n; 8];
        std::hint::black_box(&room);
        if n == 0 { 0 } else { depth(n - 1) + 1 + *std::hint::black_box(&room[0]) - n }
    }
    fn main() { println!(\"{}\", depth(1_000_000)) }";
    scratch.write("Cargo.toml", scratch.read("Cargo.toml") + "\n[profile.dev]\nopt-level = 2");
    scratch.problem("template", "time-limit-ms = 60000", deep);
    scratch.fixture("template/sample", "", "1000000");
    scratch.passes(&["test"]);
    assert_has(&scratch.passes(&["run", "template"]), &["1000000\n"]);
    let timed = scratch.passes(&["run", "template", "testdata/template/sample.in"]);
    let megabytes = timed.trim_end().strip_suffix(" MB").unwrap().rsplit_once(" ms, ").unwrap().1;
    assert!((32.0..125.0).contains(&megabytes.parse::<f64>().unwrap()), "{timed}");

    scratch.problem("template", "time-limit-ms = 60000\nmemory-limit-mb = 16", deep);
    assert_has(&scratch.fails(&["test"]), &["MLE"]);
    assert_has(&scratch.fails(&["run", "template"]), &["MLE"]);
}

#[test]
#[cfg(target_os = "linux")]
fn an_interrupt_leaves_no_process() {
    use crate::scratch::wait_until;
    use nix::sys::signal::{Signal, killpg};
    use std::os::unix::process::CommandExt;
    use std::process::Stdio;

    let scratch = Scratch::with_template();
    let stubborn = r#"unsafe extern "C" { fn signal(number: i32, action: usize) -> usize; }
    fn main() {
        unsafe { signal(2, 1) };
        let id = format!("{}\n", std::process::id());
        std::fs::write(std::env::var("ID_FILE").unwrap(), id).unwrap();
        std::thread::sleep(std::time::Duration::from_secs(600));
    }"#;
    scratch.problem("template", "time-limit-ms = 600000", stubborn);
    for command in ["test", "run"] {
        let mut judge = scratch.judge(&[command, "template"]);
        judge.env("ID_FILE", scratch.path(command)).stdout(Stdio::null()).stderr(Stdio::null());
        let mut judge = judge.process_group(0).spawn().unwrap();
        wait_until(|| scratch.path(command).exists() && scratch.read(command).ends_with('\n'));
        // A shell's background jobs ignore SIGINT, so the judge is ended for certain as well.
        killpg(nix::unistd::Pid::from_raw(judge.id() as i32), Signal::SIGINT).unwrap();
        judge.kill().and_then(|()| judge.wait()).unwrap();
        wait_until(|| !std::path::Path::new("/proc").join(scratch.read(command).trim()).exists());
    }
}
