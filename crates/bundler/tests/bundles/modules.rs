//! Files, modules, paths and attributes.

use crate::project::{LIB, MAIN, Project, assert_lacks, prints};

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
    assert_eq!(
        Project::new("2024", &[(MAIN, &main), (LIB, &library)]).bundle().unwrap().source(),
        bundle
    );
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
    assert_lacks(&bundle, &["fn two", "girth"]);
}

#[test]
fn a_path_from_the_root_is_known_after_any_token() {
    let main = r#"struct Wide<T>(T);
        impl<T> Wide<T> { fn my_lib() -> u32 { 4 } }
        fn main() {
            let x = 3;
            fn inner() -> ::my_lib::Number { return::my_lib::f() }
            mod nested { pub fn two() -> u32 { my_lib::f() } }
            print!("{} {} {} {}", x>::my_lib::f(), Wide::<u8>::my_lib(), inner(), nested::two());
        }"#;
    let library = "pub type Number = u32; pub fn f() -> Number { 2 }";
    prints("2024", &[(MAIN, main), (LIB, library)], "true 4 2 2");
}

#[test]
fn a_module_may_have_the_name_of_a_crate() {
    let main = r#"use my_lib::my_lib;
        mod part { mod itertools { pub const N: u32 = 2; } pub const N: u32 = itertools::N; }
        mod other { use my_lib::hashbrown; pub fn n() -> usize { hashbrown() + hashbrown::HashSet::from([1]).len() } }
        fn main() { print!("{} {} {}", my_lib::N, part::N, other::n()) }"#;
    let library = "pub mod my_lib { pub const N: u32 = 1; } pub fn hashbrown() -> usize { 9 }";
    prints("2024", &[(MAIN, main), (LIB, library)], "1 2 10");
}

#[test]
fn what_a_library_hides_stays_hidden() {
    let main = r#"trait Size { fn size(&self) -> u32 { 1 } }
        impl Size for my_lib::a::Thing {}
        impl Size for my_lib::a::b::Thing {}
        fn main() { print!("{} {} {}", my_lib::a::Thing.size(), my_lib::a::b::Thing.size(), my_lib::sum()) }"#;
    let thing = "pub struct Thing; impl Thing { pub(crate) fn size(&self) -> u32 { 2 } }";
    let library = format!(
        "pub mod a {{ {thing} pub mod b {{ {thing} }} }}
        pub fn sum() -> u32 {{ a::Thing.size() + a::b::Thing.size() }}"
    );
    prints("2024", &[(MAIN, main), (LIB, &library)], "1 1 4");
}

#[test]
fn what_no_judge_compiles_is_left_out() {
    let main =
        "fn main() { print!(\"{}\", my_lib::Thing::new().0) }\n\n#[cfg(test)]\nmod checks;\n";
    let library = r#"#![no_std]
        #![cfg_attr(docsrs, doc = "spare")]
        extern crate alloc;
        mod empty;
        #[cfg_attr(feature = "on", path = "real.rs")] mod chosen;
        pub use chosen::Thing;
        #[diagnostic::on_unimplemented(message = "spare")] pub trait Marked {}"#;
    let real = r#"#[cfg_attr(feature = "on", derive(Default))] #[cfg_attr(feature = "off", derive(Spare))]
        pub struct Thing(pub alloc::string::String);
        impl crate::Marked for Thing {}
        impl Thing where Self: crate::Marked {
            #[cfg(not(feature = "on"))] pub fn new() -> Spare {}
            #[cfg(feature = "on")] pub fn new() -> Self {
                let mut thing = Self::default();
                #[cfg(feature = "on")] thing.0.push('a');
                if cfg!(all(feature = "on", not(feature = "off"))) { thing.0.push('b') }
                thing
            }
        }"#;
    let files = [
        (MAIN, main),
        ("src/checks.rs", "fn spare() {}"),
        (LIB, library),
        ("my lib/src/real.rs", real),
        ("my lib/src/empty.rs", "#![cfg(test)]\n#[no_mangle] fn spare() {}"),
    ];
    assert_lacks(&prints("2024", &files, "ab").to_lowercase(), &["checks", "spare", "cfg(test)"]);
}

