//! Code of older editions, which a judge compiles as edition 2024.

use crate::project::{LIB, MAIN, Project, prints};

#[test]
fn edition_2021_code_compiles_on_luogu() {
    let main = r#"static mut SEEN: Vec<u32> = Vec::new();
        fn main() { let gen = my_lib::gen(); unsafe { SEEN.push(gen); print!("{gen} {:?}", &SEEN) } }"#;
    prints("2021", &[(MAIN, main), (LIB, "pub fn gen() -> u32 { 5 }")], "5 [5]");
}

#[test]
fn what_edition_2024_refuses_is_rewritten() {
    let places = "pub fn places(list: &[u32]) -> impl Iterator<Item = usize> { 0..list.len() }";
    let main = r#"fn main() {
            let mut list = vec![1];
            for place in places(&list) { list[place] += 1; }
            print!("{}", list[0]);
        }"#;
    prints("2021", &[(MAIN, &format!("{places}\n{main}"))], "2");
    prints("2021", &[(MAIN, &format!("use my_lib::places;\n{main}")), (LIB, places)], "2");

    let main = r#"extern "C" { fn abs(x: i32) -> i32; }
        fn main() {
            let pairs = [(&1, 2)];
            print!("{} {}", pairs.iter().map(|(&a, b)| a + b).sum::<i32>(), unsafe { abs(-4) });
        }"#;
    prints("2021", &[(MAIN, main)], "3 4");
}

#[test]
fn a_library_may_be_of_edition_2015() {
    let library = "extern crate inner;
        pub mod a { pub fn one() -> Result<u32, ()> { Ok(::inner::SEVEN - 6) } }
        pub mod b {
            use a::one;
            pub fn two() -> Result<Box<Fn() -> u32>, ()> {
                let async = try!(one()) + try!(::a::one());
                Ok(Box::new(move || match async { 0...9 => async, _ => 0 }))
            }
        }";
    let main = r#"fn main() { print!("{}", my_lib::b::two().unwrap()()) }"#;
    let manifest =
        "[package]\nname = 'my-lib'\n[features]\non = []\n[dependencies]\ninner.path = '../inner'";
    prints("2024", &[(MAIN, main), (LIB, library), ("my lib/Cargo.toml", manifest)], "2");
}

const LOUD: &str =
    "struct Loud(u8); impl Drop for Loud { fn drop(&mut self) { print!(\"{}\", self.0) } }";

#[test]
fn an_if_let_drops_its_values_when_it_did() {
    let main = "fn main() { if let 0 = Loud(1).0 {} else { print!(\"else\") }; }";
    prints("2021", &[(MAIN, &format!("{LOUD}\n{main}"))], "else1");
}

#[test]
fn what_cannot_be_rewritten_is_said_to_be_of_editions() {
    let order = "fn main() { let _first = Loud(1); drop(Loud(2).0) }";
    let borrow =
        "fn main() { let length = { String::from(\"a\").as_str() }.len(); print!(\"{length}\") }";
    for main in [order, borrow] {
        let loud = if main == order { LOUD } else { "" };
        let error = Project::new("2021", &[(MAIN, &format!("{loud}\n{main}"))]).error();
        let wanted = ["edition 2021", "edition 2024", "main.rs:2:"];
        assert!(wanted.iter().all(|words| error.contains(words)), "{error}");
    }
    let error = Project::new("2021", &[(MAIN, "fn main() { let _: u8 = (); }")]).error();
    assert!(error.contains("mismatched") && !error.contains("edition"), "{error}");
}
