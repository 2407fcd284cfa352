//! Whatever problems this workspace holds. Time limits are lifted: speed is for the benchmarks.

use crate::scratch::{assert_has, finish, judge_in, this_workspace};

#[test]
fn the_programs_that_cargo_builds_pass_their_fixtures() {
    let mut judge = judge_in(this_workspace(), &["test", "--cargo", "--time-factor", "100"]);
    assert_has(&finish(&mut judge, true), &[" accepted"]);
}

#[test]
fn the_fixtures_reject_every_known_wrong_solution() {
    assert_has(&finish(&mut judge_in(this_workspace(), &["wrong"]), true), &[" caught"]);
}