#[test]
fn included_files_are_in_the_bundle() {
    let main = r#"include!("items.rs");
        const TEXT: &str = std::include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/text"));
        fn main() { print!("{TEXT} {:?} {} {}", include_bytes!("../text").len(), two(), my_lib::VERSION) }"#;
    let files = [
        (MAIN, main),
        ("src/items.rs", "fn two() -> u32 { 2 * include!(\"sum.rs\") } // 结束"),
        ("src/sum.rs", "renamed::SEVEN - 6 // one"),
        ("text", "\"文\\\r\n"),
        (LIB, r#"pub const VERSION: &str = env!("CARGO_PKG_VERSION");"#),
    ];
    prints("2024", &files, "\"文\\\r\n 7 2 1.2.3");
}

#[test]
fn the_solutions_lints_do_not_reach_its_libraries() {
    let lints =
        "#![forbid(unused_must_use, unsafe_code)]\n#![deny(warnings, missing_docs)]\n//! Doc.\n";
    let function = "pub fn one() -> u8 { \"1\".parse::<u8>(); unsafe { *[1].get_unchecked(0) } }";
    let main = format!("{lints}fn main() {{ print!(\"{{}}\", my_lib::one()) }}");
    prints("2024", &[(MAIN, &main), (LIB, function)], "1");

    let in_a_macro =
        "#[macro_export] macro_rules! one { () => { unsafe { *[1].get_unchecked(0) } } }";
    prints("2024", &[(MAIN, &main.replace("one()", "one!()")), (LIB, in_a_macro)], "1");
}

#[test]
fn a_module_may_have_the_name_of_one_of_stds_crates() {
    let library = "mod core { pub const SEED: u8 = 1; }
        use ::core::hash::{BuildHasher, Hasher};
        pub fn is_steady(state: impl BuildHasher) -> bool {
            let [a, b] = [core::SEED; 2].map(|_| state.build_hasher().finish());
            a == b
        }";
    let main = r#"fn main() { print!("{}", my_lib::is_steady(std::hash::RandomState::new())) }"#;
    prints("2024", &[(MAIN, main), (LIB, library)], "true");
}

#[test]
fn crate_means_the_library_at_every_depth() {
    let library = "const ONE: u8 = 1;
        macro_rules! wrap { ($($item:item)*) => { pub mod wrapped { $($item)* } }; }
        pub mod a {
            use crate::{ONE, self as root};
            wrap! { pub const N: u8 = crate::ONE; }
            pub mod b { pub mod c { pub mod d { pub const N: u8 = crate::ONE; } pub const N: u8 = crate::ONE; } }
            pub fn sum() -> u8 {
                mod local { pub const N: u8 = crate::ONE; }
                ONE + root::ONE + wrapped::N + b::c::N + b::c::d::N + local::N
            }
        }
        pub fn sum() -> u8 { crate::a::sum() }";
    prints("2024", &[(MAIN, r#"fn main() { print!("{}", my_lib::sum()) }"#), (LIB, library)], "6");
}

#[test]
fn a_call_that_is_switched_off_leaves_no_trace() {
    let library = "pub fn seven() -> u32 {
        #[cfg(probed)]
        crate::hidden::hook!(return 1);
        #[cfg(not(one_file))]
        crate::hidden::note(2);
        match 0 {
            #[cfg(test)]
            Some(_) => 3,
            _ => 7,
        }
    }";
    let main = "fn main() { print!(\"{}\", my_lib::seven()) }";
    assert_lacks(
        &prints("2024", &[(MAIN, main), (LIB, library)], "7"),
        &["hidden", "probed", "one_file"],
    );
}
