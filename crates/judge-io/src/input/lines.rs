//! Lines, the numbers in a line, and blocks of lines.

use super::{Input, Result, STRAY, is_in_token, quote};
use std::any::type_name;
use std::ops::Range;
use std::str::FromStr;

impl Input {
    /// The next line, without its ending and its trailing spaces. A blank line is an empty string.
    ///
    /// After a token, it is the rest of that token's line, unless only spaces are left there.
    ///
    /// ```
    /// let mut input = judge_io::Input::read("2\r\nto be \r\n\r\n7 or not".as_bytes())?;
    /// assert_eq!(input.get::<u32>()?, 2);
    /// assert_eq!([input.line()?, input.line()?], ["to be", ""]);
    /// assert_eq!((input.get::<u32>()?, input.line()?), (7, "or not".into()));
    /// # Ok::<(), judge_io::Error>(())
    /// ```
    pub fn line(&mut self) -> Result<String> {
        let line = self.take_line("a line")?;
        Ok(self.text[line].into())
    }

    /// The numbers in the next [`line`](Self::line), whatever stands between them.
    ///
    /// A `-` is a sign unless it follows a digit, so `3-5` is 3 and 5. Only a float takes a point and an
    /// exponent, so as integers `1.5` is 1 and 5.
    ///
    /// ```
    /// let mut input = judge_io::Input::read("x=3, y=-7\n12:30\n[.5,2e1]".as_bytes())?;
    /// assert_eq!(input.numbers::<i32>()?, [3, -7]);
    /// assert_eq!(input.numbers::<u8>()?, [12, 30]);
    /// assert_eq!(input.numbers::<f64>()?, [0.5, 20.0]);
    /// # Ok::<(), judge_io::Error>(())
    /// ```
    pub fn numbers<T: FromStr + PartialEq>(&mut self) -> Result<Vec<T>> {
        let line = self.take_line("a line of numbers")?;
        let (text, is_float) = (&self.text[line], "0.5".parse::<T>().is_ok());
        // Skipping one of these would change a number in silence.
        let is_foreign = |c: &char| c.is_numeric() || "−－．".contains(*c);
        if let Some(c) = text.chars().filter(|c| !c.is_ascii()).find(is_foreign) {
            return Err(self.error(format!("a number must be written in ASCII, not with {c}")));
        }
        let endless =
            Vec::from_iter(["inf", "-inf"].iter().filter_map(|word| word.parse::<T>().ok()));
        let (mut numbers, mut at) = (Vec::new(), 0);
        while let Some(place) = next_number(text.as_bytes(), at, is_float) {
            let token = &text[place.clone()];
            let Some(number) = token.parse().ok().filter(|number| !endless.contains(number)) else {
                return Err(self.error(format!(
                    "{} does not fit in {}",
                    quote(token),
                    type_name::<T>()
                )));
            };
            numbers.push(number);
            at = place.end;
        }
        Ok(numbers)
    }

    /// Skips any blank lines, and then calls `read` until the next blank line or the end of the input.
    ///
    /// ```
    /// let mut input = judge_io::Input::read("1 2\n3\n\n\nto be\nor not\n".as_bytes())?;
    /// assert_eq!(input.block(|input| input.get::<u32>())?, [1, 2, 3]);
    /// assert_eq!(input.block(|input| input.line())?, ["to be", "or not"]);
    /// assert!(input.at_end());
    /// # Ok::<(), judge_io::Error>(())
    /// ```
    pub fn block<T>(&mut self, mut read: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        self.skip_blank_lines("a block")?;
        let mut items = Vec::new();
        while self.has_more_in_block() {
            let start = self.at;
            items.push(read(self)?);
            assert!(self.at > start, "each call in a block must read something");
        }
        Ok(items)
    }

    /// Moves to the beginning of the next line that has a token.
    pub(super) fn skip_blank_lines(&mut self, what: &str) -> Result {
        let (start, token) = (self.at, self.skip_spaces(what)?);
        self.at = self.text[start..token].rfind(['\n', '\r']).map_or(start, |end| start + end + 1);
        Ok(())
    }

    /// Whether a token comes before the next blank line.
    fn has_more_in_block(&self) -> bool {
        let line = &self.text.as_bytes()[self.next_line_start()..];
        line.iter().find(|byte| !is_space(byte)).is_some_and(is_in_token)
    }

    /// Moves past the next line, and returns where its text is.
    pub(super) fn take_line(&mut self, what: &str) -> Result<Range<usize>> {
        let (bytes, start) = (self.text.as_bytes(), self.next_line_start());
        let end = start + bytes[start..].iter().take_while(|byte| !ends_a_line(byte)).count();
        let length = bytes[start..end].iter().rposition(is_in_token).map_or(0, |last| last + 1);
        let is_blank_end = length == 0 && matches!(bytes.get(end), None | Some(0));
        if is_blank_end && (end < bytes.len() || !bytes[start..end].contains(&b' ')) {
            return Err(self.missing(what, end));
        }
        // A NUL may end the input, but in the middle of a line it would cut that short.
        if bytes.get(end) == Some(&0) && bytes[end..].iter().any(is_in_token) {
            self.at = end + 1;
            return Err(self.error(format!("{what} holds {STRAY}")));
        }
        self.at = self.past_ending(end);
        Ok(start..start + length)
    }

    /// After a token, that is the next token on its line, or else the beginning of the next line.
    fn next_line_start(&self) -> usize {
        let bytes = self.text.as_bytes();
        if matches!(bytes[..self.at], [] | [.., b'\n' | b'\r']) {
            return self.at;
        }
        self.past_ending(self.at + self.rest().iter().take_while(|byte| is_space(byte)).count())
    }

    /// Past the line ending that is here, if one is: LF, CR, CRLF, or the CRCRLF of a file that was
    /// converted twice.
    fn past_ending(&self, at: usize) -> usize {
        match self.text.as_bytes()[at..] {
            [b'\r', b'\r', b'\n', ..] => at + 3,
            [b'\r', b'\n', ..] => at + 2,
            [b'\r' | b'\n', ..] => at + 1,
            _ => at,
        }
    }
}

#[inline]
fn ends_a_line(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r' | 0)
}

#[inline]
fn is_space(byte: &u8) -> bool {
    !is_in_token(byte) && !ends_a_line(byte)
}

/// Where the first number from `at` on is.
fn next_number(text: &[u8], at: usize, is_float: bool) -> Option<Range<usize>> {
    let digits_end = |at: usize| at + text[at..].iter().take_while(|c| c.is_ascii_digit()).count();
    let mut start = at + text[at..].iter().position(u8::is_ascii_digit)?;
    let mut end = digits_end(start);
    // Such a mark belongs to this number, unless it follows a digit or, as in `1..5`, its like.
    let mut extend_over = |mark: u8| {
        let is_own = match text[..start] {
            [.., b'0'..=b'9', _] | [.., b'.', b'.'] => false,
            [.., last] => last == mark,
            [] => false,
        };
        start -= usize::from(is_own);
        is_own
    };
    if is_float && !extend_over(b'.') && matches!(text[end..], [b'.', b'0'..=b'9', ..]) {
        end = digits_end(end + 1);
    }
    extend_over(b'-');
    match text[end..] {
        [b'e' | b'E', b'0'..=b'9', ..] if is_float => end = digits_end(end + 1),
        [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] if is_float => end = digits_end(end + 2),
        _ => {}
    }
    Some(start..end)
}
