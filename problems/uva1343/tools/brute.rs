//! The distance of every set of eight cells from the centre, by BFS. A board's distance is the least
//! of its three numbers' sets, and each letter is the first that lowers it.

use std::collections::VecDeque;

const LEFT: [u32; 7] = [0, 2, 6, 11, 15, 20, 22];
const RIGHT: [u32; 7] = [1, 3, 8, 12, 17, 21, 23];
const UPPER: [u32; 7] = [4, 5, 6, 7, 8, 9, 10];
const LOWER: [u32; 7] = [13, 14, 15, 16, 17, 18, 19];
/// Each letter's line, and how many places along it each cell goes.
const PULLS: [([u32; 7], usize); 8] =
    [(LEFT, 6), (RIGHT, 6), (UPPER, 1), (LOWER, 1), (RIGHT, 1), (LEFT, 1), (LOWER, 6), (UPPER, 6)];

fn pulled(set: usize, (line, shift): ([u32; 7], usize)) -> usize {
    (0..7).fold(set, |new, i| {
        let to = line[(i + shift) % 7];
        new & !(1 << to) | (set >> line[i] & 1) << to
    })
}

fn main() -> std::process::ExitCode {
    let centre: usize = [6, 7, 8, 11, 12, 15, 16, 17].map(|cell| 1 << cell).iter().sum();
    let (mut distances, mut queue) = (vec![u8::MAX; 1 << 24], VecDeque::from([centre]));
    distances[centre] = 0;
    while let Some(set) = queue.pop_front() {
        for next in PULLS.map(|pull| pulled(set, pull)) {
            if distances[next] == u8::MAX {
                distances[next] = distances[set] + 1;
                queue.push_back(next);
            }
        }
    }
    let distance = |sets: [usize; 3]| sets.map(|set| distances[set]).into_iter().min();
    judge_io::run(|input, output| {
        while let first @ 1.. = input.get::<usize>()? {
            let (mut sets, mut word) = ([0; 3], String::new());
            for (cell, number) in [first].into_iter().chain(input.list(23)?).enumerate() {
                sets[number - 1] |= 1 << cell;
            }
            while !sets.contains(&centre) {
                let mut after = ('A'..).zip(PULLS.map(|pull| sets.map(|set| pulled(set, pull))));
                let (letter, nearer) =
                    after.find(|next| distance(next.1) < distance(sets)).unwrap();
                word.push(letter);
                sets = nearer;
            }
            output.line(if word.is_empty() { "No moves needed" } else { &word });
            output.line(1 + sets.iter().position(|&set| set == centre).unwrap());
        }
        Ok(())
    })
}
