use super::*;
use itertools::Itertools;

#[allow(dead_code)]
#[path = "../tools/brute.rs"]
mod brute;
#[allow(dead_code)]
#[path = "../tools/checker.rs"]
mod checker;

/// What `compare` and `show` add.
#[test]
fn lab() {
    lab::run(|input| {
        let puzzle = puzzle();
        let start = read(input, &puzzle)?.ok_or("the input has no board")?;
        Ok(lab::sliding(&puzzle, start))
    });
}

#[test]
fn every_board_gets_a_shortest_solution() {
    let (moves, boards) = (brute::all_moves(), (0..9).permutations(9).collect_vec());
    assert_eq!(moves.len(), 181_440);
    let input = boards.iter().map(|tiles| tiles.iter().join(" ")).join("\n");
    let answer =
        boards.iter().map(|tiles| moves.get(tiles).map_or("unsolvable", String::as_str)).join("\n");
    assert_eq!(checker::judge(&input, &test_kit::program!().output(&input), &answer), Ok(()));
}

#[test]
fn the_checker_takes_only_a_shortest_solution() {
    let judge = |output| checker::judge("1 2 3 4 x 5 7 8 6", output, "rd\n");
    assert_eq!(judge("rd  \r\n\r\n"), Ok(()));
    for (output, fault) in [
        ("dr", "do not reach"),
        ("lrrd", "4 moves"),
        ("rrd", "cannot move 'r'"),
        ("RD", "cannot move 'R'"),
        ("unsolvable", "expected"),
        ("", "do not reach"),
        ("rd\nrd", "more lines"),
    ] {
        assert!(judge(output).unwrap_err().contains(fault), "{output:?}");
    }
}

#[test]
fn a_board_may_be_typed_in_any_layout() {
    for board in ["1 2 3 4 x 5 7 8 6\n", "1 2 3\n4 X 5\n7 8 6\n", "123405786\n"] {
        test_kit::program!().answers(board, "rd");
    }
    test_kit::program!().answers("12345678x 1234567x8\n21345678x\n", "\nr\nunsolvable");
    assert_eq!(test_kit::program!().output(""), "");
}

#[test]
fn a_broken_board_is_refused() {
    let program = test_kit::program!();
    program.refuses("1 2 3 4 5 6 7 8", "line 1: the input ends before a tile");
    program.refuses("\n1 2 3 4 5 6 7 0 x", "line 2: a tile is repeated");
    program.refuses("1 2 3 4 5 6 7 8 x 1\n1 2 3 4 5 6 7 8 x", "line 1: surplus");
}
