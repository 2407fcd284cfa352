//! The loops that a contestant writes for a grid, on `Vec`s. Most go from the top left to the
//! bottom right.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

pub const UNSEEN: u32 = u32::MAX;

type Rows = [Vec<u8>];
type At = (usize, usize);

#[inline(always)]
fn beside(row: usize, column: usize) -> [At; 4] {
    [
        (row.wrapping_sub(1), column),
        (row, column + 1),
        (row + 1, column),
        (row, column.wrapping_sub(1)),
    ]
}

pub fn corner(rows: &Rows) -> At {
    (rows.len() - 1, rows[0].len() - 1)
}

pub fn bfs(rows: &Rows, start: At, goal: Option<At>) -> Vec<Vec<u32>> {
    let (height, width) = (rows.len(), rows[0].len());
    let (mut costs, mut queue) = (vec![vec![UNSEEN; width]; height], VecDeque::from([start]));
    costs[start.0][start.1] = 0;
    while let Some((row, column)) = queue.pop_front().filter(|&at| Some(at) != goal) {
        let cost = costs[row][column] + 1;
        for (r, c) in beside(row, column) {
            if r < height && c < width && rows[r][c] != b'#' && costs[r][c] == UNSEEN {
                costs[r][c] = cost;
                queue.push_back((r, c));
            }
        }
    }
    costs
}

/// Entering `~` costs 1, and entering other floor is free.
pub fn deque(rows: &Rows) -> u32 {
    let (height, width) = (rows.len(), rows[0].len());
    let (mut costs, mut queue) = (vec![vec![UNSEEN; width]; height], VecDeque::from([(0, 0)]));
    costs[0][0] = 0;
    while let Some((row, column)) = queue.pop_front().filter(|&at| at != (height - 1, width - 1)) {
        let cost = costs[row][column];
        for (r, c) in beside(row, column) {
            if r < height && c < width && rows[r][c] != b'#' {
                let step = u32::from(rows[r][c] == b'~');
                if cost + step < costs[r][c] {
                    costs[r][c] = cost + step;
                    if step == 0 { queue.push_front((r, c)) } else { queue.push_back((r, c)) }
                }
            }
        }
    }
    costs[height - 1][width - 1]
}

/// `cost` is told what the two cells of a step hold.
pub fn dijkstra(rows: &Rows, cost: impl Fn(u8, u8) -> u32) -> u32 {
    let (height, width) = (rows.len(), rows[0].len());
    let (mut costs, mut queue) =
        (vec![vec![UNSEEN; width]; height], BinaryHeap::from([Reverse((0, 0, 0))]));
    costs[0][0] = 0;
    while let Some(Reverse((g, row, column))) = queue.pop() {
        if (row, column) == (height - 1, width - 1) {
            break;
        }
        if g > costs[row][column] {
            continue;
        }
        for (r, c) in beside(row, column) {
            if r < height && c < width && g + cost(rows[row][column], rows[r][c]) < costs[r][c] {
                costs[r][c] = g + cost(rows[row][column], rows[r][c]);
                queue.push(Reverse((costs[r][c], r, c)));
            }
        }
    }
    costs[height - 1][width - 1]
}

/// The same for any kind of cost, with walls. `after` is told the cost so far too.
pub fn best_of<C: Copy + Ord>(
    rows: &Rows,
    [zero, unseen]: [C; 2],
    after: impl Fn(C, u8, u8) -> C,
) -> C {
    let (height, width) = (rows.len(), rows[0].len());
    let (mut costs, mut queue) =
        (vec![vec![unseen; width]; height], BinaryHeap::from([Reverse((zero, 0, 0))]));
    costs[0][0] = zero;
    while let Some(Reverse((g, row, column))) = queue.pop() {
        if (row, column) == (height - 1, width - 1) {
            break;
        }
        if g > costs[row][column] {
            continue;
        }
        for (r, c) in beside(row, column) {
            if r < height && c < width && rows[r][c] != b'#' {
                let through = after(g, rows[row][column], rows[r][c]);
                if through < costs[r][c] {
                    costs[r][c] = through;
                    queue.push(Reverse((through, r, c)));
                }
            }
        }
    }
    costs[height - 1][width - 1]
}

