//! Every verb with every option that it takes, against a list of all the simple paths.

use crate::oracle::{Map, maps, seeded};
use astar_core::{Grid, Report, Search};
use itertools::Itertools;
use proptest::array::uniform8;
use proptest::collection::vec;
use proptest::prelude::*;

/// A cost, the vertices, and the edges by their places in the map's list.
type Route = (u64, Vec<u32>, Vec<usize>);

#[derive(Clone, Debug)]
struct Case {
    map: Map,
    starts: Vec<u32>,
    goals: Vec<u32>,
    bound: u64,
    /// How many quarters of its true distance each vertex's estimate is.
    quarters: [u64; 8],
}

fn cases() -> impl Strategy<Value = Case> {
    let costs =
        prop_oneof![maps(7, &[1]), maps(7, &[0, 1, 2]), maps(7, &[0, 1, 127, 128, 1_000_000_000])];
    costs.prop_flat_map(|map| {
        let (vertices, bound) = (0..map.vertices, prop_oneof![0..4_u64, Just(128), Just(1 << 40)]);
        (vec(vertices.clone(), 0..3), vec(vertices, 1..3), bound, uniform8(0..=4_u64)).prop_map(
            move |(starts, goals, bound, quarters)| Case {
                map: map.clone(),
                starts,
                goals,
                bound,
                quarters,
            },
        )
    })
}

impl Case {
    /// Each step's label is its edge's place.
    fn steps(&self, from: u32) -> Vec<(u32, u64, usize)> {
        let leaving = self.map.edges.iter().enumerate().filter(|(_, edge)| edge.0 == from);
        leaving.map(|(place, &(_, to, cost))| (to, cost, place)).collect()
    }

    fn steps_back(&self, to: u32) -> Vec<(u32, u64, usize)> {
        Self { map: self.map.reversed(), ..self.clone() }.steps(to)
    }

    /// The first of the cheapest simple paths to one of `goals` that are within the bound.
    fn first(&self, goals: &[u32]) -> Option<Route> {
        let mut stack =
            self.starts.iter().rev().map(|&start| (0, vec![start], vec![])).collect_vec();
        let mut in_order: Vec<Route> = Vec::new();
        while let Some((cost, vertices, edges)) = stack.pop() {
            for (to, step, edge) in self.steps(vertices[vertices.len() - 1]).into_iter().rev() {
                if !vertices.contains(&to) {
                    let cost = cost + step;
                    stack.push((
                        cost,
                        [&vertices[..], &[to]].concat(),
                        [&edges[..], &[edge]].concat(),
                    ));
                }
            }
            in_order.push((cost, vertices, edges));
        }
        in_order.retain(|route| route.0 <= self.bound && goals.contains(route.1.last().unwrap()));
        in_order.into_iter().min_by_key(|route| route.0)
    }

    /// Admissible, seldom consistent, and sometimes infinite at a dead end.
    fn estimate(&self, vertex: u32) -> u64 {
        let from_here = Self { starts: vec![vertex], bound: u64::MAX, ..self.clone() };
        match (from_here.first(&self.goals), self.quarters[vertex as usize]) {
            (Some((distance, ..)), quarters) => distance * quarters / 4,
            (None, 4) => u64::MAX,
            (None, quarters) => quarters,
        }
    }

    /// Panics unless `found` is a real route that is as cheap as the first.
    fn assert_best(&self, found: Option<Route>, goals: &[u32]) {
        let least = self.first(goals).map(|route| route.0);
        assert_eq!(found.as_ref().map(|route| route.0), least);
        let Some((cost, vertices, edges)) = found else { return };
        assert!(self.starts.contains(&vertices[0]) && goals.contains(vertices.last().unwrap()));
        let edges = edges.iter().map(|&place| self.map.edges[place]);
        assert!(
            edges.clone().map(|edge| (edge.0, edge.1)).eq(vertices.iter().copied().tuple_windows())
        );
        assert_eq!(edges.map(|edge| edge.2).sum::<u64>(), cost);
    }
}

/// A state that stands for a vertex.
trait Vertex: Copy {
    fn of(vertex: u32) -> Self;
    fn vertex(self) -> u32;
}

impl Vertex for u32 {
    fn of(vertex: u32) -> Self {
        vertex
    }

    fn vertex(self) -> u32 {
        self
    }
}

/// A cell of a 2×2 grid, and an extra.
impl Vertex for ((i32, i32), bool) {
    fn of(vertex: u32) -> Self {
        ((vertex as i32 / 2 % 2, vertex as i32 % 2), vertex >= 4)
    }

    fn vertex(self) -> u32 {
        (2 * self.0.0 + self.0.1) as u32 + 4 * u32::from(self.1)
    }
}

fn states<S: Vertex>(steps: Vec<(u32, u64, usize)>) -> Vec<(S, u64, usize)> {
    steps.into_iter().map(|(to, cost, edge)| (S::of(to), cost, edge)).collect()
}

fn vertices(path: Vec<impl Vertex>) -> Vec<u32> {
    path.into_iter().map(Vertex::vertex).collect()
}

fn route<S: Vertex, C: Copy + Into<u64>>(report: Report<S, C, Vec<usize>>) -> Option<Route> {
    let (cost, moves) = (report.cost().unwrap()?, report.moves().unwrap()?);
    Some((cost.into(), vertices(report.path().unwrap()?), moves))
}

