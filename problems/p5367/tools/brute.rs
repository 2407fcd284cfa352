//! The definition, from the last item back. Items are counted by the thousand, so that a million
//! take about a second.

const MODULUS: usize = 998_244_353;

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let n = input.number("N", 1..=10_000_000)?;
        let items =
            (0..n).map(|_| input.number("an item", 1..=n)).collect::<Result<Vec<_>, _>>()?;
        let (mut seen, mut thousands) = (vec![false; n + 1], vec![0; n / 1000 + 1]);
        let (mut place, mut factorial) = (1, 1);
        for (later, item) in items.into_iter().rev().enumerate() {
            let near = seen[item / 1000 * 1000..item].iter().filter(|&&seen| seen).count();
            let smaller = near + thousands[..item / 1000].iter().sum::<usize>();
            place = (place + smaller * factorial) % MODULUS;
            factorial = factorial * (later + 1) % MODULUS;
            seen[item] = true;
            thousands[item / 1000] += 1;
        }
        output.line(place);
        Ok(())
    })
}
