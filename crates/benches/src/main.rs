//! Races astar-core against pathfinding, petgraph and loops written by hand, and checks that the answers agree.

#![forbid(unsafe_code)]

mod inputs;
mod kinds;
mod maps;
mod race;
mod races;
mod textbook;

use anyhow::Result;
use clap::Parser;
use std::path::PathBuf;

/// Races astar-core against pathfinding, petgraph and loops written by hand, and checks that the answers agree.
#[derive(Parser)]
struct Arguments {
    /// Run only the rows whose names contain this
    #[arg(default_value = "")]
    filter: String,
    /// Add the rows that take minutes
    #[arg(long)]
    long: bool,
    /// Add Korf's 100 boards, from a folder with boards.in and boards.out
    #[arg(long, value_name = "FOLDER")]
    korf: Option<PathBuf>,
    /// Instead, run each of our algorithms at one size and at ten times that
    #[arg(long)]
    scaling: bool,
    /// Run one entrant of one row, and print what it measured
    #[arg(long, hide = true, num_args = 2)]
    heat: Vec<usize>,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let mut races = if arguments.scaling {
        races::scaling::all()
    } else {
        let korf = arguments.korf.as_deref().map(races::korf::race).transpose()?;
        let groups = [
            races::boards::all(),
            races::puzzles::all(),
            races::deepening::all(),
            races::cells::all(),
            races::grids::all(),
            races::closures::all(),
            races::objectives::all(),
            races::reading::all(),
            races::routes::all(),
            races::programs::all(),
            races::by_hand::all(),
            races::workflow::all(),
        ];
        groups.into_iter().flatten().chain(korf).collect()
    };
    races.retain(|race| race.name.contains(&arguments.filter) && (arguments.long || !race.is_long));
    anyhow::ensure!(!races.is_empty(), "no row matches; a long one needs --long");
    match arguments.heat[..] {
        [race, entrant] => races[race].heat(entrant),
        _ => race::run_all(&races),
    }
}
