//! What `compare` and `show` run.

#[allow(dead_code)]
#[path = "../src/main.rs"]
mod solution;

#[test]
fn lab() {
    lab::run(|input| solution::read(input).map(|(puzzle, start)| lab::sliding(&puzzle, start)));
}
