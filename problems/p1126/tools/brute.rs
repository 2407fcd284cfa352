//! Grows the set of positions second by second, and drives one corner at a time.

use std::collections::HashSet;

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let (n, m): (usize, usize) = input.get()?;
        let blocked: Vec<u8> = input.list(n * m)?;
        let (start, goal, heading): ((i64, i64), (i64, i64), char) = input.get()?;
        let fits = |(r, c): (i64, i64)| {
            let is_inside = 0 < r && r < n as i64 && 0 < c && c < m as i64;
            let corner = (r * m as i64 + c) as usize;
            is_inside && [0, 1, m, m + 1].iter().all(|back| blocked[corner - back] == 0)
        };
        let way = |letter| i64::from(heading == letter);
        let first = (start, (way('S') - way('N'), way('E') - way('W')));
        let mut latest = Vec::from_iter(fits(start).then_some(first));
        let (mut known, mut seconds) = (HashSet::from([first]), 0);
        while !latest.is_empty() && latest.iter().all(|&(at, _)| at != goal) {
            seconds += 1;
            for ((r, c), (down, right)) in std::mem::take(&mut latest) {
                let ahead = (1..=3).map(|far| (r + far * down, c + far * right));
                let drives = ahead.take_while(|&at| fits(at)).map(|at| (at, (down, right)));
                let turns = [((r, c), (right, -down)), ((r, c), (-right, down))];
                latest.extend(drives.chain(turns).filter(|&position| known.insert(position)));
            }
        }
        output.line(if latest.is_empty() { -1 } else { seconds });
        Ok(())
    })
}
