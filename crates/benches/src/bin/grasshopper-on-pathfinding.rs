//! `problems/grasshopper` with pathfinding's bidirectional BFS in place of ours.

use astar_core::puzzle::Ring;

fn main() {
    let [start, goal] = [[0, 1, 2, 3, 4, 5, 6, 7, 8], [0, 8, 7, 6, 5, 4, 3, 2, 1]].map(Ring::new);
    let path = pathfinding::prelude::bfs_bidirectional(&start, &goal, Ring::jumps, Ring::jumps);
    println!("{}", path.map_or(-1, |rings| rings.len() as i64 - 1));
}
