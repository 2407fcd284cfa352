//! Tries every rising list of denominators, for each length in turn. It solves for the last term alone.

fn gcd(a: u128, b: u128) -> u128 {
    if b == 0 { a } else { gcd(b, a % b) }
}

fn search((a, b): (u128, u128), left: u128, terms: &mut Vec<u128>, best: &mut Vec<u128>) {
    let most = |best: &[u128]| best.last().map_or(10_000_000, |last| last - 1);
    let mut x = b.div_ceil(a).max(terms.last().map_or(1, |last| last + 1));
    while x <= most(best) && a * x <= left * b {
        terms.push(x);
        let common = gcd(a * x - b, b * x);
        if a * x == b {
            best.clone_from(terms);
        } else {
            search(((a * x - b) / common, b * x / common), left - 1, terms, best);
        }
        terms.pop();
        x += 1;
    }
}

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let (fraction, mut best, mut length) = (input.get()?, Vec::new(), 0);
        while best.is_empty() {
            length += 1;
            search(fraction, length, &mut Vec::new(), &mut best);
        }
        output.list(best);
        Ok(())
    })
}
