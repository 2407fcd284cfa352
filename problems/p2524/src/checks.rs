use super::*;
use itertools::Itertools;

/// What `compare` and `show` add.
#[test]
fn lab() {
    lab::run(|input| Ok(lab::cantor(&read(input)?.into_iter().map_into().collect_vec(), None)));
}

#[test]
fn every_permutation_up_to_nine_has_its_place() {
    for n in 1..=9 {
        for (expected, items) in (1..).zip((1..=n).permutations(n)) {
            let text = format!("{n}\n{}", items.iter().join(""));
            let items = read(&mut Input::read(text.as_bytes()).unwrap());
            assert_eq!(place(&items.unwrap()), expected);
        }
    }
}

#[test]
fn spaces_are_needed_only_past_nine() {
    let program = test_kit::program!();
    program.answers("3\n231\n", "4");
    program.answers("3\n2 3 1\n", "4");
    program.answers(&format!("20\n{}\n", (1..=20).rev().join(" ")), "2432902008176640000");
}

#[test]
fn a_broken_permutation_is_refused() {
    let program = test_kit::program!();
    program.refuses("21\n", "line 1: N must be from 1 to 20");
    program.refuses("3\n23", "line 2: the input ends before an item");
    program.refuses("3\n232", "line 2: an item is repeated");
    program.refuses("3\n234", "line 2: an item must be from 1 to 3");
    program.refuses("3\n2314", "line 2: surplus");
}

#[test]
fn data_left_after_the_permutation_earns_only_a_note() {
    let stray = "a NUL or bytes that are not UTF-8";
    let tails: [(&[u8], _); 5] = [
        (b"\r\n \r\n", String::new()),
        (b"\n\n7 8\r\n9", "line 4: left unread: \"7 8\"\n".into()),
        (b"\x1a", "line 2: left unread: \"\\u{1a}\"\n".into()),
        (b"\0\0", format!("line 2: left unread: {stray}\n")),
        (b"\n\xff\xd6\xd0", format!("line 3: left unread: {stray}\n")),
    ];
    for (tail, note) in tails {
        let (input, mut typist) = std::io::pipe().unwrap();
        std::io::Write::write_all(&mut typist, &[b"3\n231", tail].concat()).unwrap();
        drop(typist);
        let run = std::process::Command::new(test_kit::program!().0).stdin(input).output().unwrap();
        assert_eq!((run.status.code(), &run.stdout[..]), (Some(0), &b"4\n"[..]));
        assert_eq!(String::from_utf8(run.stderr).unwrap(), note);
    }
}
