use super::*;
use astar_core::Search;

/// Holds the heuristic against the true distance from every state of one small input.
#[test]
fn the_heuristic_never_overestimates() -> Result {
    let maze = read(&mut Input::read("3 5 S.#.. ..#.G .....".as_bytes())?)?;
    let search = Search::new(maze.start, |&cell| maze.moves(cell));
    search.audit(|cell| maze.estimate(cell), |&cell| cell == maze.goal)?.assert_admissible();
    Ok(())
}
