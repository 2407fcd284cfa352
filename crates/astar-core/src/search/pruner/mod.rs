//! Learns which sequences of moves IDA* need not try. Tested against BFS on random puzzles.

mod automaton;
mod searches;

use automaton::{Automaton, Run};
use std::hash::Hash;

/// A puzzle's moves, and what has been learnt about which sequences of them are redundant.
///
/// IDA* keeps no table, so it searches a state again for every path that reaches it. Everyone adds
/// the rule "never undo the last move" by hand. A pruner finds such rules by itself. It tries short
/// sequences of moves, and forbids each one that does the same as a shorter sequence, or as an equally
/// long one that comes first in the order of the moves. No part of the first shortest path is
/// forbidden, so IDA* finds the same path as it would without a pruner.
///
/// Give it to [`Search::pruned`](super::Search::pruned) or
/// [`InPlace::pruned`](super::InPlace::pruned). It learns longer rules as the searches grow, so use
/// one pruner for all the searches of a run.
///
/// ```
/// use astar_core::{InPlace, Pruner};
///
/// // Sort a row by swapping neighbours. Swaps that are far apart can be made in either order.
/// let mut pruner = Pruner::new(6, 0..5, |row, at| row.swap(at, at + 1));
/// let swap = |row: &mut [u8; 6], at| row.swap(at, at + 1);
/// let search = InPlace::pruned([4, 3, 6, 1, 5, 2], &mut pruner, swap, swap, |_, _| true);
/// let report = search.ida(|_| 0, |row| row.is_sorted());
/// assert_eq!(report.cost(), Ok(Some(9)));
/// assert!(report.stats.expanded < 2000); // With every sequence tried, it is over 500,000.
/// ```
///
/// # Complexity
///
/// O(1) for each move tried. Learning keeps about one state for every 16 that the searches have
/// expanded. It stops growing at about 200,000 states.
///
/// Taylor and Korf, "Pruning Duplicate Nodes in Depth-First Search" (1993).
pub struct Pruner<'a, M> {
    moves: Vec<M>,
    automaton: Automaton<M>,
    learn: Learn<'a, M>,
    /// How many states the present automaton was learnt from.
    effort: usize,
    /// How many states all the searches have expanded.
    expanded: u64,
}

/// Makes an automaton for the moves, by looking at about so many states.
type Learn<'a, M> = Box<dyn FnMut(&[M], usize) -> Automaton<M> + 'a>;

/// What [`Pruner::new`] asks you to move about. It can be copied, but not looked at.
#[derive(Clone, Copy)]
pub struct Piece(u16);

const EXPANSIONS_PER_EFFORT: u64 = 16;
const LEAST_EFFORT: usize = 200;
const MOST_EFFORT: u64 = 204_800;

impl<'a, M: Copy> Pruner<'a, M> {
    /// For a puzzle whose moves rearrange the pieces in a row of `places`, whatever the pieces are.
    ///
    /// `rearrange(pieces, move)` makes a move. The pruner brings its own pieces, all different, so
    /// what it learns is true of every board, even one on which some pieces are alike.
    ///
    /// ```
    /// use astar_core::{Pruner, Search};
    ///
    /// // One generic function serves both the pruner's pieces and ours.
    /// fn flip<T>(stack: &mut [T], count: usize) {
    ///     stack[..count].reverse();
    /// }
    /// let mut pruner = Pruner::new(4, 2..=4, flip);
    /// let search = Search::pruned(*b"baba", &mut pruner, |&(mut stack), count| {
    ///     flip(&mut stack, count);
    ///     Some(stack)
    /// });
    /// assert_eq!(search.ida(|_| 0, |stack| stack == b"aabb").moves(), Ok(Some(vec![2, 3, 4])));
    /// ```
    ///
    /// # Constraints
    ///
    /// Every move must be legal on every board. If not, use [`from_samples`](Self::from_samples).
    ///
    /// # Panics
    ///
    /// If there are more than 65,535 places.
    pub fn new(
        places: usize,
        moves: impl IntoIterator<Item = M>,
        mut rearrange: impl FnMut(&mut [Piece], M) + 'a,
    ) -> Self {
        let start: Vec<u16> = (0..u16::try_from(places).expect("too many places")).collect();
        let mut apply = move |board: &Vec<u16>, choice| {
            let mut pieces: Vec<Piece> = board.iter().copied().map(Piece).collect();
            rearrange(&mut pieces, choice);
            Some(pieces.into_iter().map(|piece| piece.0).collect())
        };
        // A long row takes as much time and memory as several small states.
        let weight = 2 + places / 8;
        Self::learning(moves, move |moves, effort| {
            Automaton::learn(std::slice::from_ref(&start), moves, &mut apply, effort / weight)
        })
    }

    /// For any puzzle. The pruner learns by trying the moves on sample states.
    ///
    /// `apply(state, move)` gives the next state, or `None` if the move is not legal there. A sequence
    /// is forbidden only if no sample needs it.
    ///
    /// ```
    /// use astar_core::{Pruner, Search};
    ///
    /// // On an endless plane all points are alike, so one sample will do.
    /// let walk = |&(x, y): &(i32, i32), (dx, dy)| Some((x + dx, y + dy));
    /// let mut pruner = Pruner::from_samples([(0, 0)], [(1, 0), (-1, 0), (0, 1), (0, -1)], walk);
    /// let report = Search::pruned((0, 0), &mut pruner, walk).ida(|_| 0, |&at| at == (12, -8));
    /// assert_eq!(report.cost(), Ok(Some(20)));
    /// ```
    ///
    /// # Constraints
    ///
    /// Each state that the search can reach must move like one of the samples. This means that the
    /// same sequences are legal from both, and that two sequences which meet when they begin at the
    /// sample also meet when they begin at the state. **Otherwise IDA\* may miss the best path.**
    ///
    /// | Puzzle | Samples |
    /// |---|---|
    /// | Pieces move into a blank | One for each cell of the blank, with pieces that all differ |
    /// | Moves add to counters that wrap round | Any one state |
    /// | A maze, whose walls make every cell different | Every cell |
    pub fn from_samples<S: Clone + Eq + Hash + 'a>(
        samples: impl IntoIterator<Item = S>,
        moves: impl IntoIterator<Item = M>,
        mut apply: impl FnMut(&S, M) -> Option<S> + 'a,
    ) -> Self {
        let samples: Vec<S> = samples.into_iter().collect();
        Self::learning(moves, move |moves, effort| {
            Automaton::learn(&samples, moves, &mut apply, effort)
        })
    }

    fn learning(
        moves: impl IntoIterator<Item = M>,
        mut learn: impl FnMut(&[M], usize) -> Automaton<M> + 'a,
    ) -> Self {
        let moves: Vec<M> = moves.into_iter().collect();
        let automaton = learn(&moves, LEAST_EFFORT);
        Self { moves, automaton, learn: Box::new(learn), effort: LEAST_EFFORT, expanded: 0 }
    }

    /// The moves for the start of a path. No path is under way, so this is the time to learn more.
    #[cold]
    fn begin_path(&mut self) -> Run {
        let before = self.effort;
        let earned = (self.expanded / EXPANSIONS_PER_EFFORT).min(MOST_EFFORT) as usize;
        while 4 * self.effort <= earned {
            self.effort *= 4;
        }
        if self.effort > before {
            self.automaton = (self.learn)(&self.moves, self.effort);
        }
        self.automaton.first
    }
}
