//! Holds the heuristic against the true distance from every state of one small input.

#[allow(dead_code)]
#[path = "../src/main.rs"]
mod solution;

use astar_core::Search;

#[test]
fn the_heuristic_never_overestimates() -> judge_io::Result {
    let maze = solution::read(&mut judge_io::Input::read("3 5 S.#.. ..#.G .....".as_bytes())?)?;
    let search = Search::new(maze.start, |&cell| maze.moves(cell));
    search.audit(|cell| maze.estimate(cell), |&cell| cell == maze.goal)?.assert_admissible();
    Ok(())
}
