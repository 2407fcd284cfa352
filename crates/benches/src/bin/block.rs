//! The fewest rolls that take a 1×1×2 block from the top left corner to the bottom right, standing.

use astar_core::Grid;

/// The block stands, lies along a row, or lies along a column. Its cell is its top left one.
const ROLLS: [[((i32, i32), usize); 4]; 3] = [
    [((-2, 0), 2), ((0, 1), 1), ((1, 0), 2), ((0, -2), 1)],
    [((-1, 0), 1), ((0, 2), 0), ((1, 0), 1), ((0, -1), 0)],
    [((-1, 0), 0), ((0, 1), 2), ((2, 0), 0), ((0, -1), 2)],
];

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let (n, m) = input.get()?;
        let map: Grid<u8> = input.grid(n, m)?;
        let is_floor = |at| map.get(at).is_some_and(|&cell| cell != b'#');
        let walk = map.walk(ROLLS, |((r, c), pose)| {
            is_floor((r, c)) && is_floor((r + i32::from(pose == 2), c + i32::from(pose == 1)))
        });
        let report = walk.from([((0, 0), 0)]).bfs(|&state| state == ((n - 1, m - 1), 0));
        output.line(report.cost()?.map_or(-1, i64::from));
        Ok(())
    })
}
