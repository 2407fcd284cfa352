// Draws vertices and arrows, in a ring or at their points on a map.

const distance = ([ax, ay], [bx, by]) => Math.hypot(bx - ax, by - ay);
const between = (a, b, share) => a.map((value, axis) => value + (b[axis] - value) * share);
/** The point at `t` along a Bézier curve. */
const along = (curve, t) => (curve.length === 1 ? curve[0] : along(curve.slice(1).map((point, i) => between(curve[i], point, t)), t));

/**
 * Vertices around an ellipse, clockwise from the left, so that no straight edge runs through one. Where
 * the vertices differ from route to route, `isPinned` keeps the ends of `upper` at the two sides.
 */
function placeInRing(upper, lower, isPinned, width) {
  const [count, margin] = [upper.length + lower.length, 36];
  const height = Math.max(count > 2 || isPinned ? 400 : 240, 2 * margin + 24 * (isPinned ? 2 * Math.max(upper.length, lower.length) : count));
  const radii = [Math.min(width, 640) / 2 - margin, height / 2 - margin];
  const turn = (index) => {
    if (!isPinned || upper.length < 2) return index / count;
    return index < upper.length ? index / (upper.length - 1) / 2 : (1 + (index - upper.length + 1) / (lower.length + 1)) / 2;
  };
  const place = (vertex, index) => {
    const [angle, share] = [Math.PI * (1 + 2 * turn(index)), count > 1 ? 1 : 0];
    return [vertex, [width / 2 + share * radii[0] * Math.cos(angle), height / 2 + share * radii[1] * Math.sin(angle)]];
  };
  return { at: new Map([...upper, ...lower].map(place)), height };
}

const loopSide = ([, y], centre) => (y < centre[1] - 1 ? -1 : 1);

/** Gives each arrow a curve. Arrows between the same two vertices bow apart, and loops nest. */
function bend(arrows, at, centre, radius) {
  const pairs = Map.groupBy(arrows, ({ from, to }) => `${Math.min(from, to)} ${Math.max(from, to)}`);
  for (const twins of pairs.values()) {
    twins.forEach((arrow, index) => {
      const [a, b] = [at.get(arrow.from), at.get(arrow.to)];
      if (arrow.from === arrow.to) {
        // A loop stands up or hangs down, because a narrow page has room only that way.
        const [outward, reach] = [(loopSide(a, centre) * Math.PI) / 2, radius + 72 + 52 * index];
        const handle = (turn) => [a[0] + reach * Math.cos(outward + turn), a[1] + reach * Math.sin(outward + turn)];
        arrow.curve = [a, handle(-0.75), handle(0.75), a];
        return;
      }
      const gap = Math.min(72, 360 / twins.length);
      const bow = ((index - (twins.length - 1) / 2) * gap * (arrow.from < arrow.to ? 1 : -1)) / (distance(a, b) || 1);
      const [x, y] = between(a, b, 0.5);
      arrow.curve = [a, [x + bow * (b[1] - a[1]), y - bow * (b[0] - a[0])], b];
    });
  }
}

/** The part of an arrow's curve that lies outside its two vertices, and a head at the end of it. */
function outline({ curve }, radius, headSize) {
  const samples = range(81).map((i) => along(curve, i / 80));
  const points = samples.filter((point) => [curve[0], curve.at(-1)].every((end) => distance(point, end) > radius + 1));
  if (points.length < 2) return { line: `M${curve[0]}L${curve.at(-1)}`, head: "" };
  const tip = points.at(-1);
  const shaft = points.filter((point, index) => index < points.length / 2 || distance(point, tip) > headSize * 0.7);
  const angle = Math.atan2(tip[1] - shaft.at(-1)[1], tip[0] - shaft.at(-1)[0]);
  const barb = (turn) => [tip[0] - headSize * Math.cos(angle + turn), tip[1] - headSize * Math.sin(angle + turn)];
  return { line: `M${shaft.join("L")}`, head: `M${tip}L${barb(0.42)}L${barb(-0.42)}z` };
}

/** Keeps labels apart: each takes the first of its spots that is free. */
function labeller() {
  const used = [];
  const isFree = ([x, y], [w, h]) => used.every(([ox, oy, ow, oh]) => Math.abs(x - ox) > (w + ow) / 2 + 3 || Math.abs(y - oy) > (h + oh) / 2 + 1);
  return (spots, size) => {
    const spot = spots.find((one) => isFree(one, size));
    if (spot) used.push([...spot, ...size]);
    return spot;
  };
}

