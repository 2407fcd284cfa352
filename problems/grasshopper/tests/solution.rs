//! Larger rings, and the heuristic that `compare` uses.

#[allow(dead_code)]
#[path = "../src/main.rs"]
mod solution;

#[test]
fn larger_rings_have_their_known_answers() {
    assert_eq!(solution::fewest_jumps::<10>(), Ok(Some(26)));
    assert_eq!(solution::fewest_jumps::<11>(), Ok(Some(31)));
}

#[test]
fn the_ring_heuristic_is_consistent() {
    let (start, goal) = solution::ends::<9>();
    let search = astar_core::Search::new(start, |ring| ring.jumps().map(|next| (next, 1)));
    let audit = search.audit(|ring| ring.jumps_at_least(&goal), |&ring| ring == goal).unwrap();
    assert!(audit.is_consistent() && audit.states == 362_880, "{audit}");
}
