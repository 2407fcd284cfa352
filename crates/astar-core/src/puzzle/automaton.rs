//! Finds the redundant sequences of slides, and builds a machine that refuses paths which hold one.
//!
//! A breadth-first search tries the sequences in dictionary order, shortest first. One that reaches
//! no new board is redundant, and becomes a rule. Aho and Corasick's automaton then looks for all the
//! rules at once: its state is the longest end of the path with which some rule begins.
//!
//! Only the blank's cell decides how a board moves. So it is enough to try the sequences on one
//! *sample* for each cell, whose tiles all differ. No part of the first shortest path is forbidden.
//!
//! Taylor and Korf, "Pruning Duplicate Nodes in Depth-First Search" (1993). Aho and Corasick,
//! "Efficient String Matching" (1975).

use super::Puzzle;
use super::layouts::{Sides, sides};
use hashbrown::HashSet;
use std::ops::Range;

const DIRECTIONS: usize = 4;

/// The rules are learnt from about one board for this many expansions, within these limits.
const EXPANSIONS_PER_BOARD: u64 = 16;
const LEAST_BOARDS: usize = 200;
const MOST_BOARDS: u64 = 204_800;

/// A state of the automaton: where the slides that it allows start and end in `edges`.
pub(super) type Run = (u32, u32);

pub(super) struct Automaton {
    /// A direction for the blank that is allowed, and the state after it.
    pub edges: Vec<(u8, Run)>,
    first: Run,
    sides: Sides,
    cells: u8,
    /// How many boards the rules were learnt from, and how many all the searches have expanded.
    boards: usize,
    expanded: u64,
}

/// A sequence of moves that some sample needs. They are numbered as found, from the empty one.
struct Sequence {
    /// This sequence without its last move.
    parent: usize,
    /// The longest other sequence that this one ends with.
    suffix: usize,
    /// Whether a rule begins with this sequence. Only then is it worth remembering.
    begins_a_rule: bool,
    /// Its part of the list of boards reached.
    reached: Range<usize>,
}

impl Automaton {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (edges, first, boards, expanded) = Default::default();
        Self { edges, first, sides: sides(puzzle), cells: puzzle.cells() as u8, boards, expanded }
    }

    /// The edges from the state `run`, or else from the start of a path.
    #[inline(always)]
    pub fn allowed(&mut self, run: Option<Run>) -> Range<u32> {
        self.expanded += 1;
        let (start, end) = run.unwrap_or_else(|| self.begin_path());
        start..end
    }

    /// No path is under way, so this is the time to learn longer rules, if the work so far earns it.
    #[cold]
    fn begin_path(&mut self) -> Run {
        let earned = (self.expanded / EXPANSIONS_PER_BOARD).min(MOST_BOARDS) as usize;
        let mut boards = LEAST_BOARDS;
        while 4 * boards <= earned {
            boards *= 4;
        }
        if boards > self.boards {
            self.boards = boards;
            self.learn();
        }
        self.first
    }

    /// Searches from all the samples in step.
    fn learn(&mut self) {
        // A board is its sample's number, its tiles, and the cell of the tile that plays the blank.
        let in_order: [u8; 16] = std::array::from_fn(|cell| cell as u8);
        let mut reached = Vec::from_iter((0..self.cells).map(|cell| (cell, in_order, cell)));
        let mut seen: HashSet<_> = reached.iter().copied().collect();
        let all = 0..reached.len();
        let mut sequences =
            vec![Sequence { parent: 0, suffix: 0, begins_a_rule: true, reached: all }];
        // A row for each sequence, and a column for each move. It holds the longest known sequence
        // that the two together end with, or `None` if the move is forbidden there.
        let mut next: Vec<Option<u32>> = Vec::new();
        let mut at = 0;
        // Sequences of two moves are always tried, since they hold the rules that save the most.
        while sequences.get(at).is_some_and(|one| one.parent == 0 || reached.len() < self.boards) {
            for direction in 0..DIRECTIONS {
                // A move that is forbidden after the end of a sequence is forbidden after all of it.
                let row = sequences[at].suffix * DIRECTIONS;
                let Some(suffix) = (if at == 0 { Some(0) } else { next[row + direction] }) else {
                    next.push(None);
                    continue;
                };
                let (before, mut is_legal) = (reached.len(), false);
                for place in sequences[at].reached.clone() {
                    let (sample, mut tiles, blank) = reached[place];
                    let Some(to) = self.sides[usize::from(blank)][direction] else { continue };
                    tiles.swap(blank.into(), to.into());
                    is_legal = true;
                    if seen.insert((sample, tiles, to)) {
                        reached.push((sample, tiles, to));
                    }
                }
                if reached.len() > before {
                    next.push(Some(sequences.len() as u32));
                    let (suffix, reached) = (suffix as usize, before..reached.len());
                    sequences.push(Sequence { parent: at, suffix, begins_a_rule: false, reached });
                } else if is_legal {
                    next.push(None);
                    let mut prefix = at;
                    while !sequences[prefix].begins_a_rule {
                        sequences[prefix].begins_a_rule = true;
                        prefix = sequences[prefix].parent;
                    }
                } else {
                    // The search will see for itself that the move is illegal, so it needs no rule.
                    next.push(Some(suffix));
                }
            }
            at += 1;
        }
        self.compact(&sequences, &next);
    }

    /// Keeps only the sequences that begin a rule, so that the automaton fits the cache.
    fn compact(&mut self, sequences: &[Sequence], next: &[Option<u32>]) {
        let row = |at: usize| &next[at * DIRECTIONS..][..DIRECTIONS];
        let (mut runs, mut kept, mut end) = (Vec::new(), Vec::new(), 0);
        for (at, sequence) in sequences.iter().enumerate() {
            if sequence.begins_a_rule {
                let start = end;
                end += row(at).iter().flatten().count() as u32;
                runs.push((start, end));
                kept.push(at);
            } else {
                runs.push(runs[sequence.suffix]);
            }
        }
        let edge =
            |(next, direction): (&Option<u32>, u8)| Some((direction, runs[(*next)? as usize]));
        let edges = kept.iter().flat_map(|&at| row(at).iter().zip(0..)).filter_map(edge);
        (self.edges, self.first) = (edges.collect(), runs[0]);
    }
}
