//! Tests that see the solution's private items.

use super::*;
use astar_core::Search;

/// What `compare` and `show` run.
#[test]
fn lab() {
    lab::run(|input| {
        let maze = read(input)?;
        let space = lab::Space::new(maze.start, maze.goal, |&cell: &_| maze.moves(cell));
        let space = space.on(&maze.grid, |cell| maze.grid[cell] == b'#');
        let searches = [space.bfs(), space.astar("A*", |cell| maze.estimate(cell))];
        let lab = lab::Lab::new(searches).solution(|| maze.fewest_moves());
        let lab = lab.about("A king moves to any of the eight cells around it, at a cost of 1.");
        let lab =
            lab.about("The heuristic is the larger of the row gap and the column gap to the goal.");
        Ok(lab.prints(|answer| answer.or("-1")))
    });
}

/// Holds the heuristic against the true distance from every state of one small input.
#[test]
fn the_heuristic_never_overestimates() -> Result {
    let maze = read(&mut Input::read("3 5 S.#.. ..#.G .....".as_bytes())?)?;
    let search = Search::new(maze.start, |&cell| maze.moves(cell));
    search.audit(|cell| maze.estimate(cell), |&cell| cell == maze.goal)?.assert_admissible();
    Ok(())
}
