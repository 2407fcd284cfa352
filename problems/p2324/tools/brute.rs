//! Lists the boards within eight jumps of the goal, and those within seven of the start.

use hashbrown::HashMap;
use itertools::iproduct;

type Board = [u8; 25];

fn within(start: Board, jumps: u32) -> HashMap<Board, u32> {
    let (mut depths, mut layer) = (HashMap::<_, _>::from([(start, 0)]), vec![start]);
    for depth in 1..=jumps {
        for (board, from) in iproduct!(std::mem::take(&mut layer), 0..25_usize) {
            let blank = board.iter().position(|&square| square == b'*').unwrap();
            if (from / 5).abs_diff(blank / 5) * (from % 5).abs_diff(blank % 5) == 2 {
                let mut next = board;
                next.swap(from, blank);
                depths.entry(next).or_insert_with(|| {
                    layer.push(next);
                    depth
                });
            }
        }
    }
    depths
}

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let near_goal = within(*b"111110111100*110000100000", 8);
        for _ in 0..input.get::<u32>()? {
            let near_start = within(input.get::<[String; 5]>()?.concat().as_bytes().try_into()?, 7);
            let totals =
                near_start.iter().filter_map(|(board, depth)| Some(depth + near_goal.get(board)?));
            output.line(totals.min().map_or(-1, i64::from));
        }
        Ok(())
    })
}
