//! Hills with ties, parallel paths and dead ends. The shape `full` has `size` pastures, ten short
//! drops for each, and K = 100.

fn main() {
    test_kit::generate(|make| {
        let (size, full) = (make.size, make.shape == "full");
        let n = if full { size } else { make.int(2..=size + 1) };
        let (counts, steepest) = if full { (10 * n..=10 * n, 12) } else { (0..=4 * n, n) };
        let longest = if full { 1_000_000 } else { make.pick(&[3, 1_000_000]) };
        let paths = make.list(counts, |make| {
            let from = make.int(2..=n);
            [from, from - make.int(1..=steepest.min(from - 1)), make.int(1..=longest)]
        });
        let k = if full { 100 } else { make.int(1..=100.min(4 * size)) };
        make.line([n, paths.len(), k]);
        paths.into_iter().for_each(|path| make.line(path));
    });
}
