//! Joins a solution and its libraries into one text, with nothing pruned.
//!
//! Each library becomes a module of `bundled`. Every module imports the libraries of its crate by
//! name, so paths mean what they do under Cargo, even where the judge has the real crates too.

use crate::crates::Crate;
use crate::edits::{self, Findings};
use crate::licence;
use crate::procedural::ProceduralMacros;
use crate::rustc::Rustc;
use crate::text::{SourceFile, Text};
use anyhow::Result;
use cargo_metadata::{Edition, Target};
use itertools::Itertools;
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::rc::Rc;

#[derive(Default)]
pub struct Assembly {
    pub text: Text,
    /// The libraries that are there as stand-ins, each with the stand-in's source.
    pub stand_ins: Vec<(Rc<Crate>, &'static str)>,
    /// The procedural macros that some code names.
    pub procedural_macros: Vec<ProceduralMacros>,
    /// The variables of the environment that the compiler will read.
    pub variables: BTreeSet<String>,
    /// The name and the folder of each library that has a build script.
    pub scripted: Vec<(String, PathBuf)>,
}

/// The solution, with its modules inlined, and under it each library that it names. The modules
/// in `real` get no stand-in.
pub fn join(solution: &Crate, real: &BTreeSet<String>, rustc: &Rustc) -> Result<Assembly> {
    let mut findings = Findings::default();
    let (program, imports) =
        edits::solution(solution, solution.read(&solution.root)?, &mut findings, rustc)?;
    let mut assembly = Assembly::default();

    let (mut libraries, mut done) = (Text::default(), BTreeSet::new());
    let mut offered = solution.dependencies.iter().collect_vec();
    while let Some(place) = offered.iter().position(|(name, _)| findings.words.contains(name)) {
        let (_, library) = offered.remove(place);
        let stand_in = library.stand_in().filter(|_| !real.contains(&library.module));
        if !done.insert(&library.module) {
            continue;
        }
        libraries.write("\n");
        let body = if library.is_procedural_macro {
            let macros = ProceduralMacros::of(library)?;
            let placeholders = macros.placeholders();
            assembly.procedural_macros.push(macros);
            placeholders
        } else if let Some(source) = stand_in {
            assembly.stand_ins.push((library.clone(), source));
            let path = stand_in_path(library).into();
            let twin = Crate { dependencies: Vec::new(), ..Crate::clone(library) };
            let file = SourceFile::new(path, source, Edition::E2024, false);
            edits::library(&twin, file, &mut findings, rustc)?
        } else {
            let root = library.read(&library.root)?;
            if library.package.source.is_some() {
                libraries.write(&licence::notice(&library.package, &root.tokens));
            }
            if library.package.targets.iter().any(Target::is_custom_build) {
                let folder = library.package.manifest_path.with_file_name("");
                assembly.scripted.push((library.package.name.to_string(), folder.into()));
            }
            offered.extend(&library.dependencies);
            edits::library(library, root, &mut findings, rustc)?
        };
        libraries.write(&format!("pub mod {} {{\n", library.module));
        libraries.append(&body);
        libraries.write(&format!("}} // mod {}\n", library.module));
    }
    // A library that nothing names is still imported, so it needs a module.
    for (_, library) in offered.iter().filter(|(_, library)| done.insert(&library.module)) {
        libraries.write(&format!("pub mod {} {{}}\n", library.module));
    }

    let text = &mut assembly.text;
    if findings.has_old_static_mut {
        text.write("#![allow(unknown_lints, static_mut_refs)]\n");
    }
    // As under Cargo, the solution's lints must not stop the libraries. A `forbid` cannot be lifted
    // for them, and nothing can be lifted for a library's macro that the solution calls.
    let level = if findings.has_exported_macros { "warn" } else { "deny" };
    let denials = findings.denials.iter().map(|denial| (denial.clone(), level.into()));
    text.append(&program.edited(denials.collect()));
    let lints = ["warnings".into()].iter().chain(&findings.lints).unique().join(", ");
    text.write("\n// The solution ends here. Below is the library code that it uses.\n");
    text.write(&format!("#[allow({lints})]\nmod bundled {{\n"));
    text.append(&libraries);
    text.write("} // mod bundled\n");
    text.write(&imports);
    assembly.variables = findings.variables;
    Ok(assembly)
}

/// What a message calls a stand-in's file.
pub fn stand_in_path(library: &Crate) -> String {
    format!("the stand-in for {}", library.package.name)
}
