//! Lines, blocks and maps, as people save them.

use judge_io::{Input, Result};

type Rows = Vec<Vec<u8>>;
type Reader = fn(&mut Input, i32, i32) -> Result<Rows>;

fn input(text: &str) -> Input {
    Input::read(text.as_bytes()).unwrap()
}

fn message<T: std::fmt::Debug>(result: Result<T>) -> String {
    result.unwrap_err().to_string()
}

/// The same text with other line endings, marks, spaces and ends.
fn saved(text: &str) -> impl Iterator<Item = Input> {
    let forms = [
        text.to_string(),
        text.strip_suffix('\n').unwrap().to_string(),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', " \t\n"),
        text.replace(' ', "\u{a0}"),
        format!("\u{feff}{}", text.replace('\n', "\r\n")),
        format!("{text}\n\n"),
        format!("{text}\u{1a}"),
        format!("{}\0", text.trim_end()),
    ];
    forms.into_iter().map(|form| input(&form))
}

#[test]
fn lines_keep_their_leading_spaces_and_follow_on_from_tokens() {
    for mut input in saved("  to be\n2\n\n or\n7 not to\n") {
        assert_eq!((input.line().unwrap(), input.get::<u8>().unwrap()), ("  to be".into(), 2));
        assert_eq!([(); 2].map(|()| input.line().unwrap()), ["", " or"]);
        assert_eq!((input.get::<u8>().unwrap(), input.line().unwrap()), (7, "not to".into()));
        assert!(input.at_end());
    }
}

#[test]
fn an_error_after_a_line_names_that_line() {
    let mut lines = input("a\n\nb\n");
    for number in 1..=3 {
        lines.line().unwrap();
        assert_eq!(lines.error("no").to_string(), format!("line {number}: no"));
    }
    assert_eq!(message(lines.line()), "line 3: the input ends before a line");
    let mut broken = Input::read(&b"a\nb\xffc\n"[..]).unwrap();
    assert_eq!(broken.line().unwrap(), "a");
    assert!(message(broken.line()).starts_with("line 2: a line holds a NUL or bytes"));
}

#[test]
fn numbers_are_found_whatever_stands_between_them() {
    let lines = "15,4\n12:30\n[1,-2,3]\nx=3, y=-7\n\n2024-01-05 1.5\n（4，-6）-\n";
    let expected: [&[i32]; 7] =
        [&[15, 4], &[12, 30], &[1, -2, 3], &[3, -7], &[], &[2024, 1, 5, 1, 5], &[4, -6]];
    for mut input in saved(lines) {
        assert_eq!([(); 7].map(|()| input.numbers::<i32>().unwrap()), expected);
    }
    let floats = input("-.5, 1..3 2.5e-1 7. 4e 1.2.3").numbers::<f64>().unwrap();
    assert_eq!(floats, [-0.5, 1.0, 3.0, 0.25, 7.0, 4.0, 1.2, 3.0]);
}

#[test]
fn a_number_that_would_be_misread_is_refused() {
    assert_eq!(message(input("x=-7").numbers::<u32>()), "line 1: \"-7\" does not fit in u32");
    assert_eq!(message(input("256").numbers::<u8>()), "line 1: \"256\" does not fit in u8");
    assert!(message(input("1e999").numbers::<f64>()).contains("does not fit"));
    assert!(message(input("1e39").numbers::<f32>()).contains("does not fit"));
    for text in ["−7", "－7", "１２"] {
        assert!(message(input(text).numbers::<i32>()).contains("must be written in ASCII"));
    }
}

#[test]
fn blocks_end_at_blank_lines_whatever_reads_them() {
    for mut input in saved("\n1 2\n3\n\n\na b\nc\n\n4,5\n6\n") {
        assert_eq!(input.block(Input::get::<u8>).unwrap(), [1, 2, 3]);
        assert_eq!(input.block(Input::line).unwrap(), ["a b", "c"]);
        assert_eq!(input.block(Input::numbers::<u8>).unwrap(), [vec![4, 5], vec![6]]);
        assert!(input.at_end() && input.block(Input::line).is_err());
    }
}

/// It would take hours if any call looked at all the text before or after it.
#[test]
fn a_million_lines_are_read_one_by_one() {
    let mut input = input(&"a bc d\n1,2\n\n".repeat(333_333));
    let mut words = 0;
    while !input.at_end() {
        words += input.block(Input::line).unwrap().join(" ").split(' ').count();
    }
    assert_eq!(words, 4 * 333_333);
}

#[test]
fn spaces_are_cells_even_in_a_row_that_has_nothing_else() {
    let expected = [b"######", b"#S  G#", b"      ", b" #    "];
    for rows in ["######\n#S  G#\n      \n #    ", "######\n#S  G#\n\n #"] {
        let text = format!("4 6\n{rows}\n9\n");
        let readers: [Reader; 3] = [
            |input, height, width| input.grid_with_spaces(height, width),
            |input, height, width| input.grid_of(height, width, "# SG"),
            |input, height, width| input.rows_of(height as usize, width as usize, "# SG"),
        ];
        for (read, mut input) in
            readers.iter().flat_map(|read| saved(&text).map(move |form| (read, form)))
        {
            let (height, width) = input.get().unwrap();
            assert_eq!(read(&mut input, height, width).unwrap(), expected);
            assert_eq!(input.get::<u8>().unwrap(), 9);
        }
    }
}

#[test]
fn a_reader_of_words_refuses_spaces_as_cells_and_names_the_one_that_takes_them() {
    for text in ["3 6\n######\n#S  G#\n######", "3 6\n######\n      \n######\n######"] {
        let mut input = input(text);
        let (height, width) = input.get().unwrap();
        assert!(message(input.grid::<Rows>(height, width)).ends_with("`grid_with_spaces`"));
    }
    assert!(message(input("#\t#").grid_with_spaces::<Rows>(1, 3)).contains(r"#\t#"));
    assert!(message(input("#").grid_with_spaces::<Rows>(1, i32::MAX)).contains("at most 2^28"));
    assert_eq!(message(input("#").grid::<Rows>(-1, 1)), "line 1: a grid cannot be -1 by 1");
}

#[test]
fn a_grid_with_no_size_is_a_block() {
    for mut input in saved("S.#\n..G\n\n ##\n#\n") {
        assert_eq!(input.unsized_grid::<Rows>().unwrap(), [b"S.#", b"..G"]);
        assert_eq!(input.unsized_grid::<Rows>().unwrap(), [b" ##", b"#  "]);
    }
    for (text, row) in [("...\n..\n", ".."), ("...\n....", "....")] {
        let expected = format!("line 2: a row must be 3 ASCII characters, not {row:?}");
        assert_eq!(message(input(text).unsized_grid::<Rows>()), expected);
    }
}

#[test]
fn a_huge_list_that_is_not_all_there_is_refused_before_it_is_kept() {
    // Room for as many of these as the input has bytes would be 1.6 TB.
    #[derive(Debug)]
    struct Wide(#[allow(dead_code)] [u8; 1 << 14]);
    impl judge_io::Value for Wide {
        fn read(input: &mut Input) -> Result<Self> {
            input.get().map(|byte| Self([byte; 1 << 14]))
        }
    }
    let text = format!("1 2 3{}", " ".repeat(100 << 20));
    assert_eq!(
        message(input(&text).list::<Wide>(100 << 20)),
        "line 1: the input ends before an integer"
    );
}
