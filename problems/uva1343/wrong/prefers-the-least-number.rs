//! Verdict: WA
//!
//! It searches for each number apart, and among equal lengths takes the least number, not the first word.

use super::*;

fn main() -> ExitCode {
    judge_io::run(|input, output| {
        while let Some(start) = read(input)? {
            let mut best: Option<(Vec<char>, u64)> = None;
            for number in 1..=3 {
                let lacking = |board: &Board| {
                    CENTRE.iter().filter(|&&cell| board.at(cell) != number).count() as u32
                };
                let search = Search::new(start, |&board| pulls(board));
                let shorter =
                    best.as_ref().map_or(20, |best| best.0.len().saturating_sub(1) as u32);
                let word =
                    search.within(shorter).ida(lacking, |board| lacking(board) == 0).moves()?;
                best = word.map(|word| (word, number)).or(best);
            }
            let (word, number) = best.unwrap();
            let word = String::from_iter(word);
            output.line(if word.is_empty() { "No moves needed" } else { &word });
            output.line(number);
        }
        Ok(())
    })
}
