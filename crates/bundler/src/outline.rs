//! The parts of a draft that pruning may remove, and the text that is left without them.

use crate::assemble::IMPORT_LIBRARIES;
use anyhow::Result;
use std::ops::Range;
use syn::spanned::Spanned;
use syn::{ImplItem, Item, TraitItem, UseTree};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// The solution, or anything else that always stays.
    Fixed,
    Module,
    /// A struct, enum or union.
    Type,
    /// Any other item or member with a name.
    Named,
    InherentImpl,
    TraitImpl,
    Macro,
    MacroCall,
    /// A `use`, or one branch inside its braces.
    Import,
}

pub struct Unit {
    pub kind: Kind,
    pub name: String,
    pub name_at: usize,
    /// With the comments above it and the one beside it.
    pub range: Range<usize>,
    pub parent: usize,
    pub children: Vec<usize>,
    /// The braces of an import that has them.
    braces: Option<Range<usize>>,
}

/// Unit 0 is the whole text, and a unit comes before its children.
pub struct Outline<'a> {
    pub text: &'a str,
    pub units: Vec<Unit>,
}

/// What is left of a text, and where each unit that is left now stands.
pub struct Rendering {
    pub text: String,
    /// Innermost first: the unit, its range, and the start of its name.
    places: Vec<(usize, Range<usize>, usize)>,
}

impl Rendering {
    /// The innermost unit that holds `range`, and where its name starts.
    pub fn unit_around(&self, range: &Range<usize>) -> (usize, usize) {
        let holds = |place: &Range<usize>| place.start <= range.start && range.end <= place.end;
        let unit = self.places.iter().find(|(_, place, _)| holds(place));
        unit.map_or((0, 0), |&(id, _, name_at)| (id, name_at))
    }
}

impl<'a> Outline<'a> {
    pub fn new(text: &'a str) -> Result<Self> {
        let mut outline = Self { text, units: Vec::new() };
        outline.add(0, Kind::Fixed, None, 0..text.len());
        let items = syn::parse_file(text)?.items;
        if let Some((libraries, solution)) = items.split_last() {
            solution.iter().for_each(|item| outline.add_library_imports(item));
            outline.add_item(0, libraries, libraries.span().byte_range());
        }
        Ok(outline)
    }

