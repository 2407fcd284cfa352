//! Breadth-first search, from one end or both. Tested against Bellman-Ford on random graphs.

use super::table::{Table, next_id};
use super::{Path, Report, Search};

struct Visit<S> {
    state: S,
    /// A root is its own parent.
    parent: u32,
    from_goal: bool,
}

/// Every state met, in order, so that a layer is a range of ids.
struct Visits<S, T> {
    all: Vec<Visit<S>>,
    table: T,
}

impl<S: Clone + Eq, T: Table<S>> Visits<S, T> {
    /// Records a new state, or returns the id of the earlier visit to it.
    #[inline(always)]
    fn visit(&mut self, state: S, parent: usize, from_goal: bool) -> Option<usize> {
        let holds = |id| self.all[id as usize].state == state;
        let known = self.table.find_or_add(&state, next_id(&self.all), holds);
        if known.is_none() {
            self.all.push(Visit { state, parent: parent as u32, from_goal });
        }
        known.map(|id| id as usize)
    }

    /// The states from visit `id` back to its root.
    fn trail(&self, id: usize) -> Vec<S> {
        let parent = |&id: &usize| Some(self.all[id].parent as usize).filter(|&up| up != id);
        std::iter::successors(Some(id), parent).map(|id| self.all[id].state.clone()).collect()
    }
}

/// Joins a trail that ends at the start to one that ends at the goal.
pub(super) fn join<S>(mut states: Vec<S>, to_goal: Vec<S>) -> Option<Path<S, u32>> {
    states.reverse();
    states.extend(to_goal);
    Some(Path { cost: states.len() as u32 - 1, states })
}

impl<S, I, F, T, Q> Search<S, F, T, Q>
where
    S: Clone + Eq,
    I: IntoIterator<Item = S>,
    F: FnMut(&S) -> I,
    T: Table<S>,
{
    /// The fewest steps to a goal, in O(E) time and O(V) memory for V states and E successors.
    ///
    /// ```
    /// let report = astar_core::Search::new(1_u32, |&n| [n + 1, n * 2]).bfs(|&n| n == 10);
    /// assert_eq!(report.path(), Ok(Some(vec![1, 2, 4, 5, 10])));
    /// ```
    pub fn bfs(mut self, mut is_goal: impl FnMut(&S) -> bool) -> Report<S, u32> {
        Report::of(|stats| {
            if is_goal(&self.start) {
                return Ok(join(vec![self.start], Vec::new()));
            }
            let mut visits = Visits { all: Vec::new(), table: self.table };
            visits.visit(self.start, 0, false);
            let mut id = 0;
            while id < visits.all.len() {
                stats.expand(visits.all.len() - id, self.options.limit)?;
                for next in (self.successors)(&visits.all[id].state) {
                    stats.generated += 1;
                    let fresh = visits.all.len();
                    if visits.visit(next, id, false).is_none() && is_goal(&visits.all[fresh].state)
                    {
                        return Ok(join(visits.trail(fresh), Vec::new()));
                    }
                }
                id += 1;
            }
            Ok(None)
        })
    }

    /// The fewest steps to `goal`, searching from both ends until they meet.
    ///
    /// `predecessors` gives the states one step before a state. With b successors a state and a
    /// path of d steps, time and memory are O(b^(d/2)).
    ///
    /// ```
    /// let report = astar_core::Search::new(0, |&n| [n + 3, n + 5])
    ///     .bidirectional(19, |&n| [n - 3, n - 5]);
    /// assert_eq!(report.cost(), Ok(Some(5)));
    /// ```
    pub fn bidirectional<J: IntoIterator<Item = S>>(
        mut self,
        goal: S,
        mut predecessors: impl FnMut(&S) -> J,
    ) -> Report<S, u32> {
        Report::of(|stats| {
            let mut visits = Visits { all: Vec::new(), table: self.table };
            visits.visit(self.start, 0, false);
            if visits.visit(goal, 1, true).is_some() {
                return Ok(join(visits.trail(0), Vec::new()));
            }
            let mut layers = [0..1, 1..2];
            let mut from_goal = true;
            while layers.iter().all(|layer| !layer.is_empty()) {
                // The smaller side goes next. Equal sides take turns, so a dead end shows at once.
                let [ahead, behind] = layers.clone().map(|layer| layer.len());
                from_goal = if ahead == behind { !from_goal } else { behind < ahead };
                // Only whole layers make the first meeting a shortest path.
                let first = visits.all.len();
                for (done, id) in layers[usize::from(from_goal)].clone().enumerate() {
                    let waiting = ahead + behind - done + visits.all.len() - first;
                    stats.expand(waiting, self.options.limit)?;
                    let state = visits.all[id].state.clone();
                    let mut meets = |next| {
                        stats.generated += 1;
                        let known = visits.visit(next, id, from_goal)?;
                        (visits.all[known].from_goal != from_goal).then_some(known)
                    };
                    let meeting = if from_goal {
                        predecessors(&state).into_iter().find_map(&mut meets).map(|met| (met, id))
                    } else {
                        (self.successors)(&state).into_iter().find_map(meets).map(|met| (id, met))
                    };
                    if let Some((before, after)) = meeting {
                        return Ok(join(visits.trail(before), visits.trail(after)));
                    }
                }
                layers[usize::from(from_goal)] = first..visits.all.len();
            }
            Ok(None)
        })
    }
}
