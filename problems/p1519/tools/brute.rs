//! Sweeps the maze's cells until none can leave any sooner.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let (header, picture) = text.split_once('\n').unwrap();
    let sides =
        Vec::from_iter(header.split_whitespace().map(|side| side.parse::<usize>().unwrap()));
    let (width, height, rows) = (sides[0], sides[1], Vec::from_iter(picture.lines()));
    let is_open =
        |row: usize, column: usize| rows[row].as_bytes().get(column).is_none_or(|&c| c == b' ');
    // A frame of outside cells is 0 steps away.
    let mut steps = vec![vec![0; width + 2]; height + 2];
    (1..=height).for_each(|r| steps[r][1..=width].fill(u32::MAX - 1));
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for (r, c) in (1..=height).flat_map(|r| (1..=width).map(move |c| (r, c))) {
            for (y, x) in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)] {
                if is_open(r + y - 1, c + x - 1) && steps[y][x] + 1 < steps[r][c] {
                    (steps[r][c], changed) = (steps[y][x] + 1, true);
                }
            }
        }
    }
    println!("{}", steps.concat().into_iter().max().unwrap());
}
