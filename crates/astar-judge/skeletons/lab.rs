/// What `compare` and `show` add to the solution's own search. docs/lab.md has the options.
#[test]
fn lab() {
    lab::run(|_input| {
        // For more rows, read the input as `main` does, and give `Lab::new` the searches of a `Space`.
        Ok(lab::Lab::default().about("The lab in src/checks.rs adds this sentence."))
    });
}
