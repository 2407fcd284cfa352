//! The text that is left of an outline.

use super::outline::{Kind, Outline, Place};
use crate::text::Text;
use std::ops::Range;

/// What is left of a text, and where each unit that is left now stands.
pub struct Rendering {
    pub text: Text,
    /// Innermost first: the unit, its range, and the start of its name.
    places: Vec<(usize, Range<usize>, usize)>,
}

impl Rendering {
    pub fn new(outline: &Outline, kept: &[bool]) -> Self {
        let mut rendering = Self { text: Text::default(), places: Vec::new() };
        if let Some(whole) = &outline.units[0].place {
            rendering.write(outline, kept, 0, whole);
        }
        rendering
    }

    /// The innermost unit that holds `range`, and where its name starts.
    pub fn unit_around(&self, range: &Range<usize>) -> (usize, usize) {
        let holds = |place: &Range<usize>| place.start <= range.start && range.end <= place.end;
        let unit = self.places.iter().find(|(_, place, _)| holds(place));
        unit.map_or((0, usize::MAX), |&(id, _, name_at)| (id, name_at))
    }

    /// The units that have some of these bytes.
    pub fn units_across(&self, range: Range<usize>) -> impl Iterator<Item = usize> {
        let across = self
            .places
            .iter()
            .filter(move |(_, place, _)| place.start < range.end && range.start < place.end);
        across.map(|&(id, ..)| id)
    }

    fn write(&mut self, outline: &Outline, kept: &[bool], id: usize, place: &Place) {
        let (unit, source, start) = (&outline.units[id], &outline.text, self.text.len());
        let mut from = place.bytes.start;
        if outline.library_of(id).is_some() {
            // Deletions leave runs of blank lines, and blank lines at the tops of blocks.
            let newlines =
                source.as_str()[from..].bytes().take_while(|&byte| byte == b'\n').count();
            from += newlines.saturating_sub(if self.text.as_str().ends_with('{') { 1 } else { 2 });
        }
        let name_at = start.saturating_add(place.name_at.saturating_sub(from));
        let children = unit.children.iter();
        let children = children.filter_map(|&id| Some((id, outline.units[id].place.as_ref()?)));
        match &place.braces {
            Some(braces) if !unit.is_root => {
                let left: Vec<_> = children.filter(|&(id, _)| kept[id]).collect();
                let is_self =
                    |only: &Place| source.as_str()[only.bytes.clone()].starts_with("self");
                let with_braces = usize::from(!matches!(left[..], [(_, only)] if !is_self(only)));
                self.text.append_part(source, from..braces.start + with_braces);
                for (count, (child, place)) in left.into_iter().enumerate() {
                    self.text.write(if count == 0 { "" } else { ", " });
                    self.write(outline, kept, child, place);
                }
                from = braces.end - with_braces;
            }
            _ => {
                for (child, place) in children {
                    self.text.append_part(source, from..place.bytes.start);
                    from = place.bytes.end;
                    if kept[child] {
                        self.write(outline, kept, child, place);
                    } else if unit.kind == Kind::Module && unit.is_root {
                        self.keep_comments(source, place);
                    }
                }
            }
        }
        self.text.append_part(source, from..place.bytes.end);
        self.places.push((id, start..self.text.len(), name_at));
    }

    /// The solution's last comment may stand just above something that was added to it.
    fn keep_comments(&mut self, source: &Text, removed: &Place) {
        let own = removed.bytes.clone().take_while(|&byte| source.is_from_a_file(byte)).count();
        let own = removed.bytes.start..removed.bytes.start + own;
        if !source.as_str()[own.clone()].trim().is_empty() {
            self.text.append_part(source, own);
        }
    }
}
