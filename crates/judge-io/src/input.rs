//! Tokens, checked as they are read. Every error names its line.

use crate::{Error, Result};
use std::fmt::Display;
use std::io::Read;
use std::ops::RangeInclusive;
use std::str::FromStr;

const MAX_BYTES: u64 = 256 << 20;

/// A text of up to 256 MB, read token by token.
///
/// Any Unicode space, line ending or byte-order mark separates tokens. In each method, `what`
/// names the value for an error message.
///
/// ```
/// let mut input = judge_io::Input::read("\u{feff}7\r\n12".as_bytes())?;
/// assert_eq!(input.number("n", 1..=9)?, 7);
/// let error = input.number("m", 1..=9).unwrap_err();
/// assert_eq!(error.to_string(), r#"line 2: m must be from 1 to 9, not "12""#);
/// # Ok::<(), judge_io::Error>(())
/// ```
pub struct Input {
    text: String,
    /// Just past the last token.
    at: usize,
}

#[inline]
fn is_space(byte: &u8) -> bool {
    (1..=b' ').contains(byte)
}

impl Input {
    /// Reads all of `source`, which must be UTF-8.
    pub fn read(source: impl Read) -> Result<Self> {
        let mut text = std::io::read_to_string(source.take(MAX_BYTES + 1))?;
        if text.len() as u64 > MAX_BYTES {
            return Err("the input is over 256 MB".into());
        }
        if !text.is_ascii() {
            text = text.replace(|c: char| c == '\u{feff}' || c.is_whitespace() && c != '\n', " ");
        }
        Ok(Self { text, at: 0 })
    }

    /// The line of the last token, from 1. It counts the lines afresh on each call.
    pub fn line(&self) -> usize {
        self.text[..self.at].matches('\n').count() + 1
    }

    /// An error at the last token.
    pub fn error(&self, cause: impl Display) -> Error {
        format!("line {}: {cause}", self.line()).into()
    }

    /// Whether no token is left.
    pub fn at_end(&self) -> bool {
        self.text.as_bytes()[self.at..].iter().all(is_space)
    }

    /// Refuses any token that is left.
    pub fn end(&mut self) -> Result {
        let Ok(token) = self.token("").map(quote) else { return Ok(()) };
        Err(self.error(format!("surplus {token}")))
    }

    /// The next run of characters that are not spaces.
    #[inline]
    pub fn token(&mut self, what: &str) -> Result<&str> {
        let start = self.next_start(what)?;
        let rest = &self.text.as_bytes()[start..];
        self.at = start + rest.iter().position(is_space).unwrap_or(rest.len());
        Ok(&self.text[start..self.at])
    }

    /// The next character that is not a space.
    pub fn symbol(&mut self, what: &str) -> Result<&str> {
        let start = self.next_start(what)?;
        self.at = start + self.text[start..].chars().next().map_or(0, char::len_utf8);
        Ok(&self.text[start..self.at])
    }

    /// The next token, as an integer or float within `range`.
    #[inline]
    pub fn number<T>(&mut self, what: &str, range: RangeInclusive<T>) -> Result<T>
    where
        T: FromStr + PartialOrd + Display,
    {
        let token = self.token(what)?;
        let number = token.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| outside(what, range, token)).map_err(|cause| self.error(cause))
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
        Ok(order)
    }

    /// The next of many cases, or `None` at the end of the input.
    ///
    /// What follows a case on its last line must be a whole case too, or it is surplus.
    pub fn case<T>(&mut self, read: impl Fn(&mut Self) -> Result<T>) -> Result<Option<T>> {
        if self.at_end() {
            return Ok(None);
        }
        let (case, end) = (read(self)?, self.at);
        let mut rest_of_line = self.text.as_bytes()[end..].iter().take_while(|&&b| b != b'\n');
        let surplus = !rest_of_line.all(is_space) && read(self).is_err();
        self.at = end;
        if surplus {
            self.end()?;
        }
        Ok(Some(case))
    }

    #[inline]
    fn next_start(&self, what: &str) -> Result<usize> {
        let spaces = self.text.as_bytes()[self.at..].iter().position(|byte| !is_space(byte));
        Ok(self.at + spaces.ok_or_else(|| self.error(format!("the input ends before {what}")))?)
    }
}

#[cold]
fn outside(what: &str, range: RangeInclusive<impl Display>, token: &str) -> String {
    format!("{what} must be from {} to {}, not {}", range.start(), range.end(), quote(token))
}

fn quote(token: &str) -> String {
    format!("{:?}", token.chars().take(40).collect::<String>())
}
