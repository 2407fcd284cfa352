use std::process::ExitCode;

/// The status and the output file of a program that counts up to the number that it reads.
fn count(input: Option<&str>) -> (ExitCode, Option<String>) {
    let folder = tempfile::tempdir().unwrap();
    let [from, to] = ["in", "out"].map(|name| folder.path().join(name).display().to_string());
    input.inspect(|input| std::fs::write(&from, input).unwrap());
    let status = judge_io::run_on_files(&from, &to, |input, output| {
        output.lines(1..=input.get::<u32>()?);
        Ok(())
    });
    (status, std::fs::read_to_string(to).ok())
}

#[test]
fn an_answer_of_many_buffers_is_written_whole() {
    let expected = (1..=50_000).map(|n| format!("{n}\n")).collect();
    assert_eq!(count(Some("50000\nleft over")), (ExitCode::SUCCESS, Some(expected)));
}

#[test]
fn a_missing_input_fails_before_the_output_is_touched() {
    assert_eq!(count(None), (ExitCode::FAILURE, None));
}
