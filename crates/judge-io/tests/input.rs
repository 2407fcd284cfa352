use judge_io::{Input, Result, Value};
use std::fmt::Debug;
use std::str::FromStr;

fn input(text: &str) -> Input {
    Input::read(text.as_bytes()).unwrap()
}

fn message<T: Debug>(result: Result<T>) -> String {
    result.unwrap_err().to_string()
}

#[test]
fn every_unicode_space_separates_tokens() {
    for space in ('\0'..=char::MAX).filter(|c| c.is_whitespace()).chain(['\u{feff}', '\u{1a}']) {
        let mut input = input(&format!("{space}12{space}{space}中{space}"));
        assert_eq!(input.number("n", 0..=99).unwrap(), 12, "{space:?}");
        assert_eq!(input.token("a word").unwrap(), "中");
        assert!(input.at_end() && input.end().is_ok());
    }
}

#[test]
fn a_token_of_any_length_ends_at_the_first_space() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut word = |length| -> String {
        (0..length).map(|_| random.choice(['!', 'a', '~', '\u{7f}', '¡', '中']).unwrap()).collect()
    };
    let words: Vec<String> = (1..30).chain((1..30).rev()).map(&mut word).collect();
    for space in [" ", "\t", "\r\n"] {
        assert_eq!(input(&words.join(space)).list::<String>(words.len()).unwrap(), words);
        let characters: Vec<char> = words.concat().chars().collect();
        assert_eq!(input(&words.join(space)).list::<char>(characters.len()).unwrap(), characters);
    }
}

#[test]
fn floats_take_signs_and_exponents_but_not_nan() {
    let read = |text| input(text).number("x", -9.0..=9.0);
    assert_eq!(["+1", "1e0", "-.5"].map(|text| read(text).unwrap()), [1.0, 1.0, -0.5]);
    for text in ["NaN", "inf", "1,5", "1e9"] {
        assert_eq!(message(read(text)), format!("line 1: x must be from -9 to 9, not {text:?}"));
    }
}

#[test]
fn integers_never_wrap_or_round() {
    let read = |text| input(text).number("n", 0..=u64::MAX);
    assert_eq!(read("18446744073709551615").unwrap(), u64::MAX);
    for text in ["18446744073709551616", "-1", "1.5", "7a", "１"] {
        assert!(message(read(text)).starts_with("line 1: n must be"), "{text}");
    }
}

#[test]
fn errors_name_the_line_of_the_last_token() {
    let mut input = input("\r\n\r\n5\r\n\r\n");
    input.token("n").unwrap();
    assert_eq!(message(input.token("m")), "line 3: the input ends before m");
}

#[test]
fn a_huge_token_is_cut_short_in_the_message() {
    assert!(message(input(&"字".repeat(9999)).get::<u8>()).len() < 200);
}

#[test]
fn utf16_is_refused_by_name() {
    let units = || "\u{feff}12 3\r\n".encode_utf16();
    let little: Vec<u8> = units().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = units().flat_map(u16::to_be_bytes).collect();
    for bytes in [&little[..], &little[2..], &big[..], &big[2..]] {
        assert!(Input::read(bytes).is_err_and(|error| error.to_string().contains("UTF-16")));
    }
}

#[test]
fn nothing_is_read_past_a_stray_byte() {
    for text in [&b"\n1\x002"[..], b"\n1\xa02", b"1\n\xd6\xd0 2"] {
        let mut input = Input::read(text).unwrap();
        assert_eq!(input.get::<u8>().unwrap(), 1);
        assert!(!input.at_end());
        let expected = "line 2: expected a word, not a NUL or bytes that are not UTF-8";
        assert_eq!(message(input.get::<String>()), expected);
    }
}

#[test]
fn stray_bytes_after_the_last_case_are_no_case() {
    for stray in [&b"\0"[..], b"\x1a", b"\r\n\x1a\0\0", b" \xff\n", b"\n\xbd\xe1\xca\xf8"] {
        let mut input = Input::read(&[b"12\n21", stray].concat()[..]).unwrap();
        let mut case = || input.case(|input| input.permutation("a tile", 1..=2)).unwrap();
        assert_eq!([case(), case(), case()], [Some(vec![1, 2]), Some(vec![2, 1]), None]);
        assert!(input.end().is_ok());
    }
}

