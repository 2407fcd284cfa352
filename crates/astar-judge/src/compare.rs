//! Whether an output matches the answer, where there is no checker.

use itertools::{EitherOrBoth, Itertools};
use serde::Deserialize;

#[derive(Clone, Copy, Default)]
pub struct Comparison {
    pub unit: Unit,
    /// Whether A to Z match a to z.
    pub ignores_case: bool,
    pub tolerance: Option<Tolerance>,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Unit {
    /// Byte for byte, as on Luogu. Blank lines at the end do not count, nor does [`PADDING`] at
    /// the end of a line.
    #[default]
    Lines,
    /// Word for word, whatever the spacing.
    Tokens,
    /// Word for word and space for space, but for carriage returns. Only a package asks for it.
    #[serde(skip)]
    TokensAndSpacing,
}

/// Two numbers match if their difference is within either.
#[derive(Clone, Copy, Default)]
pub struct Tolerance {
    pub absolute: f64,
    pub relative: f64,
}

const PADDING: &[u8] = b" \r\0";

impl Comparison {
    /// Describes the first difference, if there is one.
    pub fn difference(self, answer: &[u8], output: &[u8]) -> Option<String> {
        let [answer, output] = [answer, output].map(|text| match self.unit {
            Unit::TokensAndSpacing => text,
            _ => trim_end(text, b" \r\0\n"),
        });
        if answer == output {
            return None;
        }
        let is_like = |a: &[u8], b: &[u8]| {
            a == b
                || self.ignores_case && a.eq_ignore_ascii_case(b)
                || self.tolerance.is_some_and(|tolerance| is_near(a, b, tolerance))
        };
        let (unit, (place, pair)) = match self.unit {
            Unit::Lines => ("line", first_unlike(lines(answer), lines(output), is_like)?),
            Unit::Tokens => ("token", first_unlike(tokens(answer), tokens(output), is_like)?),
            Unit::TokensAndSpacing => {
                ("token or space", first_unlike(pieces(answer), pieces(output), is_like)?)
            }
        };
        // A long line is shown from a little before the difference.
        let shared = pair.both().map_or(0, |(expected, found)| {
            expected.iter().zip(found).take_while(|(a, b)| a == b).count()
        });
        let (expected, found) = pair.left_and_right();
        let [expected, found] = [expected, found].map(|text| {
            text.map_or("the end of the output".into(), |text| {
                quote(text, shared.saturating_sub(40))
            })
        });
        Some(format!("{unit} {}: expected {expected}, found {found}", place + 1))
    }
}

/// A file without the marks that editors add: a byte-order mark first, and ^Z or NUL last.
pub fn without_marks(text: &[u8]) -> &[u8] {
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
    let end = trim_end(text, b"\x1a\0 \r\n").len();
    let first_mark = text[end..].iter().position(|byte| b"\x1a\0".contains(byte));
    first_mark.map_or(text, |mark| &text[..end + mark])
}

fn trim_end<'a>(text: &'a [u8], padding: &[u8]) -> &'a [u8] {
    &text[..text.iter().rposition(|byte| !padding.contains(byte)).map_or(0, |last| last + 1)]
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let lines = text.split_inclusive(|&byte| byte == b'\n');
    lines.map(|line| trim_end(line.strip_suffix(b"\n").unwrap_or(line), PADDING))
}

fn tokens(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(is_space).filter(|token| !token.is_empty())
}

/// The tokens, and each space on its own.
fn pieces(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.chunk_by(|a, b| !is_space(a) && !is_space(b)).filter(|&piece| piece != b"\r")
}

