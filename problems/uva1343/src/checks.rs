//! Tests that see the solution's private items.

use super::*;
use itertools::Itertools;
use lab::{Lab, Space};

/// What `compare` and `show` run.
#[test]
fn lab() {
    lab::run(|input| {
        let start = read(input)?.ok_or("the input has no board")?;
        let space = Space::from_each([start], |&board: &_| pulls(board));
        let space = space.until(|board| lacking(board) == 0).shown_as(picture);
        let lab = Lab::new([space.astar("A*", lacking), space.ida("IDA*", lacking)])
            .solution(|| first_word(start));
        let lab = lab.about("A pull shifts one line of seven cells. The heuristic is how many of the eight centre cells lack the centre's commonest number.");
        let word = String::from_iter(first_word(start).moves()?.unwrap_or_default());
        let lab = lab
            .prints(move |_| if word.is_empty() { "No moves needed".into() } else { word.clone() });
        Ok(if read(input)?.is_none() { lab } else { lab.note("This is the input's first board.") })
    });
}

fn picture(board: &Board) -> String {
    let cells: [u64; 24] = std::array::from_fn(|cell| board.at(cell));
    let rows = [0..2, 2..4, 4..11, 11..13, 13..20, 20..22, 22..24].map(|row| match cells[row] {
        [left, right] => format!("    {left}   {right}    "),
        ref line => line.iter().join(" "),
    });
    rows.join("\n")
}

/// With only two numbers, there are few enough boards to list.
#[test]
fn the_heuristic_is_consistent_on_a_simpler_board() -> Result {
    let start = Board::new(std::array::from_fn(|cell| if cell < 5 { 1 } else { 2 }));
    let search = Search::new(start, |&board| pulls(board));
    let audit = search.audit(lacking, |board| lacking(board) == 0)?;
    assert!(audit.is_consistent() && audit.states == 42_504, "{audit}");
    Ok(())
}
