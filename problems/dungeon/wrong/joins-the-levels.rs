//! Verdict: WA
//!
//! It keeps the levels in one flat grid, where the last row of each touches the first row of the next.

use astar_core::Grid;

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        while let (levels @ 1.., rows, columns) = input.get::<(i32, i32, i32)>()? {
            let cave: Grid<u8> = input.grid(levels * rows, columns)?;
            let moves = [(-1, 0), (0, 1), (1, 0), (0, -1), (-rows, 0), (rows, 0)];
            let walk = cave.walk(moves, |at| cave[at] != b'#');
            match walk.from(cave.find(b'S')).bfs(|&at| cave[at] == b'E').cost()? {
                Some(minutes) => writeln!(output, "Escaped in {minutes} minute(s)."),
                None => output.line("Trapped!"),
            }
        }
        Ok(())
    })
}
