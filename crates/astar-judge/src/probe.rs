//! The solution, compiled once more so that its searches can be checked and recorded.
//!
//! `astar-core`'s `probe` module is the other side. What such a program prints counts for nothing, since
//! it calls the solution's closures more often than the solution does.

use crate::build;
use crate::process::{Ending, Job, Limits};
use crate::settings::Settings;
use crate::terminal::status;
use crate::verdict::solution_job;
use crate::workspace::Problem;
use anyhow::Result;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The last line of a run that did not come to its end.
pub const CUT_SHORT: &str = "cut short";
const VERBS_WITH_A_PROMISE: [&str; 3] = ["astar", "ida", "bidirectional"];
/// A file that an entry of the cache holds in place of a program that needs `Debug`.
const LACK: &str = "lack";

pub struct Probe {
    pub program: PathBuf,
    /// Why it cannot name states, if it cannot.
    pub unnamed: Option<String>,
}

impl Probe {
    /// `None` if the solution does not use the library, or names nothing to check and is not to be shown.
    pub fn build(problem: Problem, can_show: bool) -> Result<Option<Self>> {
        let kind = if can_show { "shown" } else { "checked" };
        let (rustc, draft) = (&problem.workspace.rustc, build::probed(problem, &[kind])?);
        let Some(callers) = draft.around_library("astar_core") else { return Ok(None) };
        let mut words =
            callers.iter().flat_map(|text| text.split(|c: char| !c.is_alphanumeric() && c != '_'));
        if !can_show && !words.any(|word| VERBS_WITH_A_PROMISE.contains(&word)) {
            return Ok(None);
        }
        let build_unnamed = || {
            let (draft, slot) =
                (build::probed(problem, &[kind, "unnamed"])?, format!("{kind}-unnamed"));
            let build = |folder: &Path| draft.build(rustc, &build::program_in(folder));
            problem.cache(&slot).get_or_fill(draft.fingerprint(rustc), build)
        };
        let folder = problem.cache(kind).get_or_fill(draft.fingerprint(rustc), |folder| {
            status("Probing", problem.id);
            let Err(error) = draft.build(rustc, &build::program_in(folder)) else { return Ok(()) };
            build_unnamed()?;
            Ok(fs::write(folder.join(LACK), lack_of_debug(&error.to_string()))?)
        })?;
        let unnamed = fs::read_to_string(folder.join(LACK)).ok();
        let folder = if unnamed.is_some() { build_unnamed()? } else { folder };
        Ok(Some(Self { program: build::program_in(&folder), unnamed }))
    }

    /// The lines that it writes when it has this `budget` for second opinions.
    pub fn check(
        &self,
        settings: &Settings,
        input: &Path,
        budget: Duration,
    ) -> Result<Vec<String>> {
        let order = ("PROBE_MILLISECONDS", budget.as_millis().max(1).to_string());
        let time = settings.limits().time;
        self.run(settings, input, order, 2 * (time + budget) + Duration::from_secs(2))
    }

    /// The lines that it writes when it records this search, counted from 1.
    pub fn show(&self, settings: &Settings, input: &Path, search: u64) -> Result<Vec<String>> {
        let time = Duration::from_secs(60) * settings.time_factor.get();
        self.run(settings, input, ("PROBE_SHOW", search.to_string()), time)
    }

    /// A run that crashes or is stopped has still written what it found until then.
    fn run(
        &self,
        settings: &Settings,
        input: &Path,
        (name, value): (&'static str, String),
        time: Duration,
    ) -> Result<Vec<String>> {
        let file = tempfile::NamedTempFile::new()?.into_temp_path();
        let variables = vec![("PROBE_FILE", file.as_os_str().into()), (name, value.into())];
        let limits = Limits { time, ..settings.tool_limits(0, 4) };
        let run = Job { variables, ..solution_job(settings, &self.program, Some(input), limits) }
            .run()?;
        let mut text = String::from_utf8_lossy(&fs::read(&file)?).into_owned();
        text.truncate(text.rfind('\n').map_or(0, |last| last + 1));
        text.extend((run.ending != Ending::Success).then_some(CUT_SHORT));
        Ok(text.lines().map(Into::into).collect())
    }
}

/// One line, from the errors of a build that failed only because it asked for `Debug`.
fn lack_of_debug(errors: &str) -> String {
    let quoted: Vec<_> = errors.split('`').collect();
    let named =
        quoted.windows(2).find_map(|pair| match pair[1].starts_with(" doesn't implement") {
            true => Some(pair[0]),
            false => pair[0].strip_suffix(": Debug").or(pair[0].strip_suffix(": std::fmt::Debug")),
        });
    let name = named.map_or("a state or a move".into(), |name| format!("`{name}`"));
    format!("{name} is not `Debug`, so no state can be shown; add `#[derive(Debug)]`")
}
