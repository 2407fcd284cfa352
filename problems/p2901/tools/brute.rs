//! Keeps the K shortest lengths from each pasture, working up from the bottom.

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let mut number = || input.number("a number", 0..=usize::MAX);
        let (n, m, k) = (number()?, number()?, number()?);
        let mut paths_from = vec![Vec::new(); n + 1];
        for _ in 0..m {
            paths_from[number()?].push((number()?, number()?));
        }
        let mut best = vec![Vec::new(), vec![0]];
        for paths in &paths_from[2..] {
            let onward = paths
                .iter()
                .flat_map(|&(to, length)| best[to].iter().map(move |rest| rest + length));
            best.push(itertools::sorted(onward).take(k).collect());
        }
        (0..k).for_each(|place| {
            output.line(best[n].get(place).map_or("-1".into(), usize::to_string))
        });
        Ok(())
    })
}
