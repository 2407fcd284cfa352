//! Mazes in which every cell has a way out, by two gaps. Some have lost their trailing spaces. The shape
//! `full` is 38 by 100.

fn main() {
    test_kit::generate(|make| {
        let [width, height] = match make.shape.as_str() {
            "full" => [38, 100],
            _ => [(); 2].map(|()| make.int(1..=2 + make.size / 8)),
        };
        let glyph = |r: usize, c: usize| [['+', '-'], ['|', ' ']][r % 2][c % 2];
        let row = |r| Vec::from_iter((0..=2 * width).map(|c| glyph(r, c)));
        let mut picture = Vec::from_iter((0..=2 * height).map(row));
        let fences = (0..=2 * height).flat_map(|r| (0..=2 * width).map(move |c| (r, c)));
        let (border, inner): (Vec<_>, Vec<_>) = fences
            .filter(|(r, c)| (r + c) % 2 == 1)
            .partition(|(r, c)| r % (2 * height) == 0 || c % (2 * width) == 0);
        // A fence falls if it parts two groups of cells, and now and then if it does not.
        let mut groups = Vec::from_iter(0..width * height);
        for (r, c) in make.shuffled(inner) {
            let (a, b) = (groups[(r - 1) / 2 * width + (c - 1) / 2], groups[r / 2 * width + c / 2]);
            if a != b || make.int(0..=9) == 9 {
                picture[r][c] = ' ';
                groups.iter_mut().filter(|group| **group == a).for_each(|group| *group = b);
            }
        }
        make.shuffled(border)[..2].iter().for_each(|&(r, c)| picture[r][c] = ' ');
        let is_trimmed = make.pick(&[false, true]);
        make.line([width, height]);
        for row in picture.iter().map(String::from_iter) {
            make.line([if is_trimmed { row.trim_end() } else { &row }]);
        }
    });
}
