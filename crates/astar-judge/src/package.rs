//! The YAML files of a Kattis or ICPC problem package, in its legacy form and in that of 2025.

use crate::compare::{Comparison, Tolerance, Unit};
use crate::process::cannot_read;
use anyhow::{Context, Result, bail};
use std::num::NonZeroU32;
use std::path::Path;
use yaml_rust2::{Yaml, YamlLoader};

pub const PROBLEM_FILE: &str = "problem.yaml";

/// The arguments for the output validator, or `None` outside a package.
pub type Flags = Option<Vec<String>>;

/// What `problem.yaml` says of judging.
pub struct Package {
    pub time_limit_ms: Option<NonZeroU32>,
    pub memory_limit_mb: Option<NonZeroU32>,
    pub is_interactive: bool,
    pub has_validator: bool,
    pub flags: Vec<String>,
}

impl Package {
    pub fn read(file: &Path) -> Result<Self> {
        let yaml = load(file)?;
        let limit = |key: &str, scale: f64| {
            let limit: f64 = words(&yaml["limits"][key]).first()?.parse().ok()?;
            NonZeroU32::new((limit * scale).round() as u32)
        };
        let kinds = [words(&yaml["type"]), words(&yaml["validation"])].concat();
        Ok(Self {
            time_limit_ms: limit("time_limit", 1000.0),
            memory_limit_mb: limit("memory", 1.0),
            is_interactive: kinds.iter().any(|kind| kind == "interactive"),
            has_validator: kinds.iter().any(|kind| kind == "custom"),
            flags: words(&yaml["validator_flags"]),
        })
    }
}

/// The flags that a test's or a group's file sets, if it sets any.
pub fn flags_in(file: &Path) -> Result<Flags> {
    let yaml = load(file)?;
    let mut values =
        ["output_validator_args", "output_validator_flags"].map(|key| &yaml[key]).into_iter();
    Ok(values.find(|value| !value.is_badvalue()).map(words))
}

/// What the package format's default validator does under these flags.
pub fn comparison(flags: &[String]) -> Result<Comparison> {
    let mut comparison = Comparison { unit: Unit::Tokens, ignores_case: true, tolerance: None };
    let mut flags = flags.iter();
    while let Some(flag) = flags.next() {
        match flag.as_str() {
            "case_sensitive" => comparison.ignores_case = false,
            "space_change_sensitive" => comparison.unit = Unit::TokensAndSpacing,
            "float_tolerance" | "float_absolute_tolerance" | "float_relative_tolerance" => {
                let most = flags.next().and_then(|number| number.parse().ok());
                let most = most.with_context(|| format!("the package's {flag} needs a number"))?;
                let Tolerance { absolute, relative } = comparison.tolerance.get_or_insert_default();
                *absolute = if flag.contains("relative") { *absolute } else { most };
                *relative = if flag.contains("absolute") { *relative } else { most };
            }
            _ => bail!("the flag {flag:?} is for the package's own validator; copy its folder too"),
        }
    }
    Ok(comparison)
}

fn load(file: &Path) -> Result<Yaml> {
    let text = std::fs::read_to_string(file).with_context(|| cannot_read(file))?;
    let documents = YamlLoader::load_from_str(text.trim_start_matches('\u{feff}'));
    Ok(documents.with_context(|| cannot_read(file))?.into_iter().next().unwrap_or(Yaml::Null))
}

/// A list's items, or a text's words.
fn words(value: &Yaml) -> Vec<String> {
    let item = |item: &Yaml| match item {
        Yaml::String(text) | Yaml::Real(text) => Some(text.clone()),
        Yaml::Integer(number) => Some(number.to_string()),
        Yaml::Boolean(truth) => Some(truth.to_string()),
        _ => None,
    };
    match value {
        Yaml::Array(items) => items.iter().filter_map(item).collect(),
        Yaml::Hash(_) => words(&value["flags"]),
        _ => item(value).unwrap_or_default().split_whitespace().map(Into::into).collect(),
    }
}

#[test]
fn the_default_validator_follows_its_flags() {
    for (flags, answer, output, is_accepted) in [
        ("", "Yes 1\n", " YES\x0b\n1", true),
        ("", "é", "É", false),
        ("", "1", "1.0", false),
        ("case_sensitive", "Yes", "YES", false),
        ("case_sensitive", "a  b", "a\nb", true),
        ("space_change_sensitive", "Yes 1\r\n", "YES 1\n", true),
        ("space_change_sensitive", "a b\n", "a  b\n", false),
        ("space_change_sensitive", "a\n", "a", false),
        ("float_tolerance 1e-3", "0.0314 1000", "3.2e-2 1001", true),
        ("float_absolute_tolerance 0.5", "1000", "1000.5", true),
        ("float_absolute_tolerance 0.5", "1000", "1001", false),
        ("float_relative_tolerance 0.5", "1000", "1400", true),
        ("float_relative_tolerance 0.5", "0.1", "0.2", false),
        ("float_relative_tolerance 0.1 float_absolute_tolerance 2", "1 100", "3 110", true),
    ] {
        let comparison = comparison(&words(&Yaml::String(flags.into()))).unwrap();
        let difference = comparison.difference(answer.as_bytes(), output.as_bytes());
        assert_eq!(difference.is_none(), is_accepted, "{flags}: {answer:?} {output:?}");
    }
    assert!(["float_tolerance", "maxOnly=yes"].iter().all(|&f| comparison(&[f.into()]).is_err()));
}