#[test]
fn only_a_tile_on_a_boards_line_is_surplus() {
    let end = |text| {
        let mut input = input(text);
        input.permutation("a tile", 0..=2).and_then(|_| input.end())
    };
    assert!(["0121", "0 1 2 1", "012x"].iter().all(|text| message(end(text)).contains("surplus")));
    assert!(["012\n1", "012 # note", "012\0"].iter().all(|text| end(text).is_ok()));

    let mut input = input("012 1 1");
    input.permutation("a tile", 0..=2).unwrap();
    input.get::<u8>().unwrap();
    assert!(input.end().is_ok());
}

#[test]
fn numbers_are_what_std_parses() {
    fn agrees<T: Value + FromStr + Debug>(token: &str, after: &str) {
        let mut input = input(&format!(" {token}{after}"));
        // `Debug` tells -0.0 from 0.0, and any two other floats apart.
        let expected = token.parse::<T>().ok().map(|number| format!("{number:?}"));
        let expected = expected.filter(|number| !number.ends_with("inf"));
        let found = input.get::<T>().ok().map(|number| format!("{number:?}"));
        assert_eq!(found, expected, "{token}");
        assert_eq!(input.token("").ok(), after.split_whitespace().next());
    }
    for edge in [0_i128, u8::MAX.into(), i32::MIN.into(), i64::MAX.into(), u64::MAX.into()] {
        for token in (-11..=11_i128).map(|by| (edge + by).to_string()) {
            agrees::<u8>(&token, "\n");
            agrees::<i32>(&token, "\n");
            agrees::<i64>(&token, "\n");
            agrees::<u64>(&token, "\n");
        }
    }
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..30_000 {
        let mut token: Vec<char> = (0..random.usize(1..23)).map(|_| random.digit(10)).collect();
        for _ in 0..random.usize(..3) {
            let other = random.choice(['.', '.', '.', '-', '+', 'e', '/', ':', 'é']).unwrap();
            token.insert(random.usize(..=token.len()), other);
        }
        let token = ["", "-"][random.usize(..2)].to_string() + &String::from_iter(token);
        let after = random.choice(["", "\r\n7", "\n1234567890123456789012"]).unwrap();
        agrees::<u8>(&token, after);
        agrees::<i32>(&token, after);
        agrees::<u64>(&token, after);
        agrees::<i64>(&token, after);
        agrees::<i128>(&token, after);
        agrees::<f32>(&token, after);
        agrees::<f64>(&token, after);
    }
}

#[test]
fn a_number_may_be_of_any_type_that_parses() {
    let [low, high] = [1, 9].map(|end| std::num::NonZeroU8::new(end).unwrap());
    let text = format!("5{}", " ".repeat(30));
    assert_eq!(input(&text).number("n", low..=high).unwrap().get(), 5);
}

#[test]
fn the_short_form_names_the_line() {
    let expected = "line 2: an integer must be from 0 to 255, not \"256\"";
    assert_eq!(message(input("1\n256").get::<[u8; 2]>()), expected);
    assert_eq!(
        message(input("a\nNaN").get::<(char, f64)>()),
        "line 2: expected a number, not \"NaN\""
    );
    let expected = "line 2: the input ends before an integer";
    assert_eq!(message(input("1\n2\n").list::<u64>(usize::MAX)), expected);
}

#[test]
fn rows_are_checked_for_width() {
    assert_eq!(input("ab\r\nc d\nef").rows(3, 2).unwrap(), [b"ab", b"cd", b"ef"]);
    for (row, seen) in
        [("a\nb", "a"), ("abc", "abc"), ("a b c", "abc"), ("a bc", "abc"), ("é", "é")]
    {
        let expected = format!("line 2: a row must be 2 ASCII characters, not {seen:?}");
        assert_eq!(message(input(&format!("ab\n{row}")).rows(2, 2)), expected);
    }
    assert_eq!(message(input("ab").rows(usize::MAX, 2)), "line 1: the input ends before a row");
    assert!(input("ab").rows(1, usize::MAX).is_err() && input("ab").rows(usize::MAX, 0).is_err());
}

#[test]
fn cases_may_share_a_line_but_a_part_of_one_is_surplus() {
    let pair = |input: &mut Input| input.permutation("a tile", 1..=2);
    let mut input = input("12 2\n1\n21 2\n22");
    assert_eq!(input.case(pair).unwrap(), Some(vec![1, 2]));
    assert_eq!(input.case(pair).unwrap(), Some(vec![2, 1]));
    assert_eq!(message(input.case(pair)), "line 3: surplus \"2\"");
}
