//! Every string that 0, 1, … 10 replacements can make, from the start alone.

use hashbrown::HashSet;

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let mut words = Vec::new();
        while !input.at_end() {
            words.push(input.get::<String>()?.into_bytes());
        }
        let mut made = HashSet::<_>::from([words[0].clone()]);
        for steps in 0..=10 {
            if made.contains(&words[1]) {
                output.line(steps);
                return Ok(());
            }
            for text in std::mem::take(&mut made).into_iter().filter(|_| steps < 10) {
                for rule in words[2..].chunks(2) {
                    for (at, _) in
                        text.windows(rule[0].len()).enumerate().filter(|(_, part)| *part == rule[0])
                    {
                        made.insert([&text[..at], &rule[1], &text[at + rule[0].len()..]].concat());
                    }
                }
            }
        }
        output.line("NO ANSWER!");
        Ok(())
    })
}
