// What a grid's two pictures share: its walls and letters, its tiles, and the marks on its ends.

/** Whether a cell is a wall. A grid that is drawn in blocks has its cells only near the first steps. */
function wallTest({ block, width, walls, patches }) {
  if (block === 1) return (row, column) => walls[row * width + column] !== "0";
  const digits = new Map(patches.map(([corner, digits]) => [String(corner), digits]));
  const side = Math.sqrt(patches[0]?.[1].length ?? 1);
  return (row, column) => digits.get(String([row - (row % side), column - (column % side)]))?.[(row % side) * side + (column % side)] === "9";
}

/** What a cell holds, unless that is plain floor or a wall. */
const letterAt = ({ letters, width }, row, column) => letters?.[row * width + column]?.replace(/^[.# ]$/, "") ?? "";

/** Draws the tiles between the corners in `rows` and `columns`, each with its wire. */
function drawTiles(svg, centre, rows, columns) {
  const tiles = rows.slice(0, -1).flatMap((row) => columns.slice(0, -1).map((column) => [row, column]));
  const line = (...cells) => `M${cells.map(centre).join("L")}`;
  const edges = [...rows.map((row) => line([row, columns[0]], [row, columns.at(-1)])), ...columns.map((column) => line([rows[0], column], [rows.at(-1), column]))];
  const wire = ([row, column]) => (data.spread[row][column] === "/" ? line([row + 1, column], [row, column + 1]) : line([row, column], [row + 1, column + 1]));
  draw(svg, "path", { class: "tile-edges", d: edges.join("") });
  draw(svg, "path", { class: "wires", d: tiles.map(wire).join("") });
}

/** Shades the tiles that a path of corners crosses against their wires. */
function drawTurned(svg, centre, path) {
  const squares = path.slice(1).map(([row, column], step) => {
    const [top, left] = [Math.min(row, path[step][0]), Math.min(column, path[step][1])];
    const wire = row - path[step][0] === column - path[step][1] ? "\\" : "/";
    return data.spread[top]?.[left] === wire ? "" : `M${[[top, left], [top, left + 1], [top + 1, left + 1], [top + 1, left]].map(centre).join("L")}z`;
  });
  draw(svg, "path", { class: "turned", d: squares.join("") });
}

function drawEnd(svg, letter, [x, y]) {
  draw(svg, "circle", { class: "end", cx: x, cy: y, r: 8 });
  draw(svg, "text", { class: "end", x, y }, letter);
}

