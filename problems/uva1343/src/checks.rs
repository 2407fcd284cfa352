use super::*;

/// With only two numbers, there are few enough boards to list.
#[test]
fn the_heuristic_is_consistent_on_a_simpler_board() -> Result {
    let start = Board::new(std::array::from_fn(|cell| if cell < 5 { 1 } else { 2 }));
    let search = Search::new(start, |&board| pulls(board));
    let audit = search.audit(lacking, |board| lacking(board) == 0)?;
    assert!(audit.is_consistent() && audit.states == 42_504, "{audit}");
    Ok(())
}

#[test]
fn the_last_zero_may_be_missing_but_not_a_cell() {
    let program = test_kit::program!();
    program.answers("1 1 1 1 3 2 3 2 3 1 3 2 2 3 1 2 2 2 3 1 2 1 3 3", "AC\n2");
    program.refuses(
        "1 1 1 1 3 2 3 2 3 1 3 2 2 3 1 2 2 2 3 1 2 1 3\n0",
        "line 2: a cell must be from 1 to 3",
    );
}
