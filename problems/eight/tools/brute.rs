//! One breadth-first search from the goal, which leaves every solvable board its moves.

use hashbrown::HashMap;
use std::collections::VecDeque;

pub fn all_moves() -> HashMap<Vec<u8>, String> {
    let goal = vec![1, 2, 3, 4, 5, 6, 7, 8, 0];
    let mut moves = HashMap::<_, _>::from([(goal.clone(), String::new())]);
    let mut queue = VecDeque::from([goal]);
    while let Some(board) = queue.pop_front() {
        let blank = board.iter().position(|&tile| tile == 0).unwrap() as i32;
        for (down, right, undo) in [(-1, 0, 'd'), (1, 0, 'u'), (0, -1, 'r'), (0, 1, 'l')] {
            let (row, column) = (blank / 3 + down, blank % 3 + right);
            if (0..3).contains(&row) && (0..3).contains(&column) {
                let mut next = board.clone();
                next.swap(blank as usize, (row * 3 + column) as usize);
                if !moves.contains_key(&next) {
                    moves.insert(next.clone(), format!("{undo}{}", moves[&board]));
                    queue.push_back(next);
                }
            }
        }
    }
    moves
}

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let moves = all_moves();
        while !input.at_end() {
            let board = input.permutation("a tile", 0..=8)?;
            output.line(moves.get(&board).map_or("unsolvable", String::as_str));
        }
        Ok(())
    })
}
