//! Three towns in a row, and a way round by a fourth. The input names the kind of cost, and gives the
//! estimate at town 1.

use astar_core::{Cost, Narrowest, Search, Worst};
use std::cmp::Reverse;
use std::fmt::Debug;

fn solve<C: Cost + Debug>(cost: fn(u32) -> C, estimate: C) -> String {
    let roads = [vec![(1, 2), (3, 1)], vec![(2, 3)], vec![], vec![(2, 4)]];
    let steps = |&at: &usize| roads[at].iter().map(move |&(to, length)| (to, cost(length)));
    let h = |&at: &usize| if at == 1 { estimate } else { C::ZERO };
    let first = Search::new(0, steps).astar(h, |&at| at == 2).cost();
    let best = Search::new(0, steps).ida_best(h, |&at| at == 2, |&at| at).cost();
    assert_eq!(first, best);
    format!("{:?}", first.unwrap().unwrap())
}

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let (kind, h): (String, u32) = input.get()?;
        output.line(match &*kind {
            "pair" => solve(|length| (length, Reverse(length / 3 * 4)), (3, Reverse(h))),
            "worst" => solve(Worst, Worst(h)),
            _ => solve(|width| Narrowest(f64::from(width)), Narrowest(h.into())),
        });
        Ok(())
    })
}
