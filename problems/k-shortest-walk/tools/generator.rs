//! Small graphs with ties, loops and zero cycles, and four shapes with M = K = `size`. A large
//! uniform graph would usually have no walk at all.

use test_kit::Generator;

const LONGEST: usize = 10_000_000;

/// N, s, t, K and the edges.
type Case = ([usize; 4], Vec<[usize; 3]>);

fn small(make: &mut Generator) -> Case {
    let (n, longest) = (make.int(1..=make.size), make.pick(&[2, LONGEST]));
    let edge =
        |make: &mut Generator| [make.int(0..=n - 1), make.int(0..=n - 1), make.int(0..=longest)];
    let edges = make.list(0..=3 * n, edge);
    ([n, make.int(0..=n - 1), make.int(0..=n - 1), make.int(1..=5 * make.size)], edges)
}

fn shaped(make: &mut Generator) -> Case {
    let (m, shape) = (make.size, make.shape.clone());
    let n = match shape.as_str() {
        "dense" => 1000,
        "cycle" => m,
        "ladder" | "sparse" => m / 2,
        _ => panic!("the shapes are dense, cycle, ladder and sparse"),
    };
    let label = make.shuffled(0..n);
    let edges = (0..m).map(|i| {
        let (from, to) = match shape.as_str() {
            "ladder" => (i % (n - 1), i % (n - 1) + 1),
            _ if i < n => (i, (i + 1) % n),
            _ => (make.int(0..=n - 1), make.int(0..=n - 1)),
        };
        // The longest lengths of all come from going round the cycle.
        let length = LONGEST - make.int(0..=if shape == "cycle" { 9 } else { LONGEST });
        [label[from], label[to], length]
    });
    let edges: Vec<_> = edges.collect();
    let goal = if shape == "sparse" { n / 2 } else { n - 1 };
    ([n, label[0], label[goal], m], make.shuffled(edges))
}

fn main() {
    test_kit::generate(|make| {
        let ([n, start, goal, k], edges) =
            if make.shape.is_empty() { small(make) } else { shaped(make) };
        make.line([n, edges.len(), start, goal, k]);
        edges.into_iter().for_each(|edge| make.line(edge));
    });
}
