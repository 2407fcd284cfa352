//! Maps with ties, shared spots, loops and repeated roads, and two shapes of `size` points:
//! `full` has 10,000 roads, and `clique` hangs a dense cluster off a long route.

use itertools::Itertools;
use test_kit::Generator;

type Map = (Vec<[f64; 2]>, Vec<[usize; 2]>);

fn random(make: &mut Generator) -> Map {
    let (n, full) = (make.size.min(200), make.shape == "full");
    let reach = if full { 5000 } else { make.pick(&[20, 5000]) };
    let step = if full { 1 } else { make.pick(&[10, 1]) };
    let point = |make: &mut Generator| {
        [(); 2].map(|()| f64::from(make.int(0..=reach / step) * step * make.pick(&[1, -1])) / 10.0)
    };
    let points = make.list(if full { n..=n } else { 1..=n + 1 }, point);
    let n = points.len();
    let road = |make: &mut Generator| [make.int(1..=n), make.int(1..=n)];
    (points, make.list(if full { 10_000..=10_000 } else { 0..=3 * n }, road))
}

/// The route runs east from point 1. The only other one goes through the cluster and far north.
fn clique(make: &mut Generator) -> Map {
    let (n, cluster) = (make.size, make.size * 7 / 10);
    let mut points = vec![[-400.0, 0.0]];
    points.extend((0..cluster).map(|_| [make.int(-490..=-410), make.int(-40..=40)].map(f64::from)));
    points.push([0.0, 500.0]);
    let route = points.len() + 1..=n;
    points.extend(
        route.clone().map(|p| [(500 - 15 * (n - p) as i32).into(), make.int(-9..=9).into()]),
    );
    let mut roads = (1..=cluster + 1).array_combinations().collect_vec();
    roads.extend([[2, cluster + 2], [cluster + 2, n]]);
    roads.extend([1].into_iter().chain(route).tuple_windows().map(|(p, q)| [p, q]));
    (points, roads)
}

fn main() {
    test_kit::generate(|make| {
        let (points, roads) = if make.shape == "clique" { clique(make) } else { random(make) };
        make.line([points.len(), roads.len()]);
        points.into_iter().for_each(|point| make.line(point));
        roads.into_iter().for_each(|road| make.line(road));
    });
}
