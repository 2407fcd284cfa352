//! What `compare` and `show` run.

#[allow(dead_code)]
#[path = "../src/main.rs"]
mod solution;

#[test]
fn lab() {
    lab::run(|input| {
        let puzzle = solution::puzzle();
        let start = solution::read(input, &puzzle)?.ok_or("the input has no board")?;
        let lab = lab::sliding(&puzzle, start);
        Ok(if input.at_end() { lab } else { lab.note("This is the input's first board.") })
    });
}
