//! The extension's JSON.

use anyhow::{Context, Result, ensure};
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
    pub interactive: bool,
    #[serde(default)]
    input: Stream,
    #[serde(default)]
    output: Stream,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Stream {
    r#type: String,
    file_name: Option<String>,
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

    /// The named files for input and output.
    pub fn files(&self) -> [Option<&str>; 2] {
        [&self.input, &self.output].map(|stream| {
            stream
                .file_name
                .as_deref()
                .filter(|_| stream.r#type == "file" && !self.is_run_at_home())
        })
    }

    pub fn compares_tokens(&self) -> bool {
        self.is_on("kattis") || self.is_on("codeforces")
    }

    /// Kattis ignores case unless a problem says otherwise. Codeforces does for a yes or a no.
    pub fn ignores_case(&self) -> bool {
        let mut tokens = self.tests.iter().flat_map(|sample| sample.output.split_whitespace());
        let is_yes_or_no = |token: &str| ["yes", "no"].contains(&&*token.to_ascii_lowercase());
        self.is_on("kattis") || self.is_on("codeforces") && tokens.any(is_yes_or_no)
    }

    fn is_on(&self, site: &str) -> bool {
        self.url.split('/').nth(2).is_some_and(|host| host.split('.').any(|part| part == site))
    }

    /// As in Meta's Hacker Cup, where one downloads an input and has minutes to upload an output.
    fn is_run_at_home(&self) -> bool {
        self.input.r#type == "regex"
    }

    /// What the user should check against the statement. The extension has mixed up its units.
    pub fn doubts(&self) -> Vec<String> {
        let time = match self.time_ms() {
            None => Some("no time limit came, so the template's stays".into()),
            Some(ms @ ..20) => Some(format!("time-limit-ms = {ms} looks wrong; is it {ms} s?")),
            Some(ms @ 60_001..) if !self.is_run_at_home() => {
                Some(format!("time-limit-ms = {ms} looks wrong; is it {} ms?", ms / 1000))
            }
            _ => None,
        };
        let memory = match self.memory_mb() {
            None => Some("no memory limit came, so the template's stays".into()),
            // Other judges really have limits of 1 MB, and only Luogu's gigabytes have come so.
            Some(mb @ ..4) if self.url.contains("luogu") => {
                Some(format!("memory-limit-mb = {mb} looks wrong; is it {mb} GB?"))
            }
            Some(mb @ 8193..) => {
                Some(format!("memory-limit-mb = {mb} looks wrong; is it {mb} KB?"))
            }
            _ => None,
        };
        let samples = self.tests.is_empty().then(|| "no sample came; fill in the empty one".into());
        let kind = self.interactive.then(|| "it is interactive, so `test` will refuse it".into());
        let names = self.files().into_iter().zip(["input is in", "output goes to"]);
        let files = names.map(|(name, what)| Some(format!("its {what} the file {:?}", name?)));
        [time, memory, samples, kind].into_iter().chain(files).flatten().collect()
    }
}
