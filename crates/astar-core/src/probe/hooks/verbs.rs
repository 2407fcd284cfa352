//! Each verb, as the probe runs it. A search that is shown ends the run. One that is checked returns
//! what the verb itself would.

use super::channel::{check, end, is_showing};
use super::show::{rival, style, write_own, write_row};
use super::{CAN_SHOW, Shown, text};
use crate::probe::arena::Reported;
use crate::probe::row::is_as_long;
use crate::probe::{Arena, Changes, Subject};
use crate::search::changing::Choices;
use crate::search::goals::{Keeper, Telling};
use crate::search::seen::{Bounds, Space};
use crate::search::successors::Successors;
use crate::search::{Nobody, Step, Watcher};
use crate::{Charge, Cost, InPlace, Report, Search};
use std::hash::Hash;

/// Takes a search apart into a `Subject`, its style and its watcher.
macro_rules! open {
    ($search:expr, $heuristic:expr, $is_goal:expr => $subject:ident, $style:ident, $watcher:pat) => {
        let (starts, successors, space, limits, $watcher) = $search.into_pieces();
        let (space, heuristic, is_goal) = (space.arena(), $heuristic, $is_goal);
        let $style = style(text, space.placing());
        let mut $subject = Subject { starts, successors, space, limits, heuristic, is_goal };
    };
}

macro_rules! blind {
    ($name:ident, $row:ident) => {
        pub(crate) fn $name<R>(self, is_goal: impl FnMut(&S) -> bool) -> R
        where
            T: Space<S>,
        {
            open!(self, |_: &S| X::Cost::ZERO, is_goal => subject, style, _);
            let own = subject.$row(&style);
            subject.show::<false>(own, style)
        }
    };
}

macro_rules! table {
    ($name:ident, $row:ident) => {
        pub(crate) fn $name<R>(self) -> R
        where
            T: Space<S>,
        {
            open!(self, |_: &S| X::Cost::ZERO, |_: &S| false => subject, style, _);
            let own = subject.$row(&style);
            subject.show_table(own)
        }
    };
}

macro_rules! guided {
    ($name:ident, $verb:ident, $row:ident, $($bounds:tt)*) => {
        pub(crate) fn $name(
            self,
            heuristic: impl FnMut(&S) -> X::Cost,
            is_goal: impl FnMut(&S) -> bool,
        ) -> Reported<S, X>
        where
            $($bounds)*
        {
            open!(self, heuristic, is_goal => subject, style, watcher);
            if CAN_SHOW && is_showing() {
                let own = subject.$row(&style);
                subject.show::<true>(own, style)
            }
            let own = subject.$verb(watcher, u64::MAX);
            check(
                &mut subject,
                |subject, patience| subject.opinion(&own, &style, patience),
                |subject| is_same(&own, &subject.$verb(Nobody, u64::MAX)),
            );
            own
        }
    };
}

impl<S, X, F, T, const BOUNDED: bool, W> Search<S, F, T, BOUNDED, W>
where
    S: Clone + Eq + Shown,
    X: Step<S, Label: Shown>,
    F: Successors<S, Step = X>,
    W: Watcher<S>,
{
    blind!(probe_bfs, bfs_row);
    blind!(probe_dijkstra, dijkstra_row);
    blind!(probe_first_dijkstra, first_dijkstra_row);
    table!(probe_distances, distances_row);
    table!(probe_first_distances, first_distances_row);
    table!(probe_layers, layers_row);
    guided!(probe_astar, astar, astar_row, T: Space<S>);
    guided!(probe_first_astar, first_astar, first_astar_row, T: Space<S>);
    guided!(probe_ida, ida, ida_row, S: Hash, T: Bounds<S>);

    /// IDA* that finishes its round is shown and checked as far as its first goal.
    pub(crate) fn probe_goals(
        self,
        heuristic: impl FnMut(&S) -> X::Cost,
        is_goal: impl FnMut(&S) -> bool,
        keeper: impl Keeper<S>,
    ) -> Vec<Reported<S, X>>
    where
        S: Hash,
        T: Bounds<S>,
    {
        open!(self, heuristic, is_goal => subject, style, watcher);
        if CAN_SHOW && is_showing() {
            let own = subject.ida_row(&style).named("IDA*, to its first goal");
            subject.show::<true>(own, style)
        }
        let (own, first) =
            (subject.goals(watcher, u64::MAX, keeper), subject.ida(Nobody, u64::MAX));
        check(
            &mut subject,
            |subject, patience| subject.opinion(&first, &style, patience),
            |subject| is_same(&first, &subject.ida(Nobody, u64::MAX)),
        );
        own
    }

    pub(crate) fn probe_both_ends(
        self,
        goal: S,
        mut predecessors: impl Successors<S, Step = X>,
    ) -> Report<S, u32, X::Moves>
    where
        T: Space<S>,
    {
        open!(self, |_: &S| X::Cost::ZERO, |state: &S| *state == goal => subject, style, watcher);
        if CAN_SHOW && is_showing() {
            let own = subject.two_ended_row(&style, (&goal, &mut predecessors));
            subject.show::<false>(own, style)
        }
        let problem = &mut (&mut subject, &goal, &mut predecessors);
        let own = Subject::both_ends(problem, watcher, u64::MAX);
        check(
            problem,
            |(subject, goal, predecessors), patience| {
                subject.two_ended_opinion(&own, (goal, *predecessors), &style, patience)
            },
            |problem| is_same(&own, &Subject::both_ends(problem, Nobody, u64::MAX)),
        );
        own
    }
}

impl<S, M, K: Charge, Make: FnMut(&mut S, M) -> K, Undo, F, W> InPlace<S, M, Make, Undo, F, W> {
    pub(crate) fn probe_ida<U, Key, P: Keeper<S> + Telling<Key>>(
        self,
        heuristic: impl FnMut(&S) -> K::Cost,
        is_goal: impl FnMut(&S) -> bool,
        keeper: P,
    ) -> Vec<Report<S, K::Cost, Vec<M>>>
    where
        S: Clone + PartialEq + Shown,
        M: Copy + Shown,
        Undo: FnMut(&mut S, M) -> U,
        F: Choices<S, M, K::Cost, Key>,
        W: Watcher<S>,
    {
        let ((mut changes, watcher), style) =
            (Changes::new(self, heuristic, is_goal), style(text, None));
        if CAN_SHOW && is_showing() {
            let name = if P::STOPS { "IDA* in place" } else { "IDA* in place, to its first goal" };
            write_own(changes.row(name, true, &style), None);
            write_row(&changes.row("The same with no estimate", false, &rival(style)), None);
            end()
        }
        let own = changes.goals(watcher, u64::MAX, keeper);
        let stopped = (!P::STOPS).then(|| changes.ida(Nobody, u64::MAX));
        let first = stopped.as_ref().unwrap_or(&own[0]);
        check(
            &mut changes,
            |changes, patience| changes.opinion(first, &style, patience),
            |changes| is_same(first, &changes.ida(Nobody, u64::MAX)),
        );
        own
    }
}

fn is_same<S: PartialEq, C: Cost, M>(first: &Report<S, C, M>, second: &Report<S, C, M>) -> bool {
    first.outcome == second.outcome && is_as_long(first.stats.expanded, second.stats.expanded)
}
