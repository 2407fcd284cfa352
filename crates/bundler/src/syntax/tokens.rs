//! A text as a flat list of tokens, in which each opening bracket knows its closing one.

use ra_ap_rustc_lexer::{self as lexer, DocStyle, FrontmatterAllowed, TokenKind as Lexed};
use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
pub enum TokenKind {
    Word,
    Lifetime,
    Literal,
    /// One character, or one of `::`, `->` and `=>`.
    Punctuation,
    Open,
    Close,
    OuterDoc,
    InnerDoc,
}

struct Token {
    kind: TokenKind,
    start: usize,
    end: usize,
    /// The last token of the tree that starts here: the closing bracket, or else this token.
    last: usize,
}

/// Tokens are known by their places in the list. A place past either end reads as an empty token.
pub struct Tokens {
    pub text: String,
    /// The bytes of each comment that is not documentation.
    pub comments: Vec<Range<usize>>,
    /// The byte of the first bracket that has no partner.
    pub unbalanced: Option<usize>,
    list: Vec<Token>,
}

impl Tokens {
    pub fn new(text: String) -> Self {
        let (mut list, mut comments) = (Vec::<Token>::new(), Vec::new());
        let (mut open, mut unbalanced) = (Vec::<usize>::new(), None);
        let mut end = lexer::strip_shebang(&text).unwrap_or(0);
        comments.extend((end > 0).then_some(0..end));
        for token in lexer::tokenize(&text[end..], FrontmatterAllowed::No) {
            let (start, at) = (end, list.len());
            end += token.len as usize;
            let kind = match token.kind {
                Lexed::Whitespace => continue,
                Lexed::LineComment { doc_style } | Lexed::BlockComment { doc_style, .. } => {
                    match doc_style {
                        Some(DocStyle::Outer) => TokenKind::OuterDoc,
                        Some(DocStyle::Inner) => TokenKind::InnerDoc,
                        None => {
                            comments.push(start..end);
                            continue;
                        }
                    }
                }
                Lexed::Ident | Lexed::RawIdent | Lexed::UnknownPrefix => TokenKind::Word,
                Lexed::Lifetime { .. } | Lexed::RawLifetime => TokenKind::Lifetime,
                Lexed::Literal { .. } => TokenKind::Literal,
                Lexed::OpenParen | Lexed::OpenBracket | Lexed::OpenBrace => {
                    open.push(at);
                    TokenKind::Open
                }
                Lexed::CloseParen | Lexed::CloseBracket | Lexed::CloseBrace => {
                    match open.pop() {
                        Some(partner) => list[partner].last = at,
                        None => unbalanced = unbalanced.or(Some(start)),
                    }
                    TokenKind::Close
                }
                Lexed::Colon | Lexed::Gt => match list.last_mut() {
                    Some(before) if matches!(&text[before.start..end], "::" | "->" | "=>") => {
                        before.end = end;
                        continue;
                    }
                    _ => TokenKind::Punctuation,
                },
                _ => TokenKind::Punctuation,
            };
            list.push(Token { kind, start, end, last: at });
        }
        let unbalanced = unbalanced.or(open.last().map(|&at| list[at].start));
        Self { text, comments, unbalanced, list }
    }

    pub fn all(&self) -> Range<usize> {
        0..self.list.len()
    }

    pub fn get(&self, at: usize) -> &str {
        self.list.get(at).map_or("", |token| &self.text[token.start..token.end])
    }

    /// The token `steps` places before `at`.
    pub fn before(&self, at: usize, steps: usize) -> &str {
        self.get(at.wrapping_sub(steps))
    }

    pub fn kind(&self, at: usize) -> TokenKind {
        self.list.get(at).map_or(TokenKind::Punctuation, |token| token.kind)
    }

    pub fn is_word(&self, at: usize) -> bool {
        self.kind(at) == TokenKind::Word
    }

    /// A word without its `r#`.
    pub fn name(&self, at: usize) -> &str {
        let word = self.get(at);
        word.strip_prefix("r#").unwrap_or(word)
    }

    pub fn start(&self, at: usize) -> usize {
        self.list.get(at).map_or(self.text.len(), |token| token.start)
    }

    pub fn end(&self, at: usize) -> usize {
        self.list.get(at).map_or(self.text.len(), |token| token.end)
    }

    pub fn bytes(&self, range: Range<usize>) -> Range<usize> {
        let start = self.start(range.start);
        start..if range.is_empty() { start } else { self.end(range.end - 1) }
    }

    pub fn source(&self, range: Range<usize>) -> &str {
        &self.text[self.bytes(range)]
    }

    /// The place after this token or, if it opens a bracket, after the closing one.
    pub fn after(&self, at: usize) -> usize {
        self.list.get(at).map_or(at, |token| token.last) + 1
    }

    /// The tokens between an opening bracket and its partner.
    pub fn inside(&self, open: usize) -> Range<usize> {
        open + 1..(self.after(open) - 1).max(open + 1)
    }

    /// The tokens of a range that are not inside its brackets.
    pub fn outermost(&self, range: Range<usize>) -> impl Iterator<Item = usize> {
        let places = std::iter::successors(Some(range.start), |&at| Some(self.after(at)));
        places.take_while(move |&at| at < range.end)
    }

    /// The tokens inside a bundle's `mod bundled`.
    pub fn libraries(&self) -> Option<Range<usize>> {
        let opens = |&at: &usize| self.before(at, 2) == "mod" && self.before(at, 1) == "bundled";
        self.outermost(self.all()).filter(opens).last().map(|brace| self.inside(brace))
    }

    /// The parts of a list with commas.
    pub fn split(&self, range: Range<usize>) -> Vec<Range<usize>> {
        let commas = self.outermost(range.clone()).filter(|&at| self.get(at) == ",");
        let mut start = range.start;
        let parts =
            commas.chain([range.end]).map(|end| std::mem::replace(&mut start, end + 1)..end);
        parts.filter(|part| !part.is_empty()).collect()
    }

    /// The place after the `>` that closes the `<` at `open`.
    pub fn after_angles(&self, open: usize) -> usize {
        let mut depth = 0;
        let close = self.outermost(open..self.list.len()).find(|&at| {
            depth += i32::from(self.get(at) == "<") - i32::from(self.get(at) == ">");
            depth == 0 || self.kind(at) == TokenKind::Close
        });
        close.map_or(self.list.len(), |at| at + 1)
    }

    /// The words of the path that starts at `at`, and the place after them.
    pub fn path(&self, mut at: usize) -> (Vec<&str>, usize) {
        let mut words = vec![self.name(at)];
        while self.get(at + 1) == "::" && self.is_word(at + 2) {
            at += 2;
            words.push(self.name(at));
        }
        (words, at + 1)
    }

    /// Whether the word at `at` is the name in a call of a macro.
    pub fn is_macro_call(&self, at: usize) -> bool {
        self.get(at + 1) == "!"
            && self.kind(at + 2) == TokenKind::Open
            && !["if", "while", "return", "match", "in"].contains(&self.get(at))
    }

    /// The value of a string, which may be raw.
    pub fn string(&self, at: usize) -> Option<String> {
        let literal = self.get(at);
        match literal.strip_prefix('r') {
            Some(raw) => Some(raw.trim_matches('#').strip_prefix('"')?.strip_suffix('"')?.into()),
            None => serde_json::from_str(literal).ok(),
        }
    }
}
