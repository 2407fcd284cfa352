//! Walks, against Bellman-Ford on the same moves.

use crate::oracle::{drawn, least_costs};
use astar_core::grid::{Cell, Cube, EIGHT_WAY, FOUR_WAY, Grid, Grid3, SIX_WAY};
use astar_core::{Error, Report};
use fastrand::Rng;
use itertools::{Itertools, iproduct};
use std::collections::BTreeMap;

type Posed = (Cell, usize);

/// Moves that are short, long, repeated or go nowhere, in two poses, with any share of walls.
#[derive(Debug)]
struct Case {
    seed: u64,
    grid: Grid,
    moves: [[Posed; 4]; 2],
    walls_in_eight: usize,
    costs: &'static [u64],
    starts: Vec<Posed>,
}

fn cases(count: u64) -> impl Iterator<Item = Case> {
    (0..count).map(|seed| {
        let mut random = Rng::with_seed(seed);
        let (height, width) = (random.i32(1..7), random.i32(1..7));
        let mut shift =
            || random.choice([-1, -1, 0, 0, 0, 1, 1, 2, -3, i32::MAX, i32::MIN]).unwrap();
        let shifts = [[(); 4]; 2].map(|moves| moves.map(|()| (shift(), shift())));
        let shifts = if seed % 2 == 0 { [FOUR_WAY; 2] } else { shifts };
        let moves = shifts.map(|moves| moves.map(|shift| (shift, random.usize(..2))));
        let costs = [&[0, 1][..], &[1], &[0, 1, 1, 2], &[0, 3, 64, 70, 5000]][random.usize(..4)];
        let (walls_in_eight, count) = (random.usize(..4), random.usize(1..4));
        let starts =
            (0..count).map(|_| ((random.i32(0..height), random.i32(0..width)), 0)).collect();
        Case { seed, grid: Grid::new(height, width), moves, walls_in_eight, costs, starts }
    })
}

impl Case {
    fn can_stand(&self, at: Posed) -> bool {
        assert!(self.grid.contains(at.0));
        drawn((self.seed, at), 8) >= self.walls_in_eight
    }

    fn allows(&self, from: Posed, to: Posed) -> bool {
        assert!(self.can_stand(to) && self.targets(from).any(|(_, target)| target == to));
        drawn((self.seed, from, to), 5) > 0
    }

    fn cost(&self, from: Option<Posed>, to: Posed) -> u64 {
        assert!(self.can_stand(to));
        self.costs[drawn((self.seed, to, from), self.costs.len())]
    }

    /// Each move's number and where it lands, if one can stand there.
    fn targets(&self, ((row, column), pose): Posed) -> impl Iterator<Item = (usize, Posed)> {
        let land = move |((down, right), pose): Posed| {
            ((row.saturating_add(down), column.saturating_add(right)), pose)
        };
        let lands = self.moves[pose].map(land).into_iter().enumerate();
        lands.filter(|&(_, to)| self.grid.contains(to.0) && self.can_stand(to))
    }

    fn states(&self) -> impl Iterator<Item = Posed> {
        iproduct!(0..2, self.grid.cells().collect_vec()).map(|(pose, cell)| (cell, pose))
    }

    fn least(&self, price: Price) -> BTreeMap<Posed, u64> {
        let steps = |from, _| {
            self.targets(from).filter_map(|(_, to)| Some((to, price(from, to)?))).collect()
        };
        least_costs(&self.starts, steps)
    }

    /// The cost of a path, which must be one that these moves make from a start.
    fn replay(&self, path: &[Posed], moves: &[usize], price: Price) -> u64 {
        assert!(self.starts.contains(&path[0]) && moves.len() + 1 == path.len());
        let step = |(ends, &number): (&[Posed], &usize)| {
            assert!(self.targets(ends[0]).contains(&(number, ends[1])));
            price(ends[0], ends[1]).unwrap()
        };
        path.windows(2).zip(moves).map(step).sum()
    }

