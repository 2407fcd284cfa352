use super::*;

/// Holds the heuristic against the true distance from every state of one small input.
#[test]
fn the_heuristic_never_overestimates() -> Result {
    let (maze, start, goal) = read(&mut Input::read("3 5 S.#.. ..#.G .....".as_bytes())?)?;
    let walk = maze.walk(EIGHT_WAY, |at| maze[at] != b'#');
    walk.from([start]).audit(|&at| estimate(at, goal), |&at| at == goal)?.assert_admissible();
    Ok(())
}
