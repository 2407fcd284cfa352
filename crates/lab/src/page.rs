//! One page that needs no other file.

use crate::{Answer, Lab, maze, puzzles, routes, table};
use itertools::Itertools;
use judge_io::Result;
use minijinja::{Environment, context, value::Serde};
use serde::Serialize;

/// Deeper searches are charted in bands of depths.
const MOST_POINTS: usize = 200;

#[derive(Serialize)]
#[serde(untagged)]
pub enum Scene {
    Moves(puzzles::Moves),
    Routes(routes::Drawing),
    Spread(maze::Spread),
}

impl Scene {
    fn name_and_script(&self) -> (&str, &str) {
        match self {
            Self::Moves(_) => ("moves", include_str!("../page/moves.js")),
            Self::Routes(_) => ("routes", include_str!("../page/routes.js")),
            Self::Spread(_) => ("spread", include_str!("../page/spread.js")),
        }
    }
}

pub fn html(lab: &Lab, title: &str, input: &str) -> Result<String> {
    let answer = lab.answer()?;
    let deepest =
        lab.methods.iter().map(|method| method.expanded_by_depth.len()).fold(0, usize::max);
    let band = deepest.div_ceil(MOST_POINTS).max(1);
    let series = lab.methods.iter().map(|method| {
        method.expanded_by_depth.chunks(band).map(|counts| counts.iter().sum::<u64>()).collect_vec()
    });
    let (kind, script) = lab.scene.as_ref().map(Scene::name_and_script).unwrap_or_default();

    let mut templates = Environment::new();
    // The extension turns escaping on.
    templates.add_template("page.html", include_str!("../page/page.html"))?;
    let context = context! {
        title, input, kind, band,
        answer => answer.to_string(),
        is_solved => matches!(answer, Answer::Whole(_) | Answer::Real(_)),
        headings => Serde(table::HEADINGS),
        rows => Serde(lab.methods.iter().map(table::cells).collect_vec()),
        notes => Serde(&lab.notes),
        depth => lab.depth,
        has_chart => deepest > 0,
        series => Serde(series.collect_vec()),
        scene => Serde(&lab.scene),
        style => include_str!("../page/style.css"),
        scripts => [include_str!("../page/common.js"), include_str!("../page/chart.js"), script].concat(),
    };
    Ok(templates.get_template("page.html")?.render(context)?)
}
