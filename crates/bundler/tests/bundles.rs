//! Code as users write it, bundled, built alone and run.

use bundler::{Crate, Draft, Rustc};
use cargo_metadata::MetadataCommand;
use std::fs;
use std::process::Command;

const MANIFEST: &str = r#"
[workspace]
[package]
name = "solution"
edition = "EDITION"
[dependencies]
my-lib = { path = "my lib", features = ["on"] }
renamed = { path = "inner", package = "inner" }
fastrand = "2"
hashbrown = "0.17"
itertools = "0.16"
ordered-float = "5"
"#;

const LIBRARY_MANIFEST: &str = r#"
[package]
name = "my-lib"
edition = "EDITION"
[features]
on = []
off = []
[dependencies]
inner = { path = "../inner" }
itertools = "0.16"
"#;

/// The bundle of a project with these files, or the error.
fn try_bundle(edition: &str, files: &[(&str, &str)]) -> anyhow::Result<String> {
    let project = tempfile::tempdir()?;
    let [manifest, library] =
        [MANIFEST, LIBRARY_MANIFEST].map(|text| text.replace("EDITION", edition));
    let defaults = [
        ("Cargo.toml", &*manifest),
        ("Cargo.lock", include_str!("../../../Cargo.lock")),
        ("my lib/Cargo.toml", &*library),
        ("my lib/src/lib.rs", ""),
        ("inner/Cargo.toml", "[package]\nname = 'inner'\nedition = '2024'"),
        ("inner/src/lib.rs", "pub const SEVEN: u32 = 7;"),
    ];
    for (path, text) in defaults.iter().chain(files) {
        let path = project.path().join(path);
        fs::create_dir_all(path.parent().unwrap())?;
        fs::write(path, text)?;
    }
    let (rustc, root) = (Rustc::find()?, project.path().join("src/main.rs"));
    let options = ["--filter-platform".into(), rustc.host.clone()];
    let metadata =
        MetadataCommand::new().current_dir(project.path()).other_options(options).exec()?;
    let solution = Crate::solution(&metadata, metadata.root_package().unwrap(), &root)?;
    bundler::prune(&bundler::assemble(&solution, &rustc)?, &rustc)
}

/// The bundle, once it has printed what it should.
#[track_caller]
fn prints(edition: &str, files: &[(&str, &str)], expected: &str) -> String {
    let bundle = try_bundle(edition, files).unwrap_or_else(|error| panic!("{error:#}"));
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("main.exe");
    Draft::from(bundle.clone()).build(&Rustc::find().unwrap(), &program).unwrap();
    let output = Command::new(program).output().unwrap().stdout;
    assert_eq!(String::from_utf8(output).unwrap(), expected, "{bundle}");
    bundle
}

const MAIN: &str = "src/main.rs";
const LIB: &str = "my lib/src/lib.rs";

#[test]
fn modules_are_found_by_the_compilers_rules() {
    let main = r#"mod a; mod c; #[path = "else where/x.rs"] mod d; mod e { pub mod f; }
        #[cfg(test)] mod missing;
        fn main() { print!("{:?}", [a::b::N, c::g::N, d::y::N, e::f::N, my_lib::p::q::N]) }"#;
    let files = [
        (MAIN, main),
        ("src/a.rs", "pub mod b;"),
        ("src/a/b.rs", "pub const N: u32 = 1;"),
        ("src/b.rs", "pub const N: u32 = 99;"),
        ("src/c/mod.rs", "pub mod g;"),
        ("src/c/g.rs", "pub const N: u32 = 2;"),
        ("src/else where/x.rs", "pub mod y;"),
        ("src/else where/y.rs", "pub const N: u32 = 3;"),
        ("src/e/f.rs", "#![allow(unused)]\npub const N: u32 = renamed::SEVEN - 3;"),
        (LIB, "pub mod p; const TWO: u32 = 2; #[cfg(test)] mod tests;"),
        ("my lib/src/p.rs", "pub mod q;"),
        ("my lib/src/p/q.rs", "pub const N: u32 = inner::SEVEN - crate::TWO;"),
    ];
    prints("2024", &files, "[1, 2, 3, 4, 5]");
}

