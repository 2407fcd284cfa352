//! The short form, where the type says what to read.

use super::{Input, Result, quote};

/// What [`Input::get`] reads: an integer, a finite float, a `char`, a word as a `String`, or an
/// array or a tuple (of up to six) of those.
///
/// ```
/// use judge_io::{Input, Result, Value};
///
/// struct Road(u32, u32);
///
/// impl Value for Road {
///     fn read(input: &mut Input) -> Result<Self> {
///         Ok(Road(input.get()?, input.get()?))
///     }
/// }
///
/// let roads: Vec<Road> = Input::read("1 2\n2 3".as_bytes())?.list(2)?;
/// assert_eq!((roads[1].0, roads[1].1), (2, 3));
/// # Ok::<(), judge_io::Error>(())
/// ```
pub trait Value: Sized {
    /// Reads one.
    fn read(input: &mut Input) -> Result<Self>;
}

impl Input {
    /// The next [`Value`].
    ///
    /// ```
    /// let mut input = judge_io::Input::read("3 -0.5 go\n1 2 xy".as_bytes())?;
    /// let (n, x, word): (usize, f64, String) = input.get()?;
    /// assert_eq!((n, x, &*word), (3, -0.5, "go"));
    /// assert_eq!(input.get::<([u8; 2], char, char)>()?, ([1, 2], 'x', 'y'));
    /// # Ok::<(), judge_io::Error>(())
    /// ```
    #[inline(always)]
    pub fn get<T: Value>(&mut self) -> Result<T> {
        T::read(self)
    }

    /// The next `count` values.
    ///
    /// ```
    /// let mut input = judge_io::Input::read("2\n1 5\n2 7".as_bytes())?;
    /// let count = input.get()?;
    /// assert_eq!(input.list::<(u32, u32)>(count)?, [(1, 5), (2, 7)]);
    /// # Ok::<(), judge_io::Error>(())
    /// ```
    ///
    /// # Complexity
    ///
    /// A `count` that the input does not bear out takes at most 64 MB.
    pub fn list<T: Value>(&mut self, count: usize) -> Result<Vec<T>> {
        // A huge list is first read without being kept, to be sure that it is all there.
        if count.saturating_mul(std::mem::size_of::<T>()) > 64 << 20 {
            let start = self.at;
            (0..count).try_for_each(|_| self.get::<T>().map(drop))?;
            self.at = start;
        }
        let mut values = Vec::with_capacity(count);
        for _ in 0..count {
            values.push(self.get()?);
        }
        Ok(values)
    }
}

macro_rules! integer_values {
    ($($integer:ty)*) => {$(
        impl Value for $integer {
            #[inline(always)]
            fn read(input: &mut Input) -> Result<Self> {
                input.number("an integer", Self::MIN..=Self::MAX)
            }
        }
    )*};
}

integer_values!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

impl Value for f32 {
    #[inline]
    fn read(input: &mut Input) -> Result<Self> {
        read_float(input, |token| token.parse().ok().filter(|number: &f32| number.is_finite()))
    }
}

impl Value for f64 {
    #[inline]
    fn read(input: &mut Input) -> Result<Self> {
        let parse = |token: &str| token.parse().ok().filter(|number: &f64| number.is_finite());
        read_float(input, |token| short_decimal(token).or_else(|| parse(token)))
    }
}

#[inline(always)]
fn read_float<T>(input: &mut Input, parse: impl Fn(&str) -> Option<T>) -> Result<T> {
    let token = input.token("a number")?;
    let number = parse(token).ok_or_else(|| quote(token));
    number.map_err(|token| input.error(format!("expected a number, not {token}")))
}

/// A token as plain as `-3.25`. A float holds 15 digits exactly, so only the division rounds, and
/// it rounds correctly.
#[inline(always)]
fn short_decimal(token: &str) -> Option<f64> {
    let (sign, digits) = token.strip_prefix('-').map_or((1.0, token), |digits| (-1.0, digits));
    if digits.len() > 15 || !digits.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let (mut size, mut scale) = (0_i64, 0_i64);
    for byte in digits.bytes() {
        match byte {
            b'0'..=b'9' => (size, scale) = (10 * size + i64::from(byte - b'0'), 10 * scale),
            b'.' if scale == 0 => scale = 1,
            _ => return None,
        }
    }
    Some(sign * size as f64 / scale.max(1) as f64)
}

impl Value for char {
    #[inline]
    fn read(input: &mut Input) -> Result<Self> {
        let start = input.skip_spaces("a character")?;
        if let byte @ ..=127 = input.text.as_bytes()[start] {
            input.at += 1;
            return Ok(byte.into());
        }
        Ok(input.symbol("a character")?.parse()?)
    }
}

impl Value for String {
    #[inline]
    fn read(input: &mut Input) -> Result<Self> {
        input.token("a word").map(String::from)
    }
}

impl<T: Value, const N: usize> Value for [T; N] {
    #[inline]
    fn read(input: &mut Input) -> Result<Self> {
        let mut values = [(); N].map(|()| None);
        for value in &mut values {
            *value = Some(input.get()?);
        }
        Ok(values.map(Option::unwrap))
    }
}

macro_rules! tuple_values {
    ($(($($part:ident)*))*) => {$(
        impl<$($part: Value),*> Value for ($($part,)*) {
            #[inline]
            fn read(input: &mut Input) -> Result<Self> {
                Ok(($($part::read(input)?,)*))
            }
        }
    )*};
}

tuple_values!((A B) (A B C) (A B C D) (A B C D E) (A B C D E F));
