//! Where each item of a module, an impl or a trait starts and ends.

use super::{TokenKind, Tokens};
use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
pub enum ItemKind {
    Module,
    Use,
    ExternCrate,
    /// A struct, an enum or a union.
    Type,
    /// `type`, in a module or as a member.
    Alias,
    Trait,
    Impl,
    /// A function, a constant or a static.
    Value,
    Macro,
    MacroCall,
    Other,
}

/// Every number is a token's place.
pub struct Item {
    pub kind: ItemKind,
    pub range: Range<usize>,
    /// The outer attributes and documentation. The visibility follows them.
    pub attributes: Range<usize>,
    pub keyword: usize,
    /// For a macro call, the macro's name.
    pub name: Option<usize>,
    /// The bracket that opens the members, the rules or the arguments.
    pub body: Option<usize>,
}

impl Tokens {
    /// The inner attributes and documentation at the top of a block.
    pub fn inner_attributes(&self, block: Range<usize>) -> Range<usize> {
        let mut at = block.start;
        loop {
            at = match (self.kind(at), self.get(at), self.get(at + 1)) {
                (TokenKind::InnerDoc, ..) => at + 1,
                (_, "#", "!") => self.after(at + 2),
                _ => return block.start..at.min(block.end),
            };
        }
    }

    pub fn items(&self, block: Range<usize>) -> Vec<Item> {
        let (mut items, mut at) = (Vec::new(), self.inner_attributes(block.clone()).end);
        while at < block.end {
            let item = self.item(at..block.end);
            at = item.range.end;
            items.push(item);
        }
        items
    }

    /// The first item of a range.
    pub fn item(&self, within: Range<usize>) -> Item {
        let mut at = within.start;
        while at < within.end && (self.get(at) == "#" || self.kind(at) == TokenKind::OuterDoc) {
            at = if self.get(at) == "#" { self.after(at + 1) } else { at + 1 };
        }
        let attributes = within.start..at.min(within.end);
        let keyword = self.after_qualifiers(self.after_visibility(attributes.end));
        let next = keyword + 1;
        let (kind, name) = match (self.get(keyword), self.get(next)) {
            ("mod", _) => (ItemKind::Module, Some(next)),
            ("use", _) => (ItemKind::Use, None),
            ("extern", "crate") => (ItemKind::ExternCrate, Some(next + 1)),
            ("struct" | "enum" | "union", _) if self.is_word(next) => (ItemKind::Type, Some(next)),
            ("type", _) => (ItemKind::Alias, Some(next)),
            ("trait", _) => (ItemKind::Trait, Some(next)),
            ("impl", _) => (ItemKind::Impl, None),
            ("static", "mut" | "ref") => (ItemKind::Value, Some(next + 1)),
            ("fn" | "const" | "static", _) => (ItemKind::Value, Some(next)),
            ("macro_rules", "!") => (ItemKind::Macro, Some(next + 1)),
            (first, _) => {
                let last = self.path(keyword + usize::from(first == "::")).1 - 1;
                match self.is_macro_call(last) {
                    true => (ItemKind::MacroCall, Some(last)),
                    false => (ItemKind::Other, None),
                }
            }
        };
        let rest = keyword..within.end;
        let (body, last) = match (kind, name) {
            (ItemKind::Macro | ItemKind::MacroCall, Some(name)) => {
                let body = name + if kind == ItemKind::Macro { 1 } else { 2 };
                let after = self.after(body);
                (Some(body), Some(after - usize::from(self.get(after) != ";")))
            }
            _ if ["use", "const", "static", "type"].contains(&self.get(keyword)) => {
                (None, self.outermost(rest).find(|&at| self.get(at) == ";"))
            }
            _ => match self.end_of_header(rest) {
                Some(brace) if self.get(brace) == "{" => (Some(brace), Some(self.after(brace) - 1)),
                semicolon => (None, semicolon),
            },
        };
        let end = last.map_or(within.end, |last| within.end.min(last + 1));
        let body = body.filter(|&body| body < end && self.kind(body) == TokenKind::Open);
        Item { kind, range: within.start..end, attributes, keyword, name, body }
    }

    pub fn after_visibility(&self, at: usize) -> usize {
        let is_scope = ["crate", "super", "self", "in"].contains(&self.get(at + 2));
        match (self.get(at), self.get(at + 1)) {
            ("pub", "(") if is_scope => self.after(at + 1),
            ("pub", _) => at + 1,
            _ => at,
        }
    }

    fn after_qualifiers(&self, mut at: usize) -> usize {
        loop {
            at += match (self.get(at), self.get(at + 1), self.get(at + 2)) {
                ("const", "fn" | "unsafe" | "async" | "extern", _) | ("extern", "fn", _) => 1,
                ("unsafe" | "async" | "safe" | "default", ..) if self.is_word(at + 1) => 1,
                ("extern", _, "fn") => 2,
                _ => return at,
            };
        }
    }

    /// The first `;` or `{` outside angle brackets, where a `{` may start a constant.
    fn end_of_header(&self, range: Range<usize>) -> Option<usize> {
        let mut depth = 0;
        self.outermost(range).find(|&at| {
            let token = self.get(at);
            depth += i32::from(token == "<") - i32::from(token == ">");
            token == ";" || (token == "{" && depth <= 0)
        })
    }
}
