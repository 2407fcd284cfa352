use super::*;
use astar_core::graph::Adjacency;
use itertools::Itertools;

/// What `compare` and `show` add.
#[test]
fn lab() {
    lab::run(|input| {
        let (spells, goal, energy) = read(input)?;
        // The page shows energy as the input gives it, and not in the solution's units.
        let ids = (0..=goal).flat_map(|element| spells.outgoing(element)).sorted();
        let edges =
            ids.map(|&id| spells.edge(id)).map(|edge| Edge { cost: edge.cost / 1e8, ..edge });
        let graph = &Graph::new(spells.vertices(), edges.collect())?;
        let (ends, kind, k) = ([0, goal], lab::Kind::Walks, paid(&spells, goal, energy).count());
        let lab = lab::Routes { graph, ends, kind, k, first_label: 1, points: None }.lab();
        Ok(lab.about(format!(
            "An energy of {} pays for the cheapest walks, {k} in all.",
            energy / 1e8
        )))
    });
}

#[test]
fn input_may_be_saved_in_any_form() {
    test_kit::program!().answers("2 2 +3.3\n1 2 1.1\n1 2 22e-1\n", "2");
}

#[test]
fn a_ninth_decimal_place_still_counts() {
    let program = test_kit::program!();
    assert_eq!(program.output("2 2 2.000000003\n1 2 1.000000001\n1 2 1.000000001\n"), "2\n");
    assert_eq!(program.output("2 2 2.000000001\n1 2 1.000000001\n1 2 1.000000001\n"), "1\n");
}

#[test]
fn broken_spells_are_refused() {
    let program = test_kit::program!();
    program.refuses("99999999999 1 1\n", "line 1: N must be from 1 to 1000000");
    program.refuses("2 5000000 1\n1 2 1\n", "line 2: the input ends before an element");
    program.refuses("2 1 1\n1 3 1\n", "line 2: an element must be from 1 to 2");
    for energy in ["-1", "NaN", "inf", "1,5"] {
        program.refuses(&format!("2 1 9\n1 2 {energy}\n"), "line 2: an energy must be from 0");
    }
    program.refuses("2 2 1\n1 1 0\n1 2 0\n", "line 1: E pays for over 20000000 walks");
}
