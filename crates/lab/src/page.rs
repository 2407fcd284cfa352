//! One page that needs no other file.

use crate::answer::Answer;
use crate::comparison::Lab;
use crate::method::Method;
use crate::scene::scene;
use crate::solution::Run;
use crate::table;
use itertools::Itertools;
use judge_io::Result;
use minijinja::{Environment, context, value::Serde};
use serde_json::{Value, json};
use std::collections::BTreeMap;

pub fn html(lab: &Lab, run: &Run, input: &str, error: Option<&str>) -> Result<String> {
    let watched = lab.methods.iter().filter(|method| method.chart.is_some()).collect_vec();
    let is_traced = |trace: &Value| trace["nodes"].get(0).is_some();
    let spread = watched.iter().any(|method| method.cells.is_some());
    let spread = spread.then(|| scene!("spread" + "ground", &lab.tiles));
    let steps = watched.iter().flat_map(|method| &method.trace).any(is_traced);
    let steps = steps.then(|| scene!("steps" + "ground" + "tree" + "reasons", ()));
    let charts = watched.iter().any(|method| method.expanded > Some(0));
    let charts = charts.then(|| scene!("charts", lab.depth.unwrap_or("g, the cost so far")));
    let pictures = lab.scene.iter().chain(&spread).chain(&steps).collect_vec();
    let scenes = || pictures.iter().copied().chain(&charts);

    let searches = watched.iter().copied().map(for_scripts).collect();
    let mut data = BTreeMap::from_iter(scenes().map(|scene| (scene.name, &scene.data)));
    data.insert("searches", &searches);
    let (answer, rows) = (lab.answer().ok(), table::rows(lab));

    let mut templates = Environment::new();
    // The extension turns escaping on.
    templates.add_template("page.html", include_str!("../page/page.html"))?;
    let context = context! {
        input,
        title => &run.title,
        output => Serde(&run.output),
        errors => Serde(run.faults.iter().map(String::as_str).chain(error).collect_vec()),
        answer => answer.map_or("the methods disagree".into(), Answer::to_string),
        is_solved => answer.is_some_and(|answer| answer.count() > 0),
        about => Serde(&lab.about),
        pictures => pictures.iter().map(|scene| scene.markup).join(""),
        charts => charts.as_ref().map_or("", |scene| scene.markup),
        headings => Serde(&rows[0]),
        rows => Serde(&rows[1..]),
        notes => Serde(&lab.notes),
        // `tojson` adds spaces, which make a page larger. Only `<` could end the script early.
        data => serde_json::to_string(&data)?.replace('<', "\\u003c"),
        style => include_str!("../page/style.css"),
        common => [include_str!("../page/common.js"), include_str!("../page/player.js")].concat(),
        scripts => Serde(scenes().map(|scene| scene.script).collect_vec()),
    };
    Ok(templates.get_template("page.html")?.render(context)?)
}

/// A method with its answer in words, since that may be a million costs.
fn for_scripts(method: &Method) -> Value {
    let Method { name, answer, expanded, trace, chart, cells, .. } = method;
    json!({
        "name": name, "expanded": expanded, "trace": trace, "chart": chart, "cells": cells,
        "said": answer.to_string(),
        "isStopped": !answer.is_finished(),
        "isNone": *answer == Answer::NoSolution,
        "isTable": matches!(answer, Answer::Table { .. }),
    })
}
