//! Proconio's `#[fastout]`, the one procedural macro whose work the bundler does itself.

use super::Editor;
use super::code::Within;
use anyhow::Result;
use std::ops::Range;

/// What the function's body starts with. The buffer has the same size as proconio's, so even prints from
/// other functions come out in the same order. It is flushed when it is dropped.
const BUFFER: &str = r#"
    // In place of #[fastout].
    #[allow(unused_mut)]
    let mut __fastout = ::std::io::BufWriter::new(::std::io::stdout().lock());
    #[allow(unused_macros)]
    macro_rules! print { ($($text:tt)*) => { ::std::io::Write::write_fmt(&mut __fastout, format_args!($($text)*)).unwrap() } }
    #[allow(unused_macros, unused_macro_rules)]
    macro_rules! println { () => { print!("\n") }; ($($text:tt)+) => { print!("{}\n", format_args!($($text)+)) } }
"#;

impl Editor<'_, '_> {
    /// If the attribute that starts `rest` is `#[fastout]`, edits up to the start of the function's
    /// body, and returns that place.
    pub(super) fn fastout(&mut self, rest: Range<usize>, within: Within) -> Result<Option<usize>> {
        let (tokens, whole) = (self.tokens, rest.start..self.tokens.after(rest.start + 1));
        let parts = self.walk.owner.conditions.attributes(tokens, whole.clone());
        // Inside a macro's rules, the `$` of the two new macros would be taken for its own.
        if within.rules || !matches!(&parts[..], [only] if self.names_fastout(only.clone())) {
            return Ok(None);
        }
        let item = tokens.item(rest);
        let Some(body) = item.body.filter(|_| tokens.get(item.keyword) == "fn") else {
            return Ok(None);
        };
        let top = tokens.inner_attributes(tokens.inside(body)).end;
        self.delete(tokens.bytes(whole.clone()));
        self.code(whole.end..top, within)?;
        self.insert(tokens.end(top - 1), BUFFER);
        Ok(Some(top))
    }

    fn names_fastout(&self, attribute: Range<usize>) -> bool {
        let (tokens, name) = (self.tokens, self.tokens.get(attribute.end.saturating_sub(1)));
        let is_renaming =
            |at| [2, 1, 0].map(|steps| tokens.before(at, steps)) == ["fastout", "as", name];
        tokens.is_word(attribute.end - 1)
            && self.walk.owner.uses("proconio-derive")
            && (name == "fastout" || tokens.all().any(is_renaming))
    }
}