/// Runs the verbs that keep a table. Each form of search has its own type, hence a macro.
macro_rules! check_table_verbs {
    ($case:ident, $State:ty, $search:expr, $predecessors:expr) => {{
        let (case, goals) = (&$case, &$case.goals[..]);
        let search = || $search.within(case.bound);
        let h = |state: &$State| case.estimate(state.vertex());
        let is_goal = |state: &$State| goals.contains(&state.vertex());

        if case.map.edges.iter().all(|edge| edge.2 == 1) {
            assert_eq!(route(search().bfs(is_goal)), case.first(goals));
            assert_eq!(route(search().first_path().bfs(is_goal)), case.first(goals));
            let met = search().bidirectional(Vertex::of(goals[0]), $predecessors);
            case.assert_best(route(met), &goals[..1]);
        }
        case.assert_best(route(search().dijkstra(is_goal)), goals);
        case.assert_best(route(search().astar(h, is_goal)), goals);
        assert_eq!(route(search().first_path().dijkstra(is_goal)), case.first(goals));
        assert_eq!(route(search().first_path().astar(h, is_goal)), case.first(goals));

        let tables = [search().distances().unwrap(), search().first_path().distances().unwrap()];
        for vertex in 0..8 {
            let state = Vertex::of(vertex);
            let [any, first] = tables.each_ref().map(|table| {
                Some((table.cost(&state)?, vertices(table.path(&state)?), table.moves(&state)?))
            });
            case.assert_best(any, &[vertex]);
            assert_eq!(first, case.first(&[vertex]));
        }
        let listed = tables[0].iter().map(|(state, cost)| (cost, state.vertex())).collect_vec();
        let all = (0..8).filter_map(|vertex| Some((case.first(&[vertex])?.0, vertex)));
        assert!(
            listed.is_sorted_by_key(|entry| entry.0)
                && listed.into_iter().sorted().eq(all.sorted())
        );
    }};
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn hashed_states(case in cases()) {
        let search = || Search::from_each(case.starts.clone(), |&v| case.steps(v));
        check_table_verbs!(case, u32, search(), |&v| case.steps_back(v));
    }

    #[test]
    fn pushed_and_ranked_states(case in cases()) {
        let push = |&v: &u32, next: &mut Vec<_>| next.extend(case.steps(v));
        // Over 1,024 ranks, so that each search inherits the array of the one before it.
        let rank = |&v: &u32| v as usize * 300;
        let search = || Search::pushing_from_each(case.starts.clone(), push).ranked(2400, rank);
        check_table_verbs!(case, u32, search(), |&v, before| before.extend(case.steps_back(v)));
    }

    #[test]
    fn states_on_a_grid(case in cases(), side in prop_oneof![Just(2), Just(40)]) {
        type State = ((i32, i32), bool);
        let (grid, starts) = (Grid::new(side, side), case.starts.iter().map(|&v| State::of(v)));
        let search = || grid.search(starts.clone(), |state| states::<State>(case.steps(state.vertex())));
        check_table_verbs!(case, State, search(), |state| states(case.steps_back(state.vertex())));
    }

    #[test]
    fn ida_gives_the_first_path(case in cases()) {
        let (h, is_goal) = (|&v: &u32| case.estimate(v), |v: &u32| case.goals.contains(v));
        let (first, starts) = (case.first(&case.goals), || case.starts.clone());
        let returned = Search::from_each(starts(), |&v| case.steps(v));
        assert_eq!(route(returned.within(case.bound).ida(h, is_goal)), first);
        let pushed = Search::pushing_from_each(starts(), |&v, next| next.extend(case.steps(v)));
        assert_eq!(route(pushed.within(case.bound).first_path().ida(h, is_goal)), first);
    }

    #[test]
    fn bare_states_cost_one_under_every_verb(mut case in cases()) {
        case.bound = case.bound.min(99);
        case.map.edges.iter_mut().for_each(|edge| edge.2 = 1);
        let search = || Search::from_each(case.starts.clone(), |&v| case.map.neighbours(v));
        let (bounded, is_goal) = (|| search().within(case.bound as u32), |v: &u32| case.goals.contains(v));
        let first = |goals: &[u32]| case.first(goals).map(|route| (route.0 as u32, route.1));
        for report in [bounded().bfs(is_goal), bounded().ida(|_| 0, is_goal), bounded().first_path().dijkstra(is_goal)] {
            assert_eq!(report.outcome.unwrap().map(|path| (path.cost, path.states)), first(&case.goals));
        }
        let table = bounded().distances().unwrap();
        assert!((0..8).all(|v| table.cost(&v).zip(table.path(&v)) == first(&[v])));
    }

    #[test]
    fn an_audit_lists_what_any_start_reaches(mut case in cases()) {
        case.bound = u64::MAX;
        let search = Search::pushing_from_each(case.starts.clone(), |&v, next| next.extend(case.steps(v)));
        let audit = search.audit(|&v| case.estimate(v), |v| case.goals.contains(v)).unwrap();
        assert_eq!(audit.states, (0..8).filter_map(|v| case.first(&[v])).count());
        assert!(audit.is_admissible());
    }
}
