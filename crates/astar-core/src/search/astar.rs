//! A* and Dijkstra, which are one loop. Tested against Bellman-Ford on random graphs.

use super::estimate::{Estimate, NoEstimate};
use super::frontier::Frontier;
use super::seen::{Id, Seen, Space, Way};
use super::successors::Successors;
use super::watch::{Event, Fate, Watcher};
use super::{Limits, Report, Search, Stats, Step};
use crate::{Cost, Error, Shown};

pub(super) struct AStar<C, H, T, E, W> {
    /// For each state, `(g, h)`: its cost so far, and the estimate of what remains.
    pub seen: T,
    pub frontier: Frontier<C, H>,
    heuristic: E,
    pub limits: Limits,
    pub stats: Stats,
    watcher: W,
    /// The states that were offered at a cost that does not fit.
    too_far: Vec<Id>,
}

impl<S, C, H, T, E, W> AStar<C, H, T, E, W>
where
    S: Clone,
    C: Cost,
    H: Estimate<C>,
    T: Seen<State = S, Data = (C, H)>,
    E: FnMut(&S) -> H,
    W: Watcher<S>,
{
    /// Expands states in order of f = g + h until it takes a goal, and returns that.
    pub fn run<X: Step<S, Cost = C>>(
        &mut self,
        starts: Vec<S>,
        successors: &mut impl Successors<S, Step = X>,
        mut is_goal: impl FnMut(&S) -> bool,
    ) -> Result<Option<Id>, Error> {
        for start in starts {
            self.relax(None, start, Some(C::ZERO))?;
        }
        while let Some(id) = self.frontier.pop() {
            // Take. A state waits once for each way that was found to it, and the cheapest is first.
            let way = self.seen.way(id);
            if way.is_closed() {
                continue;
            }
            self.seen.set(id, way.closed());
            let (state, (g, _)) = (self.seen.state(id), way.data);
            self.watcher.see(|| Event::taken(&*state, g));

            // Test.
            if is_goal(&state) {
                return Ok(Some(id));
            }

            // Expand, and relax.
            self.stats.expand(self.frontier.len() + 1, self.limits.expansions)?;
            for step in successors.of(&state, g) {
                self.stats.generated += 1;
                let (next, cost, _) = step.into_parts();
                if !cost.after(g)?.is_wall() {
                    self.relax(Some(id), next, g.plus(cost))?;
                }
            }
        }
        // A cost that did not fit is harmless if its state has another way.
        self.limits.no_path(self.too_far.iter().any(|&id| self.seen.way(id).is_none()))
    }

    /// Offers `state` a way from `parent` that costs `g`, which is `None` if the sum did not fit.
    #[inline(always)]
    fn relax(&mut self, parent: Option<Id>, state: S, g: Option<C>) -> Result<(), Error> {
        self.seen.visit(
            parent,
            state,
            #[inline(always)]
            |id, state, way| {
                let known = *way;
                let h = if known.is_none() { (self.heuristic)(state) } else { known.data.1 };
                let estimate = h.cost().after(C::ZERO)?;
                let fate = match g.and_then(|g| Some((g, g.estimated(estimate)?))) {
                    _ if !known.is_beaten_by(g) => Fate::Duplicate,
                    _ if estimate.is_hopeless() => Fate::DeadEnd,
                    Some((g, f)) if self.limits.allows(f) => {
                        *way = Way::new((g, h), parent.unwrap_or(id));
                        self.frontier.push(f, h, id);
                        if known.is_none() {
                            Fate::New
                        } else if known.is_closed() {
                            self.stats.reopened += 1;
                            Fate::Reopened
                        } else {
                            Fate::Cheaper
                        }
                    }
                    Some(_) => Fate::OverBound,
                    None => {
                        self.too_far.push(id);
                        Fate::OverBound
                    }
                };
                self.watcher.see(|| Event::offered(state, g.unwrap_or(C::MAX), estimate, fate));
                Ok(())
            },
        )
    }

    pub fn new(seen: T, heuristic: E, limits: Limits, watcher: W) -> Self {
        let (frontier, stats, too_far) = (Frontier::new(), Stats::default(), Vec::new());
        Self { seen, frontier, heuristic, limits, stats, watcher, too_far }
    }
}

