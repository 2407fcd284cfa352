//! Random tiles. The shape `full` is a square whose side is the size, and `odd` is one column short.

fn main() {
    test_kit::generate(|make| {
        let [n, m] = match make.shape.as_str() {
            "full" => [make.size; 2],
            "odd" => [make.size, make.size - 1],
            _ => [(); 2].map(|()| make.int(1..=2 + make.size / 4)),
        };
        make.line([n, m]);
        for _ in 0..n {
            let row: String = (0..m).map(|_| make.pick(&['\\', '/'])).collect();
            make.line([row]);
        }
    });
}
