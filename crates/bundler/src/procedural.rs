//! Procedural macros, which a bundle cannot run. It holds only their names, so that they can be imported.

use crate::crates::Crate;
use crate::rustc::{call_site, code};
use crate::text::Text;
use anyhow::Result;
use cargo_metadata::diagnostic::Diagnostic;

/// The macros of one crate.
pub struct ProceduralMacros {
    pub package: String,
    module: String,
    names: Vec<String>,
}

impl ProceduralMacros {
    pub fn of(library: &Crate) -> Result<Self> {
        let tokens = &library.read(&library.root)?.tokens;
        let names = tokens.items(tokens.all()).into_iter().filter_map(|item| {
            let find = |name| library.conditions.find(tokens, item.attributes.clone(), name);
            let function = find("proc_macro").or(find("proc_macro_attribute")).and(item.name);
            Some(tokens.get(function.or(find("proc_macro_derive").map(|at| at + 2))?).into())
        });
        let (package, module) = (library.package.name.to_string(), library.module.clone());
        Ok(Self { package, module, names: names.collect() })
    }

    /// The inside of the crate's module: macros that no call, attribute or derive can use.
    pub fn placeholders(&self) -> Text {
        let mut text = Text::default();
        for name in &self.names {
            let rule = format!("($($any:tt)*) => {{ compile_error!(\"cannot expand `{name}`\") }}");
            // A name of its own keeps the import apart from a built-in macro or attribute.
            text.write(&format!("macro_rules! no_{name} {{ {rule} }}\n"));
            text.write(&format!("pub(crate) use no_{name} as {name};\n"));
        }
        text
    }

    /// Whether the error is that one of them is used, or is imported and has no placeholder.
    pub fn explain(&self, error: &Diagnostic, text: &Text) -> bool {
        let starts = [
            "cannot find attribute",
            "cannot find derive",
            "cannot find macro",
            "cannot expand",
            "expected attribute",
            "expected derive",
        ];
        let is_about_a_macro = starts.iter().any(|start| error.message.starts_with(start));
        // The notes point to the import, which may have given it another name.
        let spans = error.children.iter().chain([error]).flat_map(|part| &part.spans);
        let places = spans.filter_map(|span| text.as_str().get(call_site(span)?));
        let labels = error.spans.iter().filter_map(|span| span.label.as_deref());
        let mut words = places.chain(labels).chain([&*error.message]).flat_map(words);
        match code(error) {
            "E0432" | "E0433" => words.any(|word| word == self.module),
            _ => is_about_a_macro && words.any(|word| self.names.iter().any(|name| name == word)),
        }
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_')
}
