//! Looks for an input that fails, on every core.

use super::Arguments;
use super::rig::{Case, Failure, Recipe, Rig, Trial};
use crate::terminal::status;
use anyhow::{Result, ensure};
use std::sync::Mutex;
use std::time::Instant;

/// The first inputs climb from size 1 to the largest in this many rounds, however long they take.
pub const CLIMB: u64 = 16;

struct Hunt<'a> {
    rig: &'a Rig,
    arguments: &'a Arguments,
    started: Instant,
    progress: Mutex<Progress>,
}

#[derive(Default)]
struct Progress {
    next_round: u64,
    max_size: u64,
    is_over: bool,
    passed: u64,
    largest_passed: u64,
    seconds_reported: u64,
}

pub enum Catch {
    Found(Case, Failure),
    Nothing { inputs: u64, largest_size: u64 },
}

pub fn hunt(rig: &Rig, arguments: &Arguments) -> Result<Catch> {
    let progress = Mutex::new(Progress { max_size: arguments.max_size, ..Progress::default() });
    let hunt = Hunt { rig, arguments, started: Instant::now(), progress };
    // Every round that began is finished, so the earliest find is the same on any machine.
    let finds = rayon::broadcast(|_| hunt.work()).into_iter().flatten();
    if let Some((_, find)) = finds.min_by_key(|&(round, _)| round) {
        return find.map(|(case, failure)| Catch::Found(case, failure));
    }
    let Progress { passed, largest_passed, .. } = *hunt.progress.lock().unwrap();
    ensure!(passed > 0, "the brute force answered no input in time");
    Ok(Catch::Nothing { inputs: passed, largest_size: largest_passed })
}

impl Hunt<'_> {
    /// Tries inputs until the hunt is over. A failure or an error ends it, and comes with its round.
    fn work(&self) -> Option<(u64, Result<(Case, Failure)>)> {
        loop {
            let (round, size) = self.claim()?;
            if let Some(find) = self.try_round(round, size).transpose() {
                self.progress.lock().unwrap().is_over = true;
                return Some((round, find));
            }
        }
    }

    fn claim(&self) -> Option<(u64, u64)> {
        let mut progress = self.progress.lock().unwrap();
        let (round, seconds) = (progress.next_round, self.started.elapsed().as_secs());
        let is_climbing = round < CLIMB && progress.max_size == self.arguments.max_size;
        let goes_on = match self.arguments.cases {
            Some(cases) => round < cases,
            None => is_climbing || seconds < self.arguments.seconds,
        };
        if progress.is_over || !goes_on {
            return None;
        }
        if std::mem::replace(&mut progress.seconds_reported, seconds) < seconds {
            let Progress { passed, largest_passed, .. } = *progress;
            status("Testing", format!("{passed} inputs so far, up to size {largest_passed}"));
        }
        progress.next_round += 1;
        Some((round, size(round, progress.max_size)))
    }

    fn try_round(&self, round: u64, size: u64) -> Result<Option<(Case, Failure)>> {
        let seed = u64::from(self.arguments.seed) + round;
        let case = self.rig.generate(&Recipe { seed, size, tape: None })?;
        let trial = self.rig.try_input(&case.input)?;
        let mut progress = self.progress.lock().unwrap();
        match trial {
            Trial::Failed(failure) => return Ok(Some((case, failure))),
            Trial::Passed => {
                progress.passed += 1;
                progress.largest_passed = progress.largest_passed.max(size);
            }
            Trial::TooSlow(cause) if size == 1 => return Err(cause.context("even at size 1")),
            Trial::TooSlow(cause) if size <= progress.max_size => {
                progress.max_size = size - size.div_ceil(4);
                status(
                    "Skipping",
                    format!("sizes above {}. At {size}, {cause}", progress.max_size),
                );
            }
            Trial::TooSlow(_) => {}
        }
        Ok(None)
    }
}

/// After the climb, sizes are spread evenly by their logarithm: under a largest size of 100, half
/// are at most 10. Small inputs are quick, and they hold most of the corner cases.
fn size(round: u64, max_size: u64) -> u64 {
    const GOLDEN_RATIO: f64 = 1.618_033_988_749_895;
    let height = match round {
        ..CLIMB => round as f64 / (CLIMB - 1) as f64,
        _ => (round as f64 * GOLDEN_RATIO).fract(),
    };
    ((max_size as f64).powf(height).round() as u64).min(max_size)
}
