//! What cannot be bundled.

use crate::project::{LIB, MAIN, Project};
use cargo_metadata::semver::Version;

#[test]
fn an_error_is_named_at_its_place() {
    let project = Project::new("2024", &[(MAIN, "mod part;\nfn main() { part::f() }")]);
    for (code, name) in [
        ("rand::random::<u8>();", "rand"),
        ("use itertools::Itertools; (0..2).no_such_method();", "no_such_method"),
        ("include_str!(\"absent\");", "absent"),
        ("let x: u8 = \"\";", "mismatched types"),
        ("let = ;", "expected pattern"),
        ("let _ = (1];", "delimiter"),
    ] {
        project.write("src/part.rs", &format!("// 第一行\npub fn f() {{\n    {code}\n}}"));
        let error = project.error();
        assert!(error.contains(name) && error.contains("part.rs:3:"), "{error}");
    }
}

#[test]
fn only_the_cause_is_shown() {
    let main =
        "use absent::input;\nfn main() {\n input! { n: u32, m: u32 }\n print!(\"{}\", n + m);\n}";
    let error = Project::new("2024", &[(MAIN, main)]).error();
    assert!(error.contains("main.rs:1:5") && error.matches("-->").count() == 1, "{error}");

    let error =
        Project::new("2024", &[(MAIN, "mod gone;\nuse gone::f;\nfn main() { f() }")]).error();
    assert!(error.contains("gone.rs") && error.matches("-->").count() == 1, "{error}");
}

#[test]
fn a_build_script_is_named() {
    let files = [
        (MAIN, "fn main() { my_lib::table() }"),
        (LIB, "#[cfg(has_table)] fn made() {}\npub fn table() { made() }"),
        ("my lib/build.rs", r#"fn main() { println!("cargo::rustc-cfg=has_table") }"#),
    ];
    let error = Project::new("2024", &files).error();
    assert!(error.contains("lib.rs:2:") && error.contains("my-lib has a build script"), "{error}");
}

#[test]
fn std_that_is_newer_than_the_judges_is_named_at_its_place() {
    // `is_none_or` came in Rust 1.82.
    let library = "\npub fn is_small(x: Option<u8>) -> bool { x.is_none_or(|x| x < 9) }";
    let main = "fn main() { assert!(my_lib::is_small(None)) }";
    let project = Project::new("2024", &[(MAIN, main), (LIB, library)]);
    let bundle = project.bundle().unwrap();
    let check = |minor| bundle.check_std(&project.rustc, &Version::new(1, minor, 0));
    assert!(check(82).is_ok() && check(999).unwrap());
    match check(81) {
        Ok(is_checked) => assert!(!is_checked, "only a missing Clippy may let it pass"),
        Err(error) => assert!(error.to_string().contains("lib.rs:2:"), "{error}"),
    }
}
