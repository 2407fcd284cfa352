//! `new`: a copy of a problem's two folders under another name.

use crate::folders::copy_folder;
use crate::process::janitor;
use crate::settings;
use crate::terminal::{command, short};
use crate::workspace::{Problem, Workspace};
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::Path;
use toml_edit::{DocumentMut, value};

pub const TEMPLATE: &str = "template";
const LONGEST_ID: usize = 64;

/// Rust's keywords and own crates, Cargo's own folders, and Windows's devices.
const RESERVED: &str = "abstract as async await become box break const continue crate do dyn else \
    enum extern false final fn for gen if impl in let loop macro match mod move mut override priv \
    pub ref return self static struct super trait true try type typeof unsafe unsized use virtual \
    where while yield alloc core proc_macro std test build deps examples incremental aux con nul \
    prn com1 com2 com3 com4 com5 com6 com7 com8 com9 lpt1 lpt2 lpt3 lpt4 lpt5 lpt6 lpt7 lpt8 lpt9";

#[derive(clap::Args)]
pub struct Arguments {
    /// The new problem's name: letters, digits, `-` and `_`
    id: String,
    /// The problem to copy
    #[arg(long, default_value = TEMPLATE, value_name = "ID")]
    from: String,
}

pub fn execute(workspace: &Workspace, Arguments { id, from }: Arguments) -> Result<()> {
    let original = workspace.problem(&from)?;
    create(original, &id.to_ascii_lowercase(), |staged| {
        for key in ["title", "url"] {
            settings::table(staged.manifest)[key] = value("");
        }
        copy_folder(&original.testdata(), staged.testdata)
    })
}

/// A problem that is not yet in the workspace.
pub struct Staged<'a> {
    pub folder: &'a Path,
    pub testdata: &'a Path,
    pub manifest: &'a mut DocumentMut,
}

/// Copies the crate of `original` aside, has `finish` complete it, and only then moves it in.
pub fn create(
    original: Problem,
    id: &str,
    finish: impl FnOnce(Staged) -> Result<()>,
) -> Result<()> {
    let workspace = original.workspace;
    check_id(workspace, id)?;
    let root = &workspace.metadata.workspace_root;
    let staging = janitor::folder_in(root.as_ref())?;
    let [folder, testdata] = ["problem", "testdata"].map(|name| staging.path().join(name));
    copy_folder(&original.folder(), &folder)?;
    fs::create_dir(&testdata)?;
    let mut manifest: DocumentMut = fs::read_to_string(folder.join("Cargo.toml"))?.parse()?;
    manifest["package"]["name"] = value(id);
    finish(Staged { folder: &folder, testdata: &testdata, manifest: &mut manifest })?;
    settings::drop_defaults(&mut manifest);
    fs::write(folder.join("Cargo.toml"), manifest.to_string())?;

    let [new_folder, new_testdata] = ["problems", "testdata"].map(|home| workspace.path(home, id));
    let cannot_make = |path: &Path| format!("cannot make {}", path.display());
    fs::rename(&folder, &new_folder).with_context(|| cannot_make(&new_folder))?;
    let moved = fs::create_dir_all(root.join("testdata"))
        .and_then(|()| fs::rename(&testdata, &new_testdata));
    if moved.is_err() {
        fs::rename(&new_folder, &folder)?;
    }
    moved.with_context(|| cannot_make(&new_testdata))?;
    println!("Made {} and {}", short(&new_folder), short(&new_testdata));
    println!("Edit {}, then: {}", short(&new_folder.join("src/main.rs")), command(&["test", id]));
    Ok(())
}

pub fn check_id(workspace: &Workspace, id: &str) -> Result<()> {
    let is_allowed = |c| matches!(c, 'a'..='z' | '0'..='9' | '-' | '_');
    ensure!(
        id.chars().all(is_allowed) && id.starts_with(|c: char| c.is_ascii_lowercase()),
        "{id:?} is no safe crate name: start with a letter, and use only a-z, 0-9, - and _"
    );
    ensure!(id.len() <= LONGEST_ID, "an id has at most {LONGEST_ID} characters");
    let is_same = |name: &str| name.replace('-', "_").eq_ignore_ascii_case(&id.replace('-', "_"));
    ensure!(!RESERVED.split(' ').any(is_same), "{id:?} is reserved by Rust, Cargo or Windows");
    for home in ["problems", "testdata"] {
        ensure!(workspace.path(home, id).symlink_metadata().is_err(), "{home}/{id} exists already");
    }
    let mut packages = workspace.metadata.packages.iter();
    ensure!(!packages.any(|package| is_same(&package.name)), "a package is named {id:?} already");
    Ok(())
}
