//! When can two friends meet? One starts at the top left and takes three steps a second, and the other
//! at the bottom right and takes one. A ghost spreads from the top right, through walls, a step a second.

use astar_core::grid::{Cell, FOUR_WAY, Grid};

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let (n, m) = input.get()?;
        let map: Grid<u8> = input.grid(n, m)?;
        let walk = map.walk(FOUR_WAY, |at| map[at] != b'#');
        let mut friends = [walk.from([(0, 0)]).layers()?, walk.from([(n - 1, m - 1)]).layers()?];
        for second in 1..n + m {
            let is_safe = |&(row, column): &Cell| row + m - 1 - column > second;
            for who in [0, 0, 0, 1] {
                friends[who].retain(is_safe);
                friends[who].advance()?;
                if friends[who]
                    .states()
                    .any(|at| is_safe(&at) && friends[1 - who].cost(&at).is_some())
                {
                    output.line(second);
                    return Ok(());
                }
            }
        }
        output.line(-1);
        Ok(())
    })
}
