//! `bundle`.

use crate::scratch::{DOUBLE, Scratch, assert_has};

const FILE: &str = "target/submit/template.rs";
const BUNDLE: [&str; 4] = ["bundle", "template", "--time-factor", "100"];

#[test]
fn a_bundle_is_the_same_wherever_it_is_made() {
    let [first, second] = [(); 2].map(|()| {
        let scratch = Scratch::with_template();
        assert_has(&scratch.passes(&BUNDLE), &["1 of 1 accepted", "Submit "]);
        scratch.read(FILE)
    });
    assert!(first == second && first.starts_with(DOUBLE));
}

#[test]
fn a_failure_leaves_no_stale_file() {
    let scratch = Scratch::with_template();
    let long = format!("{DOUBLE}\n// {}", "x".repeat(50_000));
    let too_generic = "fn f<const N: usize>() { const { assert!(N > 0) } }\nfn main() { f::<0>() }";
    for (main, cause) in [
        (&*DOUBLE.replace("2 *", "3 *"), "WA"),
        ("fn main() { rand::random() }", "`rand`"),
        ("fn main() {", "unclosed delimiter"),
        (too_generic, "main.rs:1:"),
        (&long, "the limit is 50000"),
    ] {
        scratch.write(FILE, "stale");
        scratch.write("problems/template/src/main.rs", main);
        assert_has(&scratch.fails(&BUNDLE), &[cause]);
        assert!(!scratch.path(FILE).exists());
    }
}

#[test]
fn std_that_the_judge_lacks_is_never_submitted() {
    let scratch = Scratch::with_template();
    let manifest = "problems/template/Cargo.toml";
    let older = scratch.read(manifest).replace("[package]", "[package]\nrust-version = '1.85'");
    scratch.write(manifest, older);
    // `is_multiple_of` came in Rust 1.87.
    let main = DOUBLE.replace("let text", "assert!(4_u32.is_multiple_of(2));\nlet text");
    scratch.write("problems/template/src/main.rs", main);
    let output = scratch.judge(&BUNDLE).output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(!text.contains("Submit"), "{text}");
    match output.status.success() {
        true => assert_has(&text, &["nothing checked that Rust 1.85", "install Clippy"]),
        false => assert_has(&text, &["Rust 1.85", "main.rs:2:"]),
    }
}

#[test]
fn libraries_lose_their_layout_only_if_the_bundle_would_not_fit() {
    let scratch = Scratch::with_libraries();
    scratch.passes(&["new", "tight"]);
    let (bundle, file) =
        (["bundle", "tight", "--time-factor", "100"], scratch.target.join("submit/tight.rs"));
    assert!(!scratch.passes(&bundle).contains("layout"));
    let roomy = std::fs::read_to_string(&file).unwrap();

    let manifest = "problems/tight/Cargo.toml";
    let limit = format!("\n[package.metadata.judge]\nsource-limit-bytes = {}\n", roomy.len() - 1);
    scratch.write(manifest, scratch.read(manifest) + &limit);
    assert_has(&scratch.passes(&bundle), &["the libraries lose their layout", "1 of 1 accepted"]);
    let packed = std::fs::read_to_string(&file).unwrap();
    assert!(packed.starts_with(&scratch.read("problems/tight/src/main.rs")));
    assert!(10 * packed.len() < 9 * roomy.len());
    assert_eq!(
        String::from_iter(packed.split_whitespace()),
        String::from_iter(roomy.split_whitespace())
    );
}
