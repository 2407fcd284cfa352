// Searches spreading over one grid. A frame is the same number of expansions in each of them.
const section = byId("spread");
const onGrids = searches.filter(({ cells }) => cells);
const { terrain } = onGrids[0].cells;
const panels = onGrids.filter(({ cells }) => String(cells.terrain.size) === String(terrain.size));
const { width, block, size: sides } = terrain;
const [tiles, height] = [data.spread, terrain.walls.length / width];
const walls = [...terrain.walls].map((ninths) => (tiles ? 0 : +ninths));
/** The levels of a grid of three dimensions stand side by side, each in a room with one spare row and column. */
const [levels, room] = panels[0].cells.levels ?? [0, sides.map((side) => side + 1)];
const roomsAcross = (sides[1] + 1) / room[1];
const nameOf = ([row, column]) => `(${levels ? `${Math.floor(row / room[0]) * roomsAcross + Math.floor(column / room[1])}, ` : ""}${row % room[0]}, ${column % room[1]})`;
const stride = most(panels.map(({ cells }) => cells.stride));
const lastFrame = ({ cells }) => Math.ceil(((cells.frontier.length - 1) * cells.stride) / stride);
const last = most(panels.map(lastFrame));
const heat = (share) => `hsl(${52 + 190 * share} ${85 - 25 * share}% ${84 - 12 * share}%)`;
/** Neighbouring numbers get distant hues. */
const heatFrom = (source, share) => `hsl(${40 + 137.5 * source} 70% ${66 + 24 * share}%)`;
const placeOf = (cell) => [Math.floor(cell / width), cell % width];
/** More are neither marked nor given colours, which would be noise. */
const MOST_STARTS = 500;
const MARGIN = 7.5 * String(sides[0] - 1).length + 10;

