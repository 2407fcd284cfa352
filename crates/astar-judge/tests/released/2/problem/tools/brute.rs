//! Keeps the least word for each board, one length at a time, on two rows of four.

use std::collections::{BTreeMap, HashSet};

type Rows = [[u8; 4]; 2];

fn turned([mut top, mut bottom]: Rows, turn: char) -> Rows {
    match turn {
        'A' => (top, bottom) = (bottom, top),
        'B' => [&mut top, &mut bottom].into_iter().for_each(|row| row.rotate_right(1)),
        _ => (top[1], top[2], bottom[2], bottom[1]) = (bottom[1], top[1], top[2], bottom[2]),
    }
    [top, bottom]
}

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let mut goal: Rows = input.get()?;
        goal[1].reverse();
        let mut words = BTreeMap::from([([[1, 2, 3, 4], [8, 7, 6, 5]], String::new())]);
        let mut shorter = HashSet::new();
        while !words.contains_key(&goal) {
            shorter.extend(words.keys().copied());
            for (rows, word) in std::mem::take(&mut words) {
                for turn in "CBA".chars().filter(|&turn| !shorter.contains(&turned(rows, turn))) {
                    let longer = format!("{word}{turn}");
                    let least = words.entry(turned(rows, turn)).or_insert(longer.clone());
                    *least = longer.min(least.clone());
                }
            }
        }
        writeln!(output, "{}\n{}", words[&goal].len(), words[&goal]);
        Ok(())
    })
}
