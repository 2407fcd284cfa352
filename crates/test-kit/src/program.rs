//! A solution, tested as a program.

use std::env::consts::EXE_EXTENSION;
use std::io::Write;
use std::process::{Command, Output, Stdio};
use std::sync::OnceLock;

/// The program that Cargo builds from this package's `src/main.rs`.
#[macro_export]
macro_rules! program {
    () => {
        $crate::Program::built(env!("CARGO"), env!("CARGO_PKG_NAME"))
    };
}

/// The path of a program that reads standard input. [`program!`] makes one.
pub struct Program(pub &'static str);

impl Program {
    /// Cargo builds no program for the tests inside it, so this asks for one, beside the test's own.
    #[doc(hidden)]
    pub fn built(cargo: &str, name: &str) -> Self {
        static PATH: OnceLock<String> = OnceLock::new();
        Self(PATH.get_or_init(|| {
            let test = std::env::current_exe().unwrap();
            let folder = test.ancestors().nth(2).unwrap();
            let profile = folder.file_name().unwrap().to_string_lossy().replace("debug", "dev");
            let mut build = Command::new(cargo);
            build.args(["build", "--quiet", "--bin", name, "--profile", &profile, "--target-dir"]);
            assert!(build.arg(folder.parent().unwrap()).status().unwrap().success());
            folder.join(name).with_extension(EXE_EXTENSION).display().to_string()
        }))
    }

    /// What the program prints. Panics if it fails.
    #[track_caller]
    pub fn output(&self, input: &str) -> String {
        let run = self.run(input);
        assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
        String::from_utf8(run.stdout).unwrap()
    }

    /// Asserts the answer to `input`, and to the same input as people save, type and paste it,
    /// and with the ^Z or NUL that ends some judges' files.
    #[track_caller]
    pub fn answers(&self, input: &str, answer: &str) {
        let forms = [
            input.to_string(),
            input.trim_end().to_string(),
            format!("\u{feff}{}", input.replace('\n', "\r\n")),
            format!("\n{}", input.replace('\n', "  \n\n")),
            format!("{input}\u{1a}"),
            format!("{}\0", input.trim_end()),
            input.replace(' ', "\t"),
            input.replace(' ', "\u{a0}"),
            input.replace(' ', "\u{3000}"),
        ];
        for form in forms {
            assert_eq!(self.output(&form), format!("{answer}\n"), "on {form:?}");
        }
    }

    /// Asserts exit status 1, no output, and one line of error that starts with `message`.
    #[track_caller]
    pub fn refuses(&self, input: &str, message: &str) {
        let run = self.run(input);
        let error = String::from_utf8_lossy(&run.stderr);
        assert!(error.starts_with(message) && error.lines().count() == 1, "{input:?}: {error}");
        assert_eq!((run.status.code(), run.stdout.len()), (Some(1), 0), "on {input:?}");
    }

    fn run(&self, input: &str) -> Output {
        let mut command = Command::new(self.0);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        std::thread::scope(|scope| {
            scope.spawn(move || stdin.write_all(input.as_bytes()));
            child.wait_with_output().unwrap()
        })
    }
}
