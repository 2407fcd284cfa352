//! How things are shown. `anstream` drops the colours when the output is not a terminal.

use anstyle::{AnsiColor, Style};
use itertools::Itertools;
use std::borrow::Cow;
use std::fmt::Display;
use std::path::{Path, PathBuf};

const MOST_LINES: usize = 30;
const MOST_COLUMNS: usize = 200;

fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

pub fn good(text: impl Display) -> String {
    paint(AnsiColor::Green.on_default().bold(), text)
}

pub fn bad(text: impl Display) -> String {
    paint(AnsiColor::Red.on_default().bold(), text)
}

pub fn bold(text: impl Display) -> String {
    paint(Style::new().bold(), text)
}

/// A line of progress, set out as Cargo's are.
pub fn status(verb: &str, what: impl Display) {
    anstream::eprintln!("{} {what}", good(format!("{verb:>12}")));
}

/// A line from a file or a program, with nothing that could drive the terminal.
pub fn escaped(line: &str) -> String {
    let escape = |c: char| match c.is_control() && c != '\t' {
        true => c.escape_debug().to_string(),
        false => c.to_string(),
    };
    line.chars().map(escape).collect()
}

/// The start of such a text.
pub fn excerpt(text: &str) -> String {
    let shown = |line: &str| {
        let start = escaped(&String::from_iter(line.chars().take(MOST_COLUMNS)));
        start + if line.chars().nth(MOST_COLUMNS).is_some() { "…" } else { "" }
    };
    let hidden = text.lines().count().saturating_sub(MOST_LINES);
    let rest = (hidden > 0).then(|| format!("… and {hidden} more lines"));
    text.lines().take(MOST_LINES).map(shown).chain(rest).join("\n")
}

/// As [`excerpt`], but the end, where a program says why it stopped.
pub fn excerpt_of_end(text: &str) -> String {
    let hidden = text.lines().count().saturating_sub(MOST_LINES);
    let end = excerpt(&text.lines().skip(hidden).join("\n"));
    if hidden > 0 { format!("…\n{end}") } else { end }
}

pub fn indented(text: &str) -> String {
    text.lines().map(|line| format!("      {line}\n")).collect()
}

/// From the current folder, if it lies under that, and with the system's own separators.
pub fn short(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    PathBuf::from_iter(path.strip_prefix(here).unwrap_or(path)).display().to_string()
}

/// A command of this program, as the user would type it.
pub fn command(arguments: &[&str]) -> String {
    let program = if std::env::var_os("CARGO").is_some() { "cargo judge" } else { "astar-judge" };
    let quoted = |word| if cfg!(windows) { for_windows(word) } else { shell_words::quote(word) };
    format!("{program} {}", arguments.iter().copied().map(quoted).join(" "))
}

/// Only double quotes serve cmd.exe, PowerShell and Git Bash alike. No path holds one there.
fn for_windows(word: &str) -> Cow<'_, str> {
    let is_plain = word.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
    if is_plain { word.into() } else { format!("\"{word}\"").into() }
}

#[test]
fn a_path_is_quoted_for_any_shell_of_windows() {
    let words = ["p1379", "--input", r"target\stress\a.in", "a & b.in"].map(for_windows);
    assert_eq!(words.join(" "), r#"p1379 --input "target\stress\a.in" "a & b.in""#);
}
