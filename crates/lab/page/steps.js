// Any search, a step at a time. Step 0 is the beginning, and each later step takes one state.
const MOST_CARDS = 10;
const MOST_SUCCESSORS = 24;
const MOST_ROUNDS = 8;
const traced = searches.filter(({ trace }) => trace?.nodes.length);
let search, trace, takenAt;

/** Works out each node's family, and the steps between which it waits in the frontier. */
function prepare({ nodes, order, costs }) {
  nodes.forEach((node, id) => {
    const [parent, twin] = [nodes[node.parent], nodes[node.twin]];
    const f = fOf(node, costs);
    Object.assign(node, { id, f, key: rounded(f ?? node.g), children: [], depth: parent ? parent.depth + 1 : 0, until: node.taken ?? Infinity });
    parent?.children.push(node);
    if (node.fate === "Cheaper") twin.until = Math.min(twin.until, node.born);
    if (order === "BothEnds" && twin && twin.tree !== node.tree) node.fate = "Meets";
  });
  const next = (node) => node.taken ?? Number.MAX_SAFE_INTEGER;
  // Ties stand in the order in which the search really took them.
  const byCost = (a, b) => (costs === "Narrowest" ? b.key - a.key : a.key - b.key) || next(a) - next(b) || a.h - b.h || b.id - a.id;
  return ["Layers", "BothEnds", "Rounds"].includes(order) ? (a, b) => a.id - b.id : byCost;
}

/** The nodes that exist after a step. Each round of IDA* has a tree of its own. */
const nodesAfter = (step) => trace.nodes.filter((node) => node.born <= step && (trace.order !== "Rounds" || node.tree === (takenAt[step]?.tree ?? 0)));
const joins = (node) => ["New", "Cheaper", "Reopened"].includes(node.fate);
const frontierAfter = (step) => nodesAfter(step).filter((node) => joins(node) && node.until > step).sort(trace.inOrder);

/** The bound of the next round, if this step is the last of its own. */
function nextBound(step) {
  const round = takenAt[step]?.tree;
  return trace.nodes.some((node) => node.born === step && node.tree > round) ? trace.rounds[round + 1].bound : undefined;
}

/** The classes that colour a node which does not wait in the frontier. */
function droppedAs(node, nextBound) {
  if (node.fate === "Meets") return "meeting";
  return node.fate !== "OverBound" ? "dropped" : node.key === rounded(nextBound) ? "cut least" : "cut";
}

