//! Tests that see the solution's private items.

use super::*;
use itertools::Itertools;
use lab::{Lab, Space};

/// What `compare` and `show` run.
#[test]
fn lab() {
    lab::run(|input| {
        input.number("T", 1..=10_000)?;
        let (start, squares) = (read(input)?, Grid::from_rows(GOAL));
        let (goal, sources) = (board(&squares), sources(&squares));
        let steps = |&board: &Board| jumps(&sources, board);
        let space = Space::new(start, goal, &steps).within(15).shown_as(picture);
        let estimate = |&board: &Board| misplaced(board, goal);
        let searches =
            [space.bidirectional(&steps), space.astar("A*", estimate), space.ida("IDA*", estimate)];
        let lab =
            Lab::new(searches).solution(|| fewest_jumps(start)).prints(|answer| answer.or("-1"));
        let lab = lab.about("A knight jumps into the blank, at most 15 times. The heuristic counts the knights on a wrong square.");
        Ok(if input.at_end() { lab } else { lab.note("This is the input's first board.") })
    });
}

fn picture(&(blank, black): &Board) -> String {
    let square =
        |at: u32| if blank == 1 << at { '·' } else { ['○', '●'][(black >> at & 1) as usize] };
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