/**
 * Draws `arrows` between the vertices of `at`, and gives each arrow its `shape`.
 * `names` has the vertices to label, the most important first. On a map they are dots.
 */
function drawGraph(svg, at, arrows, names, isMap) {
  const [width, height] = ["width", "height"].map((side) => +svg.getAttribute(side));
  const radius = isMap ? 4 : Math.max(15, 4.2 * most([...names.values()].map(({ label }) => label.length)) + 4);
  const [bands, lines, stops, labels] = range(4).map(() => draw(svg, "g"));
  const findRoom = labeller();
  const centre = [width / 2, height / 2];
  bend(arrows, at, centre, radius);

  for (const [vertex, { label, role }] of names) {
    const [x, y] = at.get(vertex);
    draw(stops, "circle", { class: `vertex ${role ? "end" : ""}`, cx: x, cy: y, r: radius + (isMap && role ? 2 : 0), "data-vertex": vertex });
    if (!isMap) {
      findRoom([[x, y]], [2 * radius, 2 * radius]);
      draw(stops, "text", { x, y }, label);
    }
  }
  for (const [vertex, { label, role }] of names) {
    const [[x, y], text] = [at.get(vertex), isMap ? `${role} ${label}`.trim() : role];
    // In a ring the arrows are on the inside, so a name leans outward.
    const [room, lean] = [7.5 * text.length, isMap ? 0 : (40 * (x - width / 2)) / width];
    const across = Math.max(room / 2 + 6, Math.min(width - room / 2 - 6, x + lean));
    const hasLoop = arrows.some(({ from, to }) => from === vertex && to === vertex);
    const first = hasLoop ? -loopSide([x, y], centre) : y > centre[1] + 1 ? 1 : -1;
    const spots = [first, -first].map((side) => [across, y + side * (radius + 12)]);
    const spot = text && findRoom(spots, [room + 10, 14]);
    if (spot) draw(labels, "text", { class: "name", x: spot[0], y: spot[1] }, text);
  }
  const byChoice = arrows.toSorted((a, b) => a.isChosen - b.isChosen);
  for (const arrow of byChoice) {
    const { line, head } = outline(arrow, radius, isMap ? 9 : 12);
    if (arrow.isShortest) draw(bands, "path", { class: "shortest", d: line });
    arrow.shape = draw(lines, "g", { class: `arrow ${arrow.isChosen ? "chosen" : ""} ${arrow.ids.length > 1 ? "stretch" : ""}` });
    draw(arrow.shape, "path", { class: "line", d: line });
    draw(arrow.shape, "path", { class: "head", d: head });
    arrow.points = isMap ? [] : range(61).map((i) => along(arrow.curve, i / 60));
  }
  for (const arrow of byChoice.toReversed()) {
    const size = [7.5 * arrow.text.length + 8, 18];
    const spots = range(25).map((i) => along(arrow.curve, 0.5 + 0.03 * Math.ceil(i / 2) * (-1) ** i));
    // A label would hide too much of a loop, so it stands beyond the tip.
    if (arrow.from === arrow.to) spots[0][1] += 12 * loopSide(arrow.curve[0], centre);
    // On another arrow it would mislead, unless the colour of the chosen route tells whose it is.
    const isClearOf = (others) => (spot) => others.every((other) => other === arrow || other.points.every((point) => [0, 1].some((axis) => Math.abs(point[axis] - spot[axis]) > size[axis] / 2 + 1)));
    const clear = [...spots.filter(isClearOf(arrows)), ...(arrow.isChosen ? spots.filter(isClearOf(arrows.filter(({ isChosen }) => isChosen))) : [])];
    const spot = isMap && distance(arrow.curve[0], arrow.curve.at(-1)) < size[0] + 40 ? null : findRoom(clear, size);
    if (!spot) continue;
    const tag = draw(labels, "g", { class: `length ${arrow.isChosen ? "chosen" : ""}` });
    draw(tag, "rect", { x: spot[0] - size[0] / 2, y: spot[1] - 9, width: size[0], height: 18, rx: 9 });
    draw(tag, "text", { x: spot[0], y: spot[1] }, arrow.text);
  }

  // Bows and loops reach beyond the vertices, so the drawing grows to hold them.
  const { x, y, width: w, height: h } = svg.getBBox();
  const [left, top] = [Math.min(0, x - 4), Math.min(0, y - 4)];
  const size = [Math.max(width, x + w + 4) - left, Math.max(height, y + h + 4) - top];
  for (const [name, value] of Object.entries({ viewBox: `${left} ${top} ${size.join(" ")}`, width: size[0], height: size[1] })) svg.setAttribute(name, value);
}
