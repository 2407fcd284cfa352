//! Boards of tiles, and inputs of many cases.

use super::{Check, Input, Result, outside, quote};
use std::ops::RangeInclusive;

impl Input {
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
        let no_more_tiles: Check = |input| match input.next_on_line() {
            Some(b'0'..=b'9' | b'x' | b'X') => input.surplus(),
            _ => Ok(()),
        };
        self.board_end = Some((self.at, no_more_tiles));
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

    fn surplus(&mut self) -> Result {
        let token = quote(self.token("the end")?);
        Err(self.error(format!("surplus {token}")))
    }
}
