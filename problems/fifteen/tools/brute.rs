//! Depth-first search to each depth in turn, cut off only by Manhattan distance.

fn gap(a: usize, b: usize) -> usize {
    (a / 4).abs_diff(b / 4) + (a % 4).abs_diff(b % 4)
}

fn solves(board: &mut [u8], blank: usize, previous: usize, slides: usize) -> bool {
    let tiles = board.iter().enumerate().filter(|&(_, &tile)| tile != 0);
    let needed: usize = tiles.map(|(cell, &tile)| gap(cell, usize::from(tile) - 1)).sum();
    if needed == 0 || needed > slides {
        return needed == 0;
    }
    (0..16).filter(|&cell| gap(cell, blank) == 1 && cell != previous).any(|cell| {
        board.swap(blank, cell);
        let solved = solves(board, cell, blank, slides - 1);
        board.swap(blank, cell);
        solved
    })
}

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        while !input.at_end() {
            let mut board = input.permutation("a tile", 0..=15)?;
            let blank = board.iter().position(|&tile| tile == 0).unwrap();
            let inverted =
                |i: usize| board[i..].iter().filter(|&&t| t != 0 && t < board[i]).count();
            if ((0..16).map(inverted).sum::<usize>() + blank / 4) % 2 == 0 {
                output.line(-1);
            } else {
                output.line(
                    (0..).take_while(|&slides| !solves(&mut board, blank, blank, slides)).count(),
                );
            }
        }
        Ok(())
    })
}
