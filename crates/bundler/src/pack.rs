//! A bundle's libraries without their layout, for when it would not fit otherwise.

use crate::syntax::{TokenKind, Tokens};
use crate::text::Text;

/// Leaves a line for each item, and between two tokens only a space that keeps them apart.
pub fn pack(text: &Text) -> Text {
    let tokens = Tokens::new(text.as_str().into());
    let Some(libraries) = tokens.libraries() else { return text.clone() };
    let edits = libraries.filter_map(|at| {
        let gap = tokens.end(at)..tokens.start(at + 1);
        let is_doc = matches!(tokens.kind(at), TokenKind::OuterDoc | TokenKind::InnerDoc);
        let is_blank = !gap.is_empty() && tokens.text[gap.clone()].trim().is_empty();
        let ends_an_item = tokens.get(at) == "}" && tokens.text[gap.clone()].contains("\n\n");
        let space = if may_touch(&tokens, at) { "" } else { " " };
        (is_blank && !is_doc).then(|| (gap, if ends_an_item { "\n" } else { space }.into()))
    });
    text.edited(edits.collect())
}

/// Whether the token at `at` and the next are surely read the same with nothing between them.
fn may_touch(tokens: &Tokens, at: usize) -> bool {
    use TokenKind::{Close, Open, Punctuation, Word};
    let stands_alone =
        |at| matches!(tokens.kind(at), Open | Close) || matches!(tokens.get(at), "," | ";");
    // `#` can make a prefix of the word before it, and a literal can swallow what follows it.
    let kinds = (tokens.kind(at), tokens.kind(at + 1));
    let is_word_and_sign = matches!(kinds, (Word, Punctuation) | (Punctuation, Word));
    stands_alone(at) || stands_alone(at + 1) || is_word_and_sign && tokens.get(at + 1) != "#"
}

#[test]
fn no_two_tokens_are_fused() {
    let code = r##"a # b; 1. ..2.; 1 .max(2); - -x; a < -b; & &'a mut x; r "s"; b 'c'; x . 0 . 1; / * y; 'a : z"##;
    let mut text = Text::default();
    text.write(&format!(
        "mod bundled {{ {code} // why\n /// what\n fn f ( a , b ) {{ \"a  b\" }} }}"
    ));
    let words = |text: &Text| {
        let tokens = Tokens::new(text.as_str().into());
        Vec::from_iter(tokens.all().map(|at| tokens.get(at).to_string()))
    };
    assert_eq!(words(&pack(&text)), words(&text));
    assert!(pack(&text).as_str().contains("fn f(a,b){"));
}
