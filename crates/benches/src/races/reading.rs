//! A million tokens in lines of three, from bytes in memory to a list.

use crate::race::Race;
use fastrand::Rng;
use judge_io::{Input, Value};
use std::fmt::Debug;
use std::str::FromStr;

const TOKENS: usize = 1_000_000;

pub fn all() -> Vec<Race> {
    let digit = |random: &mut Rng| random.u8(..10).to_string();
    let integer = |random: &mut Rng| random.i32(-1_000_000_000..=1_000_000_000).to_string();
    let decimal = |random: &mut Rng| format!("{:.2}", 1000.0 * random.f64());
    vec![
        race("Reading a million digits", digit, |digit: u8| digit.into()),
        race("Reading a million integers within ±10⁹", integer, |integer: i32| integer as u64),
        race("Reading a million decimals", decimal, f64::to_bits),
    ]
}

fn race<T>(name: &'static str, token: fn(&mut Rng) -> String, bits: fn(T) -> u64) -> Race
where
    T: Value + FromStr<Err: Debug> + 'static,
{
    let text = move || -> String {
        let mut random = Rng::with_seed(1);
        (0..TOKENS).map(|place| token(&mut random) + [" ", " ", "\n"][place % 3]).collect()
    };
    let checksum = move |list: Vec<T>| vec![list.into_iter().map(bits).fold(0, u64::wrapping_add)];
    Race::new(name)
        .with("judge-io", move |meter| {
            let text = text();
            checksum(meter.time(|| Input::read(text.as_bytes())?.list(TOKENS)).unwrap())
        })
        .with("split_ascii_whitespace", move |meter| {
            let text = text();
            checksum(meter.time(|| {
                let text = std::io::read_to_string(text.as_bytes()).unwrap();
                let mut tokens = text.split_ascii_whitespace();
                (0..TOKENS).map(|_| tokens.next().unwrap().parse().unwrap()).collect()
            }))
        })
}
