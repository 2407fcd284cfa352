//! How a row is measured. Every heat is a process of its own, so that its peak memory is its own,
//! and the entrants take turns, so that a slow spell of the machine falls on all of them.

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};
use std::cell::{Cell, RefCell};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const MOST_HEATS: usize = 21;
/// An entrant runs no further heat once it has used this.
const TIME_EACH: Duration = Duration::from_secs(3);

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
    /// It is known to give wrong answers, which are pointed out.
    Unsound,
    /// It solves a problem of another size.
    Apart,
}

/// What an entrant reports to. Only the work inside [`Meter::time`] is timed, a lap a call.
#[derive(Default, Serialize, Deserialize)]
pub struct Meter {
    laps: RefCell<Vec<Duration>>,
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
        let lap = started.elapsed();
        self.laps.borrow_mut().push(lap);
        result
    }

    /// Takes the time of work that another process did.
    pub fn elsewhere(&self, time: Duration) {
        self.laps.borrow_mut().push(time);
        self.is_remote.set(true);
    }

    fn total(&self) -> Duration {
        self.laps.borrow().iter().sum()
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
    pub fn cost<S, C: Copy + Into<u64>>(&self, report: astar_core::Report<S, C>) -> u64 {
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

    /// Each entrant's first heat, with the fastest time that any heat had for each lap.
    fn best_heats(&self, place: usize) -> Result<Vec<Heat>> {
        let mut heats: Vec<Vec<Heat>> = self.entrants.iter().map(|_| Vec::new()).collect();
        let mut spent = vec![Duration::ZERO; heats.len()];
        for entrant in (0..MOST_HEATS).flat_map(|_| 0..self.entrants.len()) {
            if spent[entrant] < TIME_EACH {
                let mut child = Command::new(std::env::current_exe()?);
                child.args(std::env::args_os().skip(1));
                child.args(["--heat", &place.to_string(), &entrant.to_string()]);
                let output = child.stderr(Stdio::inherit()).output()?;
                ensure!(output.status.success(), "{} failed", self.entrants[entrant].name);
                let heat: Heat = serde_json::from_slice(&output.stdout)?;
                spent[entrant] += heat.meter.total();
                heats[entrant].push(heat);
            }
        }
        let fastest = |best: Heat, other: Heat| {
            let laps = best.meter.laps.take().into_iter().zip(other.meter.laps.take());
            best.meter.laps.replace(laps.map(|(a, b)| a.min(b)).collect());
            best
        };
        Ok(heats.into_iter().filter_map(|heats| heats.into_iter().reduce(fastest)).collect())
    }
}

pub fn run_all(races: &[Race]) -> Result<()> {
    println!("{:<26}{:>13}{:>10}{:>12}{:>11}", "", "time", "ratio", "expanded", "memory");
    for (place, race) in races.iter().enumerate() {
        println!("{}", race.name);
        let heats = race.best_heats(place)?;
        for (Entrant { name, role, .. }, heat) in race.entrants.iter().zip(&heats) {
            let (time, agrees) = (heat.meter.total(), heat.answers == heats[0].answers);
            ensure!(agrees || *role != Role::Agrees, "{name} gives other answers than the first");
            let ratio = time.div_duration_f64(heats[0].meter.total());
            let expanded = Some(heat.meter.expanded.get()).filter(|&count| count > 0);
            let expanded = expanded.map_or("-".into(), |count| count.to_string());
            let memory = heat.peak_megabytes.map_or("-".into(), |peak| format!("{peak:.1} MB"));
            let note = if *role == Role::Unsound && !agrees {
                "wrong answers".into()
            } else {
                heat.meter.note.take()
            };
            let milliseconds = time.as_secs_f64() * 1e3;
            let row = format!(
                "{name:<24}{milliseconds:>10.2} ms{ratio:>9.2}×{expanded:>12}{memory:>11}  {note}"
            );
            println!("  {}", row.trim_end());
        }
    }
    Ok(())
}

/// Of this process, on Linux.
fn peak_megabytes() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(kilobytes.parse::<f64>().ok()? / 1024.0)
}
