//! Procedural macros: `#[fastout]` bundles, and any other is named where it is the cause.

use crate::project::{LIB, MAIN, Project, assert_lacks, prints};

const HINT: &str = "cannot hold procedural macros";

#[test]
fn fastout_prints_what_it_does_under_cargo() {
    let main = r#"#![deny(warnings)]
        use proconio::{fastout, fastout as quick};
        macro_rules! twice { ($x:expr) => { println!("{0} {0}", $x) } }
        fn plain(i: u32) { println!("plain {i}") }
        struct Walker;
        impl Walker {
            #[proconio::fastout]
            #[inline]
            fn walk(&self, last: u32) -> Option<u32> {
                #![allow(unused_variables)]
                for i in 0.. { print!("{i},"); if i == last { return Some(i); } }
                None
            }
        }
        #[cfg_attr(not(test), quick)] fn silent() {}
        #[fastout]
        fn main() -> Result<(), std::num::ParseIntError> {
            use std::fmt::Write;
            let mut text = String::new();
            write!(text, "{}", 1).unwrap();
            for i in 0..3000 {
                match i % 1000 { 0 => plain(i), 1 => println!(), _ => println!("{i:>5}{text}{}", 'x',) }
            }
            twice!(Walker.walk(3).is_some() as u8 + text.parse::<u8>()?);
            silent();
            if text == "1" { print!("end"); return Ok(()); }
            println!("not reached");
            Ok(())
        }"#;
    let project = Project::new("2021", &[(MAIN, main)]).without_my_lib();
    let expected = project.prints_under_cargo();
    assert!(expected.starts_with("plain 0\nplain 1000\n") && expected.ends_with("2 2\nend"));
    assert!(project.prints(&expected).notes.is_empty());
}

#[test]
fn an_unused_import_is_no_error() {
    let main = "use proconio::{derive_readable, fastout, input};
        fn main() { input! { n: u8 } print!(\"{}\", n + my_lib::ONE) }";
    let library = "use thiserror_impl::Error;\npub const ONE: u8 = 1;";
    let bundle = prints("2024", &[(MAIN, main), (LIB, library), ("input", "2")], "3");
    assert_lacks(&bundle, &["__fastout"]);
}

#[test]
fn the_hint_comes_only_where_a_procedural_macro_is_the_cause() {
    let project = Project::new("2024", &[]);
    for (main, is_cause) in [
        ("use proconio::fastout; #[fastout] fn main() { let total = 1; totl; }", false),
        ("use proconio::*; fn main() { inptu! { n: u8 } }", false),
        ("use proconio::{fastout, absent}; fn main() {}", false),
        ("#[proconio::derive_readable] struct P(u8); fn main() {}", true),
        ("use proconio::derive_readable as read; #[read] struct P(u8); fn main() {}", true),
        ("#[macro_use] extern crate proconio; #[derive_readable] struct P(u8); fn main() {}", true),
    ] {
        project.write(MAIN, main);
        let error = project.error();
        assert!(error.contains("main.rs:1:") && error.contains(HINT) == is_cause, "{error}");
    }
    project.write(MAIN, "fn main() { my_lib::No; }");
    project.write(LIB, "#[derive(Debug, thiserror_impl::Error)]\n#[error(\"no\")] pub struct No;");
    let error = project.error();
    assert!(
        ["lib.rs:1:", HINT, "thiserror-impl"].iter().all(|part| error.contains(part)),
        "{error}"
    );
}
