//! Numbers. Plain integers are read straight from the bytes, and `str::parse` takes all the others.

use super::{Input, Result, outside};
use std::any::Any;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

impl Input {
    /// The next token, as an integer or float within `range`.
    ///
    /// ```
    /// let mut input = judge_io::Input::read("3 -2.5".as_bytes())?;
    /// assert_eq!(input.number("a vertex", 1..=5)?, 3);
    /// assert_eq!(input.number("x", -9.0..=9.0)?, -2.5);
    /// # Ok::<(), judge_io::Error>(())
    /// ```
    #[inline(always)]
    pub fn number<T>(&mut self, what: &str, range: RangeInclusive<T>) -> Result<T>
    where
        T: FromStr + PartialOrd + Display + 'static,
    {
        match self.plain_number() {
            Some((number, end)) if range.contains(&number) => {
                self.at = end;
                Ok(number)
            }
            _ => self.parse_number(what, range),
        }
    }

    #[inline(never)]
    fn parse_number<T>(&mut self, what: &str, range: RangeInclusive<T>) -> Result<T>
    where
        T: FromStr + PartialOrd + Display,
    {
        let token = self.token(what)?;
        let number = token.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| outside(what, range, token)).map_err(|cause| self.error(cause))
    }

    /// The next token and its end, if `T` is an integer type and the token is as plain as `-12`.
    #[inline(always)]
    fn plain_number<T: 'static>(&self) -> Option<(T, usize)> {
        // The compiler knows `T`, so it keeps only one of these branches.
        let mut found = None;
        let slot: &mut dyn Any = &mut found;
        macro_rules! integers {
            ($($integer:ty)*) => {$(
                if let Some(slot) = slot.downcast_mut() {
                    let (number, end) = self.plain_integer(<$integer>::MIN != 0)?;
                    *slot = Some((<$integer>::try_from(number).ok()?, end));
                }
            )*};
        }
        integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
        found
    }

    #[inline(always)]
    fn plain_integer(&self, is_signed: bool) -> Option<(i128, usize)> {
        let mut rest = self.rest();
        let (is_negative, first, mut rest) = loop {
            match rest {
                [1..=b' ', first @ b'0'..=b'9', later @ ..] => break (false, first, later),
                [1..=b' ', b'-', first @ b'0'..=b'9', later @ ..] if is_signed => {
                    break (true, first, later);
                }
                [1..=b' ', later @ ..] => rest = later,
                _ => return None,
            }
        };
        let mut size = u64::from(first - b'0');
        loop {
            let (&byte, later) = rest.split_first()?;
            if byte <= b' ' {
                let number = if is_negative { -i128::from(size) } else { size.into() };
                return Some((number, self.text.len() - rest.len()));
            }
            let digit = u64::from(byte).wrapping_sub(b'0'.into());
            if digit > 9 || size >= u64::MAX / 10 {
                return None;
            }
            (size, rest) = (10 * size + digit, later);
        }
    }
}
