//! A problem's generator, brute force, checker and lab, which appear when they are first wanted.
//!
//! The first three are programs in the problem's `tools` folder. The manifest lists them as test
//! targets, because those may share a name across crates and may use dev-dependencies. This module
//! keeps that list, so that nobody has to.

use crate::process::{Job, Limits, Run};
use crate::settings::{self, Settings};
use crate::terminal::{command, short};
use crate::workspace::Problem;
use crate::{build, cargo, lab};
use anyhow::{Result, bail, ensure};
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use toml_edit::{Array, DocumentMut, InlineTable, Item, table, value};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Tool {
    /// tools/generator.rs, which writes random inputs
    Generator,
    /// tools/brute.rs, the plainest right answer
    Brute,
    /// tools/checker.rs, which judges an output where several are right
    Checker,
    /// A test in src/checks.rs, which adds rows and pictures to `compare` and `show`
    Lab,
}

impl Tool {
    pub fn name(self) -> &'static str {
        match self {
            Self::Generator => "generator",
            Self::Brute => "brute",
            Self::Checker => "checker",
            Self::Lab => "lab",
        }
    }

    fn skeleton(self) -> &'static str {
        match self {
            Self::Generator => include_str!("../skeletons/generator.rs"),
            Self::Brute => include_str!("../skeletons/brute.rs"),
            Self::Checker => include_str!("../skeletons/checker.rs"),
            Self::Lab => include_str!("../skeletons/lab.rs"),
        }
    }

    /// The crate that its skeleton is written with.
    fn library(self) -> &'static str {
        match self {
            Self::Generator | Self::Checker => "test-kit",
            Self::Brute => "judge-io",
            Self::Lab => "lab",
        }
    }

    /// From the problem's folder.
    fn file(self) -> String {
        format!("tools/{}.rs", self.name())
    }
}

/// Makes a skeleton for each tool that the problem lacks, and says whether it lacked any.
pub fn add_missing(problem: Problem, tools: &[Tool]) -> Result<bool> {
    let mut lacked = false;
    for &tool in tools {
        let added = if tool == Tool::Lab { add_lab(problem)? } else { add_program(problem, tool)? };
        if let Some(file) = added {
            depend(problem, tool.library())?;
            println!(
                "Made the {} in {}",
                tool.name().replace("brute", "brute force"),
                short(&file)
            );
            lacked = true;
        }
    }
    Ok(lacked)
}

/// Whether the problem has this program, as more than its skeleton.
pub fn is_written(problem: Problem, tool: Tool) -> bool {
    let text = fs::read(source(problem, tool));
    text.is_ok_and(|text| !String::from_utf8_lossy(&text).lines().eq(tool.skeleton().lines()))
}

pub fn source(problem: Problem, tool: Tool) -> PathBuf {
    let listed = problem.test_target(tool.name()).map(|target| target.src_path.clone().into());
    listed.unwrap_or(problem.folder().join(tool.file()))
}

/// A brute force may use the standard streams even where the solution must use named files.
pub fn run_brute(settings: &Settings, brute: &Path, input: &Path, limits: Limits) -> Result<Run> {
    let input_file = settings.input_file.as_deref().map(|name| (input, name));
    let output_file = settings.output_file.as_deref();
    Job { stdin: Some(input), input_file, output_file, ..Job::new(brute, limits) }.run()
}

pub fn build(problem: Problem, tool: Tool) -> Result<PathBuf> {
    let (id, name) = (problem.id, tool.name());
    ensure!(
        wire_if_new(problem, tool)? || problem.test_target(name).is_some(),
        "{id} has no {}; start it with: {}",
        tool.file(),
        command(&["add", id, name])
    );
    build_target(problem, name)
}

/// Cargo would first build the solution, and every library that any test of the problem uses. So it
/// gets only the tools that do not build as one file, and reports their errors.
pub fn build_target(problem: Problem, name: &str) -> Result<PathBuf> {
    let root = problem.test_target(name).map(|target| target.src_path.as_std_path());
    let one_file = root.and_then(|root| build::tool(problem, name, root).ok());
    one_file.map_or_else(|| cargo::test_target(problem, name), Ok)
}

fn add_program(problem: Problem, tool: Tool) -> Result<Option<PathBuf>> {
    let file = source(problem, tool);
    let is_missing = !file.exists();
    if is_missing {
        append(&file, tool.skeleton())?;
    }
    wire(problem, tool)?;
    Ok(is_missing.then_some(file))
}

