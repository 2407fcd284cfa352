//! Verdict: WA
//!
//! Off by one: when routes run out, it prints one `-1` too few.

use super::*;

fn main() -> ExitCode {
    judge_io::run(|input, output| {
        let (hill, k) = read(input)?;
        let routes = hill.shortest_walks(hill.vertices() as u32 - 1, 0).flatten().take(k);
        let found = routes.map(|route| output.line(route.cost)).count();
        (found + 1..k).for_each(|_| output.line(-1));
        Ok(())
    })
}
