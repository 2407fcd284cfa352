//! Dense little showers. The shape `full` has 50,000 meteors that doom every point up to 300, each in
//! time for the walker to pass.

fn main() {
    test_kit::generate(|make| {
        let meteors = if make.shape == "full" {
            // The crosses of these points cover the plane.
            let points = (0..=300).flat_map(|x| (0..=300).map(move |y| (x, y)));
            let is_needed =
                |&(x, y): &(usize, usize)| (x + 2 * y) % 5 == 0 || x * y == 0 || x.max(y) == 300;
            let mut points = Vec::from_iter(points.filter(is_needed));
            points.resize_with(50_000, || (make.int(0..=300), make.int(0..=300)));
            let timed = |(x, y): (usize, usize)| [x, y, make.int((x + y + 2).min(1000)..=1000)];
            Vec::from_iter(points.into_iter().map(timed))
        } else {
            let side = 1 + make.size / 12;
            make.list(1..=2 * side * side, |make| {
                let (x, y) = (make.int(0..=side), make.int(0..=side));
                [x, y, make.int(x + y..=x + y + 2 * side + 2)]
            })
        };
        make.line([meteors.len()]);
        meteors.into_iter().for_each(|meteor| make.line(meteor));
    });
}
