//! Lists every route of a small map. On a large one, closes each road of a shortest route in turn.

use ordered_float::OrderedFloat;

const NO_ROAD: f64 = f64::INFINITY;

fn list_routes(roads: &[Vec<f64>], route: &mut Vec<usize>, length: f64, lengths: &mut Vec<f64>) {
    let at = route[route.len() - 1];
    if at == roads.len() - 1 {
        return lengths.push(length);
    }
    for next in (0..roads.len()).filter(|&next| roads[at][next] < NO_ROAD) {
        if !route.contains(&next) {
            route.push(next);
            list_routes(roads, route, length + roads[at][next], lengths);
            route.pop();
        }
    }
}

/// Bellman-Ford: the distance to the last point, and the point before each.
fn shortest(roads: &[Vec<f64>], closed: [usize; 2]) -> (f64, Vec<usize>) {
    let n = roads.len();
    let (mut distance, mut before) = (vec![NO_ROAD; n], vec![0; n]);
    distance[0] = 0.0;
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for (p, q) in (0..n * n).map(|pair| (pair / n, pair % n)) {
            if [p, q] != closed && distance[p] + roads[p][q] < distance[q] {
                (distance[q], before[q], changed) = (distance[p] + roads[p][q], p, true);
            }
        }
    }
    (distance[n - 1], before)
}

fn second_shortest(roads: &[Vec<f64>]) -> f64 {
    if roads.len() <= 9 {
        let mut lengths = vec![NO_ROAD; 2];
        list_routes(roads, &mut vec![0], 0.0, &mut lengths);
        lengths.sort_by_key(|&length| OrderedFloat(length));
        return lengths[1];
    }
    let (_, before) = shortest(roads, [0, 0]);
    let route = std::iter::successors(Some(roads.len() - 1), |&q| Some(before[q]));
    route.take_while(|&q| q != 0).map(|q| shortest(roads, [before[q], q]).0).fold(NO_ROAD, f64::min)
}

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let (n, m) = (input.number("n", 1..=1000)?, input.number("m", 0..=1_000_000)?);
        let mut points = vec![[0.0_f64; 2]; n];
        for coordinate in points.as_flattened_mut() {
            *coordinate = input.number("a coordinate", -1e6..=1e6)?;
        }
        let mut roads = vec![vec![NO_ROAD; n]; n];
        for _ in 0..m {
            let (p, q) = (input.number("p", 1..=n)? - 1, input.number("q", 1..=n)? - 1);
            let [dx, dy] = [0, 1].map(|axis| points[p][axis] - points[q][axis]);
            roads[p][q] = (dx * dx + dy * dy).sqrt();
            roads[q][p] = roads[p][q];
        }
        match second_shortest(&roads) {
            NO_ROAD => output.line(-1),
            length => writeln!(output, "{length:.2}"),
        }
        Ok(())
    })
}
