//! How a row is measured. Every heat is a process of its own, so that its peak memory is its own,
//! and the entrants take turns, so that a slow spell of the machine falls on all of them.

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};
use std::cell::{Cell, RefCell};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// Every entrant of a row runs the same odd number of heats: as many of these as fit the time.
const HEATS: RangeInclusive<usize> = 3..=21;
const TIME_A_ROW: Duration = Duration::from_secs(6);

/// The variable that names a folder which lasts for all the heats.
const SHARED_FOLDER: &str = "BENCHES_FOLDER";

pub struct Race {
    pub name: &'static str,
    pub is_long: bool,
    entrants: Vec<Entrant>,
}

/// Does the work, and returns its answers.
type Work = dyn Fn(&Meter) -> Result<Vec<u64>>;

struct Entrant {
    name: String,
    role: Role,
    run: Box<Work>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// Its answers must be those of the first entrant.
    Agrees,
    /// Its answers must agree too, but it finds them by another algorithm.
    OtherMethod,
    /// It is known to give wrong answers, which are pointed out.
    Unsound,
    /// It solves a problem of another size.
    Apart,
}

impl Role {
    /// A ratio is stated only where both sides run the same method, and run it correctly.
    fn has_ratio(self) -> bool {
        matches!(self, Self::Agrees | Self::Apart)
    }
}

/// What an entrant reports to. Only the work inside [`Meter::time`] is timed.
#[derive(Default, Serialize, Deserialize)]
pub struct Meter {
    time: Cell<Duration>,
    expanded: Cell<u64>,
    pub note: RefCell<String>,
    /// Whether the work is done by another process.
    is_remote: Cell<bool>,
}

#[derive(Serialize, Deserialize)]
struct Heat {
    meter: Meter,
    answers: Vec<u64>,
    peak_megabytes: Option<f64>,
}

impl Meter {
    pub fn time<T>(&self, work: impl FnOnce() -> T) -> T {
        let started = Instant::now();
        let result = std::hint::black_box(work());
        self.time.set(self.time.get() + started.elapsed());
        result
    }

    /// Takes the time of work that another process did.
    pub fn elsewhere(&self, time: Duration) {
        self.time.set(self.time.get() + time);
        self.is_remote.set(true);
    }

    pub fn count(&self, expanded: u64) {
        self.expanded.set(self.expanded.get() + expanded);
    }

    /// A peer's successors, which count as one expansion.
    pub fn counted<T>(&self, successors: T) -> T {
        self.count(1);
        successors
    }

    /// The cost in one of our reports, whose expansions are counted.
    pub fn cost<S, C: Copy + Into<u64>, M>(&self, report: astar_core::Report<S, C, M>) -> u64 {
        self.count(report.stats.expanded);
        report.cost().expect("an answer").expect("a path").into()
    }
}

impl Race {
    pub fn new(name: &'static str) -> Self {
        Self { name, is_long: false, entrants: Vec::new() }
    }

    pub fn long(self) -> Self {
        Self { is_long: true, ..self }
    }

    pub fn with(self, name: &str, run: impl Fn(&Meter) -> Vec<u64> + 'static) -> Self {
        self.with_role(name, Role::Agrees, move |meter| Ok(run(meter)))
    }

    pub fn with_role(
        mut self,
        name: &str,
        role: Role,
        run: impl Fn(&Meter) -> Result<Vec<u64>> + 'static,
    ) -> Self {
        self.entrants.push(Entrant { name: name.into(), role, run: Box::new(run) });
        self
    }

    pub fn heat(&self, entrant: usize) -> Result<()> {
        let meter = Meter::default();
        let answers = (self.entrants[entrant].run)(&meter)?;
        let peak_megabytes = peak_megabytes().filter(|_| !meter.is_remote.get());
        println!("{}", serde_json::to_string(&Heat { meter, answers, peak_megabytes })?);
        Ok(())
    }

    fn run_heat(&self, place: usize, entrant: usize, folder: &Path) -> Result<Heat> {
        let mut child = Command::new(std::env::current_exe()?);
        child.args(std::env::args_os().skip(1)).env(SHARED_FOLDER, folder);
        child.args(["--heat", &place.to_string(), &entrant.to_string()]);
        let output = child.stderr(Stdio::inherit()).output()?;
        ensure!(output.status.success(), "{} failed", self.entrants[entrant].name);
        Ok(serde_json::from_slice(&output.stdout)?)
    }

    /// Each entrant's heat of median time, and how many heats each ran.
    fn median_heats(&self, place: usize, folder: &Path) -> Result<(Vec<Heat>, usize)> {
        let mut heats: Vec<Vec<Heat>> = self.entrants.iter().map(|_| Vec::new()).collect();
        let (mut started, mut count) = (Instant::now(), 0);
        while count < *HEATS.start()
            || count % 2 == 0
            || (count < *HEATS.end() && started.elapsed() < TIME_A_ROW)
        {
            for (entrant, heats) in heats.iter_mut().enumerate() {
                heats.push(self.run_heat(place, entrant, folder)?);
            }
            count += 1;
            // The first heats may have had programs to compile.
            if count == 1 {
                started = Instant::now();
            }
        }
        heats.iter_mut().for_each(|heats| heats.sort_by_key(|heat| heat.meter.time.get()));
        Ok((heats.into_iter().map(|mut heats| heats.swap_remove(count / 2)).collect(), count))
    }
}

pub fn run_all(races: &[Race]) -> Result<()> {
    println!("{:<26}{:>13}{:>10}{:>12}{:>11}", "", "time", "ratio", "expanded", "memory");
    let folder = tempfile::tempdir()?;
    for (place, race) in races.iter().enumerate() {
        let (heats, count) = race.median_heats(place, folder.path())?;
        println!("{} (median of {count})", race.name);
        for (Entrant { name, role, .. }, heat) in race.entrants.iter().zip(&heats) {
            let (time, agrees) = (heat.meter.time.get(), heat.answers == heats[0].answers);
            let may_differ = matches!(role, Role::Unsound | Role::Apart);
            ensure!(agrees || may_differ, "{name} gives other answers than the first");
            let ratio = time.div_duration_f64(heats[0].meter.time.get());
            let ratio = if role.has_ratio() { format!("{ratio:.2}×") } else { "-".into() };
            let expanded = Some(heat.meter.expanded.get()).filter(|&count| count > 0);
            let expanded = expanded.map_or("-".into(), |count| count.to_string());
            let memory = heat.peak_megabytes.map_or("-".into(), |peak| format!("{peak:.1} MB"));
            let note = match role {
                Role::Unsound if !agrees => "wrong answers".into(),
                Role::OtherMethod => "another algorithm".into(),
                _ => heat.meter.note.take(),
            };
            let milliseconds = time.as_secs_f64() * 1e3;
            let row = format!(
                "{name:<24}{milliseconds:>10.2} ms{ratio:>10}{expanded:>12}{memory:>11}  {note}"
            );
            println!("  {}", row.trim_end());
        }
    }
    Ok(())
}

/// Where a heat can leave a program for the later ones.
pub fn shared_folder() -> Result<PathBuf> {
    Ok(std::env::var(SHARED_FOLDER)?.into())
}

/// Of this process, on Linux.
fn peak_megabytes() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(kilobytes.parse::<f64>().ok()? / 1024.0)
}
