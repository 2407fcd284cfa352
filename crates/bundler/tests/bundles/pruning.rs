//! What stays and what goes.

use crate::project::{LIB, MAIN, Project, assert_lacks, prints};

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
    assert_lacks(&bundle, &["Unused"]);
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
fn a_dead_type_that_must_stay_keeps_only_what_it_needs() {
    let library = r#"pub trait Show { fn show(&self) -> String; }
        impl Show for u32 { fn show(&self) -> String { self.to_string() } }
        pub trait Zeros { fn zeros(&self) -> usize { 0 } }
        impl<T> Zeros for T {}
        pub struct Blob(pub Vec<u8>);
        impl Show for Blob { fn show(&self) -> String { self.0.zeros().to_string() } }
        pub fn never_called() -> u32 { 7 }
        pub struct Live(pub u32);
        macro_rules! named { ($($t:ident)*) => {$(impl $t { pub fn name(&self) -> u32 { 5 } })*}; }
        named!(Live Blob);"#;
    let main = r#"use my_lib::Show; fn main() { print!("{}", my_lib::Live(1).name().show()) }"#;
    assert_lacks(&prints("2021", &[(MAIN, main), (LIB, library)], "5"), &["never_called"]);
}

#[test]
fn a_module_that_is_not_used_cannot_stop_the_bundle() {
    let library = r#"pub fn one() -> u32 { 1 }
        pub mod published { pub fn roll() -> u8 { fastrand::u8(..) } }
        pub mod derived { use thiserror_impl::Error; #[derive(Debug, Error)] #[error("no")] pub struct No; }
        pub mod generated { include!(concat!(env!("OUT_DIR"), "/table.rs")); }
        pub use published::*;"#;
    let main = r#"use my_lib::*; fn main() { print!("{}", one()) }"#;
    let bundle = prints("2021", &[(MAIN, main), (LIB, library)], "1");
    assert_lacks(&bundle, &["fastrand", "derived", "generated"]);
}

#[test]
fn what_is_used_without_being_named_stays() {
    let library = r#"mod sealed { pub trait Sealed {} impl Sealed for u32 {} impl Sealed for (u32, u32) {} }
        pub struct Plain;
        pub struct Paired;
        pub trait Step<Shape>: sealed::Sealed { fn cost(self) -> u32; }
        impl Step<Plain> for u32 { fn cost(self) -> u32 { 1 } }
        impl Step<Paired> for (u32, u32) { fn cost(self) -> u32 { self.1 } }
        pub fn cost<Shape>(step: impl Step<Shape>) -> u32 { step.cost() }

        pub struct Text(String);
        impl std::ops::Deref for Text { type Target = String; fn deref(&self) -> &String { &self.0 } }
        impl Text {
            pub fn new() -> Self { Self("abc".into()) }
            pub fn len(&self) -> usize { 9 }
            pub fn write_fmt(&mut self, text: std::fmt::Arguments) { self.0 += &text.to_string() }
        }
        const WIDTH: usize = 4;
        const MARK: char = '!';
        pub fn marked() -> String { format!("{MARK:WIDTH$}") }
        pub enum Way { Up, Down }
        pub mod prelude { pub use crate::Way::*; pub use std::fmt::Write; pub use crate::Twice as _; }
        pub trait Twice: Copy + Into<u32> { fn twice(self) -> u32 { 2 * self.into() } }
        impl Twice for u8 {}
        pub mod constants { pub const FIVE: u32 = 5; }
        #[macro_export] macro_rules! constant { ($name:ident) => { $crate::constants::$name }; }"#;
    let main = r#"use my_lib::{Text, cost, prelude::*};
        fn main() {
            let (mut text, mut string) = (Text::new(), String::new());
            write!(text, "d");
            string.write_char('e').unwrap();
            let way = match Down { Up => 0, _ => 1 };
            print!("{} {} {} {}{string} {}", cost(7), cost((7, 2)), text.len(), *text, my_lib::marked());
            print!("{way} {} {}", 2_u8.twice(), my_lib::constant!(FIVE));
        }"#;
    prints("2024", &[(MAIN, main), (LIB, library)], "1 2 9 abcde !   1 4 5");
}

#[test]
fn namesakes_are_told_apart() {
    let module = |value| {
        format!(
            "pub struct Node; impl Node {{ pub fn get(&self) -> &str {{ {value:?} }} }}
            impl Default for Node {{ fn default() -> Self {{ print!({value:?}); Node }} }}"
        )
    };
    let library = format!(
        "pub mod a {{ {} }} pub mod b {{ {} }}
        pub struct Other; impl Other {{ pub fn get(&self) -> &str {{ \"spare\" }} }}",
        module("kept"),
        module("spare")
    );
    let main =
        r#"fn main() { let _ = my_lib::Other; print!("{}", my_lib::a::Node::default().get()) }"#;
    assert_lacks(&prints("2024", &[(MAIN, main), (LIB, &library)], "keptkept"), &["spare"]);
}

#[test]
fn code_for_another_system_keeps_what_it_calls() {
    let library = r#"#[cfg(not(target_os = "haiku"))] pub fn name() -> u32 { 1 }
        #[cfg(target_os = "haiku")] pub fn name() -> u32 { only_there() }
        fn only_there() -> u32 { and_this() }
        fn and_this() -> u32 { 2 }"#;
    let main = r#"fn main() { print!("{}", my_lib::name()) }"#;
    assert!(prints("2024", &[(MAIN, main), (LIB, library)], "1").contains("fn and_this"));
}

#[test]
fn a_quick_build_follows_each_edit() {
    let library = r#"pub struct List(pub Vec<u8>);
        impl std::ops::Deref for List { type Target = [u8]; fn deref(&self) -> &[u8] { &self.0 } }
        impl List { pub fn len(&self) -> usize { 9 } }"#;
    let project = Project::new("2024", &[(LIB, library)]);
    // Without the list's own `len`, the second would still compile, and print 1.
    let fingerprints = [("[0]", "5"), (".len()", "9")].map(|(query, expected)| {
        project.write(
            MAIN,
            &format!("fn main() {{ print!(\"{{}}\", my_lib::List(vec![5]){query}) }}"),
        );
        let (draft, program) = (project.draft().unwrap(), project.path("main.exe"));
        draft.build(&project.rustc, &program).unwrap();
        assert_eq!(project.run(&program), expected);
        draft.fingerprint(&project.rustc)
    });
    assert_ne!(fingerprints[0], fingerprints[1]);
}

#[test]
fn impls_that_never_run_go() {
    let library = r#"pub trait Value: Sized { fn read() -> Self; fn twice() -> [Self; 2] { [Self::read(), Self::read()] } }
        impl Value for char { fn read() -> char { 'a' } }
        impl Value for String { fn read() -> String { spare() } }
        macro_rules! spare_numbers { ($($t:ty)*) => {$( impl Value for $t { fn read() -> $t { 0 } } )*}; }
        spare_numbers!(u8 u16);
        fn spare() -> String { String::new() }

        #[derive(PartialEq, Eq)] pub struct Key(pub char);
        impl std::hash::Hash for Key { fn hash<H: std::hash::Hasher>(&self, _: &mut H) {} }
        impl std::ops::Neg for Key { type Output = String; fn neg(self) -> String { spare() } }
        pub fn key(key: impl std::hash::Hash + Eq) -> bool { key == key }
        macro_rules! tested { ($name:ident) => { pub const ONE: u8 = 1; #[cfg(test)] mod $name { fn spare() {} } }; }
        tested!(tests);"#;
    let main = r#"use my_lib::*;
        fn main() { print!("{:?} {} {ONE}", char::twice(), key(Key('b'))) }"#;
    assert_lacks(&prints("2024", &[(MAIN, main), (LIB, library)], "['a', 'a'] true 1"), &["spare"]);
}

#[test]
fn an_impl_that_never_runs_stays_if_it_decides_what_does() {
    // Without the impl for `Boxed`, `name` would be the one behind `Deref`.
    let library = r#"pub trait Named { fn rank(&self) -> u8; fn name(&self) -> usize { size_of_val(self) } }
        pub struct Boxed(pub u8, pub u8);
        impl std::ops::Deref for Boxed { type Target = u8; fn deref(&self) -> &u8 { &self.0 } }
        impl Named for Boxed { fn rank(&self) -> u8 { 2 } }
        impl Named for u8 { fn rank(&self) -> u8 { 1 } }"#;
    let main = r#"use my_lib::*;
        fn main() { print!("{} {}", Boxed(0, 0).name(), (*Boxed(0, 0)).rank()) }"#;
    prints("2024", &[(MAIN, main), (LIB, library)], "2 1");
}

#[test]
fn a_library_keeps_only_the_comments_that_give_credit() {
    let library = "//! Spare.\n\n// Copyright 2020 The Library's Authors.\n// All of it.\n\
        pub fn one() -> u8 {\n    // Spare.\n    2 - /* inside */ 1 // Spare.\n}\n";
    let main = "// Mine.\nfn main() { print!(\"{}\", my_lib::one()) }";
    let bundle = prints("2024", &[(MAIN, main), (LIB, library)], "1");
    assert!(bundle.starts_with(main) && bundle.contains("Authors.\n// All of it."), "{bundle}");
    assert_lacks(&bundle, &["Spare"]);
}

#[test]
fn a_function_may_have_the_name_of_its_module() {
    let library = "pub use self::pow::{Spare, pow};
        mod pow {
            pub trait Spare { fn pow(self) -> u32; }
            impl Spare for u8 { fn pow(self) -> u32 { 0 } }
            pub fn pow(x: u32) -> u32 { x * x }
        }";
    let main = r#"use my_lib::*; fn main() { print!("{}", pow(2).pow(3)) }"#;
    assert_lacks(&prints("2024", &[(MAIN, main), (LIB, library)], "64"), &["Spare"]);
}

#[test]
fn a_variant_that_nothing_makes_goes_with_its_arms_unless_that_could_show() {
    let library = r#"pub enum Fault { Spare(u8), Made(u8), Twin, Unsaid { why: u8 }, Matched, Bare }
        pub enum Other { Twin, Rest }
        #[derive(Clone, Copy)] pub enum Plain { Zero, One }
        #[repr(u8)] pub enum Tagged { First(u8), Second(u8) }
        pub fn tag(tagged: &Tagged) -> u8 { unsafe { *(tagged as *const Tagged as *const u8) } }
        impl Other { pub fn first() -> Self { Self::Twin } pub fn code(&self) -> u8 { match self { Self::Twin => 1, _ => 2 } } }
        impl Fault {
            pub fn code(&self) -> u8 {
                use Fault::*;
                match self {
                    Self::Spare(code) => code.pow(2),
                    Fault::Unsaid { why } => { *why }
                    Bare => 9,
                    Self::Made(code) => *code,
                    _ => 0,
                }
            }
        }"#;
    let main = r#"use my_lib::*;
        fn main() {
            let (fault, tag) = (Fault::Made(7), tag(&Tagged::Second(0)));
            let is_matched = matches!(fault, Fault::Matched);
            print!("{} {} {} {tag} {is_matched}", fault.code(), Other::first().code(), Plain::One as u8);
        }"#;
    let bundle = prints("2024", &[(MAIN, main), (LIB, library)], "7 1 1 1 false");
    assert_lacks(&bundle, &["Spare", "Unsaid"]);
}

#[test]
fn a_bound_that_needs_one_idle_impl_brings_back_no_other() {
    let library = "pub trait Sums { const PARTS: u8; }
        pub trait Small: Copy {}
        impl Small for u8 {}
        impl<T: Small> Sums for T { const PARTS: u8 = 1; }
        impl<A, B> Sums for (A, B) { const PARTS: u8 = SPARE; }
        const SPARE: u8 = 2;
        pub fn parts<T: Sums>(_: T) -> u8 { T::PARTS }";
    let main = r#"fn main() { print!("{}", my_lib::parts(7_u8)) }"#;
    assert_lacks(&prints("2024", &[(MAIN, main), (LIB, library)], "1"), &["SPARE"]);
}

#[test]
fn a_static_that_only_an_idle_impl_uses_goes_with_it() {
    let library = "thread_local! { static SPARE: Vec<u8> = vec![1]; }
        pub trait Size { fn size(self) -> usize; }
        impl Size for u8 { fn size(self) -> usize { 1 } }
        impl Size for u16 { fn size(self) -> usize { SPARE.with(Vec::len) } }";
    let main = r#"use my_lib::Size; fn main() { print!("{}", 7_u8.size()) }"#;
    assert_lacks(&prints("2024", &[(MAIN, main), (LIB, library)], "1"), &["SPARE"]);
}
