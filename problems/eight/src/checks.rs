//! Tests that see the solution's private items.

use super::*;

/// What `compare` and `show` run.
#[test]
fn lab() {
    lab::run(|input| {
        let puzzle = puzzle();
        let start = read(input, &puzzle)?.ok_or("the input has no board")?;
        let length = || moves(&puzzle, start).map(|word| word.map(|word| word.len()));
        // Several words are shortest, so only the length can be checked.
        let lab = lab::sliding(&puzzle, start).solution(length).agrees(|answer, file| {
            match file.lines().next().unwrap_or("").trim() {
                "unsolvable" => answer.count() == 0,
                word => answer.or("") == word.len().to_string(),
            }
        });
        Ok(if input.at_end() { lab } else { lab.note("This is the input's first board.") })
    });
}
