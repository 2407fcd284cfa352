//! Random inputs that can be shrunk.
//!
//! Every choice is noted on a *tape* as a number, where zero is the simplest choice. The stress
//! test shrinks an input by editing its tape and playing it back, so a shrunk input is always one
//! that the generator could have made, and is therefore valid.

use std::fmt::{Debug, Display};
use std::io::Write;
use std::ops::RangeInclusive;

/// A tape that runs out goes on with zeros, the simplest choices. But a generator that draws again
/// on a repeat would never get past those, so random choices follow, and at last it gives up.
const ZEROS_PAST_THE_END: usize = 200;
const MOST_PAST_THE_END: usize = 1_000_000;

/// The source of a generator's choices, and the input that it has written.
pub struct Generator {
    /// How large the input should be, from 1. The stress test raises it as it goes.
    pub size: usize,
    /// A word that picks a special input; empty in the stress test.
    pub shape: String,
    random: fastrand::Rng,
    playback: Option<Vec<u64>>,
    tape: Vec<u64>,
    text: String,
}

/// The `main` of a generator, which is run as `generator SEED SIZE [SHAPE]`.
///
/// If the variable `TAPE` names a file, choices are played from it, when it exists, and the
/// choices made are saved to it.
pub fn generate(write: impl FnOnce(&mut Generator)) {
    let argument = |place| std::env::args().nth(place).unwrap_or_default();
    let number =
        |place| argument(place).parse::<u64>().expect("usage: generator SEED SIZE [SHAPE]");
    let tape_file = std::env::var_os("TAPE");
    let saved = tape_file.as_ref().and_then(|file| std::fs::read_to_string(file).ok());
    let parse = |tape: String| tape.split_whitespace().flat_map(str::parse).collect();
    let mut generator = Generator {
        size: number(2) as usize,
        shape: argument(3),
        random: fastrand::Rng::with_seed(number(1)),
        playback: saved.map(parse),
        tape: Vec::new(),
        text: String::new(),
    };
    write(&mut generator);
    std::io::stdout().write_all(generator.text.as_bytes()).expect("a writable output");
    if let Some(file) = tape_file {
        std::fs::write(file, joined(generator.tape)).expect("a writable tape");
    }
}

/// Every generator is built with this crate, and would take much longer with `itertools` too.
fn joined(items: impl IntoIterator<Item: Display>) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(" ")
}

impl Generator {
    /// An integer in `range`. It shrinks toward the start.
    pub fn int<T>(&mut self, range: RangeInclusive<T>) -> T
    where
        T: TryInto<i128, Error: Debug> + TryFrom<i128, Error: Debug> + Copy,
    {
        let [low, high] = [range.start(), range.end()].map(|&end| end.try_into().unwrap());
        let most = u64::try_from(high - low).expect("a range that is not empty");
        let fresh = self.random.u64(..=most);
        T::try_from(low + i128::from(self.choose(fresh, most))).unwrap()
    }

    /// One of `options`. It shrinks toward the first.
    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.int(0..=options.len() - 1)]
    }

    /// A list whose length is in `lengths`. It shrinks by losing any of its items.
    pub fn list<T>(
        &mut self,
        lengths: RangeInclusive<usize>,
        mut item: impl FnMut(&mut Self) -> T,
    ) -> Vec<T> {
        let planned = self.random.usize(lengths.clone());
        let mut items = Vec::new();
        // A flag before each item, so that cutting both from the tape leaves the rest in step.
        while self.choose((items.len() < planned).into(), 1) == 1 || items.len() < *lengths.start()
        {
            if items.len() == *lengths.end() {
                break;
            }
            items.push(item(self));
        }
        items
    }

    /// `items` in a random order. It shrinks toward the order given.
    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items = Vec::from_iter(items);
        for place in 0..items.len() {
            let other = self.int(place..=items.len() - 1);
            items.swap(place, other);
        }
        items
    }

    /// A sliding board after up to `slides` slides, none of which undoes the last. Tile 0 is blank.
    pub fn scrambled(&mut self, width: usize, board: &[u8], slides: usize) -> Vec<u8> {
        let mut board = board.to_vec();
        let mut blank = board.iter().position(|&tile| tile == 0).expect("a blank");
        let mut previous = blank;
        for turn in self.list(0..=slides, |make| make.int(0..=5)) {
            let gap = |cell: usize| {
                (cell / width).abs_diff(blank / width) + (cell % width).abs_diff(blank % width)
            };
            let cells =
                Vec::from_iter((0..board.len()).filter(|&cell| gap(cell) == 1 && cell != previous));
            (previous, blank) = (blank, cells[turn % cells.len()]);
            board.swap(previous, blank);
        }
        board
    }

    /// Writes one line of the input: `items`, with spaces between.
    pub fn line(&mut self, items: impl IntoIterator<Item: Display>) {
        self.text += &joined(items);
        self.text.push('\n');
    }

    fn choose(&mut self, fresh: u64, most: u64) -> u64 {
        let choice = match &self.playback {
            None => fresh,
            Some(tape) => match self.tape.len().checked_sub(tape.len()) {
                None => tape[self.tape.len()].min(most),
                Some(..ZEROS_PAST_THE_END) => 0,
                Some(..MOST_PAST_THE_END) => fresh,
                Some(_) => panic!("the generator does not finish on this tape"),
            },
        };
        self.tape.push(choice);
        choice
    }
}
