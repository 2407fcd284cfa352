//! One page that needs no other file.

use crate::answer::Answer;
use crate::comparison::Lab;
use crate::method::{Method, SOLUTION};
use crate::scene::{Scene, scene};
use crate::table;
use crate::watch::{Log, spread};
use itertools::Itertools;
use judge_io::Result;
use minijinja::{Environment, context, value::Serde};
use serde_json::json;
use std::collections::BTreeMap;

/// Deeper searches are charted in bands of depths.
const MOST_POINTS: usize = 200;

pub fn html(lab: &Lab, title: &str, input: &str, error: Option<&str>) -> Result<String> {
    let watched = lab.methods.iter().filter_map(|method| Some((method, method.log.as_ref()?)));
    let watched = watched.collect_vec();
    let [grid, steps, charts] = [grid(&watched), steps(lab, &watched), charts(lab, &watched)];
    let pictures = lab.scene.iter().chain(&grid).chain(&steps).collect_vec();
    let scenes = || pictures.iter().copied().chain(&charts);
    let (answer, rows) = (lab.answer().ok(), table::rows(lab));

    let mut templates = Environment::new();
    // The extension turns escaping on.
    templates.add_template("page.html", include_str!("../page/page.html"))?;
    let context = context! {
        title, input, error,
        answer => answer.map_or("the methods disagree".into(), Answer::to_string),
        is_solved => answer.is_some_and(|answer| answer.count() > 0),
        about => Serde(&lab.about),
        pictures => pictures.iter().map(|scene| scene.markup).join(""),
        charts => charts.as_ref().map_or("", |scene| scene.markup),
        headings => Serde(&rows[0]),
        rows => Serde(&rows[1..]),
        notes => Serde(&lab.notes),
        data => Serde(BTreeMap::from_iter(scenes().map(|scene| (scene.name, &scene.data)))),
        style => include_str!("../page/style.css"),
        common => [include_str!("../page/common.js"), include_str!("../page/player.js")].concat(),
        scripts => Serde(scenes().map(|scene| scene.script).collect_vec()),
    };
    Ok(templates.get_template("page.html")?.render(context)?)
}

/// The searches that are on a grid, spreading over it.
fn grid(watched: &[(&Method, &Log)]) -> Option<Scene> {
    let searches = watched.iter().filter_map(|(method, log)| {
        Some((method.name.as_str(), method.answer.to_string(), log.cells.as_ref()?))
    });
    Some(scene!("spread", spread(&searches.collect_vec())?))
}

/// Each search, a step at a time.
fn steps(lab: &Lab, watched: &[(&Method, &Log)]) -> Option<Scene> {
    let traced = watched.iter().filter(|(_, log)| !log.trace.nodes.is_empty()).collect_vec();
    let solution = lab.methods.iter().find(|method| method.name == SOLUTION);
    // It opens on the search that is most like the solution's, or else on the shortest.
    let unlikeness = |method: &Method| {
        let ours = method.stats.unwrap_or_default();
        solution.and_then(|solution| solution.stats).map_or([ours.expanded, 0], |its| {
            [ours.expanded.abs_diff(its.expanded), ours.generated.abs_diff(its.generated)]
        })
    };
    let first = traced.iter().position_min_by_key(|(method, _)| unlikeness(method))?;
    let searches = traced.iter().map(|(method, log)| {
        let ending = match method.answer {
            Answer::NoSolution => "none",
            Answer::Table(_) => "table",
            Answer::LimitReached | Answer::Failed(_) => "stopped",
            Answer::Whole(_) | Answer::Real(_) => "found",
        };
        let answer = method.answer.to_string();
        json!({ "name": method.name, "ending": ending, "answer": answer, "trace": log.trace })
    });
    Some(scene!(
        "steps" + "tree" + "reasons",
        json!({ "first": first, "searches": searches.collect_vec() })
    ))
}

/// How many states each search expanded at each depth.
fn charts(lab: &Lab, watched: &[(&Method, &Log)]) -> Option<Scene> {
    let deepest = watched.iter().map(|(_, log)| log.expanded_by_depth.len()).max();
    let band = deepest.filter(|&depth| depth > 0)?.div_ceil(MOST_POINTS);
    let series = watched.iter().map(|(method, log)| {
        let counts = log.expanded_by_depth.chunks(band).map(|counts| counts.iter().sum::<u64>());
        let is_stopped = !method.answer.is_finished();
        json!({ "name": method.name, "counts": counts.collect_vec(), "is_stopped": is_stopped })
    });
    Some(scene!(
        "charts",
        json!({ "band": band, "depth": lab.depth, "series": series.collect_vec() })
    ))
}
