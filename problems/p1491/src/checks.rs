use super::*;

/// What `compare` and `show` add.
#[test]
fn lab() {
    lab::run(|input| {
        let (points, graph) = &read(input)?;
        let (ends, kind) = ([0, points.len() as u32 - 1], lab::Kind::SimplePaths);
        Ok(lab::Routes { graph, ends, kind, k: 2, first_label: 1, points: Some(points) }.lab())
    });
}

#[test]
fn coordinates_may_be_written_in_any_form() {
    test_kit::program!().answers("3 3\n0 0\n+3 0.0\n3e0 -4\n1 2\n2 3\n1 3\n", "7.00");
}

#[test]
fn a_map_far_above_the_statement_is_solved() {
    let n = 20_000;
    let points: String = (0..n).map(|x| format!("{x} 0\n")).collect();
    let roads: String = (1..n).map(|p| format!("{p} {}\n", p + 1)).collect();
    let output = test_kit::program!().output(&format!("{n} {n}\n{points}{roads}1 3\n"));
    assert_eq!(output, "19999.00\n");
}

#[test]
fn a_broken_map_is_refused() {
    let program = test_kit::program!();
    program.refuses("99999999999 1\n", "line 1: n must be from 1 to 100000");
    program.refuses("2 1000000\n0 0\n1 1\n", "line 3: the input ends before a point");
    program.refuses("2 1\n0 0\n1 1\n1 3\n", "line 4: a point must be from 1 to 2");
    for coordinate in ["NaN", "inf", "1e308", "1,5"] {
        program
            .refuses(&format!("2 1\n0 0\n1 {coordinate}\n1 2\n"), "line 3: a coordinate must be");
    }
}
