//! Luogu P1763: a fraction as the fewest distinct unit fractions, and then with the least last one.
//!
//! A move takes the next denominator. IDA* deepens by one term a round, and `ida_best` finishes the
//! first round that succeeds. The best last denominator so far caps all the others.

/// The last denominator, and the fraction a/b that is left, in lowest terms.
type State = (u128, u128, u128);

fn reduced(last: u128, a: u128, b: u128) -> State {
    let (mut common, mut rest) = (a, b);
    while rest > 0 {
        (common, rest) = (rest, common % rest);
    }
    (last, a / common, b / common)
}

/// The x of 1/x + 1/y = a/b with the least y, if that is at most `most`. In any such sum, x + y = ak
/// and xy = bk for a whole k. So this rounds k up and x down by turns, until both are whole.
fn last_but_one((last, a, b): State, most: u128) -> Option<u128> {
    let mut x = most.min((2 * b - 1) / a);
    while x > last && a * x > b && b * x <= most * (a * x - b) {
        let k = (x * x).div_ceil(a * x - b);
        if k * (a * x - b) == x * x {
            return Some(x);
        }
        x = (x - 1).min((a * k - ((a * k * a * k - 4 * b * k) as f64).sqrt() as u128) / 2);
    }
    None
}

/// Each move as the states before and after it. The next term is the largest of the `left` to come.
fn moves(now @ (last, a, b): State, left: u32, most: u128) -> impl Iterator<Item = [State; 2]> {
    let denominators = match left {
        2 => last_but_one(now, most).map_or(0..0, |x| x..x + 1),
        _ => b.div_ceil(a).max(last + 1)..(u128::from(left) * b / a).min(most) + 1,
    };
    denominators.map(move |x| [now, reduced(x, a * x - b, b * x)])
}

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let a = input.number("a", 1..=999)?;
        let start = reduced(1, a, input.number("b", a + 1..=1000)?);
        let make = |now: &mut State, [_, after]: [State; 2]| *now = after;
        let undo = |now: &mut State, [before, _]: [State; 2]| *now = before;
        let search = astar_core::InPlace::new(start, make, undo, |&now, _, budget| {
            moves(now, budget.left(), budget.best().map_or(10_000_000, |best| best - 1))
        });
        let path = search.ida_best(|_| 0, |now| now.1 == 0, |now| now.0).path()?;
        output.list(path.ok_or("there is no answer")?[1..].iter().map(|now| now.0));
        Ok(())
    })
}

#[cfg(test)]
mod checks;