    fn assert_best<C>(&self, report: Report<Posed, C, Vec<usize>>, least: Option<u64>, price: Price)
    where
        C: Copy + Into<u64>,
    {
        assert_eq!(report.cost().unwrap().map(Into::into), least, "{self:?}");
        let found = report.moves().unwrap().zip(report.path().unwrap());
        assert_eq!(found.map(|(moves, path)| self.replay(&path, &moves, price)), least);
    }
}

/// `None` forbids the step.
type Price<'a> = &'a dyn Fn(Posed, Posed) -> Option<u64>;

/// Holds the verbs of a walk's own loop against Bellman-Ford, with a bound and without.
macro_rules! assert_agrees {
    ($case:ident, $walk:expr, $price:expr) => {{
        let (walk, price): (_, Price) = ($walk.labelled([0, 1, 2, 3]), &$price);
        let (least, trip) = ($case.least(price), || walk.from($case.starts.clone()));
        let (table, near) = (trip().distances().unwrap(), trip().within(2).distances().unwrap());
        assert_eq!(BTreeMap::from_iter(table.iter().map(|(at, g)| (at, u64::from(g)))), least);
        for goal in $case.states() {
            let least = least.get(&goal).copied();
            $case.assert_best(trip().dijkstra(|&at| at == goal), least, price);
            let found = table.path(&goal).zip(table.moves(&goal));
            assert_eq!(found.map(|(path, moves)| $case.replay(&path, &moves, price)), least);
            assert_eq!(near.cost(&goal).map(u64::from), least.filter(|&g| g <= 2));
        }
    }};
}

#[test]
fn a_walks_own_loop_finds_the_least_costs_under_every_option() {
    for case in cases(150) {
        let walk = || case.grid.walk(case.moves, |at| case.can_stand(at));
        let ruled = || walk().allowing(|from, to| case.allows(from, to));
        let (entry, step) = (|to| case.cost(None, to), |from, to| case.cost(Some(from), to));
        let allowed = |from, to, cost| case.allows(from, to).then_some(cost);
        assert_agrees!(case, walk(), |_, _| Some(1));
        assert_agrees!(case, ruled(), |from, to| allowed(from, to, 1));
        assert_agrees!(case, walk().entry_costs(entry), |_, to| Some(entry(to)));
        assert_agrees!(case, ruled().entry_costs(entry), |from, to| allowed(from, to, entry(to)));
        assert_agrees!(case, ruled().step_costs(step), |from, to| allowed(
            from,
            to,
            step(from, to)
        ));
    }
}

#[test]
fn the_plain_verbs_find_the_same_costs_and_bfs_the_first_path() {
    for case in cases(100) {
        let walk = case.grid.walk(case.moves, |at| case.can_stand(at));
        let walk = walk.allowing(|from, to| case.allows(from, to)).labelled([0, 1, 2, 3]);
        let price = |from, to| case.allows(from, to).then_some(1);
        let (least, trip) = (case.least(&price), || walk.from(case.starts.clone()));
        assert_eq!(trip().audit(|_| 0, |_| false).unwrap().states, least.len());
        let table = trip().distances().unwrap();
        for goal in case.states() {
            let (least, is_goal) = (least.get(&goal).copied(), |&at: &Posed| at == goal);
            case.assert_best(trip().astar(|_| 0, is_goal), least, &price);
            case.assert_best(trip().bidirectional(goal), least, &price);
            // IDA* tries the paths in the order of their moves.
            let (first, own) = (trip().ida(|_| 0, is_goal), trip().bfs(is_goal));
            assert_eq!((own.moves(), table.moves(&goal)), (first.moves(), first.moves().unwrap()));
            assert_eq!(own.outcome, first.outcome);
            case.assert_best(first, least, &price);
        }
    }
}

