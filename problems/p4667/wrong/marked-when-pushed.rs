//! Verdict: WA
//!
//! A deque that closes a corner as it is pushed, though a free step may still reach it more cheaply.

use super::*;
use std::collections::VecDeque;

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let tiles = read(input)?;
        let lamp = (tiles.height(), tiles.width());
        let (mut least, mut queue) =
            (Grid::filled(lamp.0 + 1, lamp.1 + 1, None), VecDeque::from([(0, 0)]));
        least[(0, 0)] = Some(0);
        while let Some(at) = queue.pop_front() {
            for to in Vec::from_iter(least.around(at, DIAGONALS)) {
                if least[to].is_none() {
                    let cost = turns(&tiles, at, to);
                    least[to] = least[at].map(|so_far| so_far + cost);
                    if cost == 0 { queue.push_front(to) } else { queue.push_back(to) }
                }
            }
        }
        output.line(least[lamp].map_or("NO SOLUTION".into(), |turns| turns.to_string()));
        Ok(())
    })
}
