//! `problems/grasshopper` with pathfinding's bidirectional BFS in place of ours.

fn jumps(ring: &[u8; 9]) -> [[u8; 9]; 4] {
    let empty = ring.iter().position(|&piece| piece == 0).unwrap();
    [1, 2, 7, 8].map(|ahead| {
        let mut next = *ring;
        next.swap(empty, (empty + ahead) % 9);
        next
    })
}

fn main() {
    let (start, goal) = ([0, 1, 2, 3, 4, 5, 6, 7, 8], [0, 8, 7, 6, 5, 4, 3, 2, 1]);
    let path = pathfinding::prelude::bfs_bidirectional(&start, &goal, jumps, jumps);
    println!("{}", path.map_or(-1, |rings| rings.len() as i64 - 1));
}
