//! Which units the solution can reach by their names.
//!
//! Types are unknown here, so a call of `len` reaches the `len` of every type that is reached. The
//! compiler knows better: what it has called dead is passed over, except by a unit that *insists*.
//! A unit insists when the compiler has not vouched for it, as when it is dead but must stay.

use super::impls::{Subjects, subjects};
use super::names::{EXTERNAL, Names};
use super::outline::{Kind, Outline};
use crate::syntax::TokenKind;
use hashbrown::{HashMap, HashSet};

/// What the compiler has said so far.
#[derive(Clone, Default)]
pub struct Verdicts {
    pub dead: HashSet<usize>,
    /// The impls, and the methods of impls, that never run.
    pub idle: HashSet<usize>,
    /// The units in which something was missing.
    pub broken: HashSet<usize>,
    /// The names that were missing.
    pub missing: HashSet<String>,
}

/// What holds for an outline whatever the compiler says.
pub struct Map<'a> {
    pub outline: &'a Outline,
    names: Names<'a>,
    subjects: HashMap<usize, Subjects>,
    /// Each member of an impl or a trait, with that owner.
    members: Vec<(usize, usize)>,
    /// The members of each trait by name.
    trait_members: HashMap<(usize, &'a str), Vec<usize>>,
}

impl<'a> Map<'a> {
    pub fn new(outline: &'a Outline) -> Self {
        let (units, names) = (&outline.units, Names::new(outline));
        let is_impl = |&id: &usize| matches!(units[id].kind, Kind::InherentImpl | Kind::TraitImpl);
        let impls = (0..units.len()).filter(is_impl);
        let subjects = impls.map(|id| (id, subjects(outline, &names, id))).collect();
        let (mut members, mut trait_members) = (Vec::new(), HashMap::<_, Vec<_>>::new());
        for id in (0..units.len()).filter(|&id| matches!(units[id].kind, Kind::Value | Kind::Alias))
        {
            let owner = outline.owner(id);
            if units[owner].kind == Kind::Trait {
                trait_members.entry((owner, &*units[id].name)).or_default().push(id);
            }
            members.extend((units[owner].kind != Kind::Module).then_some((id, owner)));
        }
        Self { outline, names, subjects, members, trait_members }
    }

    /// Whether each unit is needed.
    pub fn reach(&self, verdicts: &Verdicts) -> Vec<bool> {
        let units = &self.outline.units;
        let mut reach = Reach {
            map: self,
            verdicts,
            kept: vec![false; units.len()],
            is_forced: vec![false; units.len()],
            to_read: Vec::new(),
            seen: HashSet::new(),
            called: verdicts.missing.iter().map(|name| (&**name, true)).collect(),
            traits_in_scope: HashMap::new(),
        };
        for (id, unit) in units.iter().enumerate() {
            let is_item = self.outline.owner(id) == unit.module && unit.kind != Kind::MacroCall;
            if unit.is_root || (is_item && verdicts.missing.contains(&unit.name)) {
                reach.keep(id);
            }
        }
        loop {
            while let Some((id, scope, insists)) = reach.to_read.pop() {
                reach.read(id, scope, insists);
            }
            reach.keep_impls_and_members();
            if reach.to_read.is_empty() {
                reach.force_what_calls_write();
            }
            if reach.to_read.is_empty() {
                return reach.kept;
            }
        }
    }

    /// The units that an impl's trait may be; none if that is one of std's.
    pub fn traits_of(&self, id: usize) -> &[usize] {
        self.subjects.get(&id).map_or(&[], |subjects| &subjects.traits)
    }

    /// The members of an impl's trait that one of its members stands for.
    fn declarations(&self, member: usize, owner: usize) -> impl Iterator<Item = usize> {
        let traits = self.traits_of(owner).iter();
        let name = &*self.outline.units[member].name;
        traits.flat_map(move |&id| self.trait_members.get(&(id, name))).flatten().copied()
    }
}

struct Reach<'a> {
    map: &'a Map<'a>,
    verdicts: &'a Verdicts,
    kept: Vec<bool>,
    /// Kept only because the same macro call writes something that is needed.
    is_forced: Vec<bool>,
    /// A unit, the module that its names are looked up in, and whether it insists.
    to_read: Vec<(usize, usize, bool)>,
    seen: HashSet<(usize, usize, bool)>,
    /// The names that may mean a member, and whether some unit insists on each.
    called: HashMap<&'a str, bool>,
    /// For a module, each trait that it can see, with the imports that show it.
    traits_in_scope: HashMap<usize, Vec<(usize, Vec<usize>)>>,
}

impl<'a> Reach<'a> {
    fn is_dead(&self, id: usize) -> bool {
        self.verdicts.dead.contains(&id)
    }

    /// Whether a name may lead to this unit, or through this import.
    fn may_keep(&self, id: usize, insists: bool) -> bool {
        let leads_somewhere = || self.map.names.meanings(&id).iter().any(|&to| !self.is_dead(to));
        insists || (!self.is_dead(id) && leads_somewhere())
    }

