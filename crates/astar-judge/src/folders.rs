//! Whole folders.

use anyhow::Result;
use itertools::Itertools;
use std::fs;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// What is directly in a folder, by name; nothing if there is no such folder.
pub fn listing(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.path()).sorted().collect()
}

/// Known-wrong solutions belong to the original alone, so they stay behind.
pub fn copy_folder(from: &Path, to: &Path) -> Result<()> {
    let is_copied = |entry: &walkdir::DirEntry| {
        entry.depth() != 1 || !["wrong", "target"].iter().any(|name| entry.file_name() == *name)
    };
    for entry in WalkDir::new(from).follow_links(true).into_iter().filter_entry(is_copied) {
        let entry = entry?;
        let copy = to.join(entry.path().strip_prefix(from)?);
        if entry.file_type().is_dir() {
            fs::create_dir_all(copy)?;
        } else {
            fs::copy(entry.path(), copy)?;
        }
    }
    Ok(())
}
