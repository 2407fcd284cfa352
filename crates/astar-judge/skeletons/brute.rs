//! The plainest right answer, which shares no code with the solution.

fn main() -> std::process::ExitCode {
    judge_io::run(|_input, _output| Err("tools/brute.rs is not written yet".into()))
}