#[test]
fn exported_macros_reach_their_crate() {
    let library = "pub mod deep {
            #[macro_export] macro_rules! double { ($x:expr) => { $crate::helper::twice($x) }; }
        }
        #[macro_export] macro_rules! quadruple { ($x:expr) => { $crate::double!($crate::double!($x)) }; }
        #[macro_export] macro_rules! never_called { () => {}; }
        pub mod helper { pub fn twice(x: u32) -> u32 { 2 * x } }";
    let by_path = r#"use my_lib::double;
        #[macro_export] macro_rules! own { () => { $crate::ONE }; }
        const ONE: u32 = 1;
        fn main() { print!("{} {}", double!(own!()), my_lib::quadruple!(2)) }"#;
    let by_macro_use = r#"#[macro_use] extern crate my_lib;
        mod part { pub fn two() -> u32 { double!(1) } }
        fn main() { print!("{} {}", part::two(), quadruple!(2)) }"#;
    for main in [by_path, by_macro_use] {
        assert!(!prints("2024", &[(MAIN, main), (LIB, library)], "2 8").contains("never_called"));
    }
}

#[test]
fn the_solution_stays_as_written() {
    let main = "//! 八数码。\n#![allow(warnings)]\n/* 注释 */ fn unused() { my_lib::only_dead_code_calls_me() }\n\
        fn f(itertools: u32, my_lib: u32) -> u32 { itertools + my_lib }\n\
        fn main() {\n  let range = 1. .. 2.;   // 范围\n  \
        print!(\"{:?} {} my_lib::x {}\", range, f(1, 2), my_lib::TEXT) } // 没有换行";
    let library = "/// 文档\npub const TEXT: &str = \"crate::文\n    字\";\n\
        pub fn only_dead_code_calls_me() {} // 结束";
    let expected = "1.0..2.0 3 my_lib::x crate::文\n    字";
    let bundle = prints("2024", &[(MAIN, main), (LIB, library)], expected);
    assert!(bundle.starts_with(main));

    let [main, library] =
        [main, library].map(|text| format!("\u{feff}{}", text.replace('\n', "\r\n")));
    assert_eq!(try_bundle("2024", &[(MAIN, &main), (LIB, &library)]).unwrap(), bundle);
}

#[test]
fn every_form_of_use_works() {
    let main = r#"extern crate my_lib as other;
        use ::my_lib::{self as lib, shapes::{self, Area as _, *}, one as uno};
        use {hashbrown::*, itertools::{self, Itertools as _}};
        mod part {
            use my_lib::shapes::{Area, Square};
            pub fn area() -> u32 { Square(3).area() + ::renamed::SEVEN }
        }
        fn main() {
            use ordered_float::OrderedFloat as F;
            let set: HashSet<_> = [F(1.0), F(1.0)].into_iter().collect();
            let all = [uno(), lib::one(), other::one(), Square(2).area(), shapes::SIDES, part::area()];
            print!("{} {} {}", all.iter().join(","), itertools::join([1, 2], "+"), set.len());
        }"#;
    let library = "mod hidden { pub fn one() -> u32 { 1 } pub fn two() -> u32 { 2 } }
        pub use self::hidden::{one, two};
        pub mod shapes {
            pub const SIDES: u32 = 4;
            pub struct Square(pub u32);
            pub trait Area { fn area(&self) -> u32; fn girth(&self) -> u32; }
            impl Area for Square { fn area(&self) -> u32 { self.0 * self.0 } fn girth(&self) -> u32 { 0 } }
        }";
    let bundle = prints("2024", &[(MAIN, main), (LIB, library)], "1,1,1,4,4,16 1+2 1");
    assert!(!bundle.contains("two") && !bundle.contains("girth"));
}

#[test]
fn edition_2021_code_compiles_on_luogu() {
    let main = r#"static mut SEEN: Vec<u32> = Vec::new();
        fn main() { let gen = my_lib::gen(); unsafe { SEEN.push(gen); print!("{gen} {:?}", &SEEN) } }"#;
    prints("2021", &[(MAIN, main), (LIB, "pub fn gen() -> u32 { 5 }")], "5 [5]");
}