/// The lab goes in a module of the solution, where it sees the solution's private items.
fn add_lab(problem: Problem) -> Result<Option<PathBuf>> {
    let main = problem.solution()?.src_path.as_std_path();
    if lab::exists(problem)? {
        return Ok(None);
    }
    let checks = main.with_file_name("checks.rs");
    if !checks.exists() {
        append(&checks, include_str!("../skeletons/checks.rs"))?;
    }
    append(&checks, Tool::Lab.skeleton())?;
    if !fs::read_to_string(main)?.contains("mod checks;") {
        append(main, "#[cfg(test)]\nmod checks;\n")?;
    }
    Ok(Some(checks))
}

/// Adds a paragraph to a file, which need not exist.
fn append(file: &Path, text: &str) -> Result<()> {
    fs::create_dir_all(file.with_file_name(""))?;
    let gap = match fs::read(file).unwrap_or_default().last() {
        None => "",
        Some(b'\n') => "\n",
        Some(_) => "\n\n",
    };
    Ok(write!(File::options().create(true).append(true).open(file)?, "{gap}{text}")?)
}

/// Takes in a tool whose file was put there by hand, and says whether there was one.
pub fn wire_if_new(problem: Problem, tool: Tool) -> Result<bool> {
    let is_new =
        problem.test_target(tool.name()).is_none() && problem.folder().join(tool.file()).exists();
    if is_new {
        depend(problem, tool.library())?;
        wire(problem, tool)?;
    }
    Ok(is_new)
}

/// Adds a library of the workspace to the dev-dependencies, unless the problem has it.
fn depend(problem: Problem, library: &str) -> Result<()> {
    let (path, root) = (&problem.package.manifest_path, &problem.workspace.metadata.workspace_root);
    let mut manifest: DocumentMut = fs::read_to_string(path)?.parse()?;
    let shared: DocumentMut = fs::read_to_string(root.join("Cargo.toml"))?.parse()?;
    let lists = |table: Option<&Item>| table.is_some_and(|table| table.get(library).is_some());
    let is_offered = lists(shared.get("workspace").and_then(|table| table.get("dependencies")));
    if is_offered
        && !lists(manifest.get("dependencies"))
        && !lists(manifest.get("dev-dependencies"))
    {
        let mut inherited = InlineTable::from_iter([("workspace", true)]);
        inherited.set_dotted(true);
        manifest["dev-dependencies"].or_insert(table())[library] = value(inherited);
        fs::write(path, manifest.to_string())?;
    }
    Ok(())
}

/// Writes what the manifest lacks for this tool.
fn wire(problem: Problem, tool: Tool) -> Result<()> {
    let before = fs::read_to_string(&problem.package.manifest_path)?;
    let mut manifest: DocumentMut = before.parse()?;
    let (unchanged, name) = (manifest.to_string(), tool.name());
    let targets = manifest.get("test");
    let mut listed = (0..).map_while(|place| targets?.get(place)?.get("name")?.as_str());
    if !listed.any(|listed| listed == name) && problem.test_target(name).is_none() {
        list(&mut manifest, tool)?;
    }
    if tool == Tool::Checker {
        settings::table(&mut manifest)["checker"].or_insert(value(name));
    }
    if manifest.to_string() != unchanged {
        fs::write(&problem.package.manifest_path, manifest.to_string())?;
    }
    Ok(())
}

fn list(manifest: &mut DocumentMut, tool: Tool) -> Result<()> {
    let mut target = InlineTable::from_iter([("name", tool.name()), ("path", &tool.file())]);
    target.extend([("harness", false), ("test", false)]);
    if !manifest.contains_key("test") {
        manifest["test"] = value(Array::new());
        let comment = "# The programs in tools/. The judge keeps this list.\n";
        manifest.key_mut("test").expect("it was just made").leaf_decor_mut().set_prefix(comment);
        if let Some(package) = manifest["package"].as_table_mut() {
            let above = package.decor().prefix().and_then(|text| text.as_str()).unwrap_or_default();
            let above = format!("\n{above}");
            package.decor_mut().set_prefix(above);
        }
    }
    match &mut manifest["test"] {
        Item::ArrayOfTables(targets) => targets.push(target.into_table()),
        Item::Value(toml_edit::Value::Array(targets)) => {
            targets.push_formatted(toml_edit::Value::from(target).decorated("\n    ", ""));
            targets.set_trailing_comma(true);
            targets.set_trailing("\n");
        }
        _ => bail!("`test` in the manifest is not a list"),
    }
    Ok(())
}
