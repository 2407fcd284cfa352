//! Tests that see the solution's private items.

use super::*;

/// What `compare` and `show` run.
#[test]
fn lab() {
    lab::run(|_| {
        let (start, goal) = ends::<9>();
        let lab = lab::ring(start, goal, jumps, |ring| jumps_at_least(ring, &goal))
            .solution(fewest_jumps::<9>);
        let lab =
            lab.about("A grasshopper jumps onto the empty plate from one or two plates away.");
        Ok(lab.prints(|answer| answer.or("-1")))
    });
}

#[test]
fn larger_rings_have_their_known_answers() {
    assert_eq!(fewest_jumps::<10>().cost(), Ok(Some(26)));
    assert_eq!(fewest_jumps::<11>().cost(), Ok(Some(31)));
}

#[test]
fn the_ring_heuristic_is_consistent() {
    let (start, goal) = ends::<9>();
    let search = Search::new(start, jumps);
    let audit = search.audit(|ring| jumps_at_least(ring, &goal), |&ring| ring == goal).unwrap();
    assert!(audit.is_consistent() && audit.states == 362_880, "{audit}");
}
