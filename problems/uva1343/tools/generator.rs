//! Shuffled boards with eight of each number. The shape `many` has as many boards as the size.

fn main() {
    test_kit::generate(|make| {
        let count =
            if make.shape.is_empty() { 1..=1 + make.size / 10 } else { make.size..=make.size };
        let boards = make.list(count, |make| make.shuffled((0..24).map(|cell| 1 + cell % 3)));
        boards.into_iter().for_each(|board| make.line(board));
        make.line([0]);
    });
}
