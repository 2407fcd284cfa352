//! The fewest spells from corner to corner. A step is free, and a spell jumps within a 5×5 square.

use astar_core::grid::{Cell, Grid};

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let (n, m) = input.get()?;
        let map: Grid<u8> = input.grid(n, m)?;
        let moves: [Cell; 25] = std::array::from_fn(|k| (k as i32 / 5 - 2, k as i32 % 5 - 2));
        let spells = |a: Cell, b: Cell| u32::from((a.0 - b.0).abs() + (a.1 - b.1).abs() > 1);
        let walk = map.walk(moves, |at| map[at] != b'#').step_costs(spells);
        let report = walk.from([(0, 0)]).dijkstra(|&at| at == (n - 1, m - 1));
        output.line(report.cost()?.map_or(-1, i64::from));
        Ok(())
    })
}
