//! Tests that see the solution's private items.

use super::*;
use astar_core::Search;
use itertools::Itertools;
use lab::{Lab, Space};

/// What `compare` and `show` run.
#[test]
fn lab() {
    lab::run(|input| {
        let start = read(input)?.ok_or("the input has no board")?;
        let letter = |line: usize| char::from(b'A' + line as u8);
        let line = |letter: char| letter as usize - 'A' as usize;
        let make = |board: &mut Board, letter| {
            pull(board, line(letter));
            1
        };
        let pulls = |&board: &Board| {
            ('A'..='H').map(move |letter| {
                let mut next = board;
                let cost = make(&mut next, letter);
                (next, cost, letter)
            })
        };
        let space =
            Space::from_each([start], pulls).until(|board| lacking(board) == 0).shown_as(picture);
        let in_place = space.in_place(
            "IDA*, in place",
            lacking,
            make,
            |board, letter| pull(board, OPPOSITE[line(letter)]),
            |_, last, _| {
                ('A'..='H').filter(move |&next| last != Some(letter(OPPOSITE[line(next)])))
            },
        );
        let solution = || first_word(start, &mut Pruner::new(24, 0..8, pull));
        let lab = Lab::new([space.astar("A*", lacking), in_place]).solution(solution);
        let lab = lab.about("A pull shifts one line of seven cells. The heuristic is how many of the eight centre cells lack the centre's commonest number.");
        let word: String = solution().moves()?.into_iter().flatten().map(letter).collect();
        let lab = lab
            .prints(move |_| if word.is_empty() { "No moves needed".into() } else { word.clone() });
        Ok(if read(input)?.is_none() { lab } else { lab.note("This is the input's first board.") })
    });
}

fn picture(board: &Board) -> String {
    let rows =
        [0..2, 2..4, 4..11, 11..13, 13..20, 20..22, 22..24].map(|cells| match board[cells] {
            [left, right] => format!("    {left}   {right}    "),
            ref line => line.iter().join(" "),
        });
    rows.join("\n")
}

/// With only two numbers, there are few enough boards to list.
#[test]
fn the_heuristic_is_consistent_on_a_simpler_board() -> Result {
    let start: Board = std::array::from_fn(|cell| if cell < 5 { 1 } else { 2 });
    let search = Search::pushing(start, |&board, next| {
        for line in 0..8 {
            let mut pulled = board;
            pull(&mut pulled, line);
            next.push(pulled);
        }
    });
    let audit = search.audit(lacking, |board| lacking(board) == 0)?;
    assert!(audit.is_consistent() && audit.states == 42_504, "{audit}");
    Ok(())
}
