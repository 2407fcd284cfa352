use super::*;
use itertools::Itertools;

/// What `compare` and `show` add.
#[test]
fn lab() {
    // B and C do not undo themselves, so the side from the goal needs each turn backwards.
    let turns_back = |board: &Board| {
        TURNS.map(|(name, from)| {
            let mut before = *board;
            from.iter().zip(board).for_each(|(&place, &square)| before[place] = square);
            (before, 1, name)
        })
    };
    lab::run(|input| {
        let space = lab::Space::new(START, read(input)?, turns).shown_as(|board| picture(board));
        let lab =
            lab::Lab::new([space.bidirectional(turns_back)]).shown_as(|board| Some(picture(board)));
        Ok(lab.about("Each search finds a shortest word, but only BFS promises the first."))
    });
}

fn picture(board: &[impl std::fmt::Display]) -> String {
    format!("{}\n{}", board[..4].iter().join(" "), board[4..].iter().rev().join(" "))
}

#[test]
fn a_broken_board_is_refused() {
    let program = test_kit::program!();
    program.refuses("1 2 3 4 5 6 7 7", "line 1: a square is repeated");
    program.refuses("1 2 3 4 5 6 7", "line 1: the input ends before a square");
    program.refuses("1 2 3 4 5 6 7 8 1", "line 1: surplus");
}
