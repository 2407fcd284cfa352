//! Verdict: WA
//!
//! Without `first_path`, Dijkstra gives a shortest word that need not be the first.

use super::*;

fn main() -> ExitCode {
    judge_io::run(|input, output| {
        let goal = read(input)?;
        let word = Search::new(START, turns).dijkstra(|&board| board == goal).moves()?.unwrap();
        output.line(word.len());
        output.join(word, "");
        Ok(())
    })
}
