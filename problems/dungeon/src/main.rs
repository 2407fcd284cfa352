//! POJ 2251, UVa 532: the fewest minutes from `S` to `E` in a dungeon of several levels.
//!
//! A state is a level, a row and a column, and a move along any of the three takes a minute.

use astar_core::grid::{Grid3, SIX_WAY};
use judge_io::{Input, Result};

/// `None` after the last case.
fn read(input: &mut Input) -> Result<Option<Grid3<u8>>> {
    let levels = if input.at_end() { 0 } else { input.number("L", 0..=200)? };
    if levels == 0 {
        return input.case(|input| input.get::<(u8, u8)>()).map(|_| None);
    }
    let (rows, columns) = (input.number("R", 1..=200)?, input.number("C", 1..=200)?);
    Ok(Some(Grid3::from_levels(levels, input.grid_of(levels * rows, columns, "#.SE")?)))
}

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        while let Some(cave) = read(input)? {
            let (walk, exit) = (cave.walk(SIX_WAY, |at| cave[at] != b'#'), cave.find(b'E').next());
            match walk.from(cave.find(b'S')).bfs(|&at| Some(at) == exit).cost()? {
                Some(minutes) => writeln!(output, "Escaped in {minutes} minute(s)."),
                None => output.line("Trapped!"),
            }
        }
        Ok(())
    })
}

#[cfg(test)]
mod checks;
