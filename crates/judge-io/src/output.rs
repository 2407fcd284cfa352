//! Buffered output.

use crate::Result;
use std::fmt::{self, Display};
use std::io::{self, Write};

/// A buffer of this size is printed and used again, so that it stays in the cache.
const FULL: usize = 1 << 16;

/// The answer so far. `write!` and `writeln!` work on it, and cannot fail.
///
/// ```no_run
/// judge_io::run(|_, output| {
///     output.line("two lists");
///     output.list([1, 2, 3]); // "1 2 3\n"
///     output.lines([4, 5]); // "4\n5\n"
///     output.join([1, 3, 2], "-"); // "1-3-2\n"
///     output.columns([0, -1, 12], 4); // "0   -1  12  \n"
///     writeln!(output, "{:.2}", 0.5);
///     Ok(())
/// });
/// ```
pub struct Output {
    text: Vec<u8>,
    sink: Box<dyn Write + Send + Sync>,
}

impl Default for Output {
    fn default() -> Self {
        Self::to(io::stdout())
    }
}

impl Output {
    pub(crate) fn to(sink: impl Write + Send + Sync + 'static) -> Self {
        Self { text: Vec::new(), sink: Box::new(sink) }
    }

    /// Adds a value and a newline. For a long list, [`lines`](Self::lines) is faster.
    pub fn line(&mut self, value: impl Display) {
        let _ = write!(self.text, "{value}");
        self.end_line();
    }

    /// Adds a line of items with spaces between them.
    pub fn list(&mut self, items: impl IntoIterator<Item = impl Print>) {
        self.join(items, " ");
    }

    /// Adds a line for each item.
    pub fn lines(&mut self, items: impl IntoIterator<Item = impl Print>) {
        for item in items {
            item.print(&mut self.text);
            self.end_line();
        }
    }

    /// Adds a line of items with `separator` between them.
    #[inline]
    pub fn join(&mut self, items: impl IntoIterator<Item = impl Print>, separator: &str) {
        for (place, item) in items.into_iter().enumerate() {
            if place > 0 {
                separator.print(&mut self.text);
            }
            item.print(&mut self.text);
        }
        self.end_line();
    }

    /// Adds a line of items, each followed by spaces up to `width` bytes, as C's `%-5d` does for 5.
    #[inline]
    pub fn columns(&mut self, items: impl IntoIterator<Item = impl Print>, width: usize) {
        for item in items {
            let (start, text) = (self.text.len(), &mut self.text);
            item.print(text);
            // Adding a fixed number of spaces and cutting back is faster than counting them.
            let end = text.len().max(start + width);
            text.resize(text.len() + width, b' ');
            text.truncate(end);
        }
        self.end_line();
    }

    /// What `write!` calls.
    pub fn write_fmt(&mut self, text: fmt::Arguments) {
        self.make_room();
        let _ = self.text.write_fmt(text);
    }

    #[inline]
    fn end_line(&mut self) {
        self.make_room();
        self.text.push(b'\n');
    }

    #[inline]
    fn make_room(&mut self) {
        if self.text.len() >= FULL {
            // If this fails, so does the last flush, which reports it.
            let _ = self.flush();
        }
    }

    pub(crate) fn flush(&mut self) -> Result {
        let printed = self.sink.write_all(&self.text);
        self.text.clear();
        Ok(printed.and(self.sink.flush())?)
    }
}

/// An item of a printed list: a number, a `char`, a string, or a reference to one.
///
/// Each prints as `Display` would, and integers do so several times as fast. For any other type,
/// pass `item.to_string()`.
pub trait Print {
    /// Appends the item to `text`.
    fn print(&self, text: &mut Vec<u8>);
}

impl<T: Print + ?Sized> Print for &T {
    #[inline]
    fn print(&self, text: &mut Vec<u8>) {
        (**self).print(text);
    }
}

impl Print for str {
    #[inline]
    fn print(&self, text: &mut Vec<u8>) {
        text.extend_from_slice(self.as_bytes());
    }
}

