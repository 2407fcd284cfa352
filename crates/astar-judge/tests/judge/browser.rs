//! `show`, in headless Chromium. Run it with `cargo test -p astar-judge -- --ignored`.

use crate::scratch::{assert_has, finish, judge_in, this_workspace};
use std::fs;
use std::path::Path;
use std::process::Command;

/// What `probe.html` says of a page, at a phone's width and at a screen's.
fn probe(page: &Path, colour_scheme: u8) -> String {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(page, folder.path().join("page.html")).unwrap();
    fs::write(folder.path().join("probe.html"), include_str!("probe.html")).unwrap();
    let mut chromium = Command::new("chromium");
    chromium.args([
        "--headless",
        "--disable-gpu",
        "--no-first-run",
        "--disable-background-networking",
    ]);
    chromium.args(["--disable-component-update", "--disable-sync", "--disable-quic"]);
    chromium.args(["--allow-file-access-from-files", "--virtual-time-budget=20000", "--dump-dom"]);
    chromium.arg(format!("--blink-settings=preferredColorScheme={colour_scheme}"));
    chromium.arg(format!("--user-data-dir={}", folder.path().join("profile").display()));
    // Chromium's sandbox does not start for root.
    #[cfg(unix)]
    chromium.args(nix::unistd::getuid().is_root().then_some("--no-sandbox"));
    let dom = finish(chromium.arg(folder.path().join("probe.html")), true);
    dom.split_once("<pre>").unwrap().1.split_once("</pre>").unwrap().0.into()
}

#[test]
#[ignore = "needs Chromium"]
fn every_fixtures_page_works() {
    let root = this_workspace();
    let problems = fs::read_dir(root.join("problems")).unwrap().flatten();
    let mut pages = 0;
    for id in problems
        .filter(|problem| problem.path().join("tests/lab.rs").exists())
        .map(|p| p.file_name())
    {
        let inputs = fs::read_dir(root.join("testdata").join(&id))
            .unwrap()
            .flatten()
            .map(|file| file.path());
        for input in
            inputs.filter(|file| file.extension().is_some_and(|extension| extension == "in"))
        {
            let table = finish(judge_in(root, &["show"]).arg(&id).arg(&input), true);
            let page =
                root.join(table.lines().find_map(|line| line.strip_prefix("Open ")).unwrap());
            assert!(fs::metadata(&page).unwrap().len() < 2_000_000);
            pages += 1;
            let report = probe(&page, pages % 2);
            let scheme = ["dark", "light"][usize::from(pages % 2)];
            assert!(
                report.starts_with(&format!("faults: none\nscheme: {scheme}\n")),
                "{input:?}\n{report}"
            );
            if table.contains("no solution") {
                assert_has(&report, &["answer: No solution"]);
            }
        }
    }
    assert!(pages > 0);
}
