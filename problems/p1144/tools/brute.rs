//! Counts the walks from vertex 1 of each length in turn. A vertex's answer is its count at the first
//! length that reaches it. Each length goes through every edge.

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let (n, m): (usize, usize) = input.get()?;
        let edges: Vec<(usize, usize)> = input.list(m)?;
        let (mut answers, mut walks) = (vec![None; n + 1], vec![None; n + 1]);
        walks[1] = Some(1);
        while (1..=n).any(|vertex| answers[vertex].is_none() && walks[vertex].is_some()) {
            (1..=n).for_each(|vertex| answers[vertex] = answers[vertex].or(walks[vertex]));
            let mut longer = vec![None; n + 1];
            for (from, to) in edges.iter().flat_map(|&(x, y)| [(x, y), (y, x)]) {
                if let Some(count) = walks[from] {
                    longer[to] = Some((longer[to].unwrap_or(0_u32) + count) % 100_003);
                }
            }
            walks = longer;
        }
        output.lines(answers[1..].iter().map(|answer| answer.unwrap_or(0)));
        Ok(())
    })
}
