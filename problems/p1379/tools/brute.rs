//! Breadth-first search from the goal, over plain arrays.

use hashbrown::HashMap;
use std::collections::VecDeque;

/// The distance of each board, until `wanted` has one or none is left.
fn distances(wanted: &[u8]) -> HashMap<[u8; 9], i64> {
    let goal = [1, 2, 3, 8, 0, 4, 7, 6, 5];
    let (mut known, mut queue) = (HashMap::<_, _>::from([(goal, 0)]), VecDeque::from([(goal, 0)]));
    while let Some((board, slides)) = queue.pop_front().filter(|(board, _)| board != wanted) {
        let blank = board.iter().position(|&tile| tile == 0).unwrap();
        for cell in
            (0..9_usize).filter(|c| (c / 3).abs_diff(blank / 3) + (c % 3).abs_diff(blank % 3) == 1)
        {
            let mut next = board;
            next.swap(blank, cell);
            known.entry(next).or_insert_with(|| {
                queue.push_back((next, slides + 1));
                slides + 1
            });
        }
    }
    known
}

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let start = input.permutation("a tile", 0..=8)?;
        output.line(distances(&start).get(&start[..]).unwrap_or(&-1));
        Ok(())
    })
}
