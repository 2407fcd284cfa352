//! Luogu P1519: the most steps that any cell of a fenced maze needs to reach the nearer exit.
//!
//! The picture itself is the grid, and its spaces are the floor. One breadth-first search starts from
//! every gap in the border. A step of the maze is two characters, and the last step out is one.

use astar_core::grid::{FOUR_WAY, Grid};
use judge_io::{Input, Result};

fn read(input: &mut Input) -> Result<Grid<u8>> {
    let (width, height) = (input.number("W", 1..=1000)?, input.number("H", 1..=1000)?);
    let picture: Grid<u8> = input.grid_of(2 * height + 1, 2 * width + 1, "+-| ")?;
    match (0..=height).all(|row| picture[(2 * row, 0)] == b'+') {
        true => Ok(picture),
        false => Err(input.error("the first row and every second one must begin with +")),
    }
}

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let picture = read(input)?;
        let (bottom, right) = (picture.height() - 1, picture.width() - 1);
        let gaps =
            picture.find(b' ').filter(|&(row, column)| row % bottom == 0 || column % right == 0);
        let table = picture.walk(FOUR_WAY, |at| picture[at] == b' ').from(gaps).distances()?;
        let mut most = 0;
        for cell in picture.cells().filter(|&(row, column)| row % 2 == 1 && column % 2 == 1) {
            most = table.cost(&cell).ok_or_else(|| input.error("a cell has no way out"))?.max(most);
        }
        output.line(most.div_ceil(2));
        Ok(())
    })
}

#[cfg(test)]
mod checks;
