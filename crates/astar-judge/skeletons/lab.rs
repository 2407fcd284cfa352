/// What `compare` and `show` run. docs/lab.md has the options.
#[test]
fn lab() {
    lab::run(|_input| {
        // Read the input as `main` does, and put your own start, goal, steps and estimate here.
        let (start, goal) = (1, 100);
        let space = lab::Space::new(start, goal, |&n: &u32| [n + 1, 2 * n]);
        let estimate = |&n: &u32| (goal / n).max(1).ilog2();
        let lab = lab::Lab::new([space.bfs(), space.astar("A*", estimate)]);
        // Then make this `Ok(lab)`, and the answer is checked against the sample's.
        Ok(lab
            .unchecked()
            .about("This is the example in src/checks.rs, which counts from 1 to 100."))
    });
}