impl<S, X, F, T, const BOUNDED: bool, W> Search<S, F, T, BOUNDED, W>
where
    S: Clone + Eq + Shown,
    X: Step<S>,
    X::Label: Shown,
    F: Successors<S, Step = X>,
    T: Space<S>,
    W: Watcher<S>,
{
    /// The cheapest path to a goal, guided by `heuristic`, an estimate of the cost that remains.
    ///
    /// It takes the state of least f = g + h. Among equals it takes the one of least h, and then the
    /// newest. Floats that are within a relative 1e-12 count as equal, so that rounding does not turn
    /// ties into extra work.
    ///
    /// Once a state has joined the frontier, it is not estimated again. An estimate of `MAX`,
    /// or of infinity, says that no goal can be reached from there.
    ///
    /// ```
    /// let steps = |&(x, y): &(u32, u32)| [((x + 1, y), 2), ((x, y + 1), 3)];
    /// let report = astar_core::Search::new((0, 0), steps)
    ///     .astar(|&(x, y)| 2 * x.abs_diff(4) + 3 * y.abs_diff(5), |&at| at == (4, 5));
    /// assert_eq!((report.cost(), report.stats.expanded), (Ok(Some(23)), 9));
    /// ```
    ///
    /// # Constraints
    ///
    /// The heuristic must never overestimate, or the path may not be the cheapest;
    /// [`audit`](Self::audit) checks that. It need not be consistent.
    ///
    /// # Complexity
    ///
    /// For V states and E steps under a consistent heuristic, O(V) memory and O(E log E) time. An
    /// inconsistent heuristic may reopen states.
    ///
    /// Hart, Nilsson and Raphael, "A Formal Basis for the Heuristic Determination of Minimum Cost
    /// Paths" (1968).
    pub fn astar(
        self,
        heuristic: impl FnMut(&S) -> X::Cost,
        is_goal: impl FnMut(&S) -> bool,
    ) -> Report<S, X::Cost, X::Moves> {
        #[cfg(probed)]
        crate::probe::hooks::checked!(W, self.probe_astar(heuristic, is_goal));
        self.cheapest(heuristic, is_goal)
    }

    /// The cheapest path to a goal: [`astar`](Self::astar) with no heuristic, and exact on floats.
    ///
    /// It takes O(E) time if the costs are small integers.
    ///
    /// ```
    /// let roads = [vec![(1, 4), (2, 9)], vec![(2, 3)], vec![]];
    /// let report = astar_core::Search::new(0, |&v| roads[v].clone()).dijkstra(|&v| v == 2);
    /// assert_eq!(report.cost(), Ok(Some(7)));
    /// ```
    ///
    /// Dijkstra, "A Note on Two Problems in Connexion with Graphs" (1959).
    pub fn dijkstra(self, is_goal: impl FnMut(&S) -> bool) -> Report<S, X::Cost, X::Moves> {
        #[cfg(probed)]
        crate::probe::hooks::plain!(W, self.probe_dijkstra(is_goal));
        self.cheapest(|_| NoEstimate, is_goal)
    }

    fn cheapest<H: Estimate<X::Cost>>(
        mut self,
        heuristic: impl FnMut(&S) -> H,
        is_goal: impl FnMut(&S) -> bool,
    ) -> Report<S, X::Cost, X::Moves> {
        let mut search = AStar::new(self.space.seen(), heuristic, self.limits, self.watcher);
        let goal = self.starts.and_then(|starts| search.run(starts, &mut self.successors, is_goal));
        let outcome = search.seen.outcome(goal, |(g, _), _| g);
        Report::replayed(outcome, search.stats, &mut self.successors)
    }
}