#[test]
fn real_costs_are_exact_and_an_infinite_one_is_a_wall() {
    for case in cases(100) {
        let quarters = |from, to| Some(drawn((case.seed, from, to), 8) as u64).filter(|&n| n < 7);
        let cost = |from, to| quarters(from, to).map_or(f64::INFINITY, |n| n as f64 / 4.0);
        let walk = case.grid.walk(case.moves, |at| case.can_stand(at)).step_costs(cost);
        let table = walk.from(case.starts.clone()).distances().unwrap();
        let found = table.iter().map(|(at, g)| (at, (4.0 * g) as u64));
        assert_eq!(BTreeMap::from_iter(found), case.least(&quarters));
    }
}

#[test]
fn regions_are_what_a_flood_over_two_way_steps_reaches() {
    for (case, is_ruled) in cases(200).zip([false, false, true, true].into_iter().cycle()) {
        let walk = case.grid.walk(case.moves, |at| case.can_stand(at));
        let regions = match is_ruled {
            true => walk.allowing(|from, to| case.allows(from, to)).regions(),
            false => walk.regions(),
        };
        let open = case.states().filter(|&at| case.can_stand(at)).collect_vec();
        let leads =
            |a, b| case.targets(a).any(|(_, to)| to == b) && (!is_ruled || case.allows(a, b));
        let joined =
            |a| open.iter().filter(|&&b| leads(a, b) || leads(b, a)).map(|&b| (b, 0)).collect_vec();
        let joined = BTreeMap::from_iter(open.iter().map(|&a| (a, joined(a))));
        let (mut labels, mut sizes) = (BTreeMap::new(), Vec::new());
        for &first in &open {
            if !labels.contains_key(&first) {
                let region = least_costs(&[first], |at, _| joined[&at].clone());
                labels.extend(region.keys().map(|&at| (at, sizes.len())));
                sizes.push(region.len());
            }
        }
        assert_eq!((regions.sizes(), regions.count()), (&sizes[..], sizes.len()));
        assert!(case.states().all(|at| regions.label(at) == labels.get(&at).copied()));
        assert_eq!((regions.label(((-1, 0), 0)), regions.size(((0, 99), 0))), (None, 0));
    }
}

#[test]
fn no_move_in_three_dimensions_wraps_round() {
    let mut random = Rng::with_seed(1);
    for seed in 0..200 {
        let cave = Grid3::filled(random.i32(1..5), random.i32(1..5), random.i32(1..5), ());
        let mut shift = || random.i32(-2..=2);
        let moves =
            if seed % 2 == 0 { SIX_WAY } else { [(); 6].map(|()| (shift(), shift(), shift())) };
        let can_stand = |at: Cube| cave.get(at).is_some() && drawn((seed, at), 5) > 0;
        let start = random.choice(cave.cubes().collect_vec()).unwrap();
        let steps = |(l, r, c): Cube, _| {
            let lands = moves.into_iter().map(|(up, down, right)| (l + up, r + down, c + right));
            lands.filter(|&to| can_stand(to)).map(|to| (to, 1)).collect()
        };
        let table = cave.walk(moves, can_stand).from([start]).distances().unwrap();
        let found = table.iter().map(|(at, g)| (at, g.into()));
        assert_eq!(BTreeMap::from_iter(found), least_costs(&[start], steps));
    }
}

#[test]
fn levels_are_cut_from_rows_in_order() {
    let mut cave = Grid3::from_levels(2, Grid::from_rows(["ab", "cd", "ef", "ga"]));
    cave[(1, 0, 1)] = b'a';
    assert_eq!((cave.size(), cave[(1, 0, 0)], cave.get((0, 2, 0))), ((2, 2, 2), b'e', None));
    assert!(cave.find(b'a').eq([(0, 0, 0), (1, 0, 1), (1, 1, 1)]));
    let outside = cave.walk(SIX_WAY, |_| true).from([(2, 0, 0)]).bfs(|_| true);
    assert_eq!(outside.cost(), Err(Error::OutsideLevels(2, 0, 0)));
}

