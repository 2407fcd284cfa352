//! `problems/eight` with pathfinding's A* in place of ours. Boards, reading and writing are shared.

use astar_core::puzzle::{Board, Puzzle};

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let puzzle = Puzzle::new(3, &[1, 2, 3, 4, 5, 6, 7, 8, 0]);
        while let Some(tiles) = input.case(|input| input.permutation("a tile", 0..=8))? {
            let start = puzzle.board(&tiles);
            if !puzzle.is_solvable(start) {
                output.line("unsolvable");
                continue;
            }
            let (slides, is_goal) =
                (|&board: &_| puzzle.slides(board), |&b: &_| b == puzzle.goal());
            let found = pathfinding::prelude::astar(&start, slides, Board::manhattan, is_goal);
            let letter = |pair: &[Board]| b"u.l.r.d"[pair[1].blank() + 3 - pair[0].blank()] as char;
            output.line(found.ok_or("no path")?.0.windows(2).map(letter).collect::<String>());
        }
        Ok(())
    })
}
