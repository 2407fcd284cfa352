//! A few scrambled boards. Now and then two tiles are swapped, which leaves one unsolvable.

fn main() {
    test_kit::generate(|make| {
        let goal: Vec<u8> = (1..16).chain([0]).collect();
        for board in make.list(1..=3, |make| {
            let mut board = make.scrambled(4, &goal, make.size.min(50));
            if make.int(0..=9) == 9 {
                board
                    .iter_mut()
                    .filter(|tile| matches!(tile, 1 | 2))
                    .for_each(|tile| *tile = 3 - *tile);
            }
            board
        }) {
            make.line(board);
        }
    });
}