#[test]
fn a_cost_that_is_negative_or_does_not_fit_is_an_error() {
    let (line, ends) = (|| Grid::new(1, 300).walk(FOUR_WAY, |_| true), [(0, 255), (0, 256)]);
    for cost in [1_u8, 2] {
        let walk = line().entry_costs(|(_, column)| if column < 255 { 1 } else { cost });
        let costs = ends.map(|end| walk.from([(0, 0)]).dijkstra(|&at| at == end).cost());
        assert_eq!(
            costs,
            [if cost == 1 { Ok(Some(255)) } else { Err(Error::Overflow) }, Err(Error::Overflow)]
        );
        assert_eq!(walk.from([(0, 0)]).within(200).dijkstra(|_| false).cost(), Ok(None));
    }
    // Only the steps back are negative, and they lead to cells that are done with.
    let slope = line().step_costs(|from, to| to.1 - from.1);
    assert_eq!(slope.from([(0, 0)]).dijkstra(|&at| at == (0, 9)).cost(), Err(Error::InvalidCost));
    assert_eq!(line().from([(1, 0)]).bfs(|_| true).cost(), Err(Error::OutsideGrid(1, 0)));
    assert_eq!(line().from([(0, 0)]).limit(5).bfs(|_| false).cost(), Err(Error::LimitReached));
}

#[test]
fn a_table_holds_costs_beyond_sixteen_bits() {
    let line = || Grid::new(1, 140_000).walk(FOUR_WAY, |_| true);
    let steps = line().from([(0, 0)]).distances().unwrap();
    let tolls = line().entry_costs(|_| 3_u64).from([(0, 0)]).distances().unwrap();
    for column in 0..140_000 {
        let costs = (steps.cost(&(0, column)), tolls.cost(&(0, column)));
        assert_eq!(costs, (Some(column as u32), Some(3 * column as u64)));
    }
}

#[test]
fn the_searches_of_one_walk_leave_nothing_behind_and_visit_little() {
    let (grid, mut random) = (Grid::new(150, 150), Rng::with_seed(1));
    let king = grid.walk(EIGHT_WAY, |_| true);
    let tolls = grid.walk(EIGHT_WAY, |_| true).step_costs(|_, _| 2_u32);
    for _ in 0..300 {
        let (start, reach) =
            ((random.i32(0..150), random.i32(0..150)), random.choice([1, 4, 60]).unwrap());
        let goal = ((start.0 + reach).min(149), (start.1 - random.i32(0..=reach)).max(0));
        let steps = start.0.abs_diff(goal.0).max(start.1.abs_diff(goal.1));
        let report = king.from([start]).bfs(|&at| at == goal);
        assert_eq!(report.cost(), Ok(Some(steps)));
        assert!(report.stats.expanded <= u64::from(2 * steps + 1).pow(2));
        assert_eq!(tolls.from([start]).dijkstra(|&at| at == goal).cost(), Ok(Some(2 * steps)));
        let near = king.from([start]).within(3).distances().unwrap();
        assert_eq!(near.cost(&goal), Some(steps).filter(|&steps| steps <= 3));
    }
}

#[test]
fn a_grid_with_no_cells_has_no_path_and_no_region() {
    for grid in [Grid::new(0, 0), Grid::new(3, 0), Grid::new(0, 3)] {
        assert_eq!(grid.walk(FOUR_WAY, |_| true).from([]).bfs(|_| true).cost(), Ok(None));
        assert_eq!(grid.regions(FOUR_WAY, |_| true).count(), 0);
    }
}

#[test]
#[should_panic(expected = "a move ends in pose 2, but there are 2")]
fn a_move_into_a_pose_that_has_no_moves_is_refused() {
    let _ = Grid::new(2, 2).walk([[((0, 1), 1)], [((0, 1), 2)]], |_| true);
}

#[test]
fn the_last_of_the_most_moves_is_told_from_the_others() {
    let moves: [Cell; 120] = std::array::from_fn(|number| (0, number as i32 + 1));
    let walk = Grid::new(1, 241).walk(moves, |_| true);
    let path = walk.from([(0, 0)]).bfs(|&at| at == (0, 240)).path();
    assert_eq!(path, Ok(Some(vec![(0, 0), (0, 120), (0, 240)])));
}
