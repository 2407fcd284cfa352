//! Any order of the eight squares.

fn main() {
    test_kit::generate(|make| {
        let board = make.shuffled(1..=8);
        make.line(board);
    });
}
