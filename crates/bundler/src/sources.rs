//! The files that have been read.

use anyhow::{Context, Result};
use hashbrown::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

/// Each file as it was first read, so that programs which are built at different moments agree,
/// whatever is edited in between.
#[derive(Clone, Default)]
pub struct Sources(Arc<Mutex<HashMap<PathBuf, Vec<u8>>>>);

impl Sources {
    pub(crate) fn bytes(&self, path: &Path) -> Result<Vec<u8>> {
        let mut files = self.0.lock().unwrap();
        if !files.contains_key(path) {
            files.insert(path.into(), std::fs::read(path).with_context(|| cannot_read(path))?);
        }
        Ok(files[path].clone())
    }

    pub(crate) fn text(&self, path: &Path) -> Result<String> {
        String::from_utf8(self.bytes(path)?).with_context(|| cannot_read(path))
    }
}

fn cannot_read(path: &Path) -> String {
    format!("cannot read {}", path.display())
}