    fn insists(&self, id: usize) -> bool {
        let (outline, units) = (self.map.outline, &self.map.outline.units);
        let is_doubted = |id: usize| {
            let mut subjects = self.map.subjects.get(&id).into_iter().flat_map(|about| &about.all);
            // Code under a condition may be compiled by the judge and not here.
            let is_conditional = units[id].own.clone().any(|at| units[id].tokens.get(at) == "cfg");
            is_conditional
                || self.is_dead(id)
                || self.is_forced[id]
                || self.verdicts.broken.contains(&id)
                || subjects.any(|meanings| meanings.iter().all(|&id| self.is_dead(id)))
        };
        let is_fixed = units[id].is_root || units[id].place.is_none();
        (units[id].kind == Kind::Import && is_fixed)
            || matches!(units[id].kind, Kind::InherentImpl | Kind::TraitImpl)
            || outline.ancestry(id).any(is_doubted)
            || self.map.declarations(id, outline.owner(id)).any(|id| self.is_dead(id))
    }

    fn keep(&mut self, id: usize) {
        if std::mem::replace(&mut self.kept[id], true) {
            return;
        }
        let (map, unit) = (self.map, &self.map.outline.units[id]);
        let is_inner_import = matches!(unit.kind, Kind::Import | Kind::ImportGroup)
            && unit.place.is_none()
            && !matches!(map.outline.units[unit.parent].kind, Kind::Module | Kind::MacroCall);
        if !is_inner_import {
            self.keep(unit.parent);
        }
        self.queue(id, unit.module, self.insists(id));
        map.declarations(id, map.outline.owner(id)).for_each(|declaration| self.keep(declaration));
        for &child in &unit.children {
            match (unit.kind, map.outline.units[child].kind) {
                (Kind::Macro, _) => {}
                (Kind::Opaque, _) | (_, Kind::Opaque) => self.keep(child),
                (Kind::Value | Kind::Type | Kind::Arm, _) => {
                    map.outline.family(child).into_iter().for_each(|import| self.keep(import));
                }
                _ => {}
            }
        }
    }

    fn queue(&mut self, id: usize, scope: usize, insists: bool) {
        if self.seen.insert((id, scope, insists)) {
            self.to_read.push((id, scope, insists));
        }
    }

    fn keep_impls_and_members(&mut self) {
        let (map, units) = (self.map, &self.map.outline.units);
        let is_wanted = |kept: &[bool], id| {
            let subjects = &map.subjects[&id].all;
            subjects.iter().all(|meanings| meanings.iter().any(|&id| kept[id]))
        };
        for &id in map.subjects.keys() {
            let is_open = !self.kept[id] && !self.verdicts.idle.contains(&id);
            if is_open && units[id].kind == Kind::TraitImpl && is_wanted(&self.kept, id) {
                self.keep(id);
            }
        }
        for &(id, owner) in &map.members {
            let is_called = || {
                let insists = self.called.get(&*units[id].name);
                units[id].kind == Kind::Alias
                    || insists.is_some_and(|&insists| self.may_keep(id, insists))
            };
            let is_needed = match units[owner].kind {
                _ if self.kept[id] || self.verdicts.idle.contains(&id) => false,
                Kind::InherentImpl => is_called() && is_wanted(&self.kept, owner),
                _ if !self.kept[owner] => false,
                Kind::TraitImpl => {
                    let mut declarations = map.declarations(id, owner).peekable();
                    declarations.peek().is_none() || declarations.any(|id| self.kept[id])
                }
                _ => is_called(),
            };
            if is_needed {
                self.keep(id);
            }
        }
    }

    /// A macro call stays or goes whole.
    fn force_what_calls_write(&mut self) {
        let outline = self.map.outline;
        for (call, unit) in outline.units.iter().enumerate() {
            let is_call = matches!(unit.kind, Kind::MacroCall | Kind::Opaque);
            if is_call && unit.place.is_some() && self.kept[call] {
                for id in outline.family(call) {
                    self.is_forced[id] |= !self.kept[id];
                    self.keep(id);
                }
            }
        }
    }

