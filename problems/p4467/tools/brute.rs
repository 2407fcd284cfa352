//! Lists and sorts every path of a small map. On a large one, it extends the best beginning of a
//! path, where each is judged by the true distance that avoids its cities.

use std::collections::BTreeSet;

const FAR: u64 = u64::MAX / 4;

/// The length of the road from each city to each other.
type Roads = Vec<Vec<u64>>;

fn list_paths(roads: &Roads, path: &[usize], length: u64, goal: usize) -> Vec<(u64, Vec<usize>)> {
    let at = path[path.len() - 1];
    if at == goal {
        return vec![(length, path.to_vec())];
    }
    let onward = (1..roads.len()).filter(|&to| roads[at][to] < FAR && !path.contains(&to));
    let longer = |to| list_paths(roads, &[path, &[to]].concat(), length + roads[at][to], goal);
    onward.flat_map(longer).collect()
}

/// Bellman-Ford: each city's distance to the goal, by way of no city of `path`.
fn distances(roads: &Roads, path: &[usize], goal: usize) -> Vec<u64> {
    let open: Vec<usize> = (1..roads.len()).filter(|city| !path.contains(city)).collect();
    let (mut rest, mut changed) = (vec![FAR; roads.len()], true);
    rest[goal] = 0;
    while std::mem::take(&mut changed) {
        for &from in open.iter().rev() {
            let least = open.iter().map(|&to| roads[from][to] + rest[to]).min().unwrap();
            changed |= least < rest[from];
            rest[from] = rest[from].min(least);
        }
    }
    rest
}

fn kth_path(roads: &Roads, start: usize, goal: usize, k: usize) -> Option<Vec<usize>> {
    if roads.len() <= 9 {
        let mut paths = list_paths(roads, &[start], 0, goal);
        paths.sort();
        return paths.into_iter().nth(k - 1).map(|path| path.1);
    }
    let (mut waiting, mut found) = (BTreeSet::from([(0, vec![start], 0)]), 0);
    loop {
        let (_, path, length) = waiting.pop_first()?;
        let at = path[path.len() - 1];
        if at == goal {
            found += 1;
            if found == k {
                return Some(path);
            }
            continue;
        }
        for (to, rest) in distances(roads, &path, goal).into_iter().enumerate() {
            let length = length + roads[at][to];
            if length + rest < FAR {
                waiting.insert((length + rest, [&path[..], &[to]].concat(), length));
            }
        }
    }
}

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let [n, m, k, start, goal] = input.get()?;
        let mut roads = vec![vec![FAR; n + 1]; n + 1];
        for (from, to, length) in input.list::<(usize, usize, u64)>(m)? {
            roads[from][to] = length;
        }
        match kth_path(&roads, start, goal, k) {
            Some(path) => output.join(path, "-"),
            None => output.line("No"),
        }
        Ok(())
    })
}
