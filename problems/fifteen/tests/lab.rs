//! What `compare` and `show` run.

#[allow(dead_code)]
#[path = "../src/main.rs"]
mod solution;

use astar_core::puzzle::{PatternDatabases, Puzzle};

#[test]
fn lab() {
    lab::run(|input| {
        let puzzle = Puzzle::new(4, &solution::GOAL);
        let start = puzzle.board(&input.permutation("a tile", 0..=15)?);
        let databases = PatternDatabases::new(&puzzle, &solution::SPLITS[0].1);
        let [from, to] = [start, puzzle.goal()].map(|board| databases.track(board));
        let space = lab::Space::new(from, to, |&board: &_| databases.slides(board));
        let ours = space.ida("IDA*, pattern databases", |board| databases.estimate(board));
        let lab = lab::sliding(&puzzle, start).with(ours.method);
        let lab = lab.note("The databases are 5-5-5, and the time to build them is not counted.");
        Ok(if input.at_end() { lab } else { lab.note("This is the input's first board.") })
    });
}
