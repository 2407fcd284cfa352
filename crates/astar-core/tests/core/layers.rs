//! A BFS that is stepped, against sets that grow a step at a time.

use crate::oracle::drawn;
use astar_core::grid::{Cell, FOUR_WAY, Grid};
use astar_core::{Error, Search};
use std::collections::{BTreeMap, BTreeSet};

#[test]
fn each_layer_is_the_new_states_beside_those_that_were_kept() {
    let grid = Grid::new(7, 6);
    for seed in 0..100 {
        let is_floor = |at: Cell| drawn((seed, at), 5) > 0 || seed % 4 == 0;
        let steps = |&at: &Cell| grid.around(at, FOUR_WAY).filter(|&to| is_floor(to));
        let (walk, starts) = (grid.walk(FOUR_WAY, is_floor), [(3, 3), (0, 0)]);
        let mut plain = Search::from_each(starts, steps).within(6).layers().unwrap();
        let mut own = walk.from(starts).within(6).layers().unwrap();
        let (mut layer, mut depths) = (BTreeSet::from(starts), BTreeMap::new());
        for depth in 0..9 {
            depths.extend(layer.iter().map(|&at| (at, depth)));
            assert_eq!(BTreeSet::from_iter(own.states()), layer);
            assert!(own.states().eq(plain.states()) && [own.depth(), plain.depth()] == [depth; 2]);
            for at in grid.cells() {
                assert_eq!([own.cost(&at), plain.cost(&at)], [depths.get(&at).copied(); 2]);
                assert_eq!(own.path(&at), plain.path(&at));
            }
            let is_kept = |&at: &Cell| drawn((at, seed), 6) > 0;
            own.retain(is_kept);
            plain.retain(is_kept);
            let beside = layer.iter().filter(|at| is_kept(at) && depth < 6).flat_map(steps);
            layer = beside.filter(|to| !depths.contains_key(to)).collect();
            assert_eq!([own.advance(), plain.advance()], [Ok(!layer.is_empty()); 2]);
        }
    }
}

#[test]
fn an_error_ends_the_layers() {
    let mut layers = Search::new(0, |&n| [n + 1]).limit(1).layers().unwrap();
    assert_eq!([(); 3].map(|()| layers.advance()), [Ok(true), Err(Error::LimitReached), Ok(false)]);
    assert!(layers.is_empty());
}
