//! A scrambled goal, and now and then a shuffled board, which may be unsolvable.

fn main() {
    test_kit::generate(|make| {
        let goal = [1, 2, 3, 8, 0, 4, 7, 6, 5];
        let board = match make.int(0..=9) {
            9 => make.shuffled(goal),
            _ => make.scrambled(3, &goal, 3 * make.size),
        };
        make.line([itertools::join(board, "")]);
    });
}
