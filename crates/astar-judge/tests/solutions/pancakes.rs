//! IDA* in place: the fewest flips that sort a stack.

use astar_core::InPlace;

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let count = input.get()?;
        let stack: Vec<u8> = input.list(count)?;
        let flip = |stack: &mut Vec<u8>, top: usize| stack[..top].reverse();
        let flips = |_: &_, last, _: &_| (2..=count).filter(move |&top| Some(top) != last);
        let is_gap = |two: &&[u8]| two[0].abs_diff(two[1]) > 1;
        let gaps = |stack: &Vec<u8>| stack.windows(2).filter(is_gap).count() as u32;
        let report = InPlace::new(stack, flip, flip, flips).ida(gaps, |stack| stack.is_sorted());
        output.lines(report.cost()?);
        Ok(())
    })
}
