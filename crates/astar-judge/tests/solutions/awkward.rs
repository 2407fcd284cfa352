//! Searches as people may write them. The input names one, and the program prints its cost.

use astar_core::grid::{FOUR_WAY, Grid};
use astar_core::{Error, Search};
use std::fmt::Debug;
use std::hash::Hash;

/// Generic, so that a state may borrow.
fn fewest<S: Clone + Debug + Eq + Hash>(
    start: S,
    goal: S,
    next: impl Fn(&S) -> Vec<S>,
) -> Option<u32> {
    Search::new(start, next).bfs(|state| *state == goal).cost().unwrap()
}

fn cost(kind: &str) -> Result<Option<u32>, Error> {
    let doubling = |&n: &u32| [n + 1, 2 * n];
    match kind {
        "borrowed" => Ok(fewest(kind, "wed", |&text| Vec::from_iter(text.get(1..)))),
        "nested" => {
            let inner = |&n: &u32| fewest(0, n % 3, |&m| vec![m + 1]).map(|cost| (n + 1, cost));
            Search::new(0, inner).dijkstra(|&n| n == 6).cost()
        }
        "marks" => {
            let (grid, mut seen) = (Grid::new(3, 3), Grid::filled(3, 3, false));
            let search = grid.pushing([(0, 0)], |&at, next| {
                next.extend(
                    grid.around(at, FOUR_WAY).filter(|&to| !std::mem::replace(&mut seen[to], true)),
                );
            });
            search.astar(|_| 0, |&at| at == (2, 2)).cost()
        }
        "panics" => {
            let roads = [vec![1, 2], vec![3]];
            let estimate = |&at: &usize| if at == 2 { u32::MAX } else { 0 };
            Search::new(0, |&at| roads[at].clone()).astar(estimate, |&at| at == 3).cost()
        }
        "endless" => {
            let steps = |&(x, y): &(i64, i64)| [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)];
            let estimate = |&(x, y): &(i64, i64)| (x.abs_diff(40_000) + y.unsigned_abs()) as u32;
            Search::new((0, 0), steps).astar(estimate, |&at| at == (40_000, 0)).cost()
        }
        "one-way" => Search::new(1, doubling).bidirectional(10, doubling).cost(),
        _ => unreachable!(),
    }
}

fn main() {
    let kind = std::io::read_to_string(std::io::stdin()).unwrap();
    let search = std::thread::spawn(move || cost(kind.trim()));
    println!("{}", search.join().unwrap().unwrap().unwrap());
}
