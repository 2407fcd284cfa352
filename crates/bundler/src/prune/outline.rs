//! The parts of a text that pruning keeps or removes, as a tree.

use crate::syntax::{Conditions, Import, Item, ItemKind, Rules, Tokens};
use crate::text::Text;
use hashbrown::HashMap;
use std::ops::Range;
use std::rc::Rc;

/// The compiler's own limit.
const DEEPEST_EXPANSION: usize = 128;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Module,
    /// A struct, an enum or a union.
    Type,
    Alias,
    Trait,
    Value,
    InherentImpl,
    TraitImpl,
    Macro,
    /// One rule of a macro.
    Arm,
    MacroCall,
    /// A `use` with no braces, or a branch with none.
    Import,
    ImportGroup,
    /// What cannot be looked into, and so stays as long as its parent does.
    Opaque,
}

pub struct Unit {
    pub kind: Kind,
    pub name: String,
    pub parent: usize,
    pub children: Vec<usize>,
    /// The module that its names are looked up in.
    pub module: usize,
    pub tokens: Rc<Tokens>,
    /// Its own tokens, which are not its children's.
    pub own: Range<usize>,
    pub keyword: usize,
    /// What an import imports.
    pub path: Vec<String>,
    /// The macro that a call was expanded by.
    pub definition: Option<usize>,
    pub is_public: bool,
    /// Whether it stays whatever names it: the solution, and what the linker looks for.
    pub is_root: bool,
    /// `None` if it cannot be removed by itself: a macro writes it, or it is inside a function.
    pub place: Option<Place>,
}

pub struct Place {
    /// With the comments above it and the one beside it.
    pub bytes: Range<usize>,
    pub name_at: usize,
    /// The braces of an import that has them.
    pub braces: Option<Range<usize>>,
}

/// Unit 0 is the whole text, and a unit comes before its children.
pub struct Outline {
    pub text: Text,
    pub units: Vec<Unit>,
    /// The module `bundled`.
    pub libraries: usize,
    /// The macros of each name.
    pub macros: HashMap<String, Vec<usize>>,
}

impl Outline {
    pub fn new(text: Text) -> Self {
        let tokens = Rc::new(Tokens::new(text.as_str().into()));
        let mut outline = Self { text, units: Vec::new(), libraries: 0, macros: HashMap::new() };
        let place = Place { bytes: 0..outline.text.len(), name_at: usize::MAX, braces: None };
        outline.add(0, Kind::Module, &tokens, 0..0, Some(place));
        outline.add_items(0, &tokens, tokens.all(), Some(0));
        let mut top = outline.units[0].children.iter().copied();
        let libraries = top.rfind(|&id| outline.units[id].kind == Kind::Module);
        outline.libraries =
            libraries.filter(|&id| outline.units[id].name == "bundled").unwrap_or(0);

        // Of the solution, only the imports that were added to it may go.
        for id in 0..outline.units.len() {
            let unit = &outline.units[id];
            let is_added = matches!(unit.kind, Kind::Import | Kind::ImportGroup)
                && !outline.text.is_from_a_file(tokens.start(unit.keyword));
            outline.units[id].is_root |= !is_added && outline.library_of(id).is_none();
        }
        // The list grows, so the calls that an expansion has are expanded in their turn.
        let mut id = 0;
        while id < outline.units.len() {
            if outline.units[id].kind == Kind::MacroCall {
                outline.expand(id);
            }
            id += 1;
        }
        outline
    }

