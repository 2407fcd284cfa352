//! Which units a path may mean.
//!
//! Namespaces and shadowing are ignored, so a path may be given more meanings than it has.

use super::outline::{Kind, Outline};
use hashbrown::HashMap;

/// Stands for any item outside the text, such as one of std's.
pub const EXTERNAL: usize = usize::MAX;
/// Imports are resolved again and again, since one may need another. Real code settles in a few.
const MOST_PASSES: usize = 16;

/// A module whose names can be seen from another, and the globs that bring them there.
pub struct Visible {
    pub module: usize,
    pub globs: Vec<usize>,
    /// A glob brings private names only from a module that is around it.
    pub shows_private: bool,
}

pub struct Names<'a> {
    outline: &'a Outline,
    /// The items and imports of each module, with those that macros write.
    pub contents: Vec<Vec<usize>>,
    by_name: HashMap<(usize, &'a str), Vec<usize>>,
    /// What each import leads to in the end.
    pub targets: Vec<Vec<usize>>,
    /// For each module, itself and what its globs lead to.
    pub visible: Vec<Vec<Visible>>,
}

impl<'a> Names<'a> {
    pub fn new(outline: &'a Outline) -> Self {
        let (units, count) = (&outline.units, outline.units.len());
        let mut names = Self {
            outline,
            contents: vec![Vec::new(); count],
            by_name: HashMap::new(),
            targets: vec![Vec::new(); count],
            visible: Vec::new(),
        };
        for (id, unit) in units.iter().enumerate().skip(1) {
            let is_item = unit.kind != Kind::MacroCall && outline.owner(id) == unit.module;
            if unit.kind == Kind::Import || is_item {
                names.contents[unit.module].push(id);
                names.by_name.entry((unit.module, &unit.name)).or_default().push(id);
            }
        }
        for _ in 0..MOST_PASSES {
            names.visible = (0..count).map(|id| names.find_visible(id)).collect();
            let mut is_settled = true;
            for id in (0..count).filter(|&id| units[id].kind == Kind::Import) {
                let targets = names.resolve_import(id, &mut |_, _| true);
                is_settled &= targets == names.targets[id];
                names.targets[id] = targets;
            }
            if is_settled {
                break;
            }
        }
        names
    }

    fn find_visible(&self, start: usize) -> Vec<Visible> {
        let units = &self.outline.units;
        let itself = Visible { module: start, globs: Vec::new(), shows_private: true };
        let mut found = Vec::from_iter((units[start].kind == Kind::Module).then_some(itself));
        let mut next = 0;
        while let Some(&Visible { module: from, shows_private, .. }) = found.get(next) {
            for &glob in
                self.named(from, "*").iter().filter(|&&id| shows_private || units[id].is_public)
            {
                for &module in self.targets[glob].iter().filter(|&&id| self.is(id, Kind::Module)) {
                    if found.iter().all(|known| known.module != module) {
                        let globs = [&found[next].globs[..], &[glob]].concat();
                        let shows_private = self.outline.ancestry(from).any(|id| id == module);
                        found.push(Visible { module, globs, shows_private });
                    }
                }
            }
            next += 1;
        }
        found
    }

    pub fn is(&self, target: usize, kind: Kind) -> bool {
        target != EXTERNAL && self.outline.units[target].kind == kind
    }

    fn named<'s>(&'s self, module: usize, name: &'s str) -> &'s [usize] {
        self.by_name.get(&(module, name)).map_or(&[], Vec::as_slice)
    }

    /// What a unit stands for: an import's targets, or else itself.
    pub fn meanings<'s>(&'s self, id: &'s usize) -> &'s [usize] {
        if self.is(*id, Kind::Import) { &self.targets[*id] } else { std::slice::from_ref(id) }
    }

    pub fn resolve_import(
        &self,
        id: usize,
        pass: &mut impl FnMut(usize, &[usize]) -> bool,
    ) -> Vec<usize> {
        let unit = &self.outline.units[id];
        let path: Vec<&str> = unit.path.iter().map(String::as_str).collect();
        let mut targets =
            self.resolve(unit.module, &path, &mut |other, globs| other != id && pass(other, globs));
        if let [name] = path[..] {
            let macros: Vec<usize> = self.macros(unit.module, name).collect();
            targets.retain(|&target| macros.is_empty() || target != EXTERNAL);
            targets.extend(macros.into_iter().filter(|&id| pass(id, &[])));
        }
        targets
    }

    /// The macros that a bare name may mean in a module without being imported.
    pub fn macros(&self, module: usize, name: &str) -> impl Iterator<Item = usize> {
        let namesakes = self.outline.macros.get(name).into_iter().flatten().copied();
        namesakes.filter(move |&id| self.outline.library_of(id) == self.outline.library_of(module))
    }

    /// Where a path leads from `module`; to the type or the trait, if it goes on to a member.
    /// `pass` sees each unit on the way with the globs that led to it, and may turn it down.
    pub fn resolve(
        &self,
        module: usize,
        path: &[&str],
        pass: &mut impl FnMut(usize, &[usize]) -> bool,
    ) -> Vec<usize> {
        let mut reached = vec![module];
        for (step, &name) in path.iter().enumerate() {
            for from in std::mem::take(&mut reached) {
                match name {
                    // A function may have the name of its module, but has no members.
                    _ if self.is(from, Kind::Value) || self.is(from, Kind::Macro) => {}
                    _ if !self.is(from, Kind::Module) => reached.push(from),
                    "::" => {}
                    "crate" => reached.push(0),
                    "self" => reached.push(from),
                    "super" => reached.push(self.outline.units[from].module),
                    _ => self.look_up(from, name, pass, &mut reached),
                }
            }
            if step == 0 && reached.is_empty() {
                return vec![EXTERNAL];
            }
            reached.sort_unstable();
            reached.dedup();
        }
        reached
    }

    fn look_up(
        &self,
        module: usize,
        name: &str,
        pass: &mut impl FnMut(usize, &[usize]) -> bool,
        reached: &mut Vec<usize>,
    ) {
        let units = &self.outline.units;
        for Visible { module, globs, shows_private } in &self.visible[module] {
            // A glob of one of std's modules may hold any name, and a glob of an enum its variants.
            let may_hold = |&target: &usize| {
                let is_variant = |at| units[target].tokens.get(at) == name;
                target == EXTERNAL
                    || (self.is(target, Kind::Type) && units[target].own.clone().any(is_variant))
            };
            let other_globs = self.named(*module, "*").iter();
            let other_globs = other_globs.filter(|&&glob| self.targets[glob].iter().any(may_hold));
            for id in self.named(*module, name).iter().chain(other_globs) {
                let is_only_a_guess = units[*id].name == "*" && !reached.is_empty();
                if (*shows_private || units[*id].is_public) && !is_only_a_guess && pass(*id, globs)
                {
                    reached.extend(self.meanings(id));
                }
            }
        }
    }
}
