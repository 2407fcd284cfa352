//! Writes one valid input, no larger than `make.size` suggests.
//!
//! Take every choice from `make`, with the simplest option first, and failing inputs will shrink.

fn main() {
    test_kit::generate(|make| {
        let numbers = [make.int(1..=make.size), make.int(1..=make.size)];
        make.line(numbers);
    });
}
