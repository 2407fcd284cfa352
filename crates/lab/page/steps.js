// Any search, a step at a time. Step 0 is the beginning, and each later step takes one state.
const MOST_CARDS = 10;
const MOST_SUCCESSORS = 24;
const MOST_ROUNDS = 12;
const QUEUED = ["new", "cheaper", "goal"];
let search, trace, takenAt;

/** Works out each node's family, and the steps between which it waits in the frontier. */
function prepare({ nodes, order }) {
  nodes.forEach((node, id) => {
    const parent = nodes[node.parent];
    const f = node.h === undefined ? undefined : node.g + node.h;
    // Floats that differ only by rounding are a tie.
    const key = Number.isInteger(f ?? node.g) ? (f ?? node.g) : +(f ?? node.g).toPrecision(12);
    Object.assign(node, { id, f, key, children: [], depth: parent ? parent.depth + 1 : 0, tree: (parent ?? node).tree });
    Object.assign(node, { born: parent?.taken ?? 0, until: node.taken ?? Infinity });
    parent?.children.push(node);
    if (node.fate === "cheaper") nodes[node.twin].until = Math.min(nodes[node.twin].until, node.born);
  });
  const next = (node) => node.taken ?? Number.MAX_SAFE_INTEGER;
  // Ties stand in the order in which the search really took them.
  const byCost = (a, b) => a.key - b.key || next(a) - next(b) || a.h - b.h || b.id - a.id;
  const orders = { layers: (a, b) => a.id - b.id, both_ends: (a, b) => a.id - b.id, rounds: (a, b) => b.depth - a.depth || a.id - b.id };
  return orders[order] ?? byCost;
}

/** The nodes that exist after a step. Each round of IDA* has a tree of its own. */
const nodesAfter = (step) => trace.nodes.filter((node) => node.born <= step && (trace.order !== "rounds" || node.tree === (takenAt[step]?.tree ?? 0)));
const isWaiting = (node, step) => QUEUED.includes(node.fate) && node.until > step;
const frontierAfter = (step) => nodesAfter(step).filter((node) => isWaiting(node, step)).sort(trace.inOrder);

function addCard(list, node, kind, remark) {
  const card = add(list, "li", "", `card ${kind}`);
  if (node.label) add(card, "span", `by ${node.label}`, "label");
  add(card, "pre", trace.order === "routes" ? wayTo(node, trace.nodes, 3) : node.text);
  const costs = add(card, "span", "", "costs");
  for (const [name, value] of Object.entries({ g: node.g, h: node.h, f: node.h === undefined ? undefined : node.g + node.h })) {
    if (value !== undefined) add(add(costs, "span", `${name} `), "b", number(value));
  }
  if (remark) add(card, "span", remark, "remark");
}

function fillCards(list, nodes, room, addOne) {
  list.replaceChildren();
  nodes.slice(0, room).forEach(addOne);
  if (nodes.length === 0) add(list, "li", "none", "more");
  if (nodes.length > room) add(list, "li", `and ${number(nodes.length - room)} more`, "more");
}

function showFrontier(frontier, step) {
  const titles = trace.order === "both_ends" ? ["The frontier from the start", "The frontier from the goal"] : [trace.order === "rounds" ? "Still to try in this round" : "The frontier"];
  byId("frontier").replaceChildren();
  titles.forEach((title, side) => {
    const nodes = frontier.filter((node) => titles.length === 1 || node.tree === side);
    add(add(byId("frontier"), "h3", title), "small", nodes.length ? `${number(nodes.length)}, in order` : "");
    const list = add(byId("frontier"), "ol", "", "cards");
    fillCards(list, nodes, MOST_CARDS / titles.length, (node) => addCard(list, { ...node, label: "" }, node.born === step ? "open fresh" : "open"));
  });
}