#[test]
fn impls_that_are_never_named_survive() {
    let library = r#"use std::{cmp::Ordering, fmt};
        #[derive(PartialEq, Eq)] pub struct Backwards(pub u32);
        impl Ord for Backwards { fn cmp(&self, o: &Self) -> Ordering { o.0.cmp(&self.0) } }
        impl PartialOrd for Backwards { fn partial_cmp(&self, o: &Self) -> Option<Ordering> { Some(self.cmp(o)) } }
        impl fmt::Display for Backwards { fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result { write!(f, "<{}>", self.0) } }
        impl Drop for Backwards { fn drop(&mut self) { farewell() } }
        fn farewell() { print!("!") }
        pub struct Guard;
        pub struct Unused;
        impl Drop for Unused { fn drop(&mut self) { print!("unused") } }
        pub struct Spare;
        macro_rules! noisy { ($($t:ty)*) => {$( impl Drop for $t { fn drop(&mut self) { print!("?") } } )*}; }
        noisy!(Guard Spare);"#;
    let main = r#"use my_lib::*;
        fn main() { let _guard = Guard; print!("{}", Backwards(1).max(Backwards(2))); }"#;
    let bundle = prints("2024", &[(MAIN, main), (LIB, library)], "!<1>!?");
    assert!(!bundle.contains("Unused"));
}

#[test]
fn what_is_unused_goes_even_if_the_solution_is_public() {
    let library = r#"#![allow(dead_code)]
        pub struct Stack(Vec<u32>);
        impl Stack {
            pub fn new() -> Self { Self(vec![1]) }
            pub fn size(&self) -> usize { self.0.len() + extra() }
            // Goes with its method.
            pub fn spare_method(&self) { spare_function() }
        }
        fn spare_function() {}
        #[test] fn spare_test() { spare_function() }
        #[cfg(feature = "on")] fn extra() -> usize { 10 }
        #[cfg(feature = "off")] fn extra() -> usize { 20 }
        pub struct SpareType;
        impl IntoIterator for &SpareType {
            type Item = u32;
            type IntoIter = std::ops::Range<u32>;
            fn into_iter(self) -> Self::IntoIter { 0..1 }
        }"#;
    let main = r#"use std::collections::HashMap;
        pub fn make() -> my_lib::Stack { my_lib::Stack::new() }
        fn main() {
            let _ = (HashMap::<u8, u8>::new(), hashbrown::DefaultHashBuilder::default());
            print!("{}", make().size());
        }"#;
    let bundle = prints("2024", &[(MAIN, main), (LIB, library)], "11").to_lowercase();
    assert!(
        ["spare", "goes with", "struct hashmap", "itertools"]
            .iter()
            .all(|text| !bundle.contains(text)),
        "{bundle}"
    );
}

#[test]
fn the_stand_ins_serve_everyday_code() {
    let main = r#"use hashbrown::{HashMap, HashSet, hash_map::Entry};
        use itertools::{Itertools, iproduct, izip};
        use ordered_float::OrderedFloat;
        fn main() {
            let mut ids = HashMap::with_capacity(4);
            for (a, b) in iproduct!(0..2, 0..2) { ids.insert(a + b, ids.len()); }
            if let Entry::Occupied(known) = ids.entry(0) { known.remove(); }
            let seen: HashSet<_> = (1..4).permutations(2).map(|pair| pair[0] * pair[1]).collect();
            let mut sum: OrderedFloat<f64> = izip!([1.0, 2.0], [3.0, 4.0]).map(|(a, b)| OrderedFloat(a) * b).sum();
            sum += OrderedFloat(0.5);
            let gaps = seen.iter().sorted().tuple_windows().map(|(a, b)| b - a).collect_vec();
            print!("{} {gaps:?} {:.1} {}", ids[&2], sum.max(OrderedFloat(0.0)), "aab".chars().counts()[&'a']);
        }"#;
    prints("2024", &[(MAIN, main)], "2 [1, 3] 11.5 2");
}

#[test]
fn what_cannot_be_bundled_is_named_at_its_place() {
    for (code, name) in [
        ("fastrand::u8(..);", "fastrand"),
        ("use itertools::Itertools; (0..2).kmerge_by(|_, _| true);", "kmerge_by"),
        ("ordered_float::NotNan::new(1.0);", "NotNan"),
        ("include_str!(\"x\");", "include_str"),
        ("let x: u8 = \"\";", "mismatched types"),
        ("let = ;", "expected pattern"),
    ] {
        let part = format!("// 第一行\npub fn f() {{\n    {code}\n}}");
        let files = [(MAIN, "mod part;\nfn main() { part::f() }"), ("src/part.rs", &part)];
        let error = format!("{:#}", try_bundle("2024", &files).unwrap_err());
        assert!(error.contains(name) && error.contains("part.rs:3:"), "{error}");
    }
}
