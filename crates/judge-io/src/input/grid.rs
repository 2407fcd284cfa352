//! Grids.
//!
//! A grid is anything that can be collected from its rows, such as `astar_core::Grid<u8>` or
//! `Vec<Vec<u8>>`. Its sizes are `i32`s, as they are in `Grid`, so that they need no casts.

use super::{Input, Result, Value, quote};
use std::ops::Range;

/// Trimmed rows are filled up, so a short input can ask for many cells.
const MOST_FILLED: usize = 1 << 28;
const SPACES: &str = "if spaces are cells, read it with `grid_with_spaces`";

impl Input {
    /// `height` rows, each of `width` ASCII characters, with or without spaces between.
    ///
    /// It makes anything that can be collected from rows, such as `astar_core::Grid<u8>`.
    ///
    /// ```
    /// let mut input = judge_io::Input::read("2 3\nS.#\n. . G".as_bytes())?;
    /// let (height, width) = input.get()?;
    /// let maze: Vec<Vec<u8>> = input.grid(height, width)?;
    /// assert_eq!(maze, [b"S.#", b"..G"]);
    /// # Ok::<(), judge_io::Error>(())
    /// ```
    pub fn grid<G: FromIterator<Vec<u8>>>(&mut self, height: i32, width: i32) -> Result<G> {
        let (height, width) = self.sides(height, width)?;
        (0..height).map(|_| self.row(width)).collect()
    }

    /// As [`grid`](Self::grid), where every cell must be in `alphabet`. If that has a space, it is read
    /// as by [`grid_with_spaces`](Self::grid_with_spaces).
    ///
    /// ```
    /// let mut input = judge_io::Input::read("..\n.o".as_bytes())?;
    /// let error = input.grid_of::<Vec<_>>(2, 2, ".#").unwrap_err();
    /// assert_eq!(error.to_string(), "line 2: a cell must be one of .#, not o");
    /// # Ok::<(), judge_io::Error>(())
    /// ```
    pub fn grid_of<G>(&mut self, height: i32, width: i32, alphabet: &str) -> Result<G>
    where
        G: FromIterator<Vec<u8>>,
    {
        let sides = self.sides(height, width)?;
        self.rows_in(sides, alphabet)
    }

    /// The next `height` lines, in which a space is a cell too. A short line is filled up with spaces,
    /// since editors trim them, and so a blank line is a row.
    ///
    /// ```
    /// let mut input = judge_io::Input::read("3 4\n#S G\n\n #\n".as_bytes())?;
    /// let (height, width) = input.get()?;
    /// let maze: Vec<Vec<u8>> = input.grid_with_spaces(height, width)?;
    /// assert_eq!(maze, [b"#S G", b"    ", b" #  "]);
    /// # Ok::<(), judge_io::Error>(())
    /// ```
    ///
    /// # Constraints
    ///
    /// It has at most 2²⁸ cells.
    pub fn grid_with_spaces<G>(&mut self, height: i32, width: i32) -> Result<G>
    where
        G: FromIterator<Vec<u8>>,
    {
        let (height, width) = self.sides(height, width)?;
        (0..height).map(|_| self.row_with_spaces(height, width)).collect()
    }

    /// The next [`block`](Self::block) of lines, as a grid whose size is not given. Every character is a
    /// cell. If a row has a space, short rows are filled up with spaces. Otherwise they are an error.
    ///
    /// ```
    /// let mut input = judge_io::Input::read("S.#\n..G\n\nRRD".as_bytes())?;
    /// assert_eq!(input.unsized_grid::<Vec<_>>()?, [b"S.#", b"..G"]);
    /// # Ok::<(), judge_io::Error>(())
    /// ```
    pub fn unsized_grid<G: FromIterator<Vec<u8>>>(&mut self) -> Result<G> {
        self.skip_blank_lines("a grid")?;
        let (start, lines) = (self.at, self.block(|input| input.take_line("a row"))?);
        let has_spaces = lines.iter().any(|line| self.text[line.clone()].contains(' '));
        let widest = lines.iter().map(Range::len).max().unwrap_or(0);
        let width = if has_spaces { widest } else { lines[0].len() };
        self.at = start;
        let row = |_| {
            let row = self.row_with_spaces(lines.len(), width)?;
            match row.iter().position(|&cell| cell == b' ') {
                Some(end) if !has_spaces => Err(self.misfit(width, &row[..end])),
                _ => Ok(row),
            }
        };
        lines.iter().map(row).collect()
    }

    /// `height` rows, each of `width` numbers or other [`Value`]s.
    ///
    /// ```
    /// let mut input = judge_io::Input::read("5 10\n-3 0".as_bytes())?;
    /// let heights: Vec<Vec<i32>> = input.number_grid(2, 2)?;
    /// assert_eq!(heights, [[5, 10], [-3, 0]]);
    /// # Ok::<(), judge_io::Error>(())
    /// ```
    pub fn number_grid<G, T>(&mut self, height: i32, width: i32) -> Result<G>
    where
        G: FromIterator<Vec<T>>,
        T: Value,
    {
        let (height, width) = self.sides(height, width)?;
        (0..height).map(|_| self.list(width)).collect()
    }