macro_rules! print_as_displayed {
    ($($item:ty)*) => {$(
        impl Print for $item {
            fn print(&self, text: &mut Vec<u8>) {
                let _ = write!(text, "{self}");
            }
        }
    )*};
}

print_as_displayed!(char String f32 f64 u128 i128);

macro_rules! print_as_digits {
    ($($integer:ty)*) => {$(
        impl Print for $integer {
            #[inline]
            fn print(&self, text: &mut Vec<u8>) {
                if (*self as i128) < 0 {
                    text.push(b'-');
                }
                print_digits(self.abs_diff(0) as u64, text);
            }
        }
    )*};
}

print_as_digits!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize);

#[inline]
fn print_digits(number: u64, text: &mut Vec<u8>) {
    if number >= 100_000_000 {
        return print_many_digits(number, text);
    }
    let leading_zeros = 7 - (number as u32 | 1).ilog10();
    text.extend((eight_digits(number) >> (8 * leading_zeros)).to_le_bytes());
    text.truncate(text.len() - leading_zeros as usize);
}

#[inline(never)]
fn print_many_digits(number: u64, text: &mut Vec<u8>) {
    print_digits(number / 100_000_000, text);
    text.extend(eight_digits(number % 100_000_000).to_le_bytes());
}

/// A digit in each byte, the first lowest. It splits the number into two lanes of four digits, those
/// into four of two, and those into eight, dividing all the lanes by one multiplication.
#[inline]
fn eight_digits(number: u64) -> u64 {
    let fours = (number / 10_000) | (number % 10_000) << 32;
    let hundreds = ((fours * 10_486) >> 20) & 0x7f_0000_007f;
    let twos = hundreds | (fours - 100 * hundreds) << 16;
    let tens = ((twos * 103) >> 10) & 0x000f_000f_000f_000f;
    tens | (twos - 10 * tens) << 8 | u64::from_le_bytes([b'0'; 8])
}

#[cfg(test)]
mod tests {
    use super::Output;

    fn printed(print: impl FnOnce(&mut Output)) -> String {
        let mut output = Output::default();
        print(&mut output);
        String::from_utf8(output.text).unwrap()
    }

    #[test]
    fn integers_print_as_display_does() {
        let near_powers = (0..19).flat_map(|power| [-1, 0, 1].map(|by| 10_i64.pow(power) + by));
        for n in near_powers.flat_map(|n| [n, -n]).chain([i64::MIN, i64::MAX]) {
            assert_eq!(printed(|output| output.list([n, n])), format!("{n} {n}\n"));
            assert_eq!(printed(|output| output.lines([n as u64])), format!("{}\n", n as u64));
            assert_eq!(printed(|output| output.lines([n as i8])), format!("{}\n", n as i8));
            assert_eq!(printed(|output| output.columns([n, 7], 5)), format!("{n:<5}7    \n"));
        }
    }

    #[test]
    fn each_half_of_eight_digits_prints_as_display_does() {
        for n in (0..10_000_u64).flat_map(|half| [half, half * 10_001, half * 10_000 + 9_999]) {
            assert_eq!(printed(|output| output.lines([n])), format!("{n}\n"));
        }
    }

    #[test]
    fn lists_take_words_characters_and_floats() {
        let words = vec!["中".to_string(), "b".to_string()];
        assert_eq!(printed(|output| output.list(&words)), "中 b\n");
        assert_eq!(printed(|output| output.join(['é', 'x'], "")), "éx\n");
        assert_eq!(printed(|output| output.join(["", "a"], ", ")), ", a\n");
        assert_eq!(printed(|output| output.lines([0.5, -2.0])), "0.5\n-2\n");
    }

    #[test]
    fn an_empty_list_is_an_empty_line_or_no_lines() {
        assert_eq!(printed(|output| output.list(0..0)), "\n");
        assert_eq!(printed(|output| output.lines(0..0)), "");
    }
}
