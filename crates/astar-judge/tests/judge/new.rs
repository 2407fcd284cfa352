//! `new`, and copying a crate by hand.

use crate::scratch::{Scratch, assert_has};

#[test]
fn a_copy_by_hand_or_by_command_is_a_whole_problem() {
    let scratch = Scratch::new();
    for part in ["Cargo.toml", "crates", "problems/template", "testdata/template"] {
        scratch.copy(part, part);
    }
    scratch.copy("problems/template", "problems/by-hand");
    scratch.copy("testdata/template", "testdata/by-hand");
    let manifest = scratch.read("problems/by-hand/Cargo.toml");
    scratch.write("problems/by-hand/Cargo.toml", manifest.replace("\"template\"", "\"mine\""));
    scratch.passes(&["new", "by-command", "--from", "by-hand"]);
    assert!(!scratch.path("problems/by-command/wrong").exists());

    for id in ["by-hand", "by-command"] {
        scratch.passes(&["bundle", id, "--time-factor", "100"]);
        assert_has(
            &scratch.passes(&["stress", id, "--cases", "20", "--time-factor", "100"]),
            &["20 inputs agree"],
        );
    }
}

#[test]
fn a_refusal_says_why_and_leaves_nothing() {
    let scratch = Scratch::with_template();
    scratch.write("testdata/taken/mine.in", "precious");
    scratch.passes(&["new", "a-b"]);
    let before = scratch.listing();
    for (id, reason) in [
        ("../out", "no safe crate name"),
        ("P1000", "small letter"),
        ("1000", "small letter"),
        ("八数码", "no safe crate name"),
        ("a\"b", "no safe crate name"),
        ("", "no safe crate name"),
        (&"a".repeat(65), "at most 64"),
        ("match", "reserved"),
        ("nul", "reserved"),
        ("template", "problems/template exists"),
        ("taken", "testdata/taken exists"),
        ("a_b", "a package is named"),
    ] {
        assert_has(&scratch.fails(&["new", id]), &[reason]);
    }
    assert_has(&scratch.fails(&["new", "fine", "--from", "nowhere"]), &["no problem \"nowhere\""]);
    assert_eq!(scratch.listing(), before);
}

#[test]
#[cfg(unix)]
fn a_failure_halfway_leaves_nothing() {
    let scratch = Scratch::with_template();
    std::os::unix::fs::symlink("nowhere", scratch.path("testdata/template/broken.in")).unwrap();
    let before = scratch.listing();
    assert_has(&scratch.fails(&["new", "fine"]), &["broken.in"]);
    assert_eq!(scratch.listing(), before);
}