/** Makes one search's picture. A change of frame paints only the cells that it changes. */
function picture(panel) {
  const { name, cells: { costs, sources, starts, goal, frontier: sizes }, isTable } = panel;
  const [opened, closed] = [panel.cells.opened, panel.cells.closed].map((changes) => {
    let frame = 0;
    return changes.map((change) => ((frame += change) < 0 ? -1 : Math.ceil((frame * panel.cells.stride) / stride)));
  });
  const figure = add(section.querySelector(".panels"), "figure");
  add(figure, "strong", name);
  const box = add(figure, "div", "", "cells");
  const [canvas, marks, caption] = [add(box, "canvas"), add(box, "div"), add(figure, "figcaption")];
  const [progress, frontier] = [add(caption, "span"), add(caption, "span")];
  const [pen, end, farthest] = [canvas.getContext("2d"), lastFrame(panel), most(costs ?? []) || 1];
  const hues = new Map([...new Set(sources?.map(String))].map((source, hue) => [source, hue]));
  const changes = range(last + 1).map(() => []);
  for (const frames of [opened, closed]) frames.forEach((frame, cell) => changes[frame]?.push(cell));
  if (isTable) opened.forEach((frame, cell) => frame >= 0 && closed[cell] < 0 && changes[end].push(cell));
  Object.assign(canvas, { role: "img", ariaLabel: `The cells that ${name} has reached` });
  let frame = 0, size, colours, hasNumbers, path;

  const paint = (cell) => {
    const [row, column] = placeOf(cell);
    const [x, y, gap] = [column * size, row * size, size > 10 ? 1 : 0];
    const [isOpen, isClosed] = [opened, closed].map((frames) => frames[cell] >= 0 && frames[cell] <= frame);
    // Under a bound, a table's last layer is reached but never expanded.
    const isHot = isTable && (isClosed || (isOpen && frame >= end));
    const fill = (colour, gap, globalAlpha = 1) => {
      // Among tiles, a cell is only a corner.
      const inset = tiles && gap ? size * 0.27 : 0;
      Object.assign(pen, { fillStyle: colour, globalAlpha }).fillRect(x + inset, y + inset, size - gap - 2 * inset, size - gap - 2 * inset);
      pen.globalAlpha = 1;
    };
    const hot = () => (sources && hasSources ? heatFrom(hues.get(String(sources[cell])), costs[cell] / farthest) : heat(costs[cell] / farthest));
    fill(colours.card, 0);
    fill(isHot ? hot() : isClosed ? colours.closed : isOpen ? colours.open : colours.page, gap);
    // The search shows through a block that is partly wall, and through a wall that it has entered.
    if (walls[cell]) fill(colours.wall, gap, (walls[cell] / 9) * (isOpen ? 0.4 : 1));
    if (!hasNumbers) return;
    const [letter, cost] = [letterAt(terrain, row, column), isClosed || isHot ? number(costs[cell]) : ""];
    pen.fillStyle = isHot ? "#20242b" : walls[cell] && !isOpen ? colours.card : colours.ink;
    const hasBoth = letter && cost && size >= 36 * devicePixelRatio;
    pen.fillText(hasBoth ? `${letter} ${cost}` : cost || letter, x + size / 2, y + size * 0.53, size - 2);
  };

  const drawMarks = (side) => {
    const svg = drawing(marks, width * side, height * side, "The ends and the path");
    const centre = ([row, column]) => [(column + 0.5) * side, (row + 0.5) * side];
    const every = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000].find((cells) => (cells * side) / block >= 7.5 * String(most(sides)).length + 8) ?? 5000;
    for (const level of range(levels)) {
      const scale = (cells) => (cells * side) / block;
      const [y, x] = [Math.floor(level / roomsAcross) * room[0], (level % roomsAcross) * room[1]].map(scale);
      draw(svg, "rect", { class: "level", x, y, height: scale(room[0] - 1), width: scale(room[1] - 1) });
    }
    if (!levels) sides.forEach((count, axis) => range(Math.ceil(count / every)).forEach((place) => {
      const along = ((place * every + 0.5) * side) / block;
      draw(svg, "text", axis ? { class: "column", x: along, y: -8 } : { class: "row", x: -4, y: along }, place * every);
    }));
    const hasTiles = tiles?.length && side >= 6;
    if (hasTiles) drawTiles(svg, centre, range(height), range(width));
    path = draw(svg, "g");
    if (hasTiles) drawTurned(path, centre, panel.cells.path.map(placeOf));
    draw(path, "polyline", { class: "path", points: panel.cells.path.map(placeOf).map(centre).join(" "), opacity: hasNumbers ? 0.45 : 1 });
    // In a corner of the cell, the mark leaves its number to be read.
    const corner = (place) => centre(place).map((value) => value - (hasNumbers ? side * (tiles ? 0.3 : 0.5) - 6 : 0));
    for (const place of starts.slice(0, MOST_STARTS).map(placeOf)) {
      if (starts.length <= 8 || hasNumbers) drawEnd(svg, "S", corner(place));
      else draw(svg, "circle", { class: "end", cx: centre(place)[0], cy: centre(place)[1], r: 2 });
    }
    if (goal) drawEnd(svg, "G", corner(goal.map((value) => Math.floor(value / block))));
  };

  box.onpointermove = box.onpointerdown = ({ clientX, clientY }) => {
    const { x, y, width: across } = box.getBoundingClientRect();
    const [row, column] = [clientY - y, clientX - x].map((offset) => Math.floor((offset * width) / across));
    const cell = row * width + column;
    if (!isTable || row < 0 || row >= height || column < 0 || column >= width) return;
    if (levels && [row, column].some((place, axis) => (place * block + 1) % room[axis] === 0)) return;
    const where = `${block > 1 ? "The square from " : ""}${nameOf([row * block, column * block])}`;
    const from = sources ? ` from ${nameOf(sources[cell])}, its nearest start` : "";
    byId("pointed").textContent = opened[cell] < 0 ? `${where} is not reached.` : `${where} costs ${number(costs[cell])}${from}.`;
  };

  const show = (next) => {
    const crossed = changes.slice(Math.min(frame, next) + 1, Math.max(frame, next) + 1);
    frame = next;
    for (const cells of crossed) cells.forEach(paint);
    const [now, peak] = sizes[Math.min((frame * stride) / panel.cells.stride, sizes.length - 1)];
    path.style.display = frame >= end ? "" : "none";
    progress.textContent = `${number(Math.min(panel.expanded, frame * stride))} expanded${frame >= end ? `; ${panel.cells.path.length ? "cost " : ""}${panel.said}` : ""}`;
    frontier.textContent = `${panel.trace.order === "Rounds" ? "depth" : "frontier"} ${number(now)}, peak ${number(peak)}`;
  };

  return {
    show,
    layOut() {
      const side = Math.min((figure.clientWidth - 14 - MARGIN) / width, ([520, 440][panels.length - 1] ?? 290) / height, 64);
      const font = Math.max(12, side * (tiles ? 0.25 : 0.36));
      size = Math.max(1, Math.round(side * devicePixelRatio));
      hasNumbers = costs && block === 1 && side * (tiles ? 0.5 : 1) >= Math.max(20, 0.66 * font * number(farthest).length + 2);
      Object.assign(canvas, { width: width * size, height: height * size });
      Object.assign(box.style, { width: `${width * side}px`, height: `${height * side}px`, left: `${(MARGIN - 14) / 2}px` });
      Object.assign(pen, { font: `${(font * size) / side}px system-ui, sans-serif`, textAlign: "center", textBaseline: "middle" });
      const colour = (name) => [name, getComputedStyle(box).getPropertyValue(`--${name}`)];
      colours = Object.fromEntries(["card", "page", "ink", "open", "closed", "wall"].map(colour));
      walls.forEach((_, cell) => paint(cell));
      drawMarks(side);
      show(frame);
    },
  };
}