/// How many shortest paths there are.
pub fn counts(rows: &Rows, modulus: u64) -> u64 {
    let (height, width) = (rows.len(), rows[0].len());
    let (mut costs, mut counts) = (vec![vec![UNSEEN; width]; height], vec![vec![0; width]; height]);
    let mut queue = VecDeque::from([(0, 0)]);
    (costs[0][0], counts[0][0]) = (0, 1);
    while let Some((row, column)) = queue.pop_front() {
        let cost = costs[row][column] + 1;
        for (r, c) in beside(row, column) {
            if r < height && c < width && rows[r][c] != b'#' && costs[r][c] >= cost {
                if costs[r][c] == UNSEEN {
                    costs[r][c] = cost;
                    queue.push_back((r, c));
                }
                counts[r][c] = (counts[r][c] + counts[row][column]) % modulus;
            }
        }
    }
    counts[height - 1][width - 1]
}

/// The keys `a` to `c` open the doors `A` to `C`, and all three must be found.
pub fn keys(rows: &Rows) -> u32 {
    let (height, width) = (rows.len(), rows[0].len());
    let (mut costs, mut queue) =
        (vec![vec![[UNSEEN; 8]; width]; height], VecDeque::from([(0, 0, 0)]));
    costs[0][0][0] = 0;
    while let Some((row, column, keys)) = queue.pop_front() {
        let cost = costs[row][column][keys];
        if (row, column, keys) == (height - 1, width - 1, 7) {
            return cost;
        }
        for (r, c) in beside(row, column).into_iter().filter(|&(r, c)| r < height && c < width) {
            let keys = match rows[r][c] {
                b'#' => continue,
                door @ b'A'..=b'C' if keys >> (door - b'A') & 1 == 0 => continue,
                key @ b'a'..=b'c' => keys | 1 << (key - b'a'),
                _ => keys,
            };
            if costs[r][c][keys] == UNSEEN {
                costs[r][c][keys] = cost + 1;
                queue.push_back((r, c, keys));
            }
        }
    }
    UNSEEN
}

/// The fewest steps that push the box from `first` into the corner.
pub fn sokoban(rows: &Rows, first: At) -> u32 {
    let (height, width) = (rows.len(), rows[0].len());
    let is_floor = |(r, c): At| r < height && c < width && rows[r][c] != b'#';
    let index = |man: At, load: At| ((load.0 * width + load.1) * height + man.0) * width + man.1;
    let (mut costs, mut queue) =
        (vec![UNSEEN; (height * width).pow(2)], VecDeque::from([((0, 0), first)]));
    costs[index((0, 0), first)] = 0;
    while let Some((man, load)) = queue.pop_front() {
        let cost = costs[index(man, load)];
        if load == (height - 1, width - 1) {
            return cost;
        }
        for (way, to) in beside(man.0, man.1).into_iter().enumerate() {
            let load = if to == load { beside(load.0, load.1)[way] } else { load };
            if is_floor(to) && is_floor(load) && costs[index(to, load)] == UNSEEN {
                costs[index(to, load)] = cost + 1;
                queue.push_back((to, load));
            }
        }
    }
    UNSEEN
}

/// A cell may be entered only before the time that `fire` gives it.
pub fn escape(rows: &Rows, start: At, fire: &[Vec<u32>]) -> u32 {
    let (height, width) = (rows.len(), rows[0].len());
    let (mut costs, mut queue) = (vec![vec![UNSEEN; width]; height], VecDeque::from([start]));
    costs[start.0][start.1] = 0;
    while let Some((row, column)) = queue.pop_front().filter(|&at| at != (height - 1, width - 1)) {
        let cost = costs[row][column] + 1;
        for (r, c) in beside(row, column) {
            let is_open = r < height && c < width && rows[r][c] != b'#';
            if is_open && costs[r][c] == UNSEEN && cost < fire[r][c] {
                costs[r][c] = cost;
                queue.push_back((r, c));
            }
        }
    }
    costs[height - 1][width - 1]
}

/// The size of each region of floor, by a flood from each cell that has no label yet.
pub fn regions(rows: &Rows) -> Vec<usize> {
    let (height, width) = (rows.len(), rows[0].len());
    let (mut labels, mut sizes, mut stack) = (vec![vec![UNSEEN; width]; height], vec![], vec![]);
    for (row, column) in (0..height).flat_map(|row| (0..width).map(move |column| (row, column))) {
        if rows[row][column] != b'#' && labels[row][column] == UNSEEN {
            let (label, mut size) = (sizes.len() as u32, 0);
            labels[row][column] = label;
            stack.push((row, column));
            while let Some((row, column)) = stack.pop() {
                size += 1;
                for (r, c) in beside(row, column) {
                    if r < height && c < width && rows[r][c] != b'#' && labels[r][c] == UNSEEN {
                        labels[r][c] = label;
                        stack.push((r, c));
                    }
                }
            }
            sizes.push(size);
        }
    }
    sizes
}
