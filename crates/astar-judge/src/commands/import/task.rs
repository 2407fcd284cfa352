//! The extension's JSON.

use crate::commands::new::LONGEST_ID;
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use serde::Deserialize;
use std::io::Read;

pub const MOST_BYTES: usize = 16 << 20;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Task {
    pub name: String,
    #[serde(default)]
    pub url: String,
    pub tests: Vec<Sample>,
    #[serde(default)]
    pub batch: Batch,
    time_limit: Option<f64>,
    memory_limit: Option<f64>,
    #[serde(default)]
    interactive: bool,
}

#[derive(Deserialize)]
pub struct Sample {
    pub input: String,
    pub output: String,
}

#[derive(Default, Deserialize)]
pub struct Batch {
    pub size: usize,
}

impl Task {
    pub fn read(source: impl Read) -> Result<Self> {
        let mut bytes = Vec::new();
        source.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() <= MOST_BYTES, "it is over {} MB", MOST_BYTES >> 20);
        let text = String::from_utf8(bytes).context("it is not UTF-8")?;
        let task = serde_json::from_str(text.trim_start_matches('\u{feff}'));
        task.context("it is not Competitive Companion's JSON")
    }

    pub fn time_ms(&self) -> Option<u32> {
        self.time_limit.map(|limit| limit.round() as u32).filter(|&limit| limit > 0)
    }

    pub fn memory_mb(&self) -> Option<u32> {
        self.memory_limit.map(|limit| limit.round() as u32).filter(|&limit| limit > 0)
    }

    /// What the user should check against the statement. The extension has mixed up its units.
    pub fn doubts(&self) -> Vec<String> {
        let time = match self.time_ms() {
            None => Some("no time limit came, so the template's stays".into()),
            Some(ms @ ..100) => Some(format!("time-limit-ms = {ms} looks wrong; is it {ms} s?")),
            Some(ms @ 60_001..) => {
                Some(format!("time-limit-ms = {ms} looks wrong; is it {} ms?", ms / 1000))
            }
            _ => None,
        };
        let memory = match self.memory_mb() {
            None => Some("no memory limit came, so the template's stays".into()),
            Some(mb @ ..8) => Some(format!("memory-limit-mb = {mb} looks wrong; is it {mb} GB?")),
            Some(mb @ 8193..) => {
                Some(format!("memory-limit-mb = {mb} looks wrong; is it {mb} KB?"))
            }
            _ => None,
        };
        let samples = self.tests.is_empty().then(|| "no sample came; add a fixture".into());
        let kind = self.interactive.then(|| "it is interactive, which fixtures cannot test".into());
        [time, memory, samples, kind].into_iter().flatten().collect()
    }

    /// `p1379` where the URL ends in such a name, or else `codeforces-4-a`.
    pub fn id(&self) -> String {
        let url = self.url.to_ascii_lowercase();
        let address = url.split('#').next().unwrap_or_default().rsplit("://").next();
        let (host, rest) = address.and_then(|address| address.split_once('/')).unwrap_or_default();
        let (path, query) = rest.split_once('?').unwrap_or((rest, ""));
        let last = words(path.trim_end_matches('/').rsplit('/').next().unwrap_or_default());
        let is_name = |word: &&str| {
            let has_digit = word.contains(|c: char| c.is_ascii_digit());
            word.len() > 2 && word.starts_with(char::is_alphabetic) && has_digit
        };
        let parts = if last.first().is_some_and(is_name) {
            last
        } else {
            let site = words(host).into_iter().find(|word| !FILLER.contains(word));
            let values = query.split('&').filter_map(|pair| Some(pair.split_once('=')?.1));
            let rest = words(path).into_iter().chain(values.flat_map(words));
            let site = site.filter(|site| site.starts_with(char::is_alphabetic));
            let rest = rest.filter(|word| !FILLER.contains(word));
            [site.unwrap_or("imported")].into_iter().chain(rest).collect()
        };
        parts.iter().join("-").chars().take(LONGEST_ID).collect()
    }
}

/// The words of a URL that say nothing about which problem it is.
const FILLER: [&str; 13] = [
    "www",
    "acm",
    "open",
    "judge",
    "contest",
    "contests",
    "problem",
    "problems",
    "problemset",
    "showproblem",
    "task",
    "tasks",
    "php",
];

fn words(text: &str) -> Vec<&str> {
    text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect()
}
