// A map or a graph, with its shortest route under the one that is chosen.
{
  const { vertices, first_label, ends, points, edges, lengths, routes } = scene;
  const map = byId("map");
  const edgesOf = (route) => routes[route]?.[1] ?? [];
  const stopsOf = (route) => [ends[0], ...edgesOf(route).map((id) => edges[id][1])];
  const onShortest = new Set([...stopsOf(0), ends[1]]);

  // Vertices run in order from the start's side. The shortest route is level, and the others near it.
  const onAnyRoute = new Set(routes.flatMap((_, route) => stopsOf(route)));
  const inRow = (_, vertex) => {
    const isCrowded = onAnyRoute.has(vertex) && vertices > 60;
    const [near, far] = onShortest.has(vertex) ? [0, 0] : isCrowded ? [0.35, 0.5] : [0.3, 1];
    const height = near + (far - near) * ((vertex * 0.618034) % 1);
    return [ends[0] > ends[1] ? -vertex : vertex, vertex % 2 && !isCrowded ? height : -height];
  };
  const places = points ?? Array.from({ length: vertices }, inRow);
  const [[x0, xSpan], [y0, ySpan]] = [0, 1].map((axis) => {
    const values = places.map((place) => place[axis]);
    return [Math.min(...values), Math.max(...values) - Math.min(...values)];
  });

  // Parallel edges bow apart, and so does one that would run through the stops of the level route.
  const twins = new Map();
  const bows = edges.map(([from, to], id) => {
    const earlier = twins.get(`${from} ${to}`) ?? 0;
    twins.set(`${from} ${to}`, earlier + 1);
    const skips = onShortest.has(from) && onShortest.has(to) && !edgesOf(0).includes(id);
    return points ? 0 : Math.min(0.9, 0.2 * earlier + (skips ? 0.25 : 0));
  });

  let at, chosenLayer, route = 0;
  const curve = (id) => {
    const [[ax, ay], [bx, by]] = [at[edges[id][0]], at[edges[id][1]]];
    if (edges[id][0] === edges[id][1]) return `M${ax} ${ay}c-22 26 22 26 0 0`;
    const bow = bows[id] * Math.min(1, 360 / Math.hypot(bx - ax, by - ay));
    return `M${ax} ${ay}Q${(ax + bx) / 2 + bow * (by - ay)} ${(ay + by) / 2 - bow * (bx - ax)} ${bx} ${by}`;
  };

  const drawChosen = () => {
    chosenLayer.replaceChildren();
    draw(chosenLayer, "path", { class: "chosen", d: edgesOf(route).map(curve).join("") });
    const labelled = [];
    for (const vertex of new Set([...ends, ...stopsOf(route), ...onShortest, ...(vertices <= 60 ? at.keys() : [])])) {
      const [x, y] = at[vertex];
      const role = vertex === ends[0] ? "start " : vertex === ends[1] ? "goal " : "";
      const reach = 4 * (role + vertex).length + 8;
      if (labelled.some(([ox, oy, other]) => Math.abs(ox - x) < reach + other && Math.abs(oy - y) < 24)) continue;
      labelled.push([x, y, reach]);
      draw(chosenLayer, "circle", { class: "stop", cx: x, cy: y, r: role ? 6 : 3.5 });
      draw(chosenLayer, "text", { x, y: y - 11 }, role + (vertex + first_label));
    }
  };

  const drawAll = () => {
    const [zoom, margin] = [2 ** byId("zoom").valueAsNumber, 36];
    const room = [map.offsetWidth - 20 - 2 * margin, (points ? 520 : 340) - 2 * margin];
    const fits = [room[0] / (xSpan || 1e-9), room[1] / (ySpan || 1e-9)];
    const [xScale, yScale] = points ? fits.map(() => zoom * Math.min(...fits)) : [zoom * fits[0], fits[1]];
    const [width, height] = [xSpan * xScale + 2 * margin, ySpan * yScale + 2 * margin + (points ? 0 : 30)];
    at = places.map(([x, y]) => [margin + (x - x0) * xScale, height - margin - (y - y0) * yScale]);

    map.replaceChildren();
    const svg = draw(map, "svg", { width, height, role: "img", "aria-label": "The graph and its routes" });
    if (byId("all-edges").checked) {
      const ids = [...edges.keys()].filter((id) => !points || edges[id][0] < edges[id][1]);
      const opacity = Math.min(0.55, Math.max(0.12, 8 / Math.sqrt(ids.length)));
      draw(svg, "path", { class: "edges", opacity, "stroke-width": ids.length > 1000 ? 0.4 : 1, d: ids.map(curve).join("") });
    }
    for (const [cx, cy] of at) draw(svg, "circle", { class: "dot", cx, cy, r: vertices > 300 ? 1 : 2 });
    draw(svg, "path", { class: "shortest", d: edgesOf(0).map(curve).join("") });
    chosenLayer = draw(svg, "g", {});
    lengths.forEach((length, id) => {
      const line = draw(svg, "path", { d: curve(id) });
      const { x, y } = line.getPointAtLength(line.getTotalLength() * 0.42);
      if (byId("all-edges").checked) draw(svg, "text", { class: "length", x, y: y + 4 }, length);
    });
    drawChosen();
  };

  /** Scrolls to where the chosen route first leaves the shortest. */
  const reveal = () => {
    const parting = edgesOf(route).find((id, place) => id !== edgesOf(0)[place]);
    const [x, y] = at[parting === undefined ? ends[0] : edges[parting][0]];
    map.scrollTo(x - map.clientWidth / 2, y - map.clientHeight / 2);
  };

  drawAll();
  routes.forEach(([cost], place) => add(byId("route"), "option", `${place + 1}: length ${cost}`));
  const jump = player({
    last: routes.length - 1,
    first: 1,
    pause: 900,
    label: (step) => `${step + 1} / ${routes.length}`,
    show(step) {
      if (routes.length === 0) return;
      byId("route").selectedIndex = route = step;
      byId("chosen").textContent = `route ${route + 1}: length ${routes[route][0]}`;
      byId("stops").replaceChildren(ends[0] + first_label);
      const shared = new Set(edgesOf(0));
      for (const id of edgesOf(route)) add(byId("stops"), shared.has(id) ? "span" : "b", ` → ${edges[id][1] + first_label}`);
      drawChosen();
      reveal();
    },
  });
  byId("route")?.addEventListener("change", (event) => jump(event.target.selectedIndex));
  byId("zoom").oninput = () => {
    drawAll();
    reveal();
  };
  byId("all-edges").onchange = drawAll;
  addEventListener("resize", drawAll);
}
