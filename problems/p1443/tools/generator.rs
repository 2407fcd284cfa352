//! Small boards, often narrow ones. The shape `full` is a square whose side is the size.

fn main() {
    test_kit::generate(|make| {
        let [n, m] = match make.shape.as_str() {
            "full" => [make.size; 2],
            _ => [(); 2].map(|()| make.int(1..=2 + make.size / 8)),
        };
        let (x, y) = (make.int(1..=n), make.int(1..=m));
        make.line([n, m, x, y]);
    });
}
