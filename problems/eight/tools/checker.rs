//! Any shortest answer is right, so this replays the moves and compares their number.

pub fn judge(input: &str, output: &str, answer: &str) -> Result<(), String> {
    let tiles: Vec<char> =
        input.replace(['x', 'X'], "0").split_whitespace().flat_map(str::chars).collect();
    // A solved board's line is empty, and final newlines do not count.
    let [mut found, mut best] = [output, answer].map(|text| text.lines().map(str::trim_end));
    for (board, line) in tiles.chunks(9).zip(1..) {
        check(board.to_vec(), found.next().unwrap_or(""), best.next().unwrap_or(""))
            .map_err(|fault| format!("line {line}: {fault}"))?;
    }
    if found.all(str::is_empty) { Ok(()) } else { Err("more lines than boards".into()) }
}

fn check(mut board: Vec<char>, moves: &str, best: &str) -> Result<(), String> {
    if moves == "unsolvable" || best == "unsolvable" {
        return if moves == best {
            Ok(())
        } else {
            Err(format!("expected {best:?}, found {moves:?}"))
        };
    }
    for letter in moves.chars() {
        let blank = board.iter().position(|&tile| tile == '0').ok_or("the board has no blank")?;
        let cell = match letter {
            'u' if blank >= 3 => blank - 3,
            'd' if blank < 6 => blank + 3,
            'l' if blank % 3 > 0 => blank - 1,
            'r' if blank % 3 < 2 => blank + 1,
            _ => return Err(format!("the blank cannot move {letter:?}")),
        };
        board.swap(blank, cell);
    }
    if !board.into_iter().eq("123456780".chars()) {
        return Err("the moves do not reach the goal".into());
    }
    if moves.len() != best.len() {
        return Err(format!("{} moves, where the answer has {}", moves.len(), best.len()));
    }
    Ok(())
}

fn main() -> std::process::ExitCode {
    test_kit::check(judge)
}