    /// Keeps what a unit names.
    fn read(&mut self, id: usize, scope: usize, insists: bool) {
        let (map, unit) = (self.map, &self.map.outline.units[id]);
        match unit.kind {
            Kind::Module | Kind::ImportGroup => return,
            Kind::Import => {
                map.names.resolve_import(id, &mut |id, globs| self.pass(id, globs, insists));
                return;
            }
            Kind::Macro => {
                for &arm in &unit.children {
                    if self.may_keep(arm, insists) || self.insists(id) {
                        self.keep(arm);
                        self.queue(arm, scope, insists);
                    }
                }
                return;
            }
            // Only code can call a method.
            Kind::Value | Kind::Arm | Kind::MacroCall | Kind::Opaque => self.enter(scope, insists),
            _ => self.enter(scope, false),
        }
        let (tokens, mut at) = (&*unit.tokens, unit.own.start);
        // A word that a macro is given may become anything, even the name of a method.
        let mut arguments_end = 0;
        while at < unit.own.end {
            if tokens.kind(at) == TokenKind::Literal {
                for name in format_arguments(tokens.get(at)) {
                    self.follow(scope, &[name], false, insists);
                }
            }
            let before = tokens.before(at, 1);
            if !tokens.is_word(at) || before == "fn" || (before == "$" && tokens.get(at) != "crate")
            {
                at += 1;
                continue;
            }
            let ((path, next), is_argument) = (tokens.path(at), at < arguments_end);
            let is_member = before == "::" || (before == "." && tokens.before(at, 2) != ".");
            let is_field = before == "." && !["(", "::"].contains(&tokens.get(next));
            if is_argument || (is_member && !is_field) {
                self.call(scope, path[0], insists);
            }
            path[1..].iter().for_each(|name| self.call(scope, name, insists));
            if !is_member {
                self.follow(scope, &path, is_argument || tokens.get(next) == "::", insists);
            }
            if tokens.is_macro_call(next - 1) {
                let name = tokens.name(next - 1);
                if name == "write" || name == "writeln" {
                    self.call(scope, "write_fmt", insists);
                }
                let mut macros = map.names.resolve(scope, &path, &mut |_, _| true);
                macros.extend(map.names.macros(scope, name).filter(|_| path.len() == 1));
                for id in macros.into_iter().filter(|&id| map.names.is(id, Kind::Macro)) {
                    arguments_end = arguments_end.max(tokens.after(next + 1));
                    if self.pass(id, &[], insists) {
                        self.queue(id, scope, insists);
                    }
                }
            }
            at = next;
        }
    }

    fn follow(&mut self, scope: usize, path: &[&str], may_be_a_module: bool, insists: bool) {
        let names = &self.map.names;
        names.resolve(scope, path, &mut |id, globs| {
            // A variable may have the name of a module or of a macro.
            let meanings = names.meanings(&id);
            let is_module = meanings.iter().all(|&id| names.is(id, Kind::Module));
            let is_variable = path.len() == 1 && is_module && !may_be_a_module;
            (!is_variable || meanings.is_empty())
                && !names.is(id, Kind::Macro)
                && self.pass(id, globs, insists)
        });
    }

    /// Keeps a unit that a path goes through, with the globs that led to it, unless it is dead.
    fn pass(&mut self, id: usize, globs: &[usize], insists: bool) -> bool {
        let is_alive =
            self.may_keep(id, insists) && globs.iter().all(|&id| self.may_keep(id, insists));
        if is_alive {
            globs.iter().chain([&id]).for_each(|&id| self.keep(id));
            // Whoever insists on an import insists on what it imports.
            if insists && self.map.names.is(id, Kind::Import) {
                self.queue(id, self.map.outline.units[id].module, true);
            }
        }
        is_alive
    }

    /// Notes a name that may mean a member. A trait that has such a member must stay in scope.
    fn call(&mut self, scope: usize, name: &'a str, insists: bool) {
        *self.called.entry(name).or_default() |= insists;
        let mut routes = Vec::new();
        for (id, route) in &self.traits_in_scope[&scope] {
            let mut members = self.map.trait_members.get(&(*id, name)).into_iter().flatten();
            if members.any(|&member| self.may_keep(member, insists)) {
                routes.push(route.clone());
            }
        }
        for route in routes {
            self.pass(route[0], &route[1..], insists);
        }
    }

    /// Finds the traits that a module can see. Those of std have unknown members, so their imports
    /// stay until the compiler calls them unused.
    fn enter(&mut self, scope: usize, insists: bool) {
        if !self.seen.insert((EXTERNAL, scope, insists)) {
            return;
        }
        let (names, units, mut traits) = (&self.map.names, &self.map.outline.units, Vec::new());
        for visible in &names.visible[scope] {
            let contents = names.contents[visible.module].iter();
            for id in contents.filter(|&&id| visible.shows_private || units[id].is_public) {
                for &target in names.meanings(id) {
                    if names.is(target, Kind::Trait) {
                        traits.push((target, [&[*id], &visible.globs[..]].concat()));
                    } else if target == EXTERNAL && !units[*id].name.starts_with(char::is_lowercase)
                    {
                        self.pass(*id, &visible.globs, insists);
                    }
                }
            }
        }
        self.traits_in_scope.insert(scope, traits);
    }
}

/// The names in a string that a formatting macro may look up, as in `"{NAME:WIDTH$}"`.
fn format_arguments(literal: &str) -> impl Iterator<Item = &str> {
    let fields = literal.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
    let words = fields.flat_map(|field| field.split(|c: char| !c.is_alphanumeric() && c != '_'));
    words.filter(|word| !word.is_empty())
}
