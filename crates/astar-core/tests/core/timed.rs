//! Successors that see the time, against searches that have the time in their states.

use crate::oracle::{drawn, least_costs};
use astar_core::Search;
use astar_core::grid::{Cell, FOUR_WAY, Grid};

/// The soonest time at each state, where the walker may wait, and may come back to a state later.
fn soonest<S: Ord + Copy>(
    start: S,
    goal: S,
    steps: impl Fn(S, u64) -> Vec<(S, u64)>,
) -> Option<u64> {
    let timed = |(at, time): (S, u64), _| {
        let steps = steps(at, time).into_iter().chain([(at, 1)]);
        steps.map(|(to, cost)| ((to, time + cost), cost)).filter(|step| step.0.1 < 30).collect()
    };
    least_costs(&[(start, 0)], timed).into_keys().find(|&(at, _)| at == goal).map(|(_, time)| time)
}

#[test]
fn a_walker_who_races_a_fire_gets_the_soonest_time_from_every_form_and_verb() {
    let grid = Grid::new(4, 4);
    for seed in 0..60 {
        let is_safe = |to: Cell, time: u32| (time as usize) + 1 < drawn((seed, to), 14);
        let steps = |at, time| grid.around(at, FOUR_WAY).filter(move |&to| is_safe(to, time));
        let goal = (seed % 4, 3);
        let least =
            soonest((0, 0), goal, |at, time| steps(at, time as u32).map(|to| (to, 1)).collect());
        let (least, is_goal) = (least.map(|time| time as u32), |&at: &Cell| at == goal);

        let search = || grid.timed([(0, 0)], |&at, time, next| next.extend(steps(at, time)));
        let walk = grid.walk(FOUR_WAY, |_| true).timed(|_, to, time| is_safe(to, time));
        let trip = || walk.from([(0, 0)]);
        for report in [search().bfs(is_goal), trip().bfs(is_goal), trip().astar(|_| 0, is_goal)] {
            assert_eq!(report.cost(), Ok(least), "seed {seed}");
        }
        assert_eq!(search().distances().unwrap().cost(&goal), least);
        assert_eq!(trip().distances().unwrap().cost(&goal), least);
    }
}

#[test]
fn a_wait_is_part_of_a_steps_cost_and_the_moves_are_those_of_their_times() {
    for seed in 0..60 {
        // Each ferry leaves at the multiples of its period. Its label is when it leaves.
        let ferries = |port: usize, time: u64| {
            [0, 1].map(|ferry| {
                let leaves = time.next_multiple_of(1 + drawn((seed, port, ferry), 4) as u64);
                (drawn((seed, ferry, port), 6), leaves - time + 1, leaves)
            })
        };
        let least =
            soonest(0, 5, |port, time| ferries(port, time).map(|(to, cost, _)| (to, cost)).into());
        let search = || Search::timed([0], |&port, time, next| next.extend(ferries(port, time)));
        let (table, is_goal) = (search().distances().unwrap(), |&port: &usize| port == 5);
        assert_eq!(table.moves(&5).map(|moves| moves[moves.len() - 1] + 1), least);
        for report in [
            search().dijkstra(is_goal),
            search().ida(|_| 0, is_goal),
            search().first_path().dijkstra(is_goal),
        ] {
            assert_eq!(report.cost(), Ok(least), "seed {seed}");
            assert_eq!(report.moves().unwrap().map(|moves| moves[moves.len() - 1] + 1), least);
        }
    }
}
