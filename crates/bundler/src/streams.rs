//! Std's streams inside `judge_io::run`, which has read all the input and holds back the output.

use crate::syntax::Tokens;
use crate::text::Text;
use anyhow::{Result, bail};
use std::ops::Range;

/// Fails at the first place where the solution goes behind the back of its `input` or `output`.
pub fn check(text: &Text) -> Result<()> {
    let tokens = Tokens::new(text.as_str().into());
    let solution = 0..tokens.libraries().map_or(0, |libraries| libraries.start);
    // A name counts if its path has `module`, or if a `use` brings it from there.
    let is_from = |at: usize, module: &str| match tokens.before(at, 1) {
        "::" => tokens.before(at, 2) == module,
        "." | "fn" => false,
        _ => imports(&tokens, solution.clone(), module, tokens.get(at)),
    };
    let is_call = |at: usize, name: &str| tokens.get(at) == name && tokens.get(at + 1) == "(";
    let is_run = |&at: &usize| {
        (is_call(at, "run") || is_call(at, "run_on_files")) && is_from(at, "judge_io")
    };
    let Some(run) = solution.clone().find(is_run) else { return Ok(()) };

    let arguments = tokens.inside(run + 1);
    let has_files = tokens.get(run) == "run_on_files";
    let is_standard =
        |place: usize| !has_files || tokens.get(arguments.start + 2 * place) == "\"-\"";
    let uses_output = uses_output(&tokens, arguments.clone());
    let cause = |at: usize| match tokens.get(at) {
        "stdin" if is_call(at, "stdin") && is_standard(0) => Some(READ),
        "input" if tokens.is_macro_call(at) && is_from(at, "proconio") && is_standard(0) => {
            Some(READ)
        }
        _ if !uses_output => None,
        "print" | "println" if tokens.is_macro_call(at) && is_standard(1) => Some(PRINTED),
        "stdout" if is_call(at, "stdout") && is_standard(1) => Some(PRINTED),
        "exit" if is_call(at, "exit") && is_from(at, "process") => {
            let is_failure =
                tokens.source(tokens.inside(at + 1)).parse().is_ok_and(|code: i32| code != 0);
            (!is_failure).then_some(LOST)
        }
        _ => None,
    };
    // What stands beside the call, in the same item, comes before it or after it.
    let item = tokens
        .outermost(solution.clone())
        .map(|at| at..tokens.after(at))
        .find(|item| item.contains(&run));
    let is_beside =
        |at: &usize| item.as_ref().is_some_and(|item| item.contains(at)) && !arguments.contains(at);
    for at in solution.clone().filter(|at| !is_beside(at)) {
        if let Some((cause, (file, offset))) = cause(at).zip(text.origin(tokens.start(at))) {
            bail!("inside `judge_io::{}`, {cause}\n{}", tokens.get(run), file.place(offset));
        }
    }
    Ok(())
}

const READ: &str = "standard input has been read already, so this gets nothing; use `input`";
const PRINTED: &str = "this prints ahead of what `output` holds; write `writeln!(output, …)`";
const LOST: &str = "this loses what `output` holds; write `return Ok(())`";

/// Whether some `use` has both these words.
fn imports(tokens: &Tokens, code: Range<usize>, module: &str, name: &str) -> bool {
    code.clone().filter(|&at| tokens.get(at) == "use").any(|at| {
        let words = || (at..code.end).map(|at| tokens.get(at)).take_while(|&word| word != ";");
        words().any(|word| word == module) && words().any(|word| word == name || word == "*")
    })
}

/// False only for a closure that never names its second parameter again.
fn uses_output(tokens: &Tokens, arguments: Range<usize>) -> bool {
    let mut outermost = tokens.outermost(arguments.clone()).skip_while(|&at| tokens.get(at) != "|");
    let Some(comma) = outermost.find(|&at| tokens.get(at) == ",") else { return true };
    let name = tokens.get(comma + 1);
    name != "_" && (comma + 2..arguments.end).any(|at| tokens.get(at) == name)
}
