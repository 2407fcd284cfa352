//! What `compare` and `show` run. If your problem has no use for them, delete this file.

#[allow(dead_code)]
#[path = "../src/main.rs"]
mod solution;

#[test]
fn lab() {
    lab::run(|input| {
        let maze = solution::read(input)?;
        let space = lab::Space::new(maze.start, maze.goal, |&cell: &_| maze.moves(cell));
        let (height, width) = (maze.rows.len(), maze.rows[0].len());
        let picture = lab::Maze { height, width, is_wall: |cell| !maze.is_open(cell) };
        Ok(picture.lab(&space, |cell| maze.estimate(cell)))
    });
}
