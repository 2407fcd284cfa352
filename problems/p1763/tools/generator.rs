//! Any fraction, in lowest terms or not, whose denominator grows with the size.

fn main() {
    test_kit::generate(|make| {
        let b = make.int(3..=(3 + 5 * make.size).min(999));
        let a = make.int(2..=b - 1);
        make.line([a, b]);
    });
}
