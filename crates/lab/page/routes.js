// The shortest routes of a graph. One is chosen, and the player walks along it.
const { first_label, ends, points, roads, is_whole, edges, routes, found, opens_on_last } = data.routes;
const [section, map] = [byId("routes"), byId("map")];
const MOST_TURNS = 12;
const label = (vertex) => String(vertex + first_label);
const howOften = (times) => (times === 2 ? "twice" : `${times} times`);
const edgesOf = (route) => routes[route]?.[2] ?? [];
const stopsOf = (route) => [ends[0], ...edgesOf(route).map((id) => edges[id].to)];
const onShortest = new Set(edgesOf(0));
const pairOf = (id) => `${edges[id].from} ${edges[id].to}`;
const parallels = Map.groupBy(Object.keys(edges).map(Number), pairOf);
const hasTwin = (id) => parallels.get(pairOf(id)).length > 1;
let route = 0, arrows = [], at, stops = [];

/** The edges to draw. In a large graph, a run of edges with no fork is drawn as one arrow. */
function arrowsToDraw() {
  const uses = Map.groupBy(edgesOf(route), (id) => id);
  const ids = is_whole ? Object.keys(edges).map(Number) : [...new Set([...onShortest, ...uses.keys()])];
  const [leaving, entering] = ["from", "to"].map((end) => Map.groupBy(ids, (id) => edges[id][end]));
  const isPlain = (vertex) => !ends.includes(vertex) && leaving.get(vertex)?.length === 1 && entering.get(vertex)?.length === 1;
  const isSkipped = (vertex) => !is_whole && !points && ids.length > 10 && isPlain(vertex);
  return ids.filter((id) => !isSkipped(edges[id].from)).map((id) => {
    const run = [id];
    while (isSkipped(edges[run.at(-1)].to)) run.push(leaving.get(edges[run.at(-1)].to)[0]);
    const times = uses.get(id)?.length ?? 0;
    const text = (run.length > 1 ? `${run.length} edges` : edges[id].length) + (times > 1 ? ` ×${times}` : "");
    return { ids: run, from: edges[id].from, to: edges[run.at(-1)].to, text, isChosen: times > 0, isShortest: onShortest.has(id) };
  });
}

function placeOnMap(width) {
  const [[x0, xSpan], [y0, ySpan]] = [0, 1].map((axis) => {
    const values = points.map((point) => point[axis]);
    return [Math.min(...values), Math.max(...values) - Math.min(...values)];
  });
  const margin = 36;
  const scale = 2 ** byId("zoom").valueAsNumber * Math.min((width - 2 * margin) / (xSpan || 1e-9), (480 - 2 * margin) / (ySpan || 1e-9));
  const size = [xSpan, ySpan].map((span) => Math.max(span * scale + 2 * margin, 240));
  const place = ([x, y], vertex) => [vertex, [size[0] / 2 + (x - x0 - xSpan / 2) * scale, size[1] / 2 - (y - y0 - ySpan / 2) * scale]];
  return { at: new Map(points.map(place)), width: size[0], height: size[1] };
}

function drawMap() {
  arrows = arrowsToDraw();
  // A crowded map names only the stops of the chosen route.
  const named = points?.length > 30 ? arrows.filter(({ isChosen }) => isChosen) : arrows;
  const drawn = new Set([...ends, ...named.flatMap(({ from, to }) => [from, to]), ...(points?.length <= 30 ? points.keys() : [])]);
  // Route 1 runs clockwise from the start to the goal, and the other vertices lead on back to the start.
  const upper = [...new Set([...stopsOf(0), ends[1]])].filter((vertex) => drawn.has(vertex));
  const others = is_whole ? [...drawn].sort((a, b) => b - a) : [...new Set(stopsOf(route).reverse())];
  const lower = others.filter((vertex) => drawn.has(vertex) && !upper.includes(vertex));
  const layout = points ? placeOnMap(map.offsetWidth - 20) : { width: map.clientWidth, ...placeInRing(upper, lower, !is_whole, map.clientWidth) };
  at = layout.at;
  const svg = drawing(map, layout.width, layout.height, "The graph and its routes");
  if (points) {
    const opacity = Math.min(0.5, Math.max(0.06, 4 / Math.sqrt(roads.length + 1)));
    draw(svg, "path", { class: "roads", opacity, d: roads.map(([a, b]) => `M${at.get(a)}L${at.get(b)}`).join("") });
    draw(svg, "path", { class: "points", d: [...at.values()].map((point) => `M${point}h0`).join("") });
  }
  const role = (vertex) => ["start", "goal"].filter((_, end) => ends[end] === vertex).join(", ");
  drawGraph(svg, at, arrows, new Map([...drawn].map((vertex) => [vertex, { label: label(vertex), role: role(vertex) }])), points !== null);
}

