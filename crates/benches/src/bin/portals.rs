//! The fewest steps from corner to corner. A step onto a letter carries you at once to its twin.

use astar_core::grid::{FOUR_WAY, Grid};

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let (n, m) = input.get()?;
        let map: Grid<u8> = input.grid(n, m)?;
        let twins = Vec::from_iter((b'A'..=b'Z').map(|letter| Vec::from_iter(map.find(letter))));
        let search = map.pushing([(0, 0)], |&at, next| {
            for to in map.around(at, FOUR_WAY) {
                match map[to] {
                    b'#' => {}
                    b'.' => next.push(to),
                    letter => next.extend(
                        twins[usize::from(letter - b'A')].iter().find(|&&twin| twin != to).copied(),
                    ),
                }
            }
        });
        output.line(search.bfs(|&at| at == (n - 1, m - 1)).cost()?.map_or(-1, i64::from));
        Ok(())
    })
}
