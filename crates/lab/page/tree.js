// The search tree as it stands at one step: from the top down, or on the grid if it has one.

const LINE = 14;
const LETTER = 7.3;
const SMALLEST_CELL = 10;

/** Places leaves side by side, and each parent over its children. The far end's tree grows up. */
function placeAsTree(nodes, isTwoEnded, width, height) {
  const [shown, slots, depths] = [new Set(nodes), [0, 0], [0, 0]];
  const sideOf = (node) => (isTwoEnded ? node.tree : 0);
  const slotOf = new Map();
  const visit = (node) => {
    const below = node.children.filter((child) => shown.has(child)).map(visit);
    depths[sideOf(node)] = Math.max(depths[sideOf(node)], node.depth);
    slotOf.set(node, below.length ? (below[0] + below.at(-1)) / 2 : slots[sideOf(node)]++);
    return slotOf.get(node);
  };
  nodes.filter((node) => node.parent === undefined).forEach(visit);

  const lines = nodes.map((node) => node.text.split("\n"));
  const box = [most(lines.flat().map((line) => line.length)) * LETTER + 10, most(lines.map((all) => all.length)) * LINE + 8];
  const levels = depths[0] + 1 + (isTwoEnded ? depths[1] + 1 : 0);
  const [across, down] = [(width - 16) / most(slots, 1), (height - 16) / levels];
  const hasText = across >= box[0] + 4 && down >= box[1] + 10;
  const rise = Math.min(down, box[1] + 50);
  const at = (node) => {
    const x = width / 2 + (slotOf.get(node) + 0.5 - slots[sideOf(node)] / 2) * Math.min((width - 16) / slots[sideOf(node)], box[0] + 50);
    const y = 8 + (node.depth + 0.5) * rise;
    return [x, sideOf(node) ? height - y : y];
  };
  return { at, room: Math.min(across, down), box: hasText && box };
}

/** Places each node on its cell. If the shown steps reach too far to fit, the view follows `focus`. */
function placeOnGrid(svg, all, focus, width, height) {
  const { terrain } = data.spread;
  const sides = [terrain.walls.length / terrain.width, terrain.width].map((blocks) => blocks * terrain.block);
  const [[top, rows], [left, columns]] = sides.map((side, axis) => {
    const values = all.map((node) => node.cell[axis]);
    const [first, end] = [Math.max(0, Math.min(...values) - 1), Math.min(side, most(values) + 2)];
    const count = Math.min(end - first, Math.floor([height, width][axis] / SMALLEST_CELL));
    return [Math.max(first, Math.min(end - count, focus.cell[axis] - (count >> 1))), count];
  });
  const size = Math.min((width - 8) / columns, (height - 8) / rows, 56);
  const [x0, y0] = [(width - size * columns) / 2, (height - size * rows) / 2];
  draw(svg, "rect", { class: "floor", x: x0, y: y0, width: size * columns, height: size * rows });
  if (terrain.block === 1) {
    const isWall = (row, column) => terrain.walls[(top + row) * terrain.width + left + column];
    const square = (row, column) => (isWall(row, column) ? `M${x0 + column * size} ${y0 + row * size}h${size}v${size}h${-size}z` : "");
    draw(svg, "path", { class: "walls", d: range(rows * columns).map((i) => square(Math.floor(i / columns), i % columns)).join("") });
  }
  return { at: ({ cell }) => [x0 + (cell[1] - left + 0.5) * size, y0 + (cell[0] - top + 0.5) * size], room: size };
}

/** Draws `nodes`, each in the colour of `stateOf(node)`, and says what their labels are. */
function drawTree(box, trace, nodes, stateOf, taken, isOnGrid) {
  const [width, height] = [box.clientWidth, box.clientHeight];
  const svg = drawing(box, width, height, "The search tree");
  const { at, room, box: textBox } = isOnGrid ? placeOnGrid(svg, trace.nodes, taken ?? nodes[0], width, height) : placeAsTree(nodes, trace.order === "both_ends", width, height);
  const link = (a, b) => (b ? `M${at(a)}L${at(b)}` : "");
  const edges = (some) => some.map((node) => link(node, trace.nodes[node.parent])).join("");
  const wayBack = (node) => (node ? [node, ...wayBack(trace.nodes[node.parent])] : []);
  const inState = (state) => nodes.filter((node) => stateOf(node) === state);

  const meeting = nodes.find((node) => node.fate === "meets");
  const end = meeting ?? taken?.children.find((node) => node.fate === "goal" && trace.order === "layers") ?? taken;
  const otherHalf = trace.nodes[meeting?.twin];
  draw(svg, "path", { class: "branches", d: edges(nodes.filter((node) => stateOf(node) !== "dropped")) });
  draw(svg, "path", { class: "branches dropped", d: edges(inState("dropped")) });
  draw(svg, "path", { class: "way", d: edges([...wayBack(end), ...wayBack(otherHalf)]) });
  if (meeting) draw(svg, "path", { class: "way bridge", d: link(meeting, otherHalf) });

  const widest = Math.max(18, most(nodes.map((node) => number(node.f ?? node.g).length)) * LETTER + 4);
  const hasNumbers = widest <= Math.min(room - 3, 44);
  const radius = hasNumbers ? Math.min(Math.max(room * 0.4, widest / 2), 22) : Math.max(1.5, Math.min(6, room * 0.38));
  for (const state of ["dropped", "closed", "behind", "open", "meeting", "now"]) {
    const layer = draw(svg, "g", { class: `${state} ${radius < 3 && state === "open" ? "tiny" : ""}` });
    for (const node of inState(state)) {
      const [x, y] = at(node);
      const shape = textBox
        ? draw(layer, "rect", { x: x - textBox[0] / 2, y: y - textBox[1] / 2, width: textBox[0], height: textBox[1], rx: 5 })
        : draw(layer, "circle", { cx: x, cy: y, r: Math.max(radius, { now: 5, meeting: 5, closed: 2.5, behind: 2.5 }[state] ?? 2) });
      if (room >= 6) draw(shape, "title", {}, node.text);
      const lines = textBox ? node.text.split("\n") : hasNumbers ? [number(node.f ?? node.g)] : [];
      lines.forEach((line, row) => draw(layer, "text", { x, y: y + (row - (lines.length - 1) / 2) * LINE }, line));
    }
  }
  return textBox || !hasNumbers ? "" : `Each circle shows its state's ${trace.nodes[0].h === undefined ? "g" : "f"}.`;
}