    /// In the solution, only the imports that were added to its modules may go.
    fn add_library_imports(&mut self, item: &Item) {
        struct Finder<'a, 'b>(&'a mut Outline<'b>);
        impl syn::visit::Visit<'_> for Finder<'_, '_> {
            fn visit_item_use(&mut self, import: &syn::ItemUse) {
                let range = import.span().byte_range();
                if &self.0.text[range.clone()] == IMPORT_LIBRARIES {
                    let newline = usize::from(self.0.text[range.end..].starts_with('\n'));
                    self.0.add(0, Kind::Import, None, range.start..range.end + newline);
                }
            }
        }
        syn::visit::Visit::visit_item(&mut Finder(self), item);
    }

    fn add(
        &mut self,
        parent: usize,
        kind: Kind,
        name: Option<&syn::Ident>,
        range: Range<usize>,
    ) -> usize {
        let (id, name_at) =
            (self.units.len(), name.map_or(range.start, |name| name.span().byte_range().start));
        let name = name.map(ToString::to_string).unwrap_or_default();
        self.units.push(Unit {
            kind,
            name,
            name_at,
            range,
            parent,
            children: Vec::new(),
            braces: None,
        });
        if id != parent {
            self.units[parent].children.push(id);
        }
        id
    }

    fn add_item(&mut self, parent: usize, item: &Item, range: Range<usize>) {
        let (kind, name) = match item {
            Item::Mod(item) => (Kind::Module, Some(&item.ident)),
            Item::Struct(item) => (Kind::Type, Some(&item.ident)),
            Item::Enum(item) => (Kind::Type, Some(&item.ident)),
            Item::Union(item) => (Kind::Type, Some(&item.ident)),
            Item::Fn(item) => (Kind::Named, Some(&item.sig.ident)),
            Item::Const(item) => (Kind::Named, Some(&item.ident)),
            Item::Static(item) => (Kind::Named, Some(&item.ident)),
            Item::Type(item) => (Kind::Named, Some(&item.ident)),
            Item::Trait(item) => (Kind::Named, Some(&item.ident)),
            Item::Macro(item) if item.ident.is_some() => (Kind::Macro, item.ident.as_ref()),
            Item::Macro(_) => (Kind::MacroCall, None),
            Item::Impl(item) if item.trait_.is_some() => (Kind::TraitImpl, None),
            Item::Impl(_) => (Kind::InherentImpl, None),
            Item::Use(item) => return self.add_import(parent, &item.tree, range),
            _ => (Kind::Fixed, None),
        };
        let id = self.add(parent, kind, name, range);
        match item {
            Item::Mod(syn::ItemMod { attrs, content: Some((braces, items)), .. }) => {
                for (item, range) in self.stretch(braces, attrs, items) {
                    self.add_item(id, item, range);
                }
            }
            Item::Impl(block) => {
                for (member, range) in self.stretch(&block.brace_token, &block.attrs, &block.items)
                {
                    let name = match member {
                        ImplItem::Fn(member) => Some(&member.sig.ident),
                        ImplItem::Const(member) => Some(&member.ident),
                        ImplItem::Type(member) => Some(&member.ident),
                        _ => None,
                    };
                    self.add(id, Kind::Named, name, range);
                }
            }
            Item::Trait(block) => {
                for (member, range) in self.stretch(&block.brace_token, &block.attrs, &block.items)
                {
                    let name = match member {
                        TraitItem::Fn(member) => Some(&member.sig.ident),
                        TraitItem::Const(member) => Some(&member.ident),
                        _ => None,
                    };
                    self.add(id, Kind::Named, name, range);
                }
            }
            _ => {}
        }
    }

    fn add_import(&mut self, parent: usize, mut tree: &UseTree, range: Range<usize>) {
        while let UseTree::Path(path) = tree {
            tree = &path.tree;
        }
        let name = match tree {
            UseTree::Name(leaf) => Some(&leaf.ident),
            UseTree::Rename(leaf) => Some(&leaf.rename),
            _ => None,
        };
        let id = self.add(parent, Kind::Import, name, range);
        if let UseTree::Group(group) = tree {
            self.units[id].braces = Some(group.span().byte_range());
            group
                .items
                .iter()
                .for_each(|branch| self.add_import(id, branch, branch.span().byte_range()));
        }
    }

    /// Gives each member of a block the text from the end of the one before, so that comments go
    /// with the code that they describe.
    fn stretch<'m, M: Spanned>(
        &self,
        braces: &syn::token::Brace,
        attributes: &[syn::Attribute],
        members: &'m [M],
    ) -> Vec<(&'m M, Range<usize>)> {
        let with_comment = |end: usize, comment_may_follow: &str| {
            let rest = self.text[end..].strip_prefix(comment_may_follow).unwrap_or_default();
            let line = rest.lines().next().unwrap_or_default();
            let has_comment = line.trim_start().starts_with("// ");
            if has_comment { end + comment_may_follow.len() + line.len() } else { end }
        };
        let attributes_end =
            attributes.iter().map(|attribute| attribute.span().byte_range().end).max();
        let inside = attributes_end.unwrap_or(0).max(braces.span.open().byte_range().end);
        // A comment at the left edge of a block's first line is its module's summary.
        let mut start = if self.text[inside..].starts_with("\n// ") {
            with_comment(inside, "\n")
        } else {
            inside
        };
        let stretched = members.iter().map(|member| {
            let end = with_comment(member.span().byte_range().end, "");
            (member, std::mem::replace(&mut start, end)..end)
        });
        stretched.collect()
    }

    /// The text without the units that are `gone`.
    pub fn render(&self, gone: &[bool]) -> Rendering {
        let mut rendering = Rendering { text: String::new(), places: Vec::new() };
        self.render_unit(0, gone, &mut rendering);
        rendering
    }

    fn render_unit(&self, id: usize, gone: &[bool], out: &mut Rendering) {
        let (unit, start) = (&self.units[id], out.text.len());
        let mut from = unit.range.start;
        if unit.kind != Kind::Import || self.units[unit.parent].kind != Kind::Import {
            // Deletions leave runs of blank lines, and blank lines at the tops of blocks.
            let newlines = self.text[from..].bytes().take_while(|&byte| byte == b'\n').count();
            from += newlines.saturating_sub(if out.text.ends_with('{') { 1 } else { 2 });
        }
        let name_at = start + unit.name_at.saturating_sub(from);
        let kept: Vec<usize> =
            unit.children.iter().copied().filter(|&child| !gone[child]).collect();
        if let Some(braces) = &unit.braces {
            let is_single = matches!(kept[..], [only] if !self.text_of(only).starts_with("self"));
            out.text += &self.text[from..braces.start + usize::from(!is_single)];
            for (place, &child) in kept.iter().enumerate() {
                out.text += if place == 0 { "" } else { ", " };
                self.render_unit(child, gone, out);
            }
            from = braces.end - usize::from(!is_single);
        } else {
            for &child in &unit.children {
                out.text += &self.text[from..self.units[child].range.start];
                from = self.units[child].range.end;
                if !gone[child] {
                    self.render_unit(child, gone, out);
                }
            }
        }
        out.text += &self.text[from..unit.range.end];
        out.places.push((id, start..out.text.len(), name_at));
    }

    /// The child of `mod bundled` that holds a unit.
    pub fn library_of(&self, mut id: usize) -> usize {
        while self.units[self.units[id].parent].parent != 0 {
            id = self.units[id].parent;
        }
        id
    }

    /// An impl's text up to its first member.
    pub fn header_of(&self, id: usize) -> &'a str {
        let unit = &self.units[id];
        let end =
            unit.children.first().map_or(unit.range.end, |&first| self.units[first].range.start);
        &self.text[unit.range.start..end]
    }

    pub fn text_of(&self, id: usize) -> &'a str {
        &self.text[self.units[id].range.clone()]
    }
}
