use super::*;

/// What `compare` and `show` add.
#[test]
fn lab() {
    lab::run(|input| {
        let puzzle = Puzzle::new(4, &GOAL);
        let start = puzzle.board(&input.permutation("a tile", 0..=15)?);
        let lab =
            lab::sliding(&puzzle, start).note("No time includes building the pattern databases.");
        // On a hard board, only the solution finds the path.
        let Some(tiles) = Solver::new(&puzzle, &SPLITS).solve(start) else { return Ok(lab) };
        let mut boards = vec![start];
        for (step, tile) in tiles.into_iter().enumerate() {
            let board = boards[step];
            boards.extend(puzzle.neighbours(board).find(|next| board.tile(next.blank()) == tile));
        }
        Ok(lab.playing(&puzzle, &boards))
    });
}

#[test]
fn the_answer_stays_the_same_as_the_tables_grow() {
    // The fixture `needs-the-tables`, often enough that the solver builds its larger tables.
    let boards = "15 3 0 6 5 11 2 1 9 4 12 7 8 14 10 13\n".repeat(100);
    assert_eq!(test_kit::program!().output(&boards), "52\n".repeat(100));
}

#[test]
fn boards_may_be_typed_in_any_layout() {
    let boards =
        "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 0 14 15\n2 1 3 4 5 6 7 8 9 10 11 12 13 14 15 0\n";
    test_kit::program!().answers(boards, "2\n-1");
}

#[test]
fn a_broken_board_is_refused() {
    let (program, top) = (test_kit::program!(), "1 2 3 4\n5 6 7 8\n9 10 11 12\n");
    program.refuses(top, "line 3: the input ends before a tile");
    program.refuses(&format!("{top}13 14 14 0"), "line 4: a tile is repeated: 14");
    program.refuses(&format!("{top}13 14 15 16"), "line 4: a tile must be from 0 to 15");
    program.refuses(&format!("{top}13 14 15 0 1"), "line 4: surplus");
}
