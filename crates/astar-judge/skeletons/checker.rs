//! Judges an output where several are right. An error says what is wrong with it.

fn main() -> std::process::ExitCode {
    test_kit::check(|_input, output, answer| {
        if output.split_whitespace().eq(answer.split_whitespace()) {
            Ok(())
        } else {
            Err("the output differs from the answer".into())
        }
    })
}
