//! A* on hashed states, with many cases: the least time for walkers to cross a bridge two at a time,
//! at the slower one's pace and with one torch.

use astar_core::Search;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Bank {
    left: Vec<u32>,
    torch: bool,
}

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        while let Some(count) = input.case(|input| input.get())? {
            let all: Vec<u32> = input.list(count)?;
            let start = Bank { left: all.clone(), torch: true };
            let search = Search::pushing(start, |Bank { left, torch }, next| {
                let ready = || all.iter().filter(|pace| left.contains(pace) == *torch);
                for (&a, &b) in ready().flat_map(|a| ready().map(move |b| (a, b))) {
                    let stays = |pace: &u32| left.contains(pace) != [a, b].contains(pace);
                    let left = all.iter().copied().filter(stays).collect();
                    next.extend((a <= b).then_some((Bank { left, torch: !torch }, b, [a, b])));
                }
            });
            let slowest = |bank: &Bank| bank.left.iter().copied().max().unwrap_or(0);
            output.lines(search.astar(slowest, |bank| bank.left.is_empty()).cost()?);
        }
        Ok(())
    })
}
