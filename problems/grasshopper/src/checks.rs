use super::*;

/// What `compare` and `show` add.
#[test]
fn lab() {
    let (start, goal) = ends::<9>();
    lab::run(|_| Ok(lab::ring(start, goal, jumps, |ring| jumps_at_least(ring, &goal))));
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
