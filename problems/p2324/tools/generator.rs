//! Boards that are some random jumps from the goal. The shape `near-misses` is ten boards with only
//! four knights misplaced, on which the heuristic is weakest.

use test_kit::Generator;

const GOAL: [u8; 25] = *b"111110111100*110000100000";

fn scrambled(make: &mut Generator) -> [u8; 25] {
    let (mut board, mut blank, mut before) = (GOAL, 12_usize, 12);
    for _ in 0..make.int(0..=3 + make.size / 4) {
        let is_jump =
            |&from: &usize| (from / 5).abs_diff(blank / 5) * (from % 5).abs_diff(blank % 5) == 2;
        let sources: Vec<usize> = (0..25).filter(is_jump).filter(|&from| from != before).collect();
        (before, blank) = (blank, make.pick(&sources));
        board.swap(before, blank);
    }
    board
}

fn near_miss(make: &mut Generator) -> [u8; 25] {
    let [black, white] =
        [b'1', b'0'].map(|colour| make.shuffled((0..25).filter(|&at| GOAL[at] == colour)));
    let mut board = GOAL;
    (0..2).for_each(|pair| board.swap(black[pair], white[pair]));
    board
}

fn main() {
    test_kit::generate(|make| {
        let boards = if make.shape.is_empty() {
            make.list(1..=3, scrambled)
        } else {
            make.list(10..=10, near_miss)
        };
        make.line([boards.len()]);
        for row in boards.iter().flat_map(|board| board.chunks(5)) {
            make.line([String::from_utf8_lossy(row)]);
        }
    });
}
