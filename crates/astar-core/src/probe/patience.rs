//! Stops the probe's own work, which may be on an endless space or on closures that panic.

use crate::search::Event;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::time::{Duration, Instant};

/// This many steps are allowed whatever the clock says, so a small input is always checked whole.
const FREE_STEPS: u64 = 4000;
/// Reading the clock takes longer than a step.
const STEPS_BETWEEN_LOOKS: u64 = 256;

#[derive(Clone, Copy)]
pub struct Patience {
    until: Instant,
    most_steps: u64,
    steps: u64,
    next_look: u64,
}

impl Patience {
    pub fn new(time: Duration, most_steps: u64) -> Self {
        Self { until: Instant::now() + time, most_steps, steps: 0, next_look: FREE_STEPS }
    }

    /// For the first part of some work.
    pub fn half(self) -> Self {
        Self::new(self.until.saturating_duration_since(Instant::now()) / 2, self.most_steps)
    }

    pub fn spend(&mut self, steps: usize) {
        self.steps += steps as u64;
    }

    pub fn is_over(&mut self) -> bool {
        if self.steps >= self.next_look && Instant::now() < self.until {
            self.next_look = self.steps + STEPS_BETWEEN_LOOKS;
        }
        self.steps >= self.next_look.min(self.most_steps)
    }

    /// Counts an event of a search inside [`attempt`], and ends that search if the time is up.
    pub fn see<S>(&mut self, event: &Event<S>) {
        self.spend(matches!(event, Event::Offered { .. }).into());
        if matches!(event, Event::Taken { .. }) && self.is_over() {
            // A search asks its watcher for nothing, so this is the only way out of it.
            resume_unwind(Box::new(()));
        }
    }

    pub fn watcher<S>(mut self) -> impl FnMut(Event<S>) {
        move |event| self.see(&event)
    }
}

/// The error has a panic's message, or none if patience ran out.
pub fn attempt<R>(work: impl FnOnce() -> R) -> Result<R, Option<String>> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|cause| {
        let text = cause.downcast_ref::<&str>().map(|text| text.to_string());
        text.or(cause.downcast_ref::<String>().cloned())
    })
}
