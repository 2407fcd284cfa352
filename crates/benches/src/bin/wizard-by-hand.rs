//! `wizard.rs` as a good contestant writes it, on std alone.

use std::collections::VecDeque;
use std::io::{read_to_string, stdin};

fn main() {
    let text = read_to_string(stdin()).unwrap();
    let mut words = text.split_ascii_whitespace();
    let [n, m] = std::array::from_fn(|_| words.next().unwrap().parse::<usize>().unwrap());
    let map: Vec<&[u8]> = words.map(str::as_bytes).collect();
    let (mut spells, mut queue) =
        (vec![vec![u32::MAX; m]; n], VecDeque::from([(0_usize, 0_usize, 0)]));
    spells[0][0] = 0;
    while let Some((row, column, here)) = queue.pop_front() {
        if (row, column) == (n - 1, m - 1) {
            return println!("{here}");
        }
        if here > spells[row][column] {
            continue;
        }
        for r in row.saturating_sub(2)..n.min(row + 3) {
            for c in column.saturating_sub(2)..m.min(column + 3) {
                let there = here + u32::from(r.abs_diff(row) + c.abs_diff(column) > 1);
                if map[r][c] != b'#' && there < spells[r][c] {
                    spells[r][c] = there;
                    if there == here {
                        queue.push_front((r, c, there))
                    } else {
                        queue.push_back((r, c, there))
                    }
                }
            }
        }
    }
    println!("-1");
}
