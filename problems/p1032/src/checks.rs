//! Tests that see the solution's private items.

use super::*;
use itertools::Itertools;
use lab::{Lab, Space, pushed};

/// What `compare` and `show` run.
#[test]
fn lab() {
    lab::run(|input| {
        let (ends, rules) = read(input)?;
        let forwards =
            pushed(|text: &String, next| rules.iter().for_each(|(a, b)| replace(text, a, b, next)));
        let backwards =
            pushed(|text: &String, next| rules.iter().for_each(|(a, b)| replace(text, b, a, next)));
        // Strings take room, so a search from one end is stopped early.
        let space = Space::new(ends.0.clone(), ends.1.clone(), forwards).within(10).limit(200_000);
        let lab = Lab::new([space.bfs(), space.bidirectional(backwards)]);
        let list = rules.iter().map(|(a, b)| format!("{a} → {b}")).join(", ");
        let lab = lab.about(format!(
            "The rules are {list}. The side from the goal reads each one backwards."
        ));
        Ok(lab
            .solution(|| fewest_steps(ends.clone(), &rules))
            .prints(|answer| answer.or("NO ANSWER!")))
    });
}
