//! Short words of three letters. Half of the goals are made from the start by the rules.

use test_kit::Generator;

fn word(make: &mut Generator, longest: usize) -> String {
    make.list(1..=longest, |make| make.pick(&['a', 'b', 'c'])).into_iter().collect()
}

fn main() {
    test_kit::generate(|make| {
        let start = word(make, 2 + make.size / 25);
        let rules = make.list(1..=2 + make.size / 50, |make| [word(make, 2), word(make, 2)]);
        let mut goal = if make.pick(&[true, false]) { start.clone() } else { word(make, 6) };
        for _ in 0..make.int(0..=14) {
            let [from, to] = &rules[make.int(0..=rules.len() - 1)];
            goal = goal.replacen(from, to, 1);
        }
        make.line([start, goal]);
        rules.into_iter().for_each(|rule| make.line(rule));
    });
}
