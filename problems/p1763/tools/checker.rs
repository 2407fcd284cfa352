//! Several answers may have the best length and last denominator, so this checks those and the sum.

fn numbers(text: &str) -> Result<Vec<u32>, String> {
    let words = text.trim_end_matches(['\0', '\u{1a}']).split_whitespace();
    words.map(|word| word.parse().map_err(|_| format!("{word:?} is not a denominator"))).collect()
}

/// Whether the unit fractions add up to a/b. The sum is exact, so it needs no more than the denominators'
/// least common multiple to fit.
fn is_sum(terms: &[u32], [a, b]: [u128; 2]) -> Option<bool> {
    fn gcd(a: u128, b: u128) -> u128 {
        if b == 0 { a } else { gcd(b, a % b) }
    }
    let mut terms = terms.iter().map(|&x| u128::from(x));
    let common = terms.clone().try_fold(b, |all, x| (all / gcd(all, x)).checked_mul(x))?;
    Some(terms.try_fold(common / b * a, |left, x| left.checked_sub(common / x))? == 0)
}

pub fn judge(input: &str, output: &str, answer: &str) -> Result<(), String> {
    let fraction = input.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).take(2);
    let fraction = Vec::from_iter(fraction).try_into().expect("the input has a fraction");
    let (found, best) = (numbers(output)?, numbers(answer)?);
    if (found.len(), found.last()) != (best.len(), best.last()) {
        return Err(format!(
            "the answer has {} terms, and ends in {}",
            best.len(),
            best[best.len() - 1]
        ));
    }
    if found[0] == 0 || !found.is_sorted_by(|a, b| a < b) {
        return Err("the denominators must rise".into());
    }
    match is_sum(&found, fraction) {
        Some(true) => Ok(()),
        _ => Err("the terms do not add up to the fraction".into()),
    }
}

fn main() -> std::process::ExitCode {
    test_kit::check(judge)
}
