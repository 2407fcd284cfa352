use super::*;
use itertools::Itertools;

/// What `compare` and `show` add.
#[test]
fn lab() {
    lab::run(|input| {
        input.number("T", 1..=10_000)?;
        let (start, squares) = (read(input)?, Grid::from_rows(GOAL));
        let (goal, sources) = (board(&squares), sources(&squares));
        let steps = |&board: &Board| jumps(&sources, board);
        let space = lab::Space::new(start, goal, &steps).within(15).shown_as(picture);
        let lab = lab::Lab::new([space.bidirectional(&steps)]);
        Ok(lab.shown_as(|bits| Some(picture(&(bits[0] as u32, bits[1] as u32)))))
    });
}

/// As in the input, since no pair of black and white marks holds in both a light and a dark page.
fn picture(&(blank, black): &Board) -> String {
    let square =
        |at: u32| if blank == 1 << at { '*' } else { ['0', '1'][(black >> at & 1) as usize] };
    (0..5).map(|row| (5 * row..5 * row + 5).map(square).join(" ")).join("\n")
}

#[test]
fn the_heuristic_is_consistent_on_three_rows() -> Result {
    let squares = Grid::from_rows(["11111", "00*11", "00000"]);
    let (goal, sources) = (board(&squares), sources(&squares));
    let audit = Search::new(goal, |&board| jumps(&sources, board))
        .audit(|&at| misplaced(at, goal), |&at| at == goal)?;
    assert!(audit.is_consistent() && audit.states > 10_000, "{audit}");
    Ok(())
}

#[test]
fn a_broken_board_is_refused() {
    let program = test_kit::program!();
    program.refuses("1\n11111\n01111\n00011\n00001\n00000", "line 6: a board must have one *");
    program.refuses("1\n11111\n0*111\n00*11\n00001\n00000", "line 6: a board must have one *");
    program.refuses("1\n11111\n01111\n00*1\n00001\n00000", "line 4: ");
}
