//! Records the search that is shown, and then each other verb that applies to its closures.

use super::channel::{end, write};
use super::{Shown, grids, text};
use crate::probe::json::{Raw, object};
use crate::probe::opinion::{list, steps};
use crate::probe::patience::attempt;
use crate::probe::{Arena, LIMIT, Order, Patience, Placing, Row, Style, Subject, Terrain};
use crate::puzzle::solver::Slides;
use crate::puzzle::{Board, PatternBoard};
use crate::search::successors::Successors;
use crate::search::{Limits, Step, Watcher};
use crate::{Cost, Error, Path, Report, Search};
use std::time::Duration;

/// The solution's own search may go on for longer than the others, which are only there to compare.
pub fn style<'a, S, L: Shown>(
    state: impl Fn(&S) -> String + 'a,
    placing: Option<Placing<S>>,
) -> Style<'a, S, L> {
    Style { limit: 20_000_000, time: Duration::from_secs(5), ..Style::new(state, text, placing) }
}

pub fn rival<'a, S: 'a, L>(own: Style<'a, S, L>) -> Style<'a, S, L> {
    Style::new(own.text, own.label, own.placing)
}

/// Writes the solution's own row, and ends the run unless others can follow it.
pub fn write_own<S: Clone + PartialEq>(mut row: Row<S>, terrain: Option<&Terrain>) {
    row.name += " (the solution)";
    write_row(&row, terrain);
    if !row.is_repeatable {
        let note = "The search went otherwise when it ran again, so no other method is run: its closures change something.";
        write(&object(&[("Note", &note.to_string())]).0);
        end();
    }
}

pub fn write_row<S: Clone + PartialEq>(row: &Row<S>, terrain: Option<&Terrain>) {
    write(&object(&[("Row", &Raw(row.json(terrain)))]).0);
}

impl<S, X, F, T, H, G> Subject<S, F, T, H, G>
where
    S: Clone + Eq + Shown,
    X: Step<S, Label: Shown>,
    F: Successors<S, Step = X>,
    T: Arena<S>,
    H: FnMut(&S) -> X::Cost,
    G: FnMut(&S) -> bool,
{
    pub(super) fn show_table(&mut self, own: Row<S>) -> ! {
        let terrain = self.terrain(&own);
        write_own(own, terrain.as_ref());
        end()
    }

    /// `IS_GUIDED` says whether there is an estimate for A* and IDA* to use.
    pub(super) fn show<const IS_GUIDED: bool>(
        &mut self,
        own: Row<S>,
        style: Style<S, X::Label>,
    ) -> ! {
        let (terrain, order, style) = (self.terrain(&own), own.recorder.trace.order, rival(style));
        write_own(own, terrain.as_ref());
        let add = |row: Row<S>| {
            if !matches!(row.answer, Err(Error::WeightedStep)) {
                write_row(&row, terrain.as_ref());
            }
        };
        if order != Order::Layers && X::Cost::IS_NUMBER {
            add(self.bfs_row(&style));
        }
        if order != Order::LeastG {
            add(self.dijkstra_row(&style));
        }
        if IS_GUIDED && order != Order::LeastF {
            add(self.astar_row(&style));
        }
        if IS_GUIDED && T::HAS_IDA && order != Order::Rounds {
            add(self.ida_row(&style));
        }
        end()
    }

    fn terrain(&mut self, own: &Row<S>) -> Option<Terrain> {
        let placing = self.space.placing()?;
        Some(grids::terrain(placing.size, own.is_table(), |reached| {
            own.mark_reached(reached);
            if own.is_table() || !own.is_repeatable || F::IS_TIMED {
                return false;
            }
            let (starts, patience) =
                (self.starts.clone(), Patience::new(Duration::from_secs(2), u64::MAX));
            let mut steps = |state: &S| steps(&mut self.successors, state);
            let flood = attempt(|| list(starts.ok()?, &mut steps, self.space, LIMIT, patience));
            flood.ok().flatten().is_some_and(|flood| {
                flood.states.iter().for_each(|state| reached[placing.cell(state)] = true);
                flood.is_whole
            })
        }))
    }
}

/// The sliding solver's own IDA*, and then the plain verbs under its estimate.
pub fn show_solver(mut slides: Slides, start: Board) -> ! {
    fn solve(
        (slides, start): &mut (&mut Slides, Board),
        watcher: impl Watcher<PatternBoard>,
        limit: u64,
    ) -> Report<PatternBoard, u32> {
        let (databases, (tiles, stats)) = (slides.databases, slides.search(*start, watcher, limit));
        let path = tiles.map(|tiles| {
            let mut states = vec![databases.track(*start)];
            for (step, &tile) in tiles.iter().enumerate() {
                let (board, mut next) =
                    (databases.board(states[step]), databases.slides(states[step]));
                let moves_it = |(to, _): &(_, _)| board.tile(databases.board(*to).blank()) == tile;
                states.extend(next.find(moves_it).map(|(to, _)| to));
            }
            Some(Path { cost: tiles.len() as u32, states })
        });
        Report { outcome: path.ok_or(Error::LimitReached), stats, moves: () }
    }

    let databases = slides.databases;
    let search = Search::new(databases.track(start), |&board| databases.slides(board));
    let is_goal = |&board: &PatternBoard| databases.board(board) == databases.puzzle.goal();
    let mut subject = Subject::new(search, |board| databases.estimate(board), is_goal);
    let style = style(|&board: &PatternBoard| text(&databases.board(board)), None);
    let (method, setting) =
        (("IDA*, pattern databases", Order::Rounds), (&style, Limits::NONE, 0_u32));
    let own = Row::new(&mut (&mut slides, start), method, setting, solve, solve);
    let own = subject.described(own, &style);
    subject.show::<true>(own, style)
}
