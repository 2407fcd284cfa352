use judge_io::{Input, Result};

fn input(text: &str) -> Input {
    Input::read(text.as_bytes()).unwrap()
}

fn message<T: std::fmt::Debug>(result: Result<T>) -> String {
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
    for text in ["18446744073709551616", "-1", "1.5", "7a", "１", "1\u{0}2"] {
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
    assert!(message(input(&"字".repeat(9999)).end()).len() < 200);
}

#[test]
fn text_that_is_not_utf8_is_refused() {
    assert!(Input::read(&b"\xff\xfe1\0"[..]).is_err_and(|e| e.to_string().contains("UTF-8")));
}

#[test]
fn cases_may_share_a_line_but_a_part_of_one_is_surplus() {
    let pair = |input: &mut Input| input.permutation("a tile", 1..=2);
    let mut input = input("12 2\n1\n21 2\n22");
    assert_eq!(input.case(pair).unwrap(), Some(vec![1, 2]));
    assert_eq!(input.case(pair).unwrap(), Some(vec![2, 1]));
    assert_eq!(message(input.case(pair)), "line 3: surplus \"2\"");
}