/** A sentence for each edge at which this route parts from route 1, or from the best way on. */
function turns() {
  if (route === 0) return ["It is a shortest route. Each later route is this one with some turns off the best way."];
  const usual = new Map(edgesOf(0).map((id) => [edges[id].from, id]));
  const isTurn = (id) => !onShortest.has(id) && (edges[id].loss || usual.has(edges[id].from) || edges[id].from === ends[1] || hasTwin(id));
  return [...Map.groupBy(edgesOf(route).filter(isTurn), (id) => id)].map(([id, { length: times }]) => {
    const [{ from, to, length, loss }, other] = [edges[id], usual.get(edges[id].from)];
    const name = (edge) => (points ? "the road" : is_whole || hasTwin(edge) ? `edge #${edge + 1}` : "the edge");
    const instead =
      other === undefined ? (from === ends[1] ? ", and so goes on from the goal" : "")
      : edges[other].to === to ? `, where route 1 takes the parallel ${name(other)} (length ${edges[other].length})`
      : `, where route 1 goes to ${label(edges[other].to)}`;
    const price = loss ? `That adds ${loss}${times > 1 ? " each time" : ""}.` : "That adds nothing.";
    return `At ${label(from)} it takes ${name(id)} to ${label(to)} (length ${length})${times > 1 ? ` ${howOften(times)}` : ""}${instead}. ${price}`;
  });
}

function describe() {
  const all = turns();
  byId("turns").replaceChildren();
  for (const text of all.slice(0, MOST_TURNS)) add(byId("turns"), "li", text);
  if (all.length > MOST_TURNS) add(byId("turns"), "li", `It makes ${number(all.length - MOST_TURNS)} more such turns.`);
  byId("edges").replaceChildren();
  for (const [id, { from, to, length }] of is_whole ? Object.entries(edges) : []) {
    add(add(byId("edges"), "span", `#${+id + 1} ${label(from)} → ${label(to)}`, edgesOf(route).includes(+id) ? "turn" : ""), "small", `(${length})`);
  }
  byId("stops").replaceChildren();
  stops = [undefined, ...edgesOf(route)].map((id) => {
    const stop = add(byId("stops"), "span", "", id === undefined || onShortest.has(id) ? "" : "turn");
    stop.append(id === undefined ? "" : "→ ");
    add(stop, "b", label(edges[id]?.to ?? ends[0]));
    if (id !== undefined) add(stop, "small", `(${edges[id].length}${hasTwin(id) ? `, #${id + 1}` : ""})`);
    return stop;
  });
}

function show(step) {
  const [ids, here] = [edgesOf(route), stopsOf(route)[step]];
  const id = ids[step - 1];
  for (const arrow of arrows) arrow.shape.classList.toggle("now", arrow.ids.includes(id));
  for (const vertex of map.querySelectorAll(".vertex")) vertex.classList.toggle("now", +vertex.dataset.vertex === here);
  stops.forEach((stop, place) => stop.classList.toggle("now", place === step));
  if (routes.length === 0) return;
  const times = ids.slice(0, step).filter((other) => other === id).length;
  const where = step === 0 ? `The route begins at ${label(here)}.`
    : `Step ${step} goes from ${label(edges[id].from)} to ${label(here)}, with length ${edges[id].length}.${times > 1 ? ` It has now taken this edge ${howOften(times)}.` : ""}`;
  const end = step < ids.length ? "" : ` It ends ${step ? "here" : "there too"}, with length ${routes[route][1]} in all.`;
  byId("whereabouts").textContent = where + end;
  if (points) map.scrollTo(at.get(here)[0] - map.clientWidth / 2, at.get(here)[1] - map.clientHeight / 2);
}

const player = new Player(section, show);
function choose(index) {
  byId("route").selectedIndex = route = Math.max(0, Math.min(routes.length - 1, index));
  [byId("earlier").ariaDisabled, byId("later").ariaDisabled] = [!routes[route - 1], !routes[route + 1]];
  drawMap();
  describe();
  player.load(edgesOf(route).length, edgesOf(route).length > 40 ? 200 : 800);
}
const redraw = () => {
  drawMap();
  show(player.step);
};

section.querySelector("h2").textContent = routes.length ? "The shortest routes" : found ? "The routes are too long to draw" : "There is no route to show";
for (const part of [byId("choice"), byId("route-text"), section.querySelector(".key")]) part.hidden = routes.length === 0;
section.querySelector(".columns").hidden = routes.length === 0 && !is_whole && !points;
byId("edges").previousElementSibling.hidden = !is_whole;
byId("zooming").hidden = !points;
map.classList.toggle("on-map", points !== null);
byId("map-text").textContent = [
  is_whole || points ? "" : "The graph is large, so only this route and route 1 are drawn. A dashed arrow stands for a run of edges.",
  is_whole ? "A length that has no clear place in the picture is in the list of edges." : "",
  !is_whole && !points && Object.keys(edges).some(hasTwin) ? "Parallel edges are told apart by their places in the graph's list of edges, counted from 1." : "",
  points && roads.length === 0 ? "Only the roads of the two routes are drawn." : "",
  routes.length && routes.length < found ? `${routes.length} of the ${number(found)} routes can be chosen.` : "",
].join(" ");
for (const [place, cost] of routes) add(byId("route"), "option", `Route ${place}: length ${cost}`);
byId("route").onchange = () => choose(byId("route").selectedIndex);
for (const [id, step] of [["earlier", -1], ["later", 1]]) byId(id).onclick = () => routes[route + step] && choose(route + step);
byId("zoom").oninput = redraw;
choose(opens_on_last ? routes.length - 1 : 1);
onResize(redraw);
onReturn(() => {
  byId("route").selectedIndex = route;
  redraw();
});
