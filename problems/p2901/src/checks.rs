use super::*;

/// What `compare` and `show` add.
#[test]
fn lab() {
    lab::run(|input| {
        let (ref graph, k) = read(input)?;
        let (ends, kind) = ([graph.vertices() as u32 - 1, 0], lab::Kind::Walks);
        Ok(lab::Routes { graph, ends, kind, k, first_label: 1, points: None }.lab())
    });
}

#[test]
fn input_may_be_saved_in_any_form() {
    test_kit::program!().answers("3 3 3\n3 2 1\n2 1 1\n3 1 5000000000\n", "2\n5000000000\n-1");
}

#[test]
fn a_broken_hill_is_refused() {
    let program = test_kit::program!();
    program.refuses("2 1 99999999999\n", "line 1: K must be from 0 to 1000000");
    program.refuses("2 1000000 1\n2 1 1\n", "line 2: the input ends before a pasture");
    program.refuses("2 1 1\n3 1 1\n", "line 2: a pasture must be from 1 to 2");
    program.refuses("2 1 1\n1 2 1\n", "line 2: a path must lead down");
    program.refuses("2 1 1\n2 1 -1\n", "line 2: a length must be from 0");
    program.refuses("2 1 1\n2 1 18446744073709551615\n", "line 2: a length must be from 0");
}
