//! Verdict: WA
//!
//! It looks for a route that is strictly longer, where a second route of the same length counts.

use super::*;

fn main() -> ExitCode {
    judge_io::run(|input, output| {
        let (points, map) = read(input)?;
        let routes = map.shortest_simple_paths(0, points.len() as u32 - 1).flatten();
        let mut lengths = routes.map(|route| route.cost);
        let shortest = lengths.next().unwrap_or(0.0);
        match lengths.find(|&length| length > shortest) {
            Some(length) => writeln!(output, "{length:.2}"),
            None => output.line(-1),
        }
        Ok(())
    })
}
