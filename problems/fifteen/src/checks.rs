//! Tests that see the solution's private items.

use super::*;
use astar_core::puzzle::PatternDatabases;

/// What `compare` and `show` run.
#[test]
fn lab() {
    lab::run(|input| {
        let puzzle = Puzzle::new(4, &GOAL);
        let start = puzzle.board(&input.permutation("a tile", 0..=15)?);
        let databases = PatternDatabases::new(&puzzle, SPLITS[0]);
        let [from, to] = [start, puzzle.goal()].map(|board| databases.track(board));
        let space = lab::Space::new(from, to, |&board: &_| databases.slides(board));
        let space = space.shown_as(|&board| lab::in_rows(&puzzle.tiles(databases.board(board)), 4));
        let solve = || Solver::new(&puzzle, &SPLITS).solve(start);
        let mut lab = lab::sliding(&puzzle, start)
    .with(space.ida("IDA*, pattern databases", |board| databases.estimate(board)))
    .solution(|| solve().map(|tiles| tiles.len()))
    .note("The databases are the solution's first, and their row leaves out building them.")
    .note("The solution's time includes building its tables, and learning which slides to skip.")
    .prints(|answer| answer.or("-1"));
        // On a hard board, only the solution finds the path.
        if let Some(tiles) = solve() {
            let mut boards = vec![start];
            for (step, tile) in tiles.into_iter().enumerate() {
                let board = boards[step];
                boards
                    .extend(puzzle.neighbours(board).find(|next| board.tile(next.blank()) == tile));
            }
            lab = lab.playing(&puzzle, &boards);
        }
        Ok(if input.at_end() { lab } else { lab.note("This is the input's first board.") })
    });
}