/** A line on the moves and on each heuristic, from what the searches were seen to do. */
function describe() {
  const moves = panels.flatMap(({ trace: { nodes } }) => {
    const steps = nodes.filter((node) => node.parent !== undefined);
    return steps.map(({ cell, parent }) => `${cell[0] - nodes[parent].cell[0]} ${cell[1] - nodes[parent].cell[1]}`);
  });
  const arrows = { "-1 0": "↑", "-1 1": "↗", "0 1": "→", "1 1": "↘", "1 0": "↓", "1 -1": "↙", "0 -1": "←", "-1 -1": "↖" };
  const kinds = new Set(moves.filter((move) => move !== "0 0"));
  const seen = Object.keys(arrows).filter((move) => kinds.has(move)).map((move) => arrows[move]);
  const lines = kinds.size && !levels ? [`The first moves go in ${plural(kinds.size, "direction")}${seen.length === kinds.size ? `: ${seen.join(" ")}` : ""}.`] : [];
  const h = panels.map(({ trace }) => trace.nodes[0]?.h).find((h) => h !== undefined);
  if (h !== undefined) lines.push(`The heuristic h, an estimate of the cost that remains, is ${number(h)} at the start.`);
  if (levels) lines.push(`The ${levels} levels are framed, and stand in reading order.`);
  lines.push(`A ${tiles ? "corner of the tiles" : "cell"} is (${levels ? "level, " : ""}row, column), counted from 0.`);
  if (tiles?.length === 0) lines.push("The tiles are too many to draw.");
  if (block > 1) lines.push(`A square stands for ${block} × ${block} cells${walls.some(Boolean) ? ", and has more of the wall's colour for each wall among them" : ""}.`);
  else if (panels.some(({ cells }) => cells.costs)) lines.push("Where there is room, it shows the least cost of reaching it.");
  if (hasSources) lines.push("Each start has a colour of its own, which it gives to the cells that are nearest to it.");
  if (stride > 1) lines.push(`A frame is ${number(stride)} expansions.`);
  return lines.join(" ");
}

const [isAllTables, hasSources] = [panels.every(({ isTable }) => isTable), panels.some(({ cells }) => cells.sources && cells.starts.length <= MOST_STARTS)];
const keys = {
  heat: panels.some(({ isTable }) => isTable), closed: !isAllTables, path: panels.some(({ cells }) => cells.path.length),
  wall: walls.some(Boolean), wire: tiles?.length, turn: tiles?.length,
};
for (const [name, isUsed] of Object.entries(keys)) section.querySelector(`.key .${name}`).hidden = !isUsed;
if (terrain.is_guessed) section.querySelector(".key .wall").textContent = "no path enters it";
section.querySelector(".key .heat").style.setProperty("--swatch", `linear-gradient(90deg, ${[0, 0.5, 1].map((share) => (hasSources ? heatFrom(0, share) : heat(share)))})`);
section.querySelector("h2").textContent = isAllTables ? "The distance table" : panels.length > 1 ? "The searches, on one clock" : "The search on the grid";
byId("pointed").textContent = keys.heat ? "Point at a cell to read it." : "";
byId("spread-text").textContent = describe();

const pictures = panels.map(picture);
const layOut = () => pictures.forEach((one) => one.layOut());
layOut();
onResize(layOut);
matchMedia("(prefers-color-scheme: dark)").onchange = layOut;
const player = new Player(section, (frame) => pictures.forEach((one) => one.show(frame)));
const pace = Math.ceil(last / 300);
player.load(last, Math.min(400, (12000 * pace) / last), pace);
// A table is the answer itself, so it opens finished. Play then starts it afresh.
if (isAllTables) player.jump(last);
