//! Luogu P1763 on std alone: plain iterative deepening, capped by the best last denominator so far.

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// Tries each way to make a / b of `left` more terms.
fn search(a: u64, b: u64, left: u64, terms: &mut Vec<u64>, best: &mut Vec<u64>) {
    let last = terms.last().map_or(1, |&last| last);
    let most = |best: &[u64]| best.last().map_or(10_000_000, |last| last - 1);
    if left == 1 {
        if a == 1 && b > last && b <= most(best) {
            *best = terms.clone();
            best.push(b);
        }
        return;
    }
    for x in (b / a + 1).max(last + 1)..=left * b / a {
        let Some(below) = b.checked_mul(x).filter(|_| x <= most(best)) else { break };
        let common = gcd(a * x - b, below);
        terms.push(x);
        search((a * x - b) / common, below / common, left - 1, terms, best);
        terms.pop();
    }
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<u64> = text.split_whitespace().map(|token| token.parse().unwrap()).collect();
    let common = gcd(numbers[0], numbers[1]);
    let (mut best, mut depth) = (Vec::new(), 0);
    while best.is_empty() {
        depth += 1;
        search(numbers[0] / common, numbers[1] / common, depth, &mut Vec::new(), &mut best);
    }
    let words: Vec<String> = best.iter().map(u64::to_string).collect();
    println!("{}", words.join(" "));
}