fn is_space(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

fn first_unlike<T: Copy>(
    expected: impl Iterator<Item = T>,
    found: impl Iterator<Item = T>,
    is_like: impl Fn(T, T) -> bool,
) -> Option<(usize, EitherOrBoth<T>)> {
    let mut pairs = expected.zip_longest(found);
    pairs.find_position(|pair| !matches!(*pair, EitherOrBoth::Both(a, b) if is_like(a, b)))
}

fn is_near(expected: &[u8], found: &[u8], Tolerance { absolute, relative }: Tolerance) -> bool {
    let number = |token| str::from_utf8(token).ok()?.parse().ok().filter(|n: &f64| n.is_finite());
    let (Some(expected), Some(found)) = (number(expected), number(found)) else { return false };
    // The last term lets in a difference of exactly the tolerance, which binary may round up.
    let size = expected.abs();
    (expected - found).abs() <= absolute.max(relative * size) + f64::EPSILON * size.max(found.abs())
}

/// About 80 bytes of a text. Bytes that are not UTF-8 are shown by number.
fn quote(text: &[u8], from: usize) -> String {
    let next_character = |at: usize| {
        let mut places = at..text.len().min(at + 4);
        places.find(|&at| at == 0 || text[at] & 0xc0 != 0x80).unwrap_or(at.min(text.len()))
    };
    let (start, end) = (next_character(from), next_character(from + 80));
    let shown = text[start..end].utf8_chunks().map(|chunk| {
        let valid = format!("{:?}", chunk.valid());
        format!("{}{}", &valid[1..valid.len() - 1], chunk.invalid().escape_ascii())
    });
    let cut = |is_cut| if is_cut { "…" } else { "" };
    format!("{}\"{}\"{}", cut(start > 0), shown.format(""), cut(end < text.len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn agree(comparison: Comparison, answer: &[u8], output: &[u8]) -> bool {
        comparison.difference(without_marks(answer), output).is_none()
    }

    #[test]
    fn lines_are_compared_as_on_luogu() {
        for (answer, output, is_accepted) in [
            (&b"1\n"[..], &b"1\t\n"[..], false),
            (b"1", "1\u{3000}".as_bytes(), false),
            (b"1", b" 1", false),
            (b"1\n2", b"1\n\n2", false),
            (b"1 2", b"1  2", false),
            (b"1", "\u{feff}1".as_bytes(), false),
            (b"1", b"1\x1a", false),
            (b"\xca\xc7", b"\xb7\xf1", false),
            (b"\xca\xc7\r\n", b"\xca\xc7\n", true),
            (b"1\n\0", b"1\n", true),
            (b"1\r\n\x1a", b"1", true),
            ("\u{feff}1 \r\n2\r\n\r\n".as_bytes(), b"1\n2  ", true),
            (b"", b"\n \n", true),
        ] {
            assert_eq!(
                agree(Comparison::default(), answer, output),
                is_accepted,
                "{answer:?} {output:?}"
            );
        }
    }

    /// Every short text over a telling alphabet, against the rule as a person would state it.
    #[test]
    fn only_padding_is_ignored() {
        let texts =
            (0..=4).flat_map(|n| vec!["1 \t\n\r".chars(); n].into_iter().multi_cartesian_product());
        let tidied = texts.map(String::from_iter).map(|text| {
            let mut tidy = format!("{text}\n");
            while tidy.contains(" \n") || tidy.contains("\r\n") {
                tidy = tidy.replace(" \n", "\n").replace("\r\n", "\n");
            }
            (text, tidy.trim_end_matches('\n').to_string())
        });
        for [(a, tidy_a), (b, tidy_b)] in tidied.collect_vec().iter().array_combinations() {
            assert_eq!(agree(Comparison::default(), a.as_bytes(), b.as_bytes()), tidy_a == tidy_b);
        }
    }

    #[test]
    fn tokens_may_differ_by_the_tolerance() {
        for (tolerance, answer, output, is_accepted) in [
            (None, "1 2\n3", "\t1\n2  3", true),
            (None, "1", "1.0", false),
            (None, "1 2", "1", false),
            (Some(1e-6), "0.5 yes", "0.500001 yes", true),
            (Some(1e-6), "0.5", "0.500002", false),
            (Some(1e-6), "1000000", "1000000.9", true),
            (Some(1e-6), "0.0", "-0", true),
            (Some(1e-6), "1.0", "NaN", false),
            (Some(1e-6), "inf", "1", false),
            (Some(1e-6), "yes", "YES", false),
        ] {
            let tolerance = tolerance.map(|most| Tolerance { absolute: most, relative: most });
            let comparison = Comparison { unit: Unit::Tokens, ignores_case: false, tolerance };
            let agrees = agree(comparison, answer.as_bytes(), output.as_bytes());
            assert_eq!(agrees, is_accepted, "{answer} {output}");
        }
    }

    #[test]
    fn a_difference_is_shown_where_it_is() {
        let show = |answer: &[u8], output: &[u8]| {
            Comparison::default().difference(answer, output).unwrap()
        };
        assert_eq!(
            show(b"\xb7\xf1", "否\t".as_bytes()),
            r#"line 1: expected "\xb7\xf1", found "否\t""#
        );
        let [answer, output] = ["a", "b"].map(|end| format!("{}{end}", "题".repeat(100)));
        let shown = show(answer.as_bytes(), output.as_bytes());
        assert!(shown.contains("expected …\"题") && shown.ends_with("题b\""), "{shown}");
    }
}
