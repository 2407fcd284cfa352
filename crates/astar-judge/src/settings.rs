//! `[package.metadata.judge]` in a problem's manifest.

use crate::compare::{Comparison, Tolerance, Unit};
use crate::package::{self, Flags, Package};
use crate::process::Limits;
use anyhow::{Result, ensure};
use serde::Deserialize;
use std::num::NonZeroU32;
use std::time::Duration;
use toml_edit::{DocumentMut, Item, Table};

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    pub title: String,
    pub url: String,
    pub time_limit_ms: NonZeroU32,
    pub memory_limit_mb: NonZeroU32,
    pub source_limit_bytes: usize,
    compare: Option<Unit>,
    tolerance: Option<f64>,
    ignore_case: Option<bool>,
    /// The tool or C++ file that judges an output, where several are right.
    pub checker: Option<String>,
    pub input_file: Option<String>,
    pub output_file: Option<String>,
    pub interactive: bool,
    tool_time_limit_ms: Option<NonZeroU32>,
    /// From the command line. It multiplies every time limit.
    #[serde(skip)]
    pub time_factor: NonZeroU32,
    #[serde(skip)]
    pub package: Option<Package>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            title: String::new(),
            url: String::new(),
            time_limit_ms: NonZeroU32::new(1000).unwrap(),
            memory_limit_mb: NonZeroU32::new(125).unwrap(),
            source_limit_bytes: 50_000,
            compare: None,
            tolerance: None,
            ignore_case: None,
            checker: None,
            input_file: None,
            output_file: None,
            interactive: false,
            tool_time_limit_ms: None,
            time_factor: NonZeroU32::MIN,
            package: None,
        }
    }
}

impl Settings {
    pub fn validated(self) -> Result<Self> {
        if let Some(tolerance) = self.tolerance {
            ensure!((0.0..1.0).contains(&tolerance), "tolerance must be from 0 to below 1");
            ensure!(self.compare != Some(Unit::Lines), "a tolerance needs compare = \"tokens\"");
        }
        for name in self.input_file.iter().chain(&self.output_file) {
            let is_plain = !name.contains(['/', '\\', ':']) && !name.chars().all(|c| c == '.');
            ensure!(is_plain, "{name:?} must be a file's name, with no folder");
        }
        Ok(self)
    }

    /// Takes from a package what the manifest leaves out.
    pub fn adopt(&mut self, package: Package, is_set: impl Fn(&str) -> bool) {
        let time = package.time_limit_ms.filter(|_| !is_set("time-limit-ms"));
        let memory = package.memory_limit_mb.filter(|_| !is_set("memory-limit-mb"));
        self.time_limit_ms = time.unwrap_or(self.time_limit_ms);
        self.memory_limit_mb = memory.unwrap_or(self.memory_limit_mb);
        self.interactive |= package.is_interactive;
        self.package = Some(package);
    }

    /// The whole problem's flags, and then a test's own.
    pub fn with_package_flags(&self, own: &Flags) -> Flags {
        let shared = self.package.as_ref().map(|package| package.flags.clone());
        shared.into_iter().chain(own.clone()).reduce(|shared, own| [shared, own].concat())
    }

    /// A package's way or else Luogu's, as far as the manifest does not overrule it.
    pub fn comparison(&self, flags: &Flags) -> Result<Comparison> {
        let usual = flags.as_deref().map(package::comparison).transpose()?.unwrap_or_default();
        let tolerance = self.tolerance.map(|most| Tolerance { absolute: most, relative: most });
        Ok(Comparison {
            unit: self.compare.or(tolerance.and(Some(Unit::Tokens))).unwrap_or(usual.unit),
            ignores_case: self.ignore_case.unwrap_or(usual.ignores_case),
            tolerance: tolerance.or(usual.tolerance),
        })
    }

    pub fn limits(&self) -> Limits {
        let memory = u64::from(self.memory_limit_mb.get()) << 20;
        let time = milliseconds(self.time_limit_ms) * self.time_factor.get();
        Limits { time, memory, stack: memory, output: 64 << 20 }
    }

    /// For a generator, a brute force or a checker. The manifest may overrule the time.
    pub fn tool_limits(&self, seconds: u64, gigabytes: u64) -> Limits {
        let time = self.tool_time_limit_ms.map_or(Duration::from_secs(seconds), milliseconds);
        let memory = (gigabytes << 30).max(u64::from(self.memory_limit_mb.get()) << 20);
        Limits { time: time * self.time_factor.get(), memory, stack: 1 << 30, output: 512 << 20 }
    }
}

/// The settings in a manifest. They get a table of their own if there is none.
pub fn table(manifest: &mut DocumentMut) -> &mut Item {
    let mut parent = Table::new();
    parent.set_implicit(true);
    manifest["package"]["metadata"].or_insert(parent.into())["judge"].or_insert(Table::new().into())
}

/// Leaves out each setting that has its default value, and the table if that empties it.
pub fn drop_defaults(manifest: &mut DocumentMut) {
    let Settings { time_limit_ms, memory_limit_mb, .. } = Settings::default();
    let Some(settings) = table(manifest).as_table_like_mut() else { return };
    let is_default = |key: &str, value: &Item| match key {
        "title" | "url" => value.as_str() == Some(""),
        "time-limit-ms" => value.as_integer() == Some(time_limit_ms.get().into()),
        "memory-limit-mb" => value.as_integer() == Some(memory_limit_mb.get().into()),
        _ => false,
    };
    let defaults = settings.iter().filter(|(key, value)| is_default(key, value));
    for key in Vec::from_iter(defaults.map(|(key, _)| key.to_string())) {
        settings.remove(&key);
    }
    if settings.is_empty() {
        manifest["package"]["metadata"]
            .as_table_like_mut()
            .map(|metadata| metadata.remove("judge"));
    }
}

fn milliseconds(count: NonZeroU32) -> Duration {
    Duration::from_millis(count.get().into())
}
