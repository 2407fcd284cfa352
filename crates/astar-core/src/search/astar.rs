//! A* and Dijkstra. Tested against Bellman-Ford on random graphs.

use super::tree::{Node, Tree};
use super::{Frontier, Report, Search, Table};
use crate::cost::valid;
use crate::{Cost, Error};

impl<S, C, I, F, T, Q> Search<S, F, T, Q>
where
    S: Clone + Eq,
    C: Cost,
    I: IntoIterator<Item = (S, C)>,
    F: FnMut(&S) -> I,
    T: Table<S>,
    Q: Frontier,
{
    /// The cheapest path to a goal, if `heuristic` never overestimates the cost that remains.
    ///
    /// With a consistent heuristic, V states and E successors take O(E log E) time, or O(E) with
    /// [`buckets`](Self::buckets), and a node for each cheaper way found to a state. An inconsistent
    /// one may reopen states. With one that overestimates, the path may not be the cheapest.
    ///
    /// A negative or NaN cost is an error once the search meets it. So is running out of states
    /// after a sum was too large for `C`.
    ///
    /// ```
    /// let steps = |&(x, y): &(u32, u32)| [((x + 1, y), 2), ((x, y + 1), 3)];
    /// let report = astar_core::Search::new((0, 0), steps)
    ///     .astar(|&(x, y)| 2 * x.abs_diff(4) + 3 * y.abs_diff(5), |&at| at == (4, 5));
    /// assert_eq!((report.cost(), report.stats.expanded), (Ok(Some(23)), 9));
    /// ```
    pub fn astar(
        self,
        mut heuristic: impl FnMut(&S) -> C,
        mut is_goal: impl FnMut(&S) -> bool,
    ) -> Report<S, C> {
        let Self { start, mut successors, table, mut frontier, options } = self;
        let mut tree = Tree::new(table, options);
        let mut report = Report::of(|stats| {
            let mut exhausted = Ok(None);
            let h = valid(heuristic(&start))?;
            tree.open(start, C::ZERO, 0);
            frontier.push(h.key(), h.key(), 0);

            while let Some(id) = frontier.pop() {
                if !tree.close(id) {
                    continue;
                }
                let Node { ref state, g, parent, .. } = tree.nodes[id as usize];
                if is_goal(state) {
                    return Ok(Some(tree.path_to(id)));
                }
                stats.expand(frontier.size() + 1, options.limit)?;
                for (next, step) in successors(state) {
                    let step = valid(step)?;
                    if next == tree.nodes[parent as usize].state {
                        continue;
                    }
                    stats.generated += 1;
                    let h = valid(heuristic(&next))?;
                    let Some((g, f)) = g.plus(step).and_then(|g| Some((g, g.plus(h)?))) else {
                        exhausted = Err(Error::Overflow);
                        continue;
                    };
                    if let Some(child) = tree.open(next, g, id) {
                        frontier.push(f.key(), h.key(), child);
                    }
                }
            }
            exhausted
        });
        report.stats.reopened = tree.reopened;
        report
    }

    /// The cheapest path to a goal: [`astar`](Self::astar) with no heuristic.
    ///
    /// ```
    /// let roads = [vec![(1, 4), (2, 9)], vec![(2, 3)], vec![]];
    /// let report = astar_core::Search::new(0, |&v| roads[v].clone()).dijkstra(|&v| v == 2);
    /// assert_eq!(report.cost(), Ok(Some(7)));
    /// ```
    pub fn dijkstra(self, is_goal: impl FnMut(&S) -> bool) -> Report<S, C> {
        self.astar(|_| C::ZERO, is_goal)
    }
}