function showRounds(now) {
  byId("rounds").replaceChildren();
  const first = Math.max(0, now - MOST_ROUNDS + 2);
  trace.rounds.forEach(({ bound, expanded }, round) => {
    const isListed = (round >= first && round < first + MOST_ROUNDS - 1) || round === trace.rounds.length - 1;
    if (!isListed) return;
    const item = add(byId("rounds"), "li", "", round === now ? "now" : "");
    add(item, "span", `round ${number(round + 1)}`);
    add(item, "b", `bound ${number(bound)}`);
    add(item, "span", `${number(expanded)} expanded`);
  });
}

function showTree(step) {
  const taken = takenAt[step];
  const isOnGrid = trace.nodes[0].cell !== undefined && trace.order !== "rounds";
  const stateOf = (node) =>
    node === taken ? "now"
    : node.taken <= step ? (trace.order === "both_ends" && node.tree ? "behind" : "closed")
    : node.fate === "meets" ? "meeting"
    : isWaiting(node, step) ? "open"
    : "dropped";
  // What IDA* cuts off stays in view, because that is where its next bound comes from.
  const isKept = (node) => stateOf(node) !== "dropped" || node.born === step || (!isOnGrid && node.fate === "over_bound");
  byId("tree-title").textContent = isOnGrid ? "The tree, on the grid" : trace.order === "rounds" ? "This round's tree" : "The tree";
  byId("tree-text").textContent = drawTree(byId("tree"), trace, nodesAfter(step).filter(isKept), stateOf, taken, isOnGrid);
}

function show(step) {
  const [taken, frontier] = [takenAt[step], frontierAfter(step)];
  byId("why").textContent = taken ? reason(taken, frontierAfter(step - 1), takenAt[step - 1], trace) : rule(trace, frontier);
  if (step === trace.shown) add(byId("why"), "b", ` ${trace.shown < trace.steps ? "The page stops here. " : ""}${ending(search)}`);
  fillCards(byId("taken"), taken ? [taken] : [], 1, (node) => addCard(byId("taken"), node, "now"));
  fillCards(byId("successors"), taken?.children ?? [], MOST_SUCCESSORS, (node) => {
    const kind = QUEUED.includes(node.fate) ? "open" : node.fate === "meets" ? "meeting" : "dropped";
    addCard(byId("successors"), node, kind, fateOf(node, trace));
  });
  showFrontier(frontier, step);
  showRounds(taken?.tree ?? 0);
  showTree(step);
}

function showPath() {
  const { path, path_states, meeting } = trace;
  const [summary, list] = byId("path").children;
  byId("path").hidden = path.length === 0;
  summary.textContent = `Its path: ${plural(path_states - 1, "step")}`;
  list.replaceChildren();
  path.forEach((node, place) => {
    const kind = meeting === null || place < meeting ? "closed" : place > meeting ? "behind" : "meeting";
    addCard(list, node, kind, place === meeting ? "the sides meet here" : "");
  });
  if (path_states > path.length) add(list, "li", `and ${number(path_states - path.length)} more`, "more");
}

const player = new Player(byId("steps"), show);
function choose(index) {
  search = data.steps.searches[index];
  trace = search.trace;
  trace.inOrder ??= prepare(trace);
  takenAt = [];
  for (const node of trace.nodes) if (node.taken <= trace.shown) takenAt[node.taken] = node;
  [...byId("searches").children].forEach((tab, place) => (tab.ariaPressed = place === index));
  byId("steps").querySelector(".key .behind").hidden = trace.order !== "both_ends";
  byId("extent").textContent =
    trace.shown === trace.steps ? ""
    : trace.shown === 0 ? "This search begins with too many states to step through, so only the first are shown."
    : `This search is long, so the page shows only the first ${number(trace.shown)} of its ${number(trace.steps)} steps.`;
  showPath();
  player.load(trace.shown, 900);
}

data.steps.searches.forEach(({ name }, index) => {
  Object.assign(add(byId("searches"), "button", name), { type: "button", onclick: () => choose(index) });
});
// Where another picture shows the path, the list stays folded.
byId("path").open = !data.moves && !data.spread;
choose(data.steps.first);
onResize(() => showTree(player.step));
