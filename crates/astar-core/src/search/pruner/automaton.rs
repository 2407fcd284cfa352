//! Finds the redundant sequences of moves, and builds a machine that refuses paths which hold one.
//!
//! A breadth-first search tries the sequences in dictionary order, shortest first. One that reaches
//! no new state is redundant, and becomes a rule. Aho and Corasick's automaton then looks for all the
//! rules at once: its state is the longest end of the path with which some rule begins.
//!
//! Aho and Corasick, "Efficient String Matching" (1975).

use std::collections::HashSet;
use std::hash::Hash;
use std::ops::Range;

/// A state of the automaton: where the moves that it allows start and end in `edges`.
pub(super) type Run = (u32, u32);

pub(super) struct Automaton<M> {
    /// A move that is allowed, and the state after it.
    pub edges: Vec<(M, Run)>,
    pub first: Run,
}

/// A sequence of moves that some sample needs. They are numbered as found, from the empty one.
struct Sequence {
    /// This sequence without its last move.
    parent: usize,
    /// The longest other sequence that this one ends with.
    suffix: usize,
    /// Whether a rule begins with this sequence. Only then is it worth remembering.
    begins_a_rule: bool,
    /// Its part of the list of states reached.
    reached: Range<usize>,
}

impl<M: Copy> Automaton<M> {
    /// Searches from all the samples in step, until it has seen about `effort` more states.
    pub fn learn<S: Clone + Eq + Hash>(
        samples: &[S],
        moves: &[M],
        mut apply: impl FnMut(&S, M) -> Option<S>,
        effort: usize,
    ) -> Self {
        // Each state goes with the number of the sample that it was reached from.
        let mut reached: Vec<(u32, S)> = (0..).zip(samples.iter().cloned()).collect();
        let mut seen: HashSet<_> = reached.iter().cloned().collect();
        let all = 0..samples.len();
        let mut sequences =
            vec![Sequence { parent: 0, suffix: 0, begins_a_rule: true, reached: all }];
        // A row for each sequence, and a column for each move. It holds the longest known sequence
        // that the two together end with, or `None` if the move is forbidden there.
        let mut next: Vec<Option<u32>> = Vec::new();
        let mut at = 0;
        // Sequences of two moves are always tried, since they hold the rules that save the most.
        while sequences.get(at).is_some_and(|one| one.parent == 0 || reached.len() < effort) {
            for (column, &choice) in moves.iter().enumerate() {
                // A move that is forbidden after the end of a sequence is forbidden after all of it.
                let row = sequences[at].suffix * moves.len();
                let Some(suffix) = (if at == 0 { Some(0) } else { next[row + column] }) else {
                    next.push(None);
                    continue;
                };
                let (before, mut is_legal) = (reached.len(), false);
                for place in sequences[at].reached.clone() {
                    let (sample, state) = &reached[place];
                    let Some(state) = apply(state, choice) else { continue };
                    is_legal = true;
                    if seen.insert((*sample, state.clone())) {
                        reached.push((*sample, state));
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
        Self::compact(&sequences, &next, moves)
    }

    /// Keeps only the sequences that begin a rule, so that the automaton fits the cache.
    fn compact(sequences: &[Sequence], next: &[Option<u32>], moves: &[M]) -> Self {
        let row = |at: usize| &next[at * moves.len()..][..moves.len()];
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
        let edge = |(next, &choice): (&Option<u32>, &M)| Some((choice, runs[(*next)? as usize]));
        let edges = kept.iter().flat_map(|&at| row(at).iter().zip(moves)).filter_map(edge);
        Self { edges: edges.collect(), first: runs[0] }
    }
}
