//! Floyd and Warshall's method for the distances. Then it keeps improving the most items with which each
//! place is reached at its least distance.

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let n = input.get()?;
        let (items, m): (Vec<u64>, usize) = (input.list(n)?, input.get()?);
        let roads: Vec<(usize, usize, u64)> = input.list(m)?;
        let ways = || roads.iter().flat_map(|&(a, b, d)| [(a - 1, b - 1, d), (b - 1, a - 1, d)]);
        let mut far = vec![u64::MAX; n * n];
        (0..n).for_each(|place| far[place * n + place] = 0);
        ways().for_each(|(a, b, length)| far[a * n + b] = far[a * n + b].min(length));
        for by in 0..n {
            for (a, b) in (0..n * n).map(|pair| (pair / n, pair % n)) {
                far[a * n + b] =
                    far[a * n + b].min(far[a * n + by].saturating_add(far[by * n + b]));
            }
        }
        let mut most = items.clone();
        for (a, b, length) in (0..n).flat_map(|_| ways()) {
            if far[a].checked_add(length) == Some(far[b]) {
                most[b] = most[b].max(most[a] + items[b]);
            }
        }
        match far[n - 1] {
            u64::MAX => output.line("impossible"),
            length => output.list([length, most[n - 1]]),
        }
        Ok(())
    })
}