function addCard(list, node, kind, remark) {
  const card = add(list, "li", "", `card ${kind}`);
  const isBehind = trace.order === "BothEnds" && node.tree === 1;
  if (node.label) add(card, "span", `${isBehind ? "undoes" : "by"} ${node.label}`, "label");
  add(card, "pre", trace.order === "Routes" ? wayTo(node, trace.nodes, 3) : node.text);
  const costs = add(card, "span", "", "costs");
  const values = { [isBehind ? "to goal" : "g"]: node.g, h: node.h, f: fOf(node, trace.costs), ...node.also };
  for (const [name, value] of Object.entries(values)) {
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

function addList(title, aside, nodes, room, addOne) {
  add(add(byId("frontier"), "h3", title), "small", nodes.length ? aside : "");
  const list = add(byId("frontier"), "ol", "", "cards");
  fillCards(list, nodes, room, (node) => addOne(list, node));
}

function showCards(step) {
  const [taken, bound] = [takenAt[step], nextBound(step)];
  const offered = nodesAfter(step).filter((node) => node.born === step);
  const addOffer = (list, node) => addCard(list, node, joins(node) ? "open fresh" : droppedAs(node, bound), inTermsOf(trace.costs, fateOf(node, trace)));
  fillCards(byId("taken"), taken ? [taken] : [], 1, (node) => addCard(byId("taken"), node, "now"));
  fillCards(byId("successors"), offered.filter((node) => taken && node.parent === taken.id), MOST_SUCCESSORS, (node) => addOffer(byId("successors"), node));
  byId("successors").previousSibling.textContent = trace.order === "Rounds" ? "Its successors, up to the first that is entered" : "Its successors";
  byId("frontier").replaceChildren();
  if (trace.order === "Rounds") {
    // IDA* has no frontier. It makes each successor only when it comes back for it.
    const later = offered.filter((node) => !taken || node.parent !== taken.id);
    if (later.length) addList(taken ? "Then, after backing up" : "The start", "", later, MOST_SUCCESSORS, addOffer);
    return;
  }
  const titles = trace.order === "BothEnds" ? ["The frontier from the start", "The frontier from the goal"] : ["The frontier"];
  titles.forEach((title, side) => {
    const nodes = frontierAfter(step).filter((node) => node.tree === side);
    addList(title, `${number(nodes.length)}, in order`, nodes, MOST_CARDS / titles.length, (list, node) => addCard(list, { ...node, label: "" }, node.born === step ? "open fresh" : "open"));
  });
}

function showRounds(now) {
  byId("rounds").replaceChildren();
  const first = Math.max(0, now - MOST_ROUNDS + 3);
  const listed = trace.rounds.filter((_, place) => (place >= first && place < first + MOST_ROUNDS - 1) || place === trace.rounds.length - 1);
  listed.forEach(({ number: round, bound, expanded }, place) => {
    const skipped = round - (listed[place - 1]?.number ?? -1) - 1;
    if (skipped) add(byId("rounds"), "li", `… ${plural(skipped, "round")} …`, "more");
    const item = add(byId("rounds"), "li", "", round === now ? "now" : "");
    add(item, "span", `round ${number(round + 1)}`);
    add(item, "b", `bound ${number(bound)}`);
    add(item, "span", `${number(expanded)} expanded`);
  });
}

function showTree(step) {
  const [taken, bound] = [takenAt[step], nextBound(step)];
  const ground = trace.order === "Rounds" ? undefined : search.cells;
  const stateOf = (node) =>
    node === taken ? "now"
    : node.taken <= step ? (trace.order === "BothEnds" && node.tree ? "behind" : "closed")
    : !joins(node) || node.until <= step ? droppedAs(node, bound)
    : node.born === step ? "open fresh" : "open";
  // What IDA* cuts off stays in view, because that is where its next bound comes from.
  const isKept = (node) => node.born === step || !(ground ? /dropped|cut/ : /dropped/).test(stateOf(node));
  byId("tree-title").textContent = ground ? "The tree, on the grid" : trace.order === "Rounds" ? "This round's tree" : "The tree";
  byId("tree-text").textContent = drawTree(byId("tree"), trace, nodesAfter(step).filter(isKept), stateOf, taken, ground);
}

function show(step) {
  const taken = takenAt[step];
  byId("why").textContent = inTermsOf(trace.costs, taken ? reason(taken, frontierAfter(step - 1), takenAt[step - 1], trace) : rule(trace, frontierAfter(0)));
  if (nextBound(step) !== undefined) add(byId("why"), "b", ` ${inTermsOf(trace.costs, endOfRound(taken.tree, nodesAfter(step), nextBound(step)))}`);
  if (step === trace.shown) add(byId("why"), "b", ` ${trace.shown < trace.steps ? "The page stops here. " : ""}${ending(search)}`);
  showCards(step);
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
    const kind = place > meeting ? "behind" : place === meeting ? "meeting" : "closed";
    // The goal's side counts from its own end, as it does in the frontier.
    const halves = place >= meeting ? { g: place > meeting ? undefined : node.g, also: { "to goal": path_states - 1 - place } } : {};
    addCard(list, { ...node, ...halves }, kind, place === meeting ? "the sides meet here" : "");
  });
  if (path_states > path.length) add(list, "li", `and ${number(path_states - path.length)} more`, "more");
}

const player = new Player(byId("steps"), show);
function choose(index) {
  search = traced[index];
  trace = search.trace;
  trace.inOrder ??= prepare(trace);
  takenAt = [];
  for (const node of trace.nodes) if (node.taken <= trace.shown) takenAt[node.taken] = node;
  [...byId("searches").children].forEach((tab, place) => (tab.ariaPressed = place === index));
  const [isTwoEnded, isDeepening] = ["BothEnds", "Rounds"].map((order) => trace.order === order);
  const keys = { behind: isTwoEnded, meeting: isTwoEnded, open: !isDeepening, cut: trace.nodes.some(({ fate }) => fate === "OverBound"), least: isDeepening };
  for (const [name, isUsed] of Object.entries(keys)) byId("steps").querySelector(`.key .${name}`).hidden = !isUsed;
  byId("steps").querySelector(".key .fresh").textContent = isDeepening ? "entered next" : "just joined the frontier";
  byId("extent").textContent =
    trace.shown === trace.steps ? ""
    : trace.shown === 0 ? "This search begins with too many states to step through, so only the first are shown."
    : `This search is long, so the page shows only the first ${number(trace.shown)} of its ${number(trace.steps)} steps.`;
  showPath();
  player.load(trace.shown, 900);
}

traced.forEach(({ name }, index) => {
  Object.assign(add(byId("searches"), "button", name), { type: "button", onclick: () => choose(index) });
});
// Where another picture shows the path, the list stays folded.
byId("path").open = !data.moves && !byId("spread");
choose(0);
onResize(() => showTree(player.step));
