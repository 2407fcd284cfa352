//! Bellman-Ford over both diagonals of every tile.

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let (n, m): (usize, usize) = input.get()?;
        let mut wires = Vec::new();
        for row in 0..n {
            for (column, tile) in input.get::<String>()?.chars().enumerate() {
                let (top, bottom) = (row * (m + 1) + column, (row + 1) * (m + 1) + column);
                wires.push((top, bottom + 1, u32::from(tile == '/')));
                wires.push((top + 1, bottom, u32::from(tile == '\\')));
            }
        }
        let never = u32::MAX - 1;
        let (mut turns, mut changed) = (vec![never; (n + 1) * (m + 1)], true);
        turns[0] = 0;
        while std::mem::take(&mut changed) {
            for (from, to, cost) in
                wires.iter().flat_map(|&(a, b, cost)| [(a, b, cost), (b, a, cost)])
            {
                if turns[from] + cost < turns[to] {
                    (turns[to], changed) = (turns[from] + cost, true);
                }
            }
            wires.reverse();
        }
        let last = turns[turns.len() - 1];
        output.line(if last == never { "NO SOLUTION".into() } else { last.to_string() });
        Ok(())
    })
}
