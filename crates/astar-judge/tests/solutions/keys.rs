//! A grid with an extra: the fewest steps from `S` to `G`, where key `a` opens door `A`.

use astar_core::grid::{Cell, FOUR_WAY, Grid};

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let (height, width) = input.get()?;
        let maze = Grid::from_rows(input.rows(height, width)?);
        let starts = maze.find(b'S').map(|at| (at, 0));
        let search = maze.pushing(starts, |&(at, keys): &(Cell, u8), next| {
            for to in maze.around(at, FOUR_WAY) {
                match maze[to] {
                    b'#' => {}
                    door @ b'A'..=b'F' if keys >> (door - b'A') & 1 == 0 => {}
                    key @ b'a'..=b'f' => next.push((to, keys | 1 << (key - b'a'))),
                    _ => next.push((to, keys)),
                }
            }
        });
        output.line(search.bfs(|&(at, _)| maze[at] == b'G').cost()?.map_or(-1, i64::from));
        Ok(())
    })
}
