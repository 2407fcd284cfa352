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
function placeOnGrid(svg, { terrain, goal }, all, focus, width, height) {
  const [rows, columns] = terrain.size.map((side, axis) => {
    const [values, room] = [all.map((node) => node.cell[axis]), Math.floor([height, width][axis] / SMALLEST_CELL)];
    const [first, end] = side <= room / 1.5 ? [0, side] : [Math.max(0, Math.min(...values) - 2), Math.min(side, most(values) + 3)];
    const count = Math.min(end - first, room);
    return range(count).map((place) => place + Math.max(first, Math.min(end - count, focus.cell[axis] - (count >> 1))));
  });
  const size = Math.min((width - 8) / columns.length, (height - 8) / rows.length, 56);
  const [x0, y0] = [(width - size * columns.length) / 2, (height - size * rows.length) / 2];
  const centre = ([row, column]) => [x0 + (column - columns[0] + 0.5) * size, y0 + (row - rows[0] + 0.5) * size];
  const [cells, isWall] = [rows.flatMap((row) => columns.map((column) => [row, column])), data.spread ? () => false : wallTest(terrain)];
  draw(svg, "rect", { class: "floor", x: x0, y: y0, width: size * columns.length, height: size * rows.length });
  draw(svg, "path", { class: "walls", d: cells.filter((cell) => isWall(...cell)).map((cell) => `M${centre(cell)}m${-size / 2} ${-size / 2}h${size}v${size}h${-size}z`).join("") });
  if (data.spread?.length) drawTiles(svg, centre, rows, columns);
  for (const cell of cells.filter((cell) => size >= 14 && String(cell) !== String(goal) && letterAt(terrain, ...cell))) {
    draw(svg, "text", { class: isWall(...cell) ? "on-wall" : "", x: centre(cell)[0], y: centre(cell)[1] }, letterAt(terrain, ...cell));
  }
  const markGoal = () => goal && rows.includes(goal[0]) && columns.includes(goal[1]) && drawEnd(svg, "G", centre(goal).map((value) => value - Math.max(0, size / 2 - 6)));
  return { at: ({ cell }) => centre(cell), room: size, markGoal };
}

/** Draws `nodes`, each in the colour of `stateOf(node)`, and says what their labels are. */
function drawTree(box, trace, nodes, stateOf, taken, ground) {
  const [width, height] = [box.clientWidth, box.clientHeight];
  const svg = drawing(box, width, height, "The search tree");
  const { at, room, box: textBox, markGoal } = ground ? placeOnGrid(svg, ground, trace.nodes, taken ?? trace.nodes[0], width, height) : placeAsTree(nodes, trace.order === "BothEnds", width, height);
  const link = (a, b) => (b ? `M${at(a)}L${at(b)}` : "");
  const edges = (some) => some.map((node) => link(node, trace.nodes[node.parent])).join("");
  const wayBack = (node) => (node ? [node, ...wayBack(trace.nodes[node.parent])] : []);
  const inState = (state) => nodes.filter((node) => stateOf(node) === state);

  const meeting = nodes.find((node) => node.fate === "Meets");
  const end = meeting ?? taken?.children.find((node) => node.is_goal && trace.order === "Layers") ?? taken;
  const otherHalf = trace.nodes[meeting?.twin];
  draw(svg, "path", { class: "branches", d: edges(nodes.filter((node) => stateOf(node) !== "dropped")) });
  draw(svg, "path", { class: "branches dropped", d: edges(inState("dropped")) });
  draw(svg, "path", { class: "way", d: edges([...wayBack(end), ...wayBack(otherHalf)]) });
  if (meeting) draw(svg, "path", { class: "way bridge", d: link(meeting, otherHalf) });

  const widest = Math.max(18, most(nodes.map((node) => number(node.f ?? node.g).length)) * LETTER + 4);
  const hasNumbers = widest <= Math.min(room - 3, 44);
  const radius = hasNumbers ? Math.min(Math.max(room * 0.4, widest / 2), 22) : Math.max(1.5, Math.min(6, room * 0.38));
  for (const state of ["dropped", "cut", "cut least", "closed", "behind", "open", "open fresh", "meeting", "now"]) {
    const layer = draw(svg, "g", { class: `${state} ${radius < 3 && state === "open" ? "tiny" : ""}` });
    for (const node of inState(state)) {
      const [x, y] = at(node);
      const shape = textBox
        ? draw(layer, "rect", { x: x - textBox[0] / 2, y: y - textBox[1] / 2, width: textBox[0], height: textBox[1], rx: 5 })
        : draw(layer, "circle", { cx: x, cy: y, r: Math.max(radius, { now: 5, meeting: 5, "cut least": 4, closed: 2.5, behind: 2.5 }[state] ?? 2) });
      if (room >= 6) draw(shape, "title", {}, node.text);
      const lines = textBox ? node.text.split("\n") : hasNumbers ? [number(node.f ?? node.g)] : [];
      const padded = (line) => line.padEnd(most(lines.map(({ length }) => length)));
      lines.forEach((line, row) => draw(layer, "text", { x, y: y + (row - (lines.length - 1) / 2) * LINE }, padded(line)));
    }
  }
  markGoal?.();
  return textBox || !hasNumbers ? "" : `Each circle shows its state's ${trace.nodes[0].h === undefined ? "cost so far" : "f"}.`;
}
