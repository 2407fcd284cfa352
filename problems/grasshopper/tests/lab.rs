//! What `compare` and `show` run.

#[allow(dead_code)]
#[path = "../src/main.rs"]
mod solution;

#[test]
fn lab() {
    lab::run(|input| {
        input.end()?;
        let (start, goal) = solution::ends::<9>();
        Ok(lab::ring(start, goal))
    });
}
