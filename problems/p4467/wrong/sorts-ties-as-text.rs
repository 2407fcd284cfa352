//! Verdict: WA
//!
//! It sorts paths of equal length as they are printed, where city 10 comes before city 2.

use super::*;

fn main() -> ExitCode {
    judge_io::run(|input, output| {
        let (roads, [a, b], k) = read(input)?;
        let paths = roads.shortest_simple_paths(a, b).flatten().take(10 * k);
        let text =
            |cities: Vec<u32>| cities.iter().map(u32::to_string).collect::<Vec<_>>().join("-");
        let mut paths: Vec<_> = paths.map(|path| (path.cost, text(path.vertices))).collect();
        paths.sort();
        output.line(paths.get(k - 1).map_or("No", |path| &path.1));
        Ok(())
    })
}
