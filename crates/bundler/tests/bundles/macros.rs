//! Macros that are exported, and macros that write items.

use crate::project::{LIB, MAIN, assert_lacks, prints};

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
fn a_library_with_inner_attributes_may_export_macros() {
    let library = "//! Summary.\n#![allow(overflowing_literals, clippy::all)]\n#![allow(unused)]\n\
        #[macro_export] macro_rules! wrapped { () => { $crate::WRAPPED }; }\n\
        pub const WRAPPED: u8 = 257;";
    let main = r#"fn main() { print!("{}", my_lib::wrapped!()) }"#;
    prints("2021", &[(MAIN, main), (LIB, library)], "1");
}

#[test]
fn names_in_an_exported_macro_mean_what_they_do_under_cargo() {
    let library = r#"#[macro_export(local_inner_macros)] macro_rules! outer { () => { helper!(2) }; }
        #[macro_export] macro_rules! helper { ($x:expr) => { $x * 10 }; }
        #[macro_export] macro_rules! callers { () => { crate::MINE }; }
        fn hidden() { #[macro_export] macro_rules! from_a_function { () => { 4 }; } }"#;
    let main = r#"const MINE: u32 = 3;
        macro_rules! helper { ($x:expr) => { 0 }; }
        fn main() {
            print!("{} {} {} {}", my_lib::outer!(), helper!(1), my_lib::callers!(), my_lib::from_a_function!());
        }"#;
    prints("2024", &[(MAIN, main), (LIB, library)], "20 0 3 4");
}

#[test]
fn macro_use_replaces_a_macro_of_std() {
    let library = r#"#[macro_export] macro_rules! dbg { ($x:expr) => { print!("<{}>", $x) }; }
        #[macro_export] macro_rules! other { () => { 2 }; }"#;
    let main = r#"#[macro_use] extern crate my_lib;
        mod part { use my_lib::other; pub fn show() { dbg!(other!()); } }
        fn main() { dbg!(1); part::show(); }"#;
    prints("2024", &[(MAIN, main), (LIB, library)], "<1><2>");
}

#[test]
fn a_macro_may_write_modules_and_exported_macros() {
    let library = r#"macro_rules! files { ($($name:ident),*) => { $(pub mod $name;)* }; }
        files!(first, spare);
        macro_rules! inline {
            ($name:ident = $value:expr) => { pub mod $name { pub fn get() -> u32 { inner::SEVEN + $value } } };
        }
        inline!(second = crate::first::ONE);
        mod deep {
            macro_rules! define {
                ($d:tt $name:ident, $factor:expr) => {
                    #[macro_export] macro_rules! $name { ($d x:expr) => { $d x * $factor * $crate::first::ONE }; }
                };
            }
            define!($ triple, 3);
        }
        macro_rules! pass { ($($item:item)*) => { $($item)* }; }
        #[cfg(any(unix, windows))] pass! { pub mod third; }
        #[cfg(all(unix, windows))] pass! { pub mod third; }"#;
    let main = r#"macro_rules! part { ($name:ident) => { mod $name { pub use my_lib::third::N; } }; }
        part!(mine);
        fn main() { print!("{} {} {}", my_lib::second::get(), my_lib::triple!(2), mine::N) }"#;
    let files = [
        (MAIN, main),
        (LIB, library),
        ("my lib/src/first.rs", "pub const ONE: u32 = inner::SEVEN - 6;"),
        ("my lib/src/spare.rs", "pub const SPARE: u32 = 0;"),
        ("my lib/src/third.rs", "pub const N: u32 = 3;"),
    ];
    assert_lacks(&prints("2024", &files, "8 6 3"), &["SPARE"]);
}

#[test]
fn calls_and_rules_that_write_nothing_needed_go() {
    let library = r#"pub struct Reader;
        pub trait Spare { fn read(reader: &Reader) -> Self; }
        macro_rules! spare { ($($t:ty)*) => {$( impl Spare for $t { fn read(_: &Reader) -> $t { 0 } } )*}; }
        spare!(u8 u16);
        macro_rules! method {
            ($name:ident, $value:expr) => { pub fn $name(&self) -> u32 { $value } };
            (spare) => {};
        }
        impl Reader { method!(one, 1); method!(spare_method, 2); }
        macro_rules! alias { ($name:ident: $($bound:tt)+) => { pub trait $name: $($bound)+ {} impl<T: $($bound)+> $name for T {} }; }
        alias!(Small: Copy + Into<u32>);
        alias!(SpareAlias: Clone);
        pub fn widen(x: impl Small) -> u32 { x.into() }
        thread_local! { pub static COUNT: u32 = const { 3 }; }
        thread_local! { pub static SPARE: u32 = const { 4 }; }"#;
    let main = r#"use my_lib::*;
        fn main() { print!("{} {} {}", Reader.one(), widen(2_u8), COUNT.with(|count| *count)) }"#;
    assert_lacks(
        &prints("2024", &[(MAIN, main), (LIB, library)], "1 2 3").to_lowercase(),
        &["spare"],
    );
}

#[test]
fn a_macro_may_have_the_name_of_its_crate() {
    let library =
        "#[macro_export] macro_rules! my_lib { () => { $crate::ONE }; } pub const ONE: u8 = 1;";
    let main = r#"#[macro_use] extern crate my_lib;
        fn main() { print!("{}", my_lib!() + my_lib::ONE) }"#;
    prints("2021", &[(MAIN, main), (LIB, library)], "2");
}
