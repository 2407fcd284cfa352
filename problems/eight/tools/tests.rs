//! Every board against breadth-first search, and the checker.

#![allow(dead_code)]

mod brute;
mod checker;

use itertools::Itertools;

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
