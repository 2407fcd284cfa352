//! Grids, boards of tiles, and inputs of many cases.

use super::{Input, Result, outside, quote};
use std::ops::RangeInclusive;

impl Input {
    /// A grid of `height` rows, each of `width` ASCII characters, with or without spaces between.
    ///
    /// For a grid of numbers, call [`list`](Self::list) for each row.
    ///
    /// ```
    /// let mut input = judge_io::Input::read("S.#\n. . G".as_bytes())?;
    /// assert_eq!(input.rows(2, 3)?, [b"S.#", b"..G"]);
    /// # Ok::<(), judge_io::Error>(())
    /// ```
    pub fn rows(&mut self, height: usize, width: usize) -> Result<Vec<Vec<u8>>> {
        (0..height).map(|_| self.row(width)).collect()
    }

    /// As [`rows`](Self::rows), where every cell must be in `alphabet`.
    ///
    /// ```
    /// let mut input = judge_io::Input::read("..\n.o".as_bytes())?;
    /// let error = input.rows_of(2, 2, ".#").unwrap_err();
    /// assert_eq!(error.to_string(), "line 2: a cell must be one of .#, not o");
    /// # Ok::<(), judge_io::Error>(())
    /// ```
    pub fn rows_of(&mut self, height: usize, width: usize, alphabet: &str) -> Result<Vec<Vec<u8>>> {
        let mut allowed = [false; 256];
        alphabet.bytes().for_each(|cell| allowed[cell as usize] = true);
        let checked_row = |_| {
            let row = self.row(width)?;
            let Some(&cell) = row.iter().find(|&&cell| !allowed[cell as usize]) else {
                return Ok(row);
            };
            Err(self.error(format!("a cell must be one of {alphabet}, not {}", cell as char)))
        };
        (0..height).map(checked_row).collect()
    }

    fn row(&mut self, width: usize) -> Result<Vec<u8>> {
        // Most rows are one token of the right width, and this test of that is vectorised.
        let start = self.skip_spaces("a row")?;
        let (row, after) = self.rest().split_at(width.min(self.rest().len()));
        let is_plain = row.iter().fold(true, |all, cell| all & (b'!'..=b'~').contains(cell));
        if is_plain && row.len() == width && matches!(after, [] | [0..=b' ', ..]) {
            self.at += width;
            return Ok(self.text.as_bytes()[start..self.at].to_vec());
        }
        let mut row = self.token("a row")?.to_string();
        let mut tokens = 1;
        while row.len() == tokens && self.next_on_line().is_some() {
            row += self.token("a cell")?;
            tokens += 1;
        }
        if tokens == width && row.len() == width && row.is_ascii() {
            return Ok(row.into_bytes());
        }
        Err(self.error(format!("a row must be {width} ASCII characters, not {}", quote(&row))))
    }

    /// Each of `items` once, in any order. Single digits need no spaces, and `x` or `X` is 0.
    ///
    /// ```
    /// let mut input = judge_io::Input::read("2x\n1 3".as_bytes())?;
    /// assert_eq!(input.permutation("a tile", 0..=3)?, [2, 0, 1, 3]);
    /// # Ok::<(), judge_io::Error>(())
    /// ```
    pub fn permutation(&mut self, what: &str, items: RangeInclusive<u8>) -> Result<Vec<u8>> {
        let mut order = Vec::with_capacity(items.len());
        for _ in items.clone() {
            let token = if *items.end() < 10 { self.symbol(what)? } else { self.token(what)? };
            let item = if matches!(token, "x" | "X") { Some(0) } else { token.parse().ok() };
            let cause = match item.filter(|item| items.contains(item)) {
                None => outside(what, items, token),
                Some(item) if order.contains(&item) => format!("{what} is repeated: {token}"),
                Some(item) => {
                    order.push(item);
                    continue;
                }
            };
            return Err(self.error(cause));
        }
        self.board_end = Some(self.at);
        Ok(order)
    }

    /// The next of many cases, or `None` at the end of the input.
    ///
    /// What follows a case on its last line must be a whole case too, or it is surplus.
    ///
    /// ```
    /// let mut input = judge_io::Input::read("1 2\n\u{1a}".as_bytes())?;
    /// assert_eq!(input.case(|input| input.get())?, Some((1, 2)));
    /// assert_eq!(input.case(|input| input.get::<(i32, i32)>())?, None);
    /// # Ok::<(), judge_io::Error>(())
    /// ```
    pub fn case<T>(&mut self, read: impl Fn(&mut Self) -> Result<T>) -> Result<Option<T>> {
        if self.at_end() {
            return Ok(None);
        }
        let (case, end) = (read(self)?, self.at);
        let is_surplus = self.next_on_line().is_some() && read(self).is_err();
        self.at = end;
        if is_surplus {
            self.surplus()?;
        }
        Ok(Some(case))
    }
}
