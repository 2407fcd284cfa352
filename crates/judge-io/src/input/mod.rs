//! The text and its tokens. Every error names its line.

mod board;
mod grid;
mod lines;
mod number;
mod value;

use crate::{Error, Result};
use std::fmt::Display;
use std::io::Read;
use std::ops::RangeInclusive;
pub use value::Value;

const MAX_BYTES: u64 = 256 << 20;
const STRAY: &str = "a NUL or bytes that are not UTF-8";

/// A text of up to 256 MB, read token by token or line by line.
///
/// Any Unicode space, line ending or byte-order mark separates tokens. Where a method takes `what`,
/// that names the value for an error message.
///
/// ```
/// let mut input = judge_io::Input::read("\u{feff}7\r\n12".as_bytes())?;
/// assert_eq!(input.get::<u32>()?, 7);
/// let error = input.number("m", 1..=9).unwrap_err();
/// assert_eq!(error.to_string(), r#"line 2: m must be from 1 to 9, not "12""#);
/// # Ok::<(), judge_io::Error>(())
/// ```
pub struct Input {
    /// Bytes that were not UTF-8 are NULs here. A NUL ends a token, and nothing reads past it.
    text: String,
    /// Just past the last token, or the last line's ending.
    at: usize,
    /// Where the last board ended, and what to check if nothing is read after it.
    board_end: Option<(usize, Check)>,
}

type Check = fn(&mut Input) -> Result;

#[inline]
fn is_in_token(byte: &u8) -> bool {
    *byte > b' '
}

/// It looks at eight bytes at a time.
#[inline]
fn token_length(bytes: &[u8]) -> usize {
    const EACH_BYTE: u64 = u64::MAX / 255;
    let mut length = 0;
    while let Some(Ok(word)) = bytes.get(length..length + 8).map(TryInto::try_into) {
        // The first byte below `!` is the first whose top bit this subtraction turns on.
        let word = u64::from_le_bytes(word);
        let ends = word.wrapping_sub(EACH_BYTE * b'!' as u64) & !word & (EACH_BYTE * 128);
        if ends != 0 {
            return length + ends.trailing_zeros() as usize / 8;
        }
        length += 8;
    }
    length + bytes[length..].iter().take_while(|byte| is_in_token(byte)).count()
}

impl Input {
    /// Reads all of `source`.
    ///
    /// # Constraints
    ///
    /// The text is UTF-8 as far as the solution reads it. UTF-16 is refused by name.
    pub fn read(source: impl Read) -> Result<Self> {
        // Pages cost nothing until they are used, and most inputs then never have to be moved.
        let mut bytes = Vec::with_capacity(1 << 20);
        if source.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_BYTES {
            return Err("the input is over 256 MB".into());
        }
        // UTF-16 starts with its byte-order mark, or else every other byte of ASCII is 0.
        let is_marked = matches!(bytes[..], [255, 254, ..] | [254, 255, ..]);
        if is_marked || matches!(bytes[..], [1..=127, 0, 1..=127, 0, ..] | [0, 1..=127, 0, ..]) {
            return Err("the input is in UTF-16; save it as UTF-8".into());
        }
        let mut text = String::from_utf8(bytes).unwrap_or_else(|bad| {
            String::from_utf8_lossy(bad.as_bytes()).replace('\u{fffd}', "\0")
        });
        if !text.is_ascii() {
            let rest = text.trim_start_matches('\u{feff}');
            text = rest.replace(|c: char| c == '\u{feff}' || c > ' ' && c.is_whitespace(), " ");
        }
        Ok(Self { text, at: 0, board_end: None })
    }

    /// The line of the last thing that was read, from 1.
    ///
    /// # Complexity
    ///
    /// It counts the lines afresh on each call.
    pub fn line_number(&self) -> usize {
        self.text[..self.at].lines().count().max(1)
    }

    /// An error on that line.
    ///
    /// ```
    /// let mut input = judge_io::Input::read("\n3".as_bytes())?;
    /// input.get::<u32>()?;
    /// assert_eq!(input.error("n must be even").to_string(), "line 2: n must be even");
    /// # Ok::<(), judge_io::Error>(())
    /// ```
    #[cold]
    pub fn error(&self, cause: impl Display) -> Error {
        format!("line {}: {cause}", self.line_number()).into()
    }

    /// Whether no token is left. NULs, ^Z and bytes that are not UTF-8 are no tokens.
    pub fn at_end(&self) -> bool {
        !self.rest().iter().any(is_in_token)
    }

    /// Refuses a surplus tile on the line of a [`permutation`](Self::permutation) that was the last
    /// thing read. Any other data may be left.
    ///
    /// [`run`](crate::run) calls this after the solution. Call it sooner to refuse before a search.
    ///
    /// ```
    /// let mut input = judge_io::Input::read("2314".as_bytes())?;
    /// input.permutation("an item", 1..=3)?;
    /// assert_eq!(input.end().unwrap_err().to_string(), r#"line 1: surplus "4""#);
    /// # Ok::<(), judge_io::Error>(())
    /// ```
    pub fn end(&mut self) -> Result {
        match self.board_end {
            Some((end, check)) if end == self.at => check(self),
            _ => Ok(()),
        }
    }

    /// The next run of characters that are not spaces.
    #[inline(always)]
    pub fn token(&mut self, what: &str) -> Result<&str> {
        let start = self.skip_spaces(what)?;
        self.at += token_length(self.rest());
        Ok(&self.text[start..self.at])
    }

    /// The next character that is not a space.
    #[inline]
    pub fn symbol(&mut self, what: &str) -> Result<&str> {
        let start = self.skip_spaces(what)?;
        self.at += self.text[start..].chars().next().map_or(0, char::len_utf8);
        Ok(&self.text[start..self.at])
    }

    #[inline]
    fn rest(&self) -> &[u8] {
        &self.text.as_bytes()[self.at..]
    }

    /// The first byte of the next token, if that is on this line.
    fn next_on_line(&self) -> Option<u8> {
        self.rest().iter().copied().take_while(|&byte| byte != b'\n').find(is_in_token)
    }

    /// A note about the data that is left, if there is any.
    pub(crate) fn unread(mut self) -> Option<Error> {
        self.at += self.rest().iter().position(|byte| !byte.is_ascii_whitespace())?;
        let line = self.text[self.at..].split(['\0', '\r', '\n']).next()?;
        let data = if line.is_empty() { STRAY.into() } else { quote(line) };
        self.at += line.len().max(1);
        Some(self.error(format!("left unread: {data}")))
    }

    /// Moves to the start of the next token, and returns that place.
    #[inline(always)]
    fn skip_spaces(&mut self, what: &str) -> Result<usize> {
        let mut at = self.at;
        loop {
            match self.text.as_bytes().get(at) {
                Some(1..=b' ') => at += 1,
                Some(0) | None => return Err(self.missing(what, at)),
                Some(_) => break,
            }
        }
        self.at = at;
        Ok(at)
    }

    #[cold]
    fn missing(&mut self, what: &str, at: usize) -> Error {
        if at == self.text.len() {
            return self.error(format!("the input ends before {what}"));
        }
        self.at = at + 1;
        self.error(format!("expected {what}, not {STRAY}"))
    }
}

fn outside(what: &str, range: RangeInclusive<impl Display>, token: &str) -> String {
    format!("{what} must be from {} to {}, not {}", range.start(), range.end(), quote(token))
}

fn quote(token: &str) -> String {
    format!("{:?}", token.chars().take(40).collect::<String>())
}
