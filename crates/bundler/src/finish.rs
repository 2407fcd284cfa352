//! The last touches to a pruned text.

use crate::syntax::Tokens;
use crate::text::Text;
use std::ops::Range;

/// A comment with one of these words may give credit, and that must go wherever the code goes.
const CREDITS: [&str; 7] = ["copyright", "©", "licen", "author", "source:", "http", "作者"];

type Edit = (Range<usize>, String);

/// The libraries lose their comments, as they lost their documentation, and are indented with tabs.
pub fn finish(text: &Text) -> Text {
    let tokens = Tokens::new(text.as_str().into());
    let Some(libraries) = tokens.libraries() else { return text.clone() };
    // Only the gaps between tokens are touched, and so never the inside of a string.
    let gaps = (libraries.start - 1..libraries.end).map(|at| tokens.end(at)..tokens.start(at + 1));
    let edits = gaps.flat_map(|gap| [comments(text, &tokens, &gap), indents(text.as_str(), &gap)]);
    text.edited(edits.flatten().collect())
}

/// Deletes the comments in a gap that end their lines, unless the gap gives credit. A published
/// crate has its credit in the notice above it.
fn comments(text: &Text, tokens: &Tokens, gap: &Range<usize>) -> Vec<Edit> {
    let source = text.as_str();
    let first = tokens.comments.partition_point(|comment| comment.start < gap.start);
    let inside = tokens.comments[first..].iter().take_while(|comment| comment.start < gap.end);
    let copied: Vec<_> = inside.filter(|comment| text.is_from_a_file(comment.start)).collect();
    let gives_credit = |comment: &&Range<usize>| {
        let words = source[comment.start..comment.end].to_lowercase();
        CREDITS.iter().any(|credit| words.contains(credit))
            && text.origin(comment.start).is_some_and(|(file, _)| !file.is_published)
    };
    if copied.iter().any(gives_credit) {
        return Vec::new();
    }
    let last_on_their_lines = copied.iter().filter(|found| source[found.end..].starts_with('\n'));
    let with_space_before =
        |found: &&Range<usize>| source[..found.start].trim_end().len()..found.end;
    last_on_their_lines.map(with_space_before).map(|bytes| (bytes, String::new())).collect()
}

fn indents(source: &str, gap: &Range<usize>) -> Vec<Edit> {
    let starts = source[gap.clone()].match_indices('\n').map(|(at, _)| gap.start + at + 1);
    let with_tabs = |start: usize| {
        let spaces = gap.end - start - source[start..gap.end].trim_start_matches("    ").len();
        (spaces > 0).then(|| (start..start + spaces, "\t".repeat(spaces / 4)))
    };
    starts.filter_map(with_tabs).collect()
}
