//! What is slow to make, kept in `target/judge/<id>/<slot>/<key>`.
//!
//! An entry appears whole and never changes. Every command holds a shared lock, and only one that
//! ends alone deletes old entries, so none can vanish under a command that is using it.

use crate::process::janitor;
use anyhow::{Context, Result};
use fs4::FileExt;
use hashbrown::HashSet;
use std::fs::{self, File};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use tempfile::TempDir;

pub struct Cache {
    root: PathBuf,
    lock: File,
    used: Mutex<HashSet<PathBuf>>,
    /// This command's own, on the same disk as the entries.
    scratch: TempDir,
}

/// A place in the cache for one thing, such as a problem's checker.
pub struct Slot<'a> {
    cache: &'a Cache,
    folder: PathBuf,
}

impl Cache {
    pub fn open(root: PathBuf) -> Result<Self> {
        fs::create_dir_all(&root).with_context(|| format!("cannot make {}", root.display()))?;
        let lock = File::options().read(true).append(true).create(true).open(root.join(".lock"))?;
        // A disk with no locks refuses the exclusive one too, so nothing is ever deleted there.
        let _ = FileExt::lock_shared(&lock);
        Ok(Self { scratch: janitor::folder_in(&root)?, root, lock, used: Mutex::default() })
    }

    pub fn slot(&self, id: &str, name: &str) -> Slot<'_> {
        Slot { cache: self, folder: self.root.join(id).join(name) }
    }

    /// An empty folder that lasts until the command ends.
    pub fn new_folder(&self) -> Result<PathBuf> {
        Ok(tempfile::tempdir_in(&self.scratch)?.keep())
    }
}

impl Drop for Cache {
    fn drop(&mut self) {
        if FileExt::unlock(&self.lock).is_err() || FileExt::try_lock(&self.lock).is_err() {
            return;
        }
        let used = self.used.lock().unwrap();
        let siblings = used.iter().flat_map(|entry| fs::read_dir(entry.with_file_name("")));
        let siblings = siblings.flatten().flatten().map(|sibling| sibling.path());
        // They move into the scratch folder, so that none is left half deleted under its key.
        for (number, old) in siblings.filter(|sibling| !used.contains(sibling)).enumerate() {
            let _ = fs::rename(old, self.scratch.path().join(number.to_string()));
        }
    }
}

impl Slot<'_> {
    pub fn get(&self, key: impl Hash) -> Option<PathBuf> {
        Some(self.entry(key)).filter(|entry| entry.exists()).map(|entry| self.keep(entry))
    }

    /// The folder that `fill` made for this key, which must cover all that `fill` reads.
    pub fn get_or_fill(
        &self,
        key: impl Hash,
        fill: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<PathBuf> {
        let entry = self.entry(key);
        if !entry.exists() {
            let staging = self.cache.new_folder()?;
            fill(&staging)?;
            fs::create_dir_all(&self.folder)?;
            // A command at the same time may have got there first.
            fs::rename(staging, &entry)
                .or_else(|e| if entry.exists() { Ok(()) } else { Err(e) })?;
        }
        Ok(self.keep(entry))
    }

    /// Another version of the judge may make something else of the same things.
    fn entry(&self, key: impl Hash) -> PathBuf {
        self.folder.join(format!("{:016x}", hash((env!("CARGO_PKG_VERSION"), key))))
    }

    fn keep(&self, entry: PathBuf) -> PathBuf {
        self.cache.used.lock().unwrap().insert(entry.clone());
        entry
    }
}

/// A hash that is the same in every run.
pub fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}
