//! Luogu P2483: the most walks from 1 to N that a store of energy can pay for.
//!
//! The cheapest walks are the best buys, so take them in order until the energy runs out. There
//! may be five million, but only their costs matter, and Eppstein's method gives each in O(1).

use astar_core::graph::{Edge, Graph};
use judge_io::{Input, Result};
use std::process::ExitCode;

const MOST_WALKS: usize = 20_000_000;

/// Energy in units of 10⁻⁸. A decimal of up to eight places is then whole, so its sums are exact.
fn units(energy: f64) -> f64 {
    let whole = (energy * 1e8).round();
    if whole / 1e8 == energy { whole } else { energy * 1e8 }
}

/// The spells, with elements numbered from 0, the last element, and the energy.
fn read(input: &mut Input) -> Result<(Graph<f64>, u32, f64)> {
    let (n, m) = (input.number("N", 1..=1_000_000)?, input.number("M", 0..=5_000_000)?);
    let (energy, mut spells) = (units(input.number("E", 0.0..=1e12)?), Vec::with_capacity(m));
    for _ in 0..m {
        let from = input.number("an element", 1..=n)? - 1;
        let to = input.number("an element", 1..=n)? - 1;
        spells.push(Edge { from, to, cost: units(input.number("an energy", 0.0..=1e12)?) });
    }
    // A walk ends on first reaching N.
    spells.retain(|spell| spell.from != n - 1);
    Ok((Graph::new(n as usize, spells)?, n - 1, energy))
}

/// The costs of the walks that the energy pays for, and at most one more than `MOST_WALKS`.
fn paid(spells: &Graph<f64>, goal: u32, mut energy: f64) -> impl Iterator<Item = f64> + '_ {
    spells.walk_costs(0, goal).flatten().take(MOST_WALKS + 1).take_while(move |cost| {
        energy -= cost;
        energy >= 0.0
    })
}

fn main() -> ExitCode {
    judge_io::run(|input, output| {
        let (spells, goal, energy) = read(input)?;
        match paid(&spells, goal, energy).count() {
            count @ 0..=MOST_WALKS => output.line(count),
            _ => return Err(format!("line 1: E pays for over {MOST_WALKS} walks").into()),
        }
        Ok(())
    })
}

#[cfg(test)]
mod checks;
