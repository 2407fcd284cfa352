//! The functions that can run, which are those that the compiler makes machine code for.

use crate::rustc::{FILE, Rustc};
use anyhow::Result;
use itertools::Itertools;

/// One instance of a function, such as `sum<u32>`.
struct Function {
    name: String,
    /// `None` for one of std's.
    line: Option<usize>,
}

pub struct Running(Vec<Function>);

impl Running {
    /// Reads the compiler's notes for a debugger; `None` if they are not as expected.
    pub fn find(source: &str, rustc: &Rustc) -> Result<Option<Self>> {
        let text = rustc.llvm_text(source)?;
        let notes = text.lines().filter(|line| line.starts_with('!')).collect_vec();
        let file = format!(" = !DIFile(filename: \"{FILE}\"");
        let files = notes.iter().filter_map(|note| Some(note.split_once(&file)?.0));
        let places = files.map(|id| format!(", file: {id}, line: ")).collect_vec();
        let function = |note: &&str| {
            let name = note.split_once("distinct !DISubprogram(name: \"")?.1.split('"').next()?;
            let after_place = places.iter().find_map(|place| note.split_once(place));
            let line = after_place.and_then(|(_, rest)| rest.split(',').next()?.parse().ok());
            Some(Function { name: name.into(), line })
        };
        let running = Self(notes.iter().filter_map(function).collect());
        let has_main = running.lines().any(|(name, _)| name == "main");
        Ok(has_main.then_some(running))
    }

    /// The plain name and the line of each function that is in the source.
    pub fn lines(&self) -> impl Iterator<Item = (&str, usize)> {
        self.0.iter().filter_map(|found| Some((found.name.split('<').next()?, found.line?)))
    }

    /// Whether this program runs the same functions as `before`, on the same types. It may lack some of
    /// std's, since older compilers make code for a `thread_local!` that nothing uses.
    pub fn is_same(&self, before: &Self) -> bool {
        let unnumbered =
            |function: &Function| (unnumbered(&function.name), function.line.is_some());
        let [now, before] = [self, before].map(|all| all.0.iter().map(unnumbered).counts());
        now.iter().all(|(function, count)| Some(count) <= before.get(function))
            && before
                .iter()
                .all(|(function, count)| !function.1 || now.get(function) == Some(count))
    }
}

/// The number in `{impl#3}`, which Windows writes as `impl$3`, changes when an earlier impl goes.
fn unnumbered(name: &str) -> String {
    name.split(['#', '$']).map(|part| part.trim_start_matches(char::is_numeric)).join("#")
}

#[test]
fn an_impls_number_is_no_part_of_a_name_on_any_system() {
    for name in ["sum<a::{impl#N}::f::{closure_env#0},u8>", "sum<a::impl$N::f::closure_env$0,u8>"] {
        let [before, after] = ["12", "3"].map(|number| name.replace('N', number));
        assert_eq!(unnumbered(&before), unnumbered(&after));
        assert_ne!(unnumbered(&before), unnumbered(&after.replace("u8", "u16")));
    }
}
