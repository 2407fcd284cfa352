// Searches spreading over one grid. A frame is the same number of expansions in each of them.
const { terrain, expansions_a_frame, panels } = data.spread;
const { width, block, walls } = terrain;
const [section, height] = [byId("spread"), walls.length / width];
const last = most(panels.map((panel) => panel.frontier.length - 1));
const heat = (share) => `hsl(${52 + 190 * share} ${85 - 25 * share}% ${84 - 12 * share}%)`;

/** Makes one search's picture. A change of frame paints only the cells that it changes. */
function picture(panel) {
  const figure = add(section.querySelector(".panels"), "figure");
  add(figure, "strong", panel.name);
  const box = add(figure, "div", "", "cells");
  const [canvas, marks, caption] = [add(box, "canvas"), add(box, "div"), add(figure, "figcaption")];
  const [progress, frontier] = [add(caption, "span"), add(caption, "span")];
  const [pen, end] = [canvas.getContext("2d"), panel.frontier.length - 1];
  const farthest = most(panel.costs ?? []) || 1;
  const changes = range(last + 1).map(() => []);
  for (const frames of [panel.opened, panel.closed]) frames.forEach((frame, cell) => changes[frame]?.push(cell));
  if (panel.is_table) panel.opened.forEach((frame, cell) => frame >= 0 && panel.closed[cell] < 0 && changes[end].push(cell));
  Object.assign(canvas, { role: "img", ariaLabel: `The cells that ${panel.name} has reached` });
  let frame = 0, size, colours, hasNumbers, path;

  const paint = (cell) => {
    const [x, y] = [(cell % width) * size, Math.floor(cell / width) * size];
    const [isOpen, isClosed] = [panel.opened, panel.closed].map((frames) => frames[cell] >= 0 && frames[cell] <= frame);
    // Under a bound, a table's last layer is reached but never expanded.
    const isHot = panel.is_table && (isClosed || (isOpen && frame >= end));
    const fill = (colour, gap, globalAlpha = 1) => {
      Object.assign(pen, { fillStyle: colour, globalAlpha }).fillRect(x, y, size - gap, size - gap);
      pen.globalAlpha = 1;
    };
    const gap = size > 10 ? 1 : 0;
    fill(colours.card, 0);
    fill(isHot ? heat(panel.costs[cell] / farthest) : isClosed ? colours.closed : isOpen ? colours.open : colours.page, gap);
    // The search shows through a block that is partly wall, and through a wall that it has entered.
    if (walls[cell]) fill(colours.wall, gap, (walls[cell] / 9) * (isOpen ? 0.4 : 1));
    if (!(isClosed || isHot) || !hasNumbers) return;
    pen.fillStyle = isHot ? "#20242b" : colours.ink;
    pen.fillText(number(panel.costs[cell]), x + size / 2, y + size * 0.53);
  };

  const drawMarks = (side) => {
    const svg = drawing(marks, width * side, height * side, "The ends and the path");
    const centre = (cell) => [cell % width, Math.floor(cell / width)].map((i) => (i + 0.5) * side);
    path = draw(svg, "polyline", { class: "path", points: panel.path.map(centre).join(" "), opacity: hasNumbers ? 0.45 : 1 });
    for (const [letter, cells] of [["S", panel.starts], ["G", panel.goals]]) {
      for (const [x, y] of cells.slice(0, 500).map(centre)) {
        if (cells.length > 8 && !hasNumbers) draw(svg, "circle", { class: "end", cx: x, cy: y, r: 2 });
        else {
          // In a corner of the cell, the mark leaves its number to be read.
          const [cx, cy] = [x, y].map((value) => value - (hasNumbers ? side / 2 - 4 : 0));
          draw(svg, "circle", { class: "end", cx, cy, r: 9 });
          draw(svg, "text", { x: cx, y: cy }, letter);
        }
      }
    }
  };

  const show = (next) => {
    const crossed = changes.slice(Math.min(frame, next) + 1, Math.max(frame, next) + 1);
    frame = next;
    for (const cells of crossed) cells.forEach(paint);
    const [now, peak] = panel.frontier[Math.min(frame, end)];
    const expanded = Math.min(panel.expanded, frame * expansions_a_frame);
    path.style.display = frame >= end ? "" : "none";
    progress.textContent = `${number(expanded)} expanded${frame >= end ? `; ${panel.path.length ? "cost " : ""}${panel.answer}` : ""}`;
    frontier.textContent = `${panel.order === "rounds" ? "depth" : "frontier"} ${number(now)}, peak ${number(peak)}`;
  };

  return {
    show,
    layOut() {
      const side = Math.min((figure.clientWidth - 12) / width, (panels.length > 1 ? 440 : 520) / height, 64);
      const font = Math.max(12, side * 0.36);
      size = Math.max(1, Math.round(side * devicePixelRatio));
      hasNumbers = panel.costs && block === 1 && side >= Math.max(20, 0.66 * font * number(farthest).length + 2);
      Object.assign(canvas, { width: width * size, height: height * size });
      Object.assign(box.style, { width: `${width * side}px`, height: `${height * side}px` });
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
  const searches = data.steps?.searches ?? [];
  const moves = searches.flatMap(({ trace: { nodes } }) => {
    const steps = nodes.filter((node) => node.cell && node.parent !== undefined);
    return steps.map(({ cell, parent }) => `${cell[0] - nodes[parent].cell[0]} ${cell[1] - nodes[parent].cell[1]}`);
  });
  const arrows = { "-1 0": "↑", "-1 1": "↗", "0 1": "→", "1 1": "↘", "1 0": "↓", "1 -1": "↙", "0 -1": "←", "-1 -1": "↖" };
  const kinds = new Set(moves.filter((move) => move !== "0 0"));
  const seen = Object.keys(arrows).filter((move) => kinds.has(move)).map((move) => arrows[move]);
  const lines = kinds.size ? [`The first moves go in ${plural(kinds.size, "direction")}${seen.length === kinds.size ? `: ${seen.join(" ")}` : ""}.`] : [];
  for (const { name, trace } of searches.filter(({ trace }) => trace.nodes[0].h !== undefined)) {
    lines.push(`${name} is guided by the heuristic h, an estimate of the cost that remains, which is ${number(trace.nodes[0].h)} at the start.`);
  }
  lines.push("A cell is (row, column), counted from 0.");
  if (block > 1) lines.push(`A square stands for ${block} × ${block} cells${walls.some(Boolean) ? ", and is darker for each wall among them" : ""}.`);
  else if (panels.some((panel) => panel.costs)) lines.push("Where there is room, a cell shows the cost of reaching it.");
  if (expansions_a_frame > 1) lines.push(`A frame is ${number(expansions_a_frame)} expansions.`);
  return lines.join(" ");
}

const isAllTables = panels.every((panel) => panel.is_table);
const keys = { heat: panels.some((panel) => panel.is_table), closed: !isAllTables, path: panels.some((panel) => panel.path.length), wall: walls.some(Boolean) };
for (const [name, isUsed] of Object.entries(keys)) section.querySelector(`.key .${name}`).hidden = !isUsed;
section.querySelector(".key .heat").style.setProperty("--swatch", `linear-gradient(90deg, ${[0, 0.5, 1].map(heat)})`);
section.querySelector("h2").textContent = isAllTables ? "The distance table" : panels.length > 1 ? "The searches, on one clock" : "The search on the grid";
byId("spread-text").textContent = describe();

const pictures = panels.map(picture);
const layOut = () => pictures.forEach((one) => one.layOut());
layOut();
onResize(layOut);
matchMedia("(prefers-color-scheme: dark)").onchange = layOut;
const player = new Player(section, (frame) => pictures.forEach((one) => one.show(frame)));
const stride = Math.ceil(last / 300);
player.load(last, Math.min(400, (12000 * stride) / last), stride);
// A table is the answer itself, so it opens finished. Play then starts it afresh.
if (isAllTables) player.jump(last);