    /// As [`grid`](Self::grid), for a solution that indexes `Vec`s by `usize`.
    ///
    /// ```
    /// assert_eq!(judge_io::Input::read("S.#\n. . G".as_bytes())?.rows(2, 3)?, [b"S.#", b"..G"]);
    /// # Ok::<(), judge_io::Error>(())
    /// ```
    pub fn rows(&mut self, height: usize, width: usize) -> Result<Vec<Vec<u8>>> {
        (0..height).map(|_| self.row(width)).collect()
    }

    /// The same for [`grid_of`](Self::grid_of).
    pub fn rows_of(&mut self, height: usize, width: usize, alphabet: &str) -> Result<Vec<Vec<u8>>> {
        self.rows_in((height, width), alphabet)
    }

    fn sides(&self, height: i32, width: i32) -> Result<(usize, usize)> {
        if height.min(width) < 0 || width == 0 && height > 0 {
            return Err(self.error(format!("a grid cannot be {height} by {width}")));
        }
        Ok((height as usize, width as usize))
    }

    fn rows_in<G>(&mut self, (height, width): (usize, usize), alphabet: &str) -> Result<G>
    where
        G: FromIterator<Vec<u8>>,
    {
        let mut allowed = [false; 256];
        alphabet.bytes().filter(u8::is_ascii).for_each(|cell| allowed[cell as usize] = true);
        let is_allowed = |cell: u8| allowed[cell as usize];
        let checked_row = |_| {
            let row = if is_allowed(b' ') {
                self.row_with_spaces(height, width)?
            } else if let Some(row) = self.plain_row(width, is_allowed) {
                return Ok(row);
            } else {
                self.row(width)?
            };
            let Some(&cell) = row.iter().find(|&&cell| !is_allowed(cell)) else { return Ok(row) };
            Err(self.error(format!("a cell must be one of {alphabet}, not {}", cell as char)))
        };
        (0..height).map(checked_row).collect()
    }

    /// Most rows are one token of the right width on the next line, and this tests that with no branch.
    #[inline]
    fn plain_row(&mut self, width: usize, is_cell: impl Fn(u8) -> bool) -> Option<Vec<u8>> {
        let start = self.rest().iter().position(|byte| !matches!(byte, b'\r' | b'\n'))?;
        let (row, after) = (self.rest()[start..].get(..width)?, self.rest().get(start + width));
        let is_plain = row.iter().fold(width > 0, |all, &cell| all & is_cell(cell));
        let row = (is_plain && matches!(after, None | Some(..=b' '))).then(|| row.to_vec())?;
        self.at += start + width;
        Some(row)
    }

    fn row(&mut self, width: usize) -> Result<Vec<u8>> {
        if let Some(row) = self.plain_row(width, |cell| cell.is_ascii_graphic()) {
            return Ok(row);
        }
        let (last, start) = (self.at, self.skip_spaces("a row")?);
        let is_row = |line: &str| line.len() == width && line.bytes().all(|cell| cell == b' ');
        let skipped = self.text[last..start].trim_end_matches(' ');
        // Where the row before has trailing spaces too, they are only how the file was saved.
        if skipped.starts_with(['\r', '\n']) && skipped.lines().skip(1).any(is_row) {
            self.token("a row")?;
            return Err(self.error(format!("a row of spaces comes before this; {SPACES}")));
        }
        let mut row = self.token("a row")?.as_bytes().to_vec();
        let mut tokens = 1;
        while width > 1 && row.len() == tokens && self.next_on_line().is_some() {
            row.extend(self.token("a cell")?.bytes());
            tokens += 1;
        }
        if (tokens == 1 || tokens == width) && row.len() == width && row.is_ascii() {
            return Ok(row);
        }
        let misfit = self.misfit(width, &row);
        Err(if self.next_on_line().is_some() {
            format!("{misfit}; {SPACES}").into()
        } else {
            misfit
        })
    }

    fn row_with_spaces(&mut self, height: usize, width: usize) -> Result<Vec<u8>> {
        if height.saturating_mul(width) > MOST_FILLED {
            return Err(self.error("a grid with spaces has at most 2^28 cells"));
        }
        let line = self.take_line("a row")?;
        let mut row = self.text.as_bytes()[line].to_vec();
        if row.len() > width || row.iter().any(|cell| !(b' '..=b'~').contains(cell)) {
            return Err(self.misfit(width, &row));
        }
        row.resize(width, b' ');
        Ok(row)
    }

    #[cold]
    fn misfit(&self, width: usize, row: &[u8]) -> crate::Error {
        let row = quote(&String::from_utf8_lossy(row));
        self.error(format!("a row must be {width} ASCII characters, not {row}"))
    }
}
