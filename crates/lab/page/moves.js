// A board or a ring, moving through its solution.
const { width, goal, frames, heuristic, meeting, reason } = data.moves;
const last = frames.length - 1;
const rows = width && goal.length / width;
const side = Math.max(width, rows);

/** The centre of a cell or plate, in hundredths of the picture. */
const centre = (cell) => {
  if (width) return [cell % width, Math.floor(cell / width)].map((i) => ((i + 0.5) * 100) / side);
  const angle = (2 * Math.PI * cell) / goal.length;
  return [50 + 39 * Math.sin(angle), 50 - 39 * Math.cos(angle)];
};
const put = (element, cell) => {
  [element.style.left, element.style.top] = centre(cell).map((share) => `${share}%`);
};

/** Fills a picture, and returns the function that arranges it. */
const picture = (box) => {
  box.style.setProperty("--size", `${width ? 93 / side : Math.min(21, 195 / goal.length)}cqw`);
  box.style.setProperty("--round", width ? "12%" : "50%");
  goal.forEach((_, cell) => put(add(box, "div", "", "place"), cell));
  const pieces = goal.map((_, piece) => piece && add(box, "div", piece, "piece"));
  return (now, before = now) => {
    box.ariaLabel = now.join(" ");
    now.forEach((piece, cell) => {
      if (!piece) return;
      put(pieces[piece], cell);
      pieces[piece].classList.toggle("home", goal[cell] === piece);
      pieces[piece].classList.toggle("moved", before[cell] !== piece);
    });
  };
};

/** Says which side of a two-ended search found the position after `g` moves. */
const showHalves = (g) => {
  const [marks, text] = byId("halves").children;
  const side = (step) => (step < meeting ? "ahead" : step > meeting ? "behind" : "meeting");
  marks.replaceChildren();
  for (const step of range(last + 1)) add(marks, "li", "", side(step)).classList.toggle("now", step === g);
  text.textContent = {
    ahead: `The side from the start found this position, ${plural(g, "move")} from the start. The sides meet after move ${meeting}.`,
    meeting: `The two sides meet here: ${plural(g, "move")} from the start, and ${number(last - g)} from the goal.`,
    behind: `The side from the goal found this position, ${plural(last - g, "move")} from the goal. The sides met after move ${meeting}.`,
  }[side(g)];
  byId("board").dataset.side = side(g);
};

byId("moves").querySelector("h2").textContent = reason ? "The start and the goal" : "A shortest solution";
byId("moves-text").textContent = reason ?? `h is ${heuristic}. It never overestimates, so f never passes the answer.`;
byId("moves-text").className = reason ? "reason" : "hint";
byId("costs").hidden = reason !== null;
byId("halves").hidden = meeting === null;
picture(byId("goal"))(goal);
const arrange = picture(byId("board"));
new Player(byId("moves"), (g) => {
  const [pieces, h] = frames[g];
  arrange(pieces, frames[g - 1]?.[0]);
  if (meeting !== null) showHalves(g);
  if (!reason) for (const [id, value] of Object.entries({ g, h, f: g + h })) byId(id).textContent = value;
}).load(last, 650);
