//! Tests that see the solution's private items.

use super::*;
use lab::{Lab, Space};

/// What `compare` and `show` run.
#[test]
fn lab() {
    lab::run(|input| {
        let tiles = read(input)?;
        let lamp = (tiles.height(), tiles.width());
        let space = Space::new((0, 0), lamp, |&at: &_| crossings(&tiles, at));
        let space = space.on(&Grid::new(lamp.0 + 1, lamp.1 + 1), |_| false);
        let lab = Lab::new([space.dijkstra()]).solution(|| fewest_turns(&tiles));
        let lab = lab.about("A square here is a corner of the tiles. Crossing a tile costs 0 along its wire, and 1 if the tile must be turned.");
        Ok(lab.prints(|answer| answer.or("NO SOLUTION")))
    });
}
