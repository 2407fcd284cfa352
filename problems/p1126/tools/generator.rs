//! Small stores with a few blocked squares. The shape `full` is a square whose side is the size, to be
//! crossed from corner to corner.

fn main() {
    test_kit::generate(|make| {
        let is_full = make.shape == "full";
        let [n, m] =
            [(); 2].map(|()| if is_full { make.size } else { make.int(2..=3 + make.size / 4) });
        let mut squares = vec![vec![0; m]; n];
        let blocks = if is_full { n * m / 16 } else { 0 }..=n * m / 12;
        for (r, c) in make.list(blocks, |make| (make.int(0..=n - 1), make.int(0..=m - 1))) {
            squares[r][c] = u8::from(!is_full || (6..n + m - 8).contains(&(r + c)));
        }
        let ends = match is_full {
            true => [1, 1, n - 1, m - 1],
            false => [n, m, n, m].map(|side| make.int(1..=side)),
        };
        let heading = make.pick(&["N", "E", "S", "W"]);
        make.line([n, m]);
        squares.into_iter().for_each(|row| make.line(row));
        make.line(ends.map(|end| end.to_string()).into_iter().chain([heading.into()]));
    });
}
