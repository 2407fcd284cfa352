fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let (a, b): (i64, i64) = input.get()?;
        output.line(a + b);
        Ok(())
    })
}