    /// A unit and those around it, innermost first.
    pub fn ancestry(&self, id: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(id), |&id| (id > 0).then(|| self.units[id].parent))
    }

    /// A unit and all that are inside it.
    pub fn family(&self, id: usize) -> Vec<usize> {
        let children = self.units[id].children.iter();
        std::iter::once(id).chain(children.flat_map(|&child| self.family(child))).collect()
    }

    /// The module, impl or trait that a unit belongs to, whether or not a macro writes it.
    pub fn owner(&self, id: usize) -> usize {
        let mut around = self.ancestry(self.units[id].parent);
        around
            .find(|&id| !matches!(self.units[id].kind, Kind::MacroCall | Kind::Opaque))
            .unwrap_or(0)
    }

    /// The module of the library that holds a unit; `None` in the solution.
    pub fn library_of(&self, id: usize) -> Option<usize> {
        let is_library = |&id: &usize| [id, self.units[id].parent].contains(&self.libraries);
        self.ancestry(id).find(is_library).filter(|_| self.libraries > 0)
    }

    fn add(
        &mut self,
        parent: usize,
        kind: Kind,
        tokens: &Rc<Tokens>,
        own: Range<usize>,
        place: Option<Place>,
    ) -> usize {
        let (id, mut module) = (self.units.len(), 0);
        if let Some(around) = self.units.get_mut(parent) {
            around.children.push(id);
            module = if around.kind == Kind::Module { parent } else { around.module };
        }
        self.units.push(Unit {
            kind,
            name: String::new(),
            parent,
            children: Vec::new(),
            module,
            tokens: tokens.clone(),
            keyword: own.start,
            own,
            path: Vec::new(),
            definition: None,
            is_public: false,
            is_root: false,
            place,
        });
        id
    }

    /// The items of a block, whose bytes begin at `start` if they are in the text.
    fn add_items(
        &mut self,
        parent: usize,
        tokens: &Rc<Tokens>,
        block: Range<usize>,
        start: Option<usize>,
    ) {
        let head = tokens.inner_attributes(block.clone());
        let mut start =
            start.map(|start| if head.is_empty() { start } else { tokens.end(head.end - 1) });
        for item in tokens.items(block) {
            let place = start.as_mut().map(|start| {
                let end = with_comment(tokens, tokens.end(item.range.end - 1));
                let name_at = item.name.map_or(usize::MAX, |name| tokens.start(name));
                Place { bytes: std::mem::replace(start, end)..end, name_at, braces: None }
            });
            if place.is_some() || !Conditions::default().is_off(tokens, item.attributes.clone()) {
                self.add_item(parent, tokens, &item, place);
            }
        }
    }

    fn add_item(&mut self, parent: usize, tokens: &Rc<Tokens>, item: &Item, place: Option<Place>) {
        let name = item.name.map_or("", |name| tokens.name(name));
        let kind = match (item.kind, item.body) {
            (ItemKind::Use, _) => {
                let id = self.add_import(parent, tokens, &tokens.import(item.keyword), place);
                self.units[id].own = item.attributes.clone();
                for id in self.family(id) {
                    self.units[id].is_public = item.attributes.end < item.keyword;
                }
                return;
            }
            (ItemKind::Module, _) => Kind::Module,
            (ItemKind::Type, _) => Kind::Type,
            (ItemKind::Alias, _) => Kind::Alias,
            (ItemKind::Trait, _) => Kind::Trait,
            (ItemKind::Value, _) if name != "_" => Kind::Value,
            (ItemKind::Impl, Some(_)) if implemented_trait(tokens, item.keyword).is_some() => {
                Kind::TraitImpl
            }
            (ItemKind::Impl, Some(_)) => Kind::InherentImpl,
            (ItemKind::Macro, Some(_)) => Kind::Macro,
            (ItemKind::MacroCall, Some(_)) => Kind::MacroCall,
            _ => Kind::Opaque,
        };
        let has_children =
            !matches!(kind, Kind::Type | Kind::Value | Kind::MacroCall | Kind::Opaque);
        let (body, is_placed) = (item.body.filter(|_| has_children), place.is_some());
        let own = item.range.start..body.unwrap_or(item.range.end);
        let id = self.add(parent, kind, tokens, own.clone(), place);
        let unit = &mut self.units[id];
        let is_for_the_linker =
            |at| ["global_allocator", "no_mangle", "export_name", "used"].contains(&tokens.get(at));
        (unit.name, unit.keyword) = (name.into(), item.keyword);
        unit.is_public = item.attributes.end < item.keyword;
        unit.is_root = item.attributes.clone().any(is_for_the_linker);
        match body {
            Some(bracket) if kind == Kind::Macro => self.add_arms(id, tokens, bracket, is_placed),
            Some(brace) => {
                let start = is_placed.then(|| tokens.end(brace));
                self.add_items(id, tokens, tokens.inside(brace), start);
            }
            None if kind == Kind::MacroCall => {}
            None => self.add_inner_imports(id, tokens, own),
        }
    }

    fn add_arms(&mut self, parent: usize, tokens: &Rc<Tokens>, bracket: usize, is_placed: bool) {
        self.macros.entry(self.units[parent].name.clone()).or_default().push(parent);
        let mut start = tokens.end(bracket);
        for (pattern, body) in (Rules { tokens, range: tokens.inside(bracket) }).arms() {
            let after = tokens.after(body);
            let end =
                with_comment(tokens, tokens.end(after - usize::from(tokens.get(after) != ";")));
            let bytes = std::mem::replace(&mut start, end)..end;
            let place = Place { bytes, name_at: tokens.start(pattern), braces: None };
            let id = self.add(parent, Kind::Arm, tokens, body..after, is_placed.then_some(place));
            self.add_inner_imports(id, tokens, body..after);
        }
    }

    /// An import inside a function counts for the whole module, which errs towards keeping.
    fn add_inner_imports(&mut self, parent: usize, tokens: &Rc<Tokens>, range: Range<usize>) {
        for at in range.filter(|&at| tokens.get(at) == "use" && tokens.get(at + 1) != "<") {
            self.add_import(parent, tokens, &tokens.import(at), None);
        }
    }

    fn add_import(
        &mut self,
        parent: usize,
        tokens: &Rc<Tokens>,
        import: &Import,
        mut place: Option<Place>,
    ) -> usize {
        let is_placed = place.is_some();
        if let Some(place) = &mut place {
            place.braces = import.braces.map(|open| tokens.bytes(open..tokens.after(open)));
        }
        let kind = if import.braces.is_some() { Kind::ImportGroup } else { Kind::Import };
        let id = self.add(parent, kind, tokens, 0..0, place);
        let unit = &mut self.units[id];
        (unit.name, unit.path) = (import.name.clone(), import.path.clone());
        unit.keyword = import
            .range
            .start
            .saturating_sub(usize::from(tokens.before(import.range.start, 1) == "use"));
        for branch in &import.branches {
            let bytes = tokens.bytes(branch.range.clone());
            let place = Place { bytes, name_at: usize::MAX, braces: None };
            self.add_import(id, tokens, branch, is_placed.then_some(place));
        }
        id
    }

    /// Gives a macro call the items that it writes as its children.
    fn expand(&mut self, call: usize) {
        let (unit, library) = (&self.units[call], self.library_of(call));
        let tokens = unit.tokens.clone();
        let Some(bracket) = tokens.item(unit.own.clone()).body else { return };
        let namesakes = self.macros.get(&unit.name).into_iter().flatten().copied();
        let written_at = self.ancestry(call).find(|&id| self.units[id].place.is_some());
        let nearest = |&id: &usize| (self.library_of(id) == library, Some(id) < written_at, id);
        let chosen = namesakes.max_by_key(nearest);
        let Some(definition) = chosen.map(|id| &self.units[id]) else {
            // The arguments of std's `thread_local!` are items.
            if unit.name != "thread_local" {
                self.units[call].kind = Kind::Opaque;
            }
            return self.add_items(call, &tokens, tokens.inside(bracket), None);
        };
        let rules = Rules {
            tokens: &definition.tokens,
            range: definition.tokens.inside(definition.own.end),
        };
        let is_too_deep = self.ancestry(call).count() > DEEPEST_EXPANSION;
        match rules.expand(&tokens, tokens.inside(bracket)).filter(|_| !is_too_deep) {
            Some(text) => {
                let written = Rc::new(Tokens::new(text));
                self.units[call].definition = chosen;
                self.add_items(call, &written, written.all(), None);
            }
            None => self.units[call].kind = Kind::Opaque,
        }
    }
}

/// The place after `impl<…>`, where the trait or else the type starts.
pub fn after_parameters(tokens: &Tokens, keyword: usize) -> usize {
    if tokens.get(keyword + 1) == "<" { tokens.after_angles(keyword + 1) } else { keyword + 1 }
}

/// The tokens of the trait in `impl Trait for Type`.
pub fn implemented_trait(tokens: &Tokens, keyword: usize) -> Option<Range<usize>> {
    let start = after_parameters(tokens, keyword);
    let mut at = start;
    loop {
        at = match tokens.get(at) {
            "for" if at > start && tokens.before(at, 1) != "dyn" => return Some(start..at),
            "{" | "where" | "" => return None,
            "<" => tokens.after_angles(at),
            _ => tokens.after(at),
        };
    }
}

fn line_end(tokens: &Tokens, byte: usize) -> usize {
    tokens.text[byte..].find('\n').map_or(tokens.text.len(), |length| byte + length)
}

/// The end of some code, with the comment that follows it on its line.
fn with_comment(tokens: &Tokens, end: usize) -> usize {
    let has_comment = tokens.text[end..].trim_start_matches([' ', '\t']).starts_with("// ");
    if has_comment { line_end(tokens, end) } else { end }
}
