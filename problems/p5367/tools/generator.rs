//! A shuffled permutation. The shapes `shuffled` and `reversed` have exactly `size` items.

fn main() {
    test_kit::generate(|make| {
        let n = if make.shape.is_empty() { make.int(1..=make.size.pow(2)) } else { make.size };
        let items =
            if make.shape == "reversed" { (1..=n).rev().collect() } else { make.shuffled(1..=n) };
        make.line([n]);
        make.line(items);
    });
}
