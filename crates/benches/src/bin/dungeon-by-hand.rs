//! `problems/dungeon` as a good contestant writes it, on one flat array with a border of rock.

use std::io::{read_to_string, stdin};

fn main() {
    let text = read_to_string(stdin()).unwrap();
    let mut words = text.split_ascii_whitespace();
    let mut queue = Vec::new();
    loop {
        let [l, r, c] = std::array::from_fn(|_| words.next().unwrap().parse::<usize>().unwrap());
        if l == 0 {
            return;
        }
        let (row, level) = (c + 2, (r + 2) * (c + 2));
        let mut cave = vec![b'#'; (l + 2) * level];
        for z in 1..=l {
            for y in 1..=r {
                cave[z * level + y * row + 1..][..c]
                    .copy_from_slice(words.next().unwrap().as_bytes());
            }
        }
        let [start, exit] =
            [b'S', b'E'].map(|end| cave.iter().position(|&cube| cube == end).unwrap());
        queue.clear();
        queue.push((start as u32, 0));
        cave[start] = b'#';
        let mut head = 0;
        while head < queue.len() && queue[head].0 as usize != exit {
            let (at, minutes) = (queue[head].0 as usize, queue[head].1);
            head += 1;
            for to in [at - 1, at + 1, at - row, at + row, at - level, at + level] {
                if cave[to] != b'#' {
                    cave[to] = b'#';
                    queue.push((to as u32, minutes + 1));
                }
            }
        }
        match queue.get(head) {
            Some((_, minutes)) => println!("Escaped in {minutes} minute(s)."),
            None => println!("Trapped!"),
        }
    }
}
