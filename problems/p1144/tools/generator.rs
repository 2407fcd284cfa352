//! Graphs with loops and repeats, whose edges join near numbers, so that the counts pass the modulus. The
//! shape `full` has `size` vertices, and twice as many edges between any of them.

fn main() {
    test_kit::generate(|make| {
        let (size, is_full) = (make.size, make.shape == "full");
        let n = if is_full { size } else { make.int(1..=size) };
        let counts = if is_full { 2 * n..=2 * n } else { 0..=n * make.pick(&[2, 12]) };
        let reach = if is_full { n } else { make.pick(&[2, n]) };
        let edges = make.list(counts, |make| {
            let x = make.int(1..=n);
            [x, make.int(x.saturating_sub(reach).max(1)..=n.min(x + reach))]
        });
        make.line([n, edges.len()]);
        edges.into_iter().for_each(|edge| make.line(edge));
    });
}
