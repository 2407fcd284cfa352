//! The notice that goes with someone else's code.

use crate::syntax::Tokens;
use cargo_metadata::Package;
use itertools::Itertools;
use std::fs;

/// A longer licence, such as Apache's, is named and not quoted.
const LONGEST_QUOTED: usize = 2500;

/// A comment with the package's name, authors and licence. Of its licence files it quotes the
/// shortest, or all that are short if every one of them applies.
pub fn notice(package: &Package, root: &Tokens) -> String {
    let mut lines = vec![format!("{} {}, pruned.", package.name, package.version)];
    lines.extend(package.repository.clone());
    lines.extend(
        (!package.authors.is_empty()).then(|| format!("By {}", package.authors.join(", "))),
    );
    lines.extend(package.license.iter().map(|licence| format!("Licence: {licence}")));
    let header = root.text[..root.start(0)].lines().filter(|line| line.contains("Copyright"));
    lines.extend(header.map(|line| line.trim_start_matches(['/', '*', ' ']).into()));

    let files = fs::read_dir(package.manifest_path.with_file_name("")).into_iter().flatten();
    let files = files.flatten().filter(|file| {
        let name = file.file_name().to_string_lossy().to_uppercase();
        ["LICENSE", "LICENCE", "COPYING"].iter().any(|start| name.starts_with(start))
    });
    let paths = files.map(|file| file.path()).chain(package.license_file().map(Into::into));
    let texts = paths.flat_map(fs::read_to_string).filter(|text| text.len() <= LONGEST_QUOTED);
    let all_apply = package.license.as_ref().is_some_and(|licence| licence.contains(" AND "));
    let texts = texts.sorted_by_key(|text| (text.len(), text.clone())).dedup();
    for text in texts.take(if all_apply { usize::MAX } else { 1 }) {
        let paragraphs = text.replace('\r', "");
        lines.extend(paragraphs.split("\n\n").map(|words| words.split_whitespace().join(" ")));
    }
    let lines = lines.iter().flat_map(|line| line.lines()).filter(|line| !line.is_empty());
    lines.map(|line| format!("// {line}\n")).join("")
}
