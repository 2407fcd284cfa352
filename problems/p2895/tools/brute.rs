//! Keeps every point where the walker can be at each time. The walker may wait, and may come back.

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let count = input.get()?;
        let meteors: Vec<(usize, usize, u32)> = input.list(count)?;
        // Points are moved by (1, 1), so that each has four beside it.
        let side = meteors.iter().map(|&(x, y, _)| x.max(y)).max().unwrap_or(0) + 6;
        let cross = |at: usize| [at, at - 1, at + 1, at - side, at + side];
        let struck = |&(x, y, _): &(usize, usize, u32)| cross((x + 1) * side + y + 1);
        let [mut doomed, mut ruined, mut here] = [(); 3].map(|()| vec![false; side * side]);
        meteors.iter().flat_map(struck).for_each(|at| doomed[at] = true);
        here[side + 1] = true;
        for time in 0..=meteors.iter().map(|meteor| meteor.2).max().unwrap_or(0) {
            meteors
                .iter()
                .filter(|m| m.2 == time)
                .flat_map(struck)
                .for_each(|at| ruined[at] = true);
            let is_alive = |&at: &usize| here[at] && !ruined[at] && at > side && at % side > 0;
            let alive = Vec::from_iter((0..side * side).filter(is_alive));
            if alive.iter().any(|&at| !doomed[at]) {
                output.line(time);
                return Ok(());
            }
            here.fill(false);
            alive.into_iter().flat_map(cross).for_each(|at| here[at] = true);
        }
        output.line(-1);
        Ok(())
    })
}
