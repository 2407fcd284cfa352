//! A flood spreads from `S`, one move a round, through a set of the cubes that are not rock.

use std::collections::HashSet;

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        while let (levels @ 1.., rows, columns) = input.get::<(i32, i32, i32)>()? {
            let (mut dry, mut wet, mut exit) = (HashSet::new(), Vec::new(), None);
            for place in 0..levels * rows * columns {
                let cube = [place / columns / rows, place / columns % rows, place % columns];
                match input.get()? {
                    '#' => continue,
                    'S' => wet.push(cube),
                    'E' => exit = Some(cube),
                    _ => {}
                }
                dry.insert(cube);
            }
            let mut minutes = 0;
            while !wet.is_empty() && exit.is_none_or(|exit| dry.contains(&exit)) {
                minutes += 1;
                for [l, r, c] in std::mem::take(&mut wet) {
                    let beside = [-1, 1].map(|by| [[l + by, r, c], [l, r + by, c], [l, r, c + by]]);
                    wet.extend(beside.concat().into_iter().filter(|cube| dry.remove(cube)));
                }
            }
            match wet.is_empty() {
                true => output.line("Trapped!"),
                false => writeln!(output, "Escaped in {minutes} minute(s)."),
            }
        }
        Ok(())
    })
}
