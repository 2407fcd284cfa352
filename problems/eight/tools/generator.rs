//! Shuffled boards, half of them unsolvable. The shape `full` gives exactly `size` of them.

fn main() {
    test_kit::generate(|make| {
        let counts = if make.shape == "full" { make.size..=make.size } else { 1..=20 * make.size };
        for board in make.list(counts, |make| make.shuffled("12345678x".chars())) {
            make.line(board);
        }
    });
}
