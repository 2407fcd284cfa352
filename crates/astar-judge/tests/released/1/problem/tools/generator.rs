//! The generator: one valid input, no larger than `make.size` suggests.
//!
//! Take every choice from `make`, with the simplest option first, and failing inputs will shrink.

use test_kit::Generator;

fn main() {
    test_kit::generate(|make| {
        let side = make.size.min(999);
        let (height, width) = (make.int(1..=side), make.int(2..=side + 1));
        let cell = |make: &mut Generator| (make.int(0..=height - 1), make.int(0..=width - 1));
        let (start, mut goal) = (cell(make), cell(make));
        if goal == start {
            goal.1 = (goal.1 + 1) % width;
        }
        let mut maze = vec![vec!['.'; width]; height];
        for (row, column) in make.list(0..=height * width, cell) {
            maze[row][column] = '#';
        }
        maze[start.0][start.1] = 'S';
        maze[goal.0][goal.1] = 'G';

        make.line([height, width]);
        maze.iter().for_each(|row| make.line([String::from_iter(row)]));
    });
}
