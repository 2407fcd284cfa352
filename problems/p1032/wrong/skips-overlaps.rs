//! Verdict: WA
//!
//! `match_indices` resumes after each match, so it misses the second `aa` in `aaa`.

use super::*;

fn main() -> ExitCode {
    judge_io::run(|input, output| {
        let ((start, goal), rules) = read(input)?;
        let rewrite = |text: &String, from: &str, to: &str, next: &mut Vec<String>| {
            let places = text.match_indices(from);
            next.extend(places.map(|(at, _)| [&text[..at], to, &text[at + from.len()..]].concat()));
        };
        let report = Search::pushing(start, |text, next| {
            rules.iter().for_each(|(a, b)| rewrite(text, a, b, next))
        })
        .within(10)
        .bidirectional(goal, |text, next| {
            rules.iter().for_each(|(a, b)| rewrite(text, b, a, next))
        });
        output.line(report.cost()?.map_or("NO ANSWER!".into(), |steps| steps.to_string()));
        Ok(())
    })
}
